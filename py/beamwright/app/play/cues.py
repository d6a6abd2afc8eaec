"""Finds the cues of a click: the names of the things that happened, each of which has a sound."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from beamwright.optics.geometry import Cell, add
from beamwright.pieces import Bonus, Burnable, Chest, Door, Elevator, KeyChest, Lock, Portal
from beamwright.pieces.piece import Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.settling import Outcome
from beamwright.world.walkers import DOWN, Trail

_CUES_BY_VERB = {
    "turn": "turn",
    "tilt": "turn",
    "resize": "turn",
    "place": "place",
    "move": "place",
    "take": "take",
    "use": "use",
    "fire": "shot",
    "step": "step",
    "wait": "wait",
    "switch": "wait",
}
# In the order in which they are heard. A busy move keeps only the first few.
EFFECTS = ("fall", "portal", "key", "unlock", "treasure", "fire", "door-open", "door-shut", "ride")
MOST_EFFECTS = 3
_AUDIBLE_KINDS = (Bonus, Burnable, Chest, Door, Elevator, KeyChest, Lock, Portal)


def list_audible_cells(board: Board) -> list[Cell]:
    """Return the cells whose pieces can make a sound. They are the same all through a level."""
    cells = [cell for cell, piece in board.pieces.items() if isinstance(piece, _AUDIBLE_KINDS)]
    lifts = board.pieces_of(Elevator).items()
    return cells + [(x, y, stop) for (x, y, z), lift in lifts for stop in lift.stops if stop != z]


def list_cues(
    before: Outcome,
    after: Outcome,
    actions: Sequence[Action],
    trails: Iterable[Trail],
    audible: Iterable[Cell],
) -> list[str]:
    """Return what the player did, then what came of it, then what the receivers make of it.

    An undo, a redo and a reset have no actions.
    """
    found = {_find_piece_cue(before, after, cell) for cell in audible}
    for trail in trails:
        if None in trail:
            found.add("portal")
        if any(above and add(above, DOWN) == below for above, below in pairwise(trail)):
            found.add("fall")
    effects = [cue for cue in EFFECTS if cue in found][:MOST_EFFECTS]
    return list(
        filter(None, (_find_action_cue(actions), *effects, _find_receiver_cue(before, after)))
    )


def _find_action_cue(actions: Sequence[Action]) -> str:
    """Name a click after its first move. The steps up to a piece do not count."""
    if not actions:
        return "undo"
    return _CUES_BY_VERB[next((each for each in actions if each.is_move), actions[0]).verb]


def _find_piece_cue(before: Outcome, after: Outcome, cell: Cell) -> str:
    old, new = before.board.pieces[cell], after.board.pieces[cell]
    if isinstance(new, Portal):
        return "portal" if cell in after.light.colors and cell not in before.light.colors else ""
    return "" if old is new else _name_change(old, new)


def _name_change(old: Piece, new: Piece) -> str:
    match old, new:
        case Door(), Door() if old.transparent != new.transparent:
            return "door-open" if new.transparent else "door-shut"
        case Burnable(burnt=False), Burnable(burnt=True):
            return "fire"
        case KeyChest(taken=False), KeyChest(taken=True):
            return "key"
        case Lock(opened=False), Lock(opened=True):
            return "unlock"
        case (Bonus(collected=False), Bonus(collected=True)) | (
            Chest(usable=True),
            Chest(usable=False),
        ):
            return "treasure"
    return "ride" if isinstance(new, Elevator) and not isinstance(old, Elevator) else ""


def _find_receiver_cue(before: Outcome, after: Outcome) -> str:
    if after.cleared and not before.cleared:
        return "clear"
    changed = [now for cell, now in after.readings.items() if now != before.readings[cell]]
    if any(reading.active and reading.met for reading in changed):
        return "chord"
    return "wrong" if any(reading.wrong for reading in changed) else ""
