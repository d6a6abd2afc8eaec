"""Finds a level's mechanics, from its pieces and from a replay of its solution."""

from collections import Counter
from collections.abc import Sequence

from beamwright.errors import IllegalMoveError, LevelError, quote
from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.finder.in_actions import Deeds
from beamwright.rating.finder.in_light import looking
from beamwright.rating.finder.in_pieces import bonuses_taken, of_pieces
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.rating.finder.replay import Look, Tick, Work, clear_after, observing
from beamwright.search.solver import solving
from beamwright.world.actions import Action


def finding(level: Level) -> Job[dict[str, int]]:
    """Each mechanic's occurrences. Raises `LevelError` if the level has no clear to replay."""
    counts = Counter(sign.mechanic for sign in (yield from signs_in(level)))
    return {key: counts[key] for key in MECHANICS if key in counts}


def signs_in(level: Level) -> Job[set[Occurrence]]:
    solution = yield from solution_of(level)
    signs: set[Occurrence] = set()
    deeds = Deeds(level.opening)

    def watch(tick: Tick) -> None:
        signs.update(deeds.in_tick(tick))

    def look(seen: Look) -> Work:
        for sign in looking(seen):
            if sign:
                signs.add(sign)
            yield 1

    try:
        end = yield from observing(level.opening, solution, watch, look)
    except IllegalMoveError as error:
        raise LevelError(f"The solution of {quote(level.id)} cannot be played. {error}") from None
    if not end.outcome.cleared:
        raise LevelError(f"The solution of {quote(level.id)} does not clear it.")
    signs.update(of_pieces(level.opening.board), bonuses_taken(end))
    if level.bonus_solution and (
        detour := (yield from clear_after(level.opening, level.bonus_solution))
    ):
        signs.update(bonuses_taken(detour))

    for sign in [each for each in signs if each.mechanic.endswith("blocks")]:
        if (yield from clear_after(level.opening, solution, ignoring=sign.cell)):
            signs.remove(sign)
    return signs


def solution_of(level: Level) -> Job[Sequence[Action]]:
    if level.solution is not None:
        return level.solution
    answer = yield from solving(level.opening)
    if answer.status != "solved":
        cause = "cannot be cleared" if answer.status == "unsolvable" else "is too large to solve"
        raise LevelError(f"{quote(level.id)} has no solution to replay, and {cause}.")
    return answer.moves
