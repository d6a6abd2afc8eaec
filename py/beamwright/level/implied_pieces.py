"""Adds and removes the pieces that a board in play has, and a level file only implies.

A landing keeps one of an elevator's other stops free. A spot stands in each empty cell of an open
board, so that the cell takes items just as a slot does.
"""

from beamwright.pieces import Elevator, Landing, Spot
from beamwright.world.board import Board


def with_implied_pieces(board: Board) -> Board:
    """Return the board with its landings and, if it is open, its spots."""
    board = board.with_pieces(
        {
            (x, y, stop): Landing()
            for (x, y, z), piece in board.pieces_of(Elevator).items()
            for stop in piece.stops
            if stop != z
        }
    )
    if not board.is_open:
        return board
    (width, depth, _), spot = board.size, Spot()
    cells = ((x, y, 0) for y in range(depth) for x in range(width))
    return board.with_pieces({cell: spot for cell in cells if cell not in board.pieces})


def without_implied_pieces(board: Board) -> Board:
    kept = {cell: each for cell, each in board.pieces.items() if type(each) not in (Landing, Spot)}
    return board._replace(pieces=kept)
