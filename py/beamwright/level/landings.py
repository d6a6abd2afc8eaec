"""Adds and removes landings, the pieces that keep an elevator's other stops free.

A board in play has landings, and a level file does not.
"""

from beamwright.pieces import Elevator, Landing
from beamwright.world.board import Board


def with_landings(board: Board) -> Board:
    """Return the board with a landing at each of every elevator's other stops."""
    return board.with_pieces(
        {
            (x, y, stop): Landing()
            for (x, y, z), piece in board.pieces_of(Elevator).items()
            for stop in piece.stops
            if stop != z
        }
    )


def without_landings(board: Board) -> Board:
    kept = {cell: piece for cell, piece in board.pieces.items() if type(piece) is not Landing}
    return board._replace(pieces=kept)
