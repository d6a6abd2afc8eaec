"""A position, and the step from one to the next."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from beamwright.errors import IllegalMoveError
from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.piece import Change, Piece
from beamwright.world.actions import Action


class State(NamedTuple):
    board: Board
    tray: Mapping[str, int]
    moves: int = 0


def step(state: State, action: Action) -> State:
    """The position after an action. Raises `IllegalMoveError` if it cannot be made."""
    if action.cell is None:
        return state
    before = state.board.pieces.get(action.cell)
    after = before.changes().get(Change(action.verb, action.option)) if before else None
    if before is None or after is None:
        raise IllegalMoveError(f'Cannot "{action}": {_obstacle(state.board, action.cell)}.')
    if not _in_stock(state, before, after):
        raise IllegalMoveError(f'Cannot "{action}": the tray has no {after.item}.')
    tray = dict(state.tray)
    for item, count in ((before.item, 1), (after.item, -1)):
        if item:
            tray[item] = tray.get(item, 0) + count
    return State(state.board.with_piece(action.cell, after), tray, state.moves + 1)


def play(state: State, actions: Iterable[Action]) -> State:
    for action in actions:
        state = step(state, action)
    return state


def offered(state: State, cell: Cell) -> list[Action]:
    """The moves that can be made in a cell now."""
    piece = state.board.pieces.get(cell)
    if piece is None:
        return []
    return [
        Action(*change, cell)
        for change, after in piece.changes().items()
        if _in_stock(state, piece, after)
    ]


def _in_stock(state: State, before: Piece, after: Piece) -> bool:
    return after.item is None or after.item == before.item or state.tray.get(after.item, 0) > 0


def _obstacle(board: Board, cell: Cell) -> str:
    if not board.contains(cell):
        return f"{cell_text(cell)} is off the board, which is {' × '.join(map(str, board.size))}"
    piece = board.pieces.get(cell)
    if piece is None:
        return "that cell is empty"
    verbs = " or ".join(dict.fromkeys(change.verb for change in piece.changes()))
    return f"the {piece.noun} there " + (f"only allows {verbs}" if verbs else "is bolted down")
