"""Finds the walker's shortest route to a cell, or to within reach of a piece."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from beamwright.app.work.limits import step_within_limits
from beamwright.budget import Budget, BudgetSpentError
from beamwright.optics.geometry import Cell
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


def find_route_to(state: State, cell: Cell) -> Route | None:
    """Return a route that ends in the cell or else passes it, as into a portal or off a ledge."""
    passing = None
    for way, walker, trail in _explore(state):
        if walker.cell == cell:
            return _unwind_route(way)
        if passing is None and cell in trail:
            passing = way
    return _unwind_route(passing) if passing else None


def can_walk_to(state: State, cell: Cell) -> bool:
    """Return whether `find_route_to` would find a route, stopping at the first one found."""
    return any(walker.cell == cell or cell in trail for _, walker, trail in _explore(state))


def find_route_beside(state: State, cell: Cell) -> Route | None:
    board = state.outcome.board
    return next(
        (
            _unwind_route(way)
            for way, walker, _ in _explore(state)
            if can_reach(board, walker.cell, cell) and (walker.way is None or not way)
        ),
        None,
    )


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
            terrain, way = Terrain(state.outcome.board), STEPS[action.option]
            walker = state.outcome.walkers[state.active]
            if (
                terrain.find_step_fault(walker, way)
                or terrain.move_walker(walker, way)[0] != expected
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
    ways: dict[Walker, _RouteNode | None] = {start: None}
    queue = [start]
    yield None, start, ()
    for walker in queue:
        for name, heading in STEPS.items():
            if not terrain.find_step_fault(walker, heading):
                after, trail = terrain.move_walker(walker, heading)
                way = _RouteNode(ways[walker], name, after)
                yield way, after, trail
                if after not in ways:
                    ways[after] = way
                    queue.append(after)


def _unwind_route(way: _RouteNode | None) -> Route:
    route = []
    while way:
        route.append((Action("step", way.heading), way.walker))
        way = way.before
    return route[::-1]
