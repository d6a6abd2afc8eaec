"""Finds the kinds of piece that a level has."""

from beamwright.level.model import Level
from beamwright.pieces import KINDS, OPEN_ITEMS, SLOT_ITEMS


def list_piece_kinds(level: Level) -> tuple[str, ...]:
    """Return the kinds of piece that are on the level's board, in its tray or in its chests."""
    pieces = level.opening.board.pieces.values()
    items = {*level.opening.tray, *(item for piece in pieces for item, _ in piece.contents)}
    placeable = OPEN_ITEMS if level.opening.board.is_open else SLOT_ITEMS
    found = {
        *(piece.kind for piece in pieces),
        *(piece.occupant.kind for piece in pieces),
        *(placeable[item].kind for item in items if item in placeable),
    }
    return tuple(kind for kind in KINDS if kind in found)
