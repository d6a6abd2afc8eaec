"""Tells apart the kinds of board that need different searches."""

from beamwright.pieces import Slot
from beamwright.world.board import Board
from beamwright.world.settling import is_reactive
from beamwright.world.state import find_scheduled

_MANY_SLOTS = 20
_FEW_ITEMS = 10  # that search tries every setting of each, even in the dark


def order_matters(board: Board) -> bool:
    return any(each.has_memory for each in board.pieces.values()) or bool(
        find_scheduled(board.pieces)
    )


def only_adds_light(board: Board) -> bool:
    """Return whether light that is traced up to a cell stays as it is, however that cell is set."""
    movable = (board.pieces[cell] for cell in board.open_cells())
    return not (
        order_matters(board) or is_reactive(board) or any(p.matters_when_unlit for p in movable)
    )


def has_many_empty_slots(board: Board) -> bool:
    """Return whether a board has enough slots to be searched like an open one."""
    empty = sum(not slot.item for slot in board.pieces_of(Slot).values())
    return empty >= _MANY_SLOTS and board.count_items() <= _FEW_ITEMS
