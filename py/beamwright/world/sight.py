"""Decides what a walker can see, reach and fire at."""

from functools import lru_cache
from itertools import groupby, product

from beamwright.optics.geometry import Cell, Direction, add, dot, opposite
from beamwright.world.board import Board


def can_see(board: Board, eye: Cell, cell: Cell) -> bool:
    def blocks(place: Cell) -> bool:
        piece = board.pieces.get(place)
        return piece is not None and piece.blocks_sight

    offset = add(cell, opposite(eye))
    if abs(offset[0]) + abs(offset[1]) == 1 and offset[2] < 0:
        column = ((cell[0], cell[1], z) for z in range(cell[2] + 1, eye[2] + 1))
        if not any(map(blocks, column)):
            return True
    return not any(all(blocks(add(eye, each)) for each in gap) for gap in _list_gaps(offset))


def can_reach(board: Board, eye: Cell, cell: Cell) -> bool:
    """Return whether a cell is next to the walker's, diagonals included, and in its sight."""
    return max(abs(a - b) for a, b in zip(eye, cell, strict=True)) == 1 and can_see(
        board, eye, cell
    )


def find_aim_fault(board: Board, eye: Cell, surface: Cell, face: Direction) -> str:
    """Return why a shot from here cannot land on that face, or no text if it can."""
    front = add(surface, face)
    piece = board.pieces.get(front)
    if not board.contains(front) or (piece is not None and not piece.is_walkable):
        return "that face has no room in front of it"
    if dot(add(eye, opposite(surface)), face) <= 0:
        return "that face looks away from the walker"
    return (
        "" if can_see(board, eye, front) else "the walker cannot see the cell in front of that face"
    )


@lru_cache(maxsize=4096)
def _list_gaps(offset: Cell) -> list[list[Cell]]:
    """Return the groups of cells that the line from 0,0,0 passes. A fully blocked group stops it.

    A group is one cell that the line crosses, or the cells beside an edge or corner that it
    touches.
    """
    # When the line crosses each cell boundary, as a fraction of its length. The fractions are
    # multiplied by `2 * whole`, so that they are whole numbers and compare exactly.
    whole = (abs(offset[0]) or 1) * (abs(offset[1]) or 1) * (abs(offset[2]) or 1)
    crossings = sorted(
        ((2 * step + 1) * whole // abs(length), axis)
        for axis, length in enumerate(offset)
        for step in range(abs(length))
    )
    cell, gaps = (0, 0, 0), []
    for _, together in groupby(crossings, lambda crossing: crossing[0]):
        axes = {axis for _, axis in together}
        choices = (
            (0, 1 if offset[axis] > 0 else -1) if axis in axes else (0,) for axis in range(3)
        )
        _, *beside, cell = (add(cell, (x, y, z)) for x, y, z in product(*choices))
        gaps += [beside, [cell]] if beside else [[cell]]
    return gaps[:-1]
