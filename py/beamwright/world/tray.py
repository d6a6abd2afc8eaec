"""Applies the player's changes to a piece, and keeps the tray in step with them."""

from collections.abc import Mapping

from beamwright.errors import IllegalMoveError
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces import Spot
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board

Tray = Mapping[str, int]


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
        raise RefusedError(action, "that cell is empty")
    return board.pieces[cell]


def apply_change(piece: Piece, tray: Tray, action: Action) -> Piece:
    """Return the piece after a move on it, or raise `RefusedError` if the move is not allowed."""
    change = Change(action.verb, action.option)
    if (after := piece.changes().get(change)) is None:
        if change.verb == "place" and not piece.changes():
            raise RefusedError(action, f"the {piece.noun} there is in the way")
        raise RefusedError(action, f"the {piece.noun} there {piece.explain_refusal(change)}")
    if not is_in_stock(tray, piece, after):
        raise OutOfStockError(action, f"the tray has no {after.item}")
    return after


def carry_piece(board: Board, action: Action) -> Board:
    """Return an open board after a `move`, or raise `RefusedError` if that is not allowed."""
    assert action.cell
    assert action.destination
    piece = require_piece(board, action.cell, action)
    target = require_piece(board, action.destination, action)
    if not (isinstance(piece, Spot) and piece.item):
        raise RefusedError(
            action, "only a piece that you have placed in a free cell can be carried"
        )
    if not isinstance(target, Spot) or target.item:
        raise RefusedError(action, f"the {target.noun} there is in the way")
    return board.with_pieces({action.cell: target, action.destination: piece})
