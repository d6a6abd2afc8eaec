"""Picks, from some of a level's mechanics, the one that matters most to its solution."""

from collections.abc import Collection
from dataclasses import replace

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.finder import find_occurrences
from beamwright.rating.finder.in_light import find_in_light
from beamwright.rating.finder.in_pieces import find_in_pieces
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.state import play, settle


def find_main_mechanic(level: Level, new: Collection[str], budget: Budget) -> Occurrence | None:
    """Return where the solution uses the most important of the `new` mechanics, if it uses any.

    A kind of piece that is wholly new comes first. Then comes the mechanic that is hardest to
    learn, which counts double on a piece that the player moves.
    """
    if not level.solution:
        return None
    found = find_occurrences(replace(level, bonus_solution=None), budget)
    moved = [action.cell for action in level.solution if action.cell]
    known_kinds = {_name_kind(each) for each in found if each.mechanic not in new}

    def rank(each: Occurrence) -> tuple[object, ...]:
        # That a piece takes several beams at once says less than what it does to one.
        is_about_sharing = each.mechanic.endswith("multi")
        return (
            is_about_sharing,
            _name_kind(each) in known_kinds,
            -MECHANICS[each.mechanic].learning * (2 if each.cell in moved else 1),
            moved.index(each.cell) if each.cell in moved else 0,
            each.mechanic,
            each.cell or (),
        )

    used = found - _find_idle(level, moved, budget)
    return min((each for each in used if each.mechanic in new), key=rank, default=None)


def _find_idle(level: Level, moved: Collection[Cell], budget: Budget) -> set[Occurrence]:
    """Return the occurrences that the solution leaves alone, such as a dial that is not turned."""
    start = settle(level.opening, budget).outcome
    end = play(level.opening, level.solution or (), budget).outcome
    relit = {beam[0] for beam in set(start.light.beams) ^ set(end.light.beams)}
    in_light = find_in_light(LitBoard(start.board, start.light), budget)
    unmoved = (each for each in find_in_pieces(level.opening.board) if each.cell not in moved)
    return {
        *(each for each in in_light if each.cell not in relit),
        *(each for each in unmoved if not each.mechanic.endswith("scheduled")),
    }


def _name_kind(occurrence: Occurrence) -> str:
    return occurrence.mechanic.partition(".")[0]
