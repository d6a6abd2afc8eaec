"""Click to walk: the shortest way to a cell, or to within reach of a piece."""

from collections.abc import Callable, Iterator

from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action
from beamwright.world.sight import reaches
from beamwright.world.state import State, step
from beamwright.world.walkers import STEPS, Terrain, Trail, Walker

Route = list[tuple[Action, Walker]]  # each step, and the walker that it should leave
_Planner = Callable[[State], Route | None]

_MOST_PLANS = 4  # a door that shuts whenever the walker comes near could lead it on for ever


def route_to(state: State, cell: Cell) -> Route | None:
    """To stand there if it can; else to pass through it, as into a portal or off a ledge."""
    passing = None
    for route, walker, trail in _ways(state):
        if walker.cell == cell:
            return route
        if passing is None and cell in trail:
            passing = route
    return passing


def route_beside(state: State, cell: Cell) -> Route | None:
    board = state.outcome.board
    return next(
        (
            route
            for route, walker, _ in _ways(state)
            if reaches(board, walker.cell, cell) and (walker.way is None or not route)
        ),
        None,
    )


def walk(state: State, plan: _Planner) -> tuple[list[tuple[Action, State]], bool]:
    """The steps taken with their positions, and whether the walker arrived.

    A plan takes the board as it is. Doors and portals may change on the way, so it is made anew
    when the next step would not go as planned.
    """
    taken: list[tuple[Action, State]] = []
    for _ in range(_MOST_PLANS):
        if (route := plan(state)) is None:
            break
        for action, expected in route:
            terrain, way = Terrain(state.outcome.board), STEPS[action.option]
            walker = state.outcome.walkers[state.active]
            if terrain.step_fault(walker, way) or terrain.moved(walker, way)[0] != expected:
                break
            state = step(state, action)
            taken.append((action, state))
            if state.outcome.cleared:
                return taken, True
        else:
            return taken, True
    return taken, False


def _ways(state: State) -> Iterator[tuple[Route, Walker, Trail]]:
    """Each step that a walk can end in, shortest first."""
    terrain, start = Terrain(state.outcome.board), state.outcome.walkers[state.active]
    routes: dict[Walker, Route] = {start: []}
    queue = [start]
    yield [], start, ()
    for walker in queue:
        for name, way in STEPS.items():
            if not terrain.step_fault(walker, way):
                after, trail = terrain.moved(walker, way)
                route = [*routes[walker], (Action("step", name), after)]
                yield route, after, trail
                if after not in routes:
                    routes[after] = route
                    queue.append(after)
