"""The tray, and the changes that the player makes to a piece."""

from collections.abc import Mapping

from beamwright.errors import IllegalMoveError
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board

Tray = Mapping[str, int]


class RefusedError(IllegalMoveError):
    """An illegal move, with its cause apart for the page to show."""

    def __init__(self, action: Action, cause: str) -> None:
        super().__init__(f'Cannot "{action}": {cause}.')
        self.action, self.cause = action, cause

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.action, self.cause)


class OutOfStockError(RefusedError):
    """A move that needs an item which the tray does not have."""


def in_stock(tray: Tray, before: Piece, after: Piece) -> bool:
    return after.item is None or after.item == before.item or tray.get(after.item, 0) > 0


def exchanged(tray: Tray, before: Piece, after: Piece) -> Tray:
    """The tray once the player has made the one piece into the other."""
    counts = dict(tray)
    for item, count in ((before.item, 1), (after.item, -1)):
        if item:
            counts[item] = counts.get(item, 0) + count
    return counts


def piece_at(board: Board, cell: Cell, action: Action) -> Piece:
    if not board.contains(cell):
        size = " × ".join(map(str, board.size))
        raise RefusedError(action, f"{cell_text(cell)} is off the board, which is {size}")
    if cell not in board.pieces:
        raise RefusedError(action, "that cell is empty")
    return board.pieces[cell]


def changed(piece: Piece, tray: Tray, action: Action) -> Piece:
    change = Change(action.verb, action.option)
    if (after := piece.changes().get(change)) is None:
        raise RefusedError(action, f"the {piece.noun} there {piece.objection(change)}")
    if not in_stock(tray, piece, after):
        raise OutOfStockError(action, f"the tray has no {after.item}")
    return after
