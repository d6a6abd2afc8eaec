"""Reads what a chamber adds to a level: its walkers, and the stops of its elevators."""

from beamwright.errors import BeamwrightError, quote
from beamwright.pieces import Elevator, Landing
from beamwright.world.actions import parse_cell
from beamwright.world.board import Board
from beamwright.world.walkers import MOST_WALKERS, Walker


def read_walkers(written: object, board: Board) -> tuple[Walker, ...]:
    texts = [written] if isinstance(written, str) else written
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BeamwrightError(f'walkers must list cells, such as ["1,2"], not {quote(written)}.')
    if len(texts) > MOST_WALKERS:
        raise BeamwrightError(f"a chamber may have {MOST_WALKERS} walkers at most.")
    walkers = []
    for text in texts:
        cell = parse_cell(text)
        if cell is None or not board.contains(cell):
            raise BeamwrightError(f"the walker at {quote(text)} is on no cell of the map.")
        walkers.append(Walker(cell))
    return tuple(walkers)


def with_landings(board: Board) -> Board:
    """Keeps a place for each elevator at its other stops."""
    return board.with_pieces(
        {
            (x, y, stop): Landing()
            for (x, y, z), piece in board.pieces.items()
            if isinstance(piece, Elevator)
            for stop in piece.stops
            if stop != z
        }
    )


def without_landings(board: Board) -> Board:
    kept = {cell: piece for cell, piece in board.pieces.items() if type(piece) is not Landing}
    return board._replace(pieces=kept)
