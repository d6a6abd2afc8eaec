"""Maps a board's cells and directions to the screen."""

from typing import NamedTuple

from beamwright.optics.geometry import Cell, Direction
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

_PANELS_HEIGHT = 250  # CSS pixels above and below the board, in a tall window


class View(NamedTuple):
    """Says how a board is turned on screen. Columns run right, and rows down or towards the eye."""

    columns: int
    rows: int
    layers: int = 1
    quarter: int = 0  # quarter turns, clockwise
    swapped: bool = False
    cut: int = 0  # how many layers are cut away from the top

    @classmethod
    def of(cls, size: Cell, quarter: int = 0, cut: int = 0) -> "View":
        width, depth, height = size
        columns, rows = (depth, width) if quarter % 2 else (width, depth)
        return cls(columns, rows, height, quarter % 4, cut=cut)

    def fit_to(self, window: tuple[float, float], *, classic: bool) -> "View":
        """Return a view that stands a wide, flat board upright in a tall window, to fill it.

        A Classic board has its x and y swapped, which leaves `/` and `\\` as they are. But that
        makes a mirror image, so other boards, where clockwise and left matter, are turned instead.
        """
        if self.tall or self.columns <= self.rows or window[1] - _PANELS_HEIGHT <= window[0]:
            return self
        return View(self.rows, self.columns, quarter=int(not classic), swapped=classic)

    @property
    def tall(self) -> bool:
        return self.layers > 1

    @property
    def top(self) -> int:
        """The highest layer in view."""
        return self.layers - 1 - self.cut

    def to_screen_direction(self, direction: Direction) -> Direction:
        """Return a direction on the board as a step in columns, rows and layers."""
        x, y, z = direction
        if self.swapped:
            return y, x, z
        return ((x, y, z), (-y, x, z), (-x, -y, z), (y, -x, z))[self.quarter]

    def to_column_row(self, cell: Cell) -> tuple[int, int]:
        """Return the column and row of a cell."""
        x, y, _ = cell
        if not self.quarter:
            return (y, x) if self.swapped else (x, y)
        right, bottom = self.columns - 1, self.rows - 1
        return ((right - y, x), (right - x, bottom - y), (y, bottom - x))[self.quarter - 1]

    def to_screen_cell(self, cell: Cell) -> Cell:
        """Return the column, row and layer of a cell."""
        return (*self.to_column_row(cell), cell[2])

    def cell(self, column: int, row: int, layer: int = 0) -> Cell:
        if not self.quarter:
            return (row, column, layer) if self.swapped else (column, row, layer)
        left, up = self.columns - 1 - column, self.rows - 1 - row
        return (*((row, left), (left, up), (up, column))[self.quarter - 1], layer)

    def shift(self, cell: Cell, across: int, down: int) -> Cell:
        """Return the cell that lies so far from this one in its layer, stopping at the edges."""
        column, row = self.to_column_row(cell)
        column, row = clamp_index(column + across, self.columns), clamp_index(row + down, self.rows)
        return self.cell(column, row, cell[2])


def clamp_index(index: int, count: int) -> int:
    return min(max(index, 0), count - 1)


def is_classic(board: Board) -> bool:
    """Return whether the board is flat, and a plain click does all that can be done on it."""
    pieces = board.pieces.values()
    has_classic_kinds = board.is_open or all(piece.is_classic for piece in pieces)
    return board.size[2] == 1 and has_classic_kinds and all(map(_needs_no_selecting, pieces))


def _needs_no_selecting(piece: Piece) -> bool:
    if piece.schedule or piece.when:
        return False
    return piece.moves_on_click or not piece.changes()
