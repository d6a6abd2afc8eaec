"""Finds where there is room on a board, and how its pieces lie to one another."""

from collections.abc import Iterator

from beamwright.generator.v1.endless.parts import Spot
from beamwright.optics.geometry import COMPASS, Cell, Direction, add, is_diagonal, step_around
from beamwright.optics.light import Light, Segment
from beamwright.world.board import Board


def is_free(board: Board, cell: Cell) -> bool:
    return board.contains(cell) and cell not in board.pieces


def list_cells_on(segment: Segment) -> list[Cell]:
    """Return a segment's cells, from the first that it enters to its end."""
    cell, end, heading = segment[:3]
    cells = []
    while cell != end:
        cells.append(cell := add(cell, heading))
    return cells


def list_spots_on(board: Board, segment: Segment) -> list[Spot]:
    heading, color = segment[2:4]
    return [Spot(c, heading, color) for c in list_cells_on(segment)[:-1] if c not in board.pieces]


def list_escaping_segments(board: Board, light: Light) -> list[Segment]:
    """Return the last segment of each beam that leaves the board."""
    return [segment for segment in light.segments if not board.contains(segment[1])]


def find_lit_pieces(board: Board, light: Light) -> set[Cell]:
    """Return the cells of the pieces that make, meet or bend any light."""
    cells = {cell for each in light.deflections for cell in each.by}
    cells.update(segment[0] for segment in light.segments)
    return {cell for cell in board.pieces if cell in cells or cell in light.colors}


def measure_crowding(board: Board, cell: Cell) -> int:
    """Score two for each piece beside the cell, and one for each at its corners."""
    return sum(2 - is_diagonal(way) for way in COMPASS if add(cell, way) in board.pieces)


def count_lures(board: Board, spot: Spot) -> int:
    """Count the sides of the spot on which a piece is in line, making a wrong turn look right."""
    sides = (step_around(COMPASS, spot.heading, eighths) for eighths in (2, -2))
    return sum(any(c in board.pieces for c in _line(board, spot.cell, way)) for way in sides)


def _line(board: Board, cell: Cell, way: Direction) -> Iterator[Cell]:
    while board.contains(cell := add(cell, way)):
        yield cell
