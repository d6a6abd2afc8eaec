"""Step two turns a few pieces, lifts a few into the tray, and adds decoys."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.generator.v1.classic.growth import count_neighbours, list_free_lit_cells
from beamwright.generator.v1.classic.recipe import MOST_OPEN_CELLS, Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import trace
from beamwright.pieces import SLOT_ITEMS, Mirror, Slot, UprightMirror
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.state import Position


class Draft(NamedTuple):
    """Holds a puzzle that still lacks its receivers."""

    solved: Board  # without decoys
    opening: Position


def scramble(solved: Board, recipe: Recipe, rng: Rng) -> Draft:
    pieces = dict(solved.pieces)
    lifted = recipe.lifted.split()
    turns = recipe.par - sum(_lift(pieces, kind, rng) for kind in lifted)
    mirrors = rng.shuffled(
        (cell, piece) for cell, piece in pieces.items() if isinstance(piece, UprightMirror)
    )
    if not 0 <= turns <= len(mirrors) - recipe.steady:
        raise RejectedError
    for number, (cell, mirror) in enumerate(mirrors[: turns + recipe.steady]):
        pieces[cell] = replace(mirror.turned() if number < turns else mirror, turn=True)

    board = solved._replace(pieces=pieces)
    if len(board.open_cells()) + recipe.spare_slots > MOST_OPEN_CELLS:
        raise RejectedError
    true_light = trace(solved)
    for _ in range(recipe.false_trails):
        astray = [c for c in list_free_lit_cells(board, trace(board)) if c not in true_light.colors]
        board = board.with_piece(_pick_least_crowded(board, astray, rng), Mirror(rng.choice("/\\")))
    for _ in range(recipe.spare_slots):
        tempting = list_free_lit_cells(board, true_light) + list_free_lit_cells(board, trace(board))
        board = board.with_piece(_pick_least_crowded(board, tempting, rng), Slot())
    tray = {item: lifted.count(item) for item in SLOT_ITEMS if item in lifted}
    return Draft(solved, Position(board, tray))


def _lift(pieces: dict[Cell, Piece], kind: str, rng: Rng) -> int:
    """Put a slot in place of one piece of this kind, and return the moves that restore it."""
    cell = rng.choice([cell for cell, piece in pieces.items() if piece.kind == kind])
    piece, pieces[cell] = pieces[cell], Slot()
    return 2 if isinstance(piece, UprightMirror) and piece.slant != "/" else 1


def _pick_least_crowded(board: Board, cells: list[Cell], rng: Rng) -> Cell:
    if not cells:
        raise RejectedError
    return min(rng.shuffled(cells), key=lambda cell: count_neighbours(board, cell))
