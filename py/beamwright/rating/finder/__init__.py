"""Finds a level's mechanics, from its pieces and from a replay of its solution."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from beamwright.budget import Budget, MemorySpentError
from beamwright.errors import IllegalMoveError, LevelError, quote
from beamwright.level.model import Level
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.finder.in_actions import ActionWatcher
from beamwright.rating.finder.in_light import find_in_light
from beamwright.rating.finder.in_pieces import (
    find_collected_bonuses,
    find_in_pieces,
    find_in_placed_pieces,
)
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.rating.finder.replay import clears_without, observe_run
from beamwright.search.solver import solve
from beamwright.world.actions import Action
from beamwright.world.state import play


def count_mechanics(level: Level, budget: Budget) -> dict[str, int]:
    """Return each mechanic's occurrences. Raises `LevelError` if there is no clear to replay."""
    counts = Counter(each.mechanic for each in find_occurrences(level, budget))
    return {key: counts[key] for key in MECHANICS if key in counts}


def find_occurrences(level: Level, budget: Budget) -> set[Occurrence]:
    opening, solution = level.opening, find_solution(level, budget)
    found: set[Occurrence] = set()
    watcher = ActionWatcher(opening)
    try:
        end = observe_run(
            opening,
            solution,
            budget,
            on_tick=lambda tick: found.update(watcher.find_in_tick(tick)),
            on_light=lambda lit: found.update(
                find_in_light(lit, budget), find_in_placed_pieces(lit.board)
            ),
        )
    except IllegalMoveError as error:
        raise LevelError(f"The solution of {quote(level.id)} cannot be played. {error}") from None
    if not end.outcome.cleared:
        raise LevelError(f"The solution of {quote(level.id)} does not clear it.")
    found.update(find_in_pieces(opening.board), find_collected_bonuses(end))
    if level.bonus_solution:
        with suppress(IllegalMoveError):
            if (detour := play(opening, level.bonus_solution, budget)).outcome.cleared:
                found.update(find_collected_bonuses(detour))
    # To block light is a mechanic only if the clear depends on it.
    for each in [each for each in found if each.mechanic.endswith("blocks")]:
        if each.cell and clears_without(opening, solution, budget, each.cell):
            found.remove(each)
    return found


def find_solution(level: Level, budget: Budget) -> Sequence[Action]:
    """Return the level's own solution or, if it has none, the solver's."""
    if level.solution is not None:
        return level.solution
    lacks = f"{quote(level.id)} has no solution to replay"
    try:
        answer = solve(level.opening, budget)
    except MemorySpentError:
        raise LevelError(f"{lacks}, and is too large to solve.") from None
    if answer.status != "solved":
        raise LevelError(f"{lacks}, and cannot be cleared.")
    return answer.moves
