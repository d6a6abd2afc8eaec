"""Foresees where a walker will fall or fly, before it steps and while it is in the air."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from beamwright.app.work.limits import step_within_limits
from beamwright.budget import Budget, BudgetSpentError
from beamwright.scene.chamber import join_trails
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import State
from beamwright.world.walkers import STEPS, Terrain, Trail, Walker

_MOST_TICKS = 10  # a loop of portals never lands
_MOST_WORK = 1000  # about half a frame
_SAFE_DROP = 1  # a walker can climb back up this far


def forecast_path(start: State, states: Sequence[State] = ()) -> Trail:
    """Return the walker's path through these states and on until it lands, if it moves at all."""
    states, budget = list(states), Budget(_MOST_WORK)
    state = states[-1] if states else start
    seen: set[Walker] = set()
    with suppress(BudgetSpentError):
        while len(seen) < _MOST_TICKS and not state.outcome.cleared:
            walker = state.outcome.walkers[state.active]
            if walker in seen or (walker.way is None and _has_footing(state, walker)):
                break
            seen.add(walker)
            states.append(state := step_within_limits(state, WAIT, budget))
    path = join_trails(start, states)[start.active]
    return path if path[1:] else ()


def forecast_unasked(state: State, terrain: Terrain) -> Trail:
    """Return the rest of a flight or else, at a brink, the longest fall that one step begins."""
    walker = state.outcome.walkers[state.active]
    if state.outcome.cleared:
        return ()
    if not terrain.is_at_rest(walker):
        return forecast_path(state)
    if leaps := find_leaps(terrain, walker):
        step = Action("step", max(leaps, key=lambda name: len(leaps[name])))
        with suppress(BudgetSpentError):
            return forecast_path(state, [step_within_limits(state, step, Budget(_MOST_WORK))])
    return ()


@lru_cache(maxsize=2)
def find_leaps(terrain: Terrain, walker: Walker) -> dict[str, Trail]:
    """Return the trail of each step that leads through a portal, or down too far to climb back."""
    trails = {
        name: terrain.move_walker(walker, way)[1]
        for name, way in STEPS.items()
        if not terrain.find_step_fault(walker, way)
    }
    return {
        name: trail
        for name, trail in trails.items()
        if None in trail or measure_drop(trail) > _SAFE_DROP
    }


def measure_drop(trail: Trail) -> int:
    return sum(1 for a, b in pairwise(trail) if a and b and b[2] < a[2])


def _has_footing(state: State, walker: Walker) -> bool:
    return Terrain(state.outcome.board).supports(walker.cell)
