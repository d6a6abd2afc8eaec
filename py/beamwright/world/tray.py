"""Applies the player's changes to a piece, and keeps the tray in step with them."""

from collections.abc import Mapping

from beamwright.errors import IllegalMoveError
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces import Slot
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board

Tray = Mapping[str, int]

_EMPTY = "that cell is empty"


class RefusedError(IllegalMoveError):
    """Reports an illegal move, and keeps its cause apart for the page to show."""

    def __init__(self, action: Action, cause: str) -> None:
        super().__init__(f'Cannot "{action}": {cause}.')
        self.action, self.cause = action, cause

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.action, self.cause)


class OutOfStockError(RefusedError):
    """Reports a move that needs an item which the tray does not have."""


def is_in_stock(tray: Tray, before: Piece, after: Piece) -> bool:
    """Return whether the tray has the item, if any, that turns the one piece into the other."""
    return after.item is None or after.item == before.item or tray.get(after.item, 0) > 0


def update_tray(tray: Tray, before: Piece, after: Piece) -> Tray:
    """Return the tray after the player has turned the one piece into the other."""
    counts = dict(tray)
    for item, count in ((before.item, 1), (after.item, -1)):
        if item:
            counts[item] = counts.get(item, 0) + count
    return counts


def require_piece(board: Board, cell: Cell, action: Action) -> Piece:
    if not board.contains(cell):
        size = " × ".join(map(str, board.size))
        raise RefusedError(action, f"{cell_text(cell)} is off the board, which is {size}")
    if cell not in board.pieces:
        raise RefusedError(action, _EMPTY)
    return board.pieces[cell]


def apply_change(piece: Piece, tray: Tray, action: Action) -> Piece:
    """Return the piece after a move on it, or raise `RefusedError` if the move is not allowed."""
    change = Change(action.verb, action.option)
    if (after := piece.changes().get(change)) is None:
        raise RefusedError(action, f"the {piece.noun} there {piece.explain_refusal(change)}")
    if not is_in_stock(tray, piece, after):
        raise OutOfStockError(action, f"the tray has no {after.item}")
    return after


def check_open_cell(board: Board, cell: Cell, action: Action) -> None:
    """Raise `RefusedError` if an open board's cell has no room, or no piece, for an action."""
    piece = require_piece(board, cell, action)
    if action.verb != "place":
        if board.is_empty(cell):
            raise RefusedError(action, _EMPTY)
    elif not any(change.verb == "place" for change in piece.changes()):
        raise RefusedError(action, piece.explain_obstruction())


def carry_piece(board: Board, action: Action) -> Board:
    """Return an open board after a `move`, or raise `RefusedError` if that is not allowed."""
    start, end = action.cell, action.destination
    assert start
    assert end
    source, target = board.pieces[start], require_piece(board, end, action)
    if not (isinstance(source, Slot) and source.item):
        raise RefusedError(action, f"the {source.noun} at {cell_text(start)} cannot be carried")
    if start == end:
        raise RefusedError(action, f"the {source.noun} is already there")
    if not isinstance(target, Slot) or target.item:
        raise RefusedError(action, target.explain_obstruction())
    if (placing := Change("place", source.item)) not in target.changes():
        raise RefusedError(action, f"the {target.noun} there {target.explain_refusal(placing)}")
    return board.with_pieces(
        {start: source.with_content_of(target), end: target.with_content_of(source)}
    )
