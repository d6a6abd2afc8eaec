"""Whether a level needs a mechanic, and which one it teaches."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.optics.bans import Ban
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Wall
from beamwright.rating.catalogue import by_importance
from beamwright.rating.finder import signs_in, solution_of
from beamwright.rating.finder.in_light import in_light
from beamwright.rating.finder.replay import Look, clear_after
from beamwright.rating.proofs.forbidding import ways_to_forbid
from beamwright.search.solver import solving
from beamwright.world.actions import count_moves
from beamwright.world.board import Board

# The first two are optional by their nature, and the last is what a level has without trying.
NEVER_NEEDED = frozenset({"bonus.collected", "lock.optional_keys", "receiver.fixed"})
_HINDRANCES = ("scheduled", "conditional", "off")


def taught(mechanics: Collection[str], known: Collection[str]) -> str | None:
    """The hardest that is new, or with nothing new the hardest of all."""
    ranked = [each.id for each in by_importance(mechanics) if each.id not in NEVER_NEEDED]
    return min(ranked, key=lambda each: each in known, default=None)


def needing(level: Level, mechanic: str) -> Job[bool | None]:
    """Whether no clear is left once it is forbidden; `None` if search cannot tell.

    What stands in the player's way is needed too if the level takes fewer moves without it.
    """
    solution = tuple((yield from solution_of(level)))
    level = replace(level, solution=solution)  # so that a level with none is solved only once
    board = level.opening.board
    boards = [forbid(board) for forbid in ways_to_forbid(mechanic)]
    if not boards:
        if not (yield from _does_work(level, mechanic)):
            return False
        boards = [board._replace(ban=Ban(light=partial(_shows, mechanic)))]
    for each in boards:
        answer = yield from solving(replace(level.opening, board=each))
        if answer.status == "unknown":
            return None
        if answer.status == "solved":
            if not mechanic.endswith(_HINDRANCES) or answer.cost >= count_moves(solution):
                return False
            if not (hinders := (yield from _takes_more_than(level, answer.cost))):
                return hinders
    return True


def _takes_more_than(level: Level, moves: int) -> Job[bool | None]:
    """Its solution does not tell, since that need not be a shortest one."""
    if level.par is not None:
        return level.par > moves
    answer = yield from solving(level.opening)
    return answer.cost > moves if answer.status == "solved" else None


def _shows(mechanic: str, board: Board, light: Light, burning: Collection[Cell]) -> bool:
    return any(sign.mechanic == mechanic for sign in in_light(Look(board, light, burning)))


def _does_work(level: Level, mechanic: str) -> Job[bool]:
    """Whether the solution fails if some piece that shows it is gone, or is a wall."""
    solution = yield from solution_of(level)
    for sign in (yield from signs_in(level)):
        if sign.mechanic != mechanic:
            continue
        if sign.cell is None or mechanic.startswith("receiver"):
            return True
        for stand_in in (None, Wall()):
            if not (yield from clear_after(level.opening, solution, sign.cell, stand_in)):
                return True
    return False
