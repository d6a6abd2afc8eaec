"""Finds the walker's shortest route to a cell, or to within reach of a piece."""

from collections.abc import Callable, Collection, Iterator
from itertools import takewhile
from typing import Literal, NamedTuple

from beamwright.app.work.limits import step_within_limits
from beamwright.budget import Budget, BudgetSpentError
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Mouth
from beamwright.world.actions import Action
from beamwright.world.sight import can_reach
from beamwright.world.state import State
from beamwright.world.walkers import STEPS, Terrain, Trail, Walker

Route = list[tuple[Action, Walker]]  # each step, and the walker that it should leave
Ending = Literal["arrived", "barred", "far", "heavy"]
_Planner = Callable[[State], Route | None]

_MOST_PLANS = 4  # a door that shuts whenever the walker comes near could lead it on for ever
_MOST_WORK = 100_000  # after which a click takes no further step


class _RouteNode(NamedTuple):
    """Holds a route's last step and links to the rest, so that a long route is never copied."""

    before: "_RouteNode | None"
    heading: str
    walker: Walker
    length: int


def find_route_to(state: State, cell: Cell) -> Route | None:
    """Return a route that ends in the cell or else passes it, as into a portal or off a ledge."""
    passing = None
    for node, walker, trail in _explore(state):
        if walker.cell == cell:
            return _unwind_route(node)
        if passing is None and cell in trail:
            passing = node
    return _unwind_route(passing) if passing else None


def find_route_into(state: State, mouths: Collection[Mouth]) -> Route | None:
    """Return a route that goes into one of these portals, and does not merely come out of it."""
    entries = {(add(cell, face), cell, None) for cell, face in mouths}
    for node, _, trail in _explore(state):
        if None in trail and trail[trail.index(None) - 2 :][:3] in entries:
            return _unwind_route(node)
    return None


def can_walk_to(state: State, cell: Cell) -> bool:
    """Return whether `find_route_to` would find a route, stopping at the first one found."""
    return any(walker.cell == cell or cell in trail for _, walker, trail in _explore(state))


def find_route_beside(state: State, cell: Cell) -> Route | None:
    """Return a route to the nearest place from which the walker can reach the cell."""
    board = state.outcome.board
    return next(
        (
            _unwind_route(node)
            for node, walker, _ in _explore(state)
            if can_reach(board, walker.cell, cell) and (walker.way is None or not node)
        ),
        None,
    )


def find_walkers_within(state: State, steps: int) -> set[Walker]:
    """Return the walker as each route of at most so many steps would leave it."""
    near = takewhile(lambda found: not found[0] or found[0].length <= steps, _explore(state))
    return {walker for _, walker, _ in near}


def walk(state: State, plan: _Planner) -> tuple[list[tuple[Action, State]], Ending]:
    """Follow the planned route, and return the steps that were taken and how the walk ended.

    A plan takes the board as it is. Doors and portals may change on the way, so a new plan is
    made when the next step would not go as planned.
    """
    taken: list[tuple[Action, State]] = []
    budget = Budget()
    for _ in range(_MOST_PLANS):
        if (route := plan(state)) is None:
            break
        for action, expected in route:
            if taken and budget.spent > _MOST_WORK:
                return taken, "far"
            terrain, heading = Terrain(state.outcome.board), STEPS[action.option]
            walker = state.outcome.walkers[state.active]
            if (
                terrain.find_step_fault(walker, heading)
                or terrain.move_walker(walker, heading)[0] != expected
            ):
                break
            try:
                state = step_within_limits(state, action, budget)
                budget.spend(len(state.board.pieces))
            except BudgetSpentError:
                return taken, "heavy"
            taken.append((action, state))
            if state.outcome.cleared:
                return taken, "arrived"
        else:
            return taken, "arrived"
    return taken, "barred"


def _explore(state: State) -> Iterator[tuple[_RouteNode | None, Walker, Trail]]:
    """Yield every walk with the walker and the trail that its last step leaves, shortest first."""
    terrain, start = Terrain(state.outcome.board), state.outcome.walkers[state.active]
    routes: dict[Walker, _RouteNode | None] = {start: None}
    queue = [start]
    yield None, start, ()
    for walker in queue:
        before = routes[walker]
        length = before.length + 1 if before else 1
        for name, heading in STEPS.items():
            if not terrain.find_step_fault(walker, heading):
                after, trail = terrain.move_walker(walker, heading)
                node = _RouteNode(before, name, after, length)
                yield node, after, trail
                if after not in routes:
                    routes[after] = node
                    queue.append(after)


def _unwind_route(node: _RouteNode | None) -> Route:
    route = []
    while node:
        route.append((Action("step", node.heading), node.walker))
        node = node.before
    return route[::-1]
