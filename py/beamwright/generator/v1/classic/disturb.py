"""Step two: turn a few pieces, lift a few into the tray, and add decoys."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.generator.v1.classic.finished import free_lit_cells, neighbours
from beamwright.generator.v1.classic.recipe import MOST_OPEN_CELLS, Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import trace
from beamwright.pieces import SLOT_ITEMS, Mirror, Slot, UprightMirror
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.state import Position


class Draft(NamedTuple):
    """A puzzle that still lacks its receivers."""

    finished: Board  # without decoys
    opening: Position


def disturb(finished: Board, recipe: Recipe, rng: Rng) -> Draft:
    pieces = dict(finished.pieces)
    lifted = recipe.lifted.split()
    turns = recipe.par - sum(_lift(pieces, kind, rng) for kind in lifted)
    mirrors = rng.shuffled(
        (cell, piece) for cell, piece in pieces.items() if isinstance(piece, UprightMirror)
    )
    if not 0 <= turns <= len(mirrors) - recipe.steady:
        raise RejectedError
    for number, (cell, mirror) in enumerate(mirrors[: turns + recipe.steady]):
        pieces[cell] = replace(mirror.turned() if number < turns else mirror, turn=True)

    board = finished._replace(pieces=pieces)
    if len(board.open_cells()) + recipe.spare_slots > MOST_OPEN_CELLS:
        raise RejectedError
    true_light = trace(finished)
    for _ in range(recipe.false_trails):
        astray = [c for c in free_lit_cells(board, trace(board)) if c not in true_light.colors]
        board = board.with_piece(_roomiest(board, astray, rng), Mirror(rng.choice("/\\")))
    for _ in range(recipe.spare_slots):
        tempting = free_lit_cells(board, true_light) + free_lit_cells(board, trace(board))
        board = board.with_piece(_roomiest(board, tempting, rng), Slot())
    tray = {item: lifted.count(item) for item in SLOT_ITEMS if item in lifted}
    return Draft(finished, Position(board, tray))


def _lift(pieces: dict[Cell, Piece], kind: str, rng: Rng) -> int:
    """Leave a slot in place of one piece of this kind. Returns the moves that put it back."""
    cell = rng.choice([cell for cell, piece in pieces.items() if piece.kind == kind])
    piece, pieces[cell] = pieces[cell], Slot()
    return 2 if isinstance(piece, UprightMirror) and piece.slant != "/" else 1


def _roomiest(board: Board, cells: list[Cell], rng: Rng) -> Cell:
    if not cells:
        raise RejectedError
    return min(rng.shuffled(cells), key=lambda cell: neighbours(board, cell))
