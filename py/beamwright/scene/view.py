"""Maps a board's cells and directions to the screen."""

from typing import Literal, NamedTuple

from beamwright.optics.geometry import Cell, Direction, add
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

_PANELS_HEIGHT = 250  # CSS pixels above and below the board, in a tall window

Mode = Literal["3d", "top", "side"]


class View(NamedTuple):
    """Says how a board is shown. Columns run right, and rows down or towards the eye.

    A cell has three kinds of coordinates besides the board's own. Those of the *screen* are its
    column, row and layer, as words name them. Those of the *grid* are its place across and down the
    keyboard's grid, and its slice. Those of the *picture* are what the painter is sent.
    """

    columns: int
    rows: int
    layers: int = 1
    quarter: int = 0  # quarter turns, clockwise
    swapped: bool = False
    cut: int = 0  # how many layers are cut away from the top, in 3D
    mode: Mode = "3d"  # how a board with height is shown
    slice: int = 0  # the layer that the top view shows, or the row that the side view does
    yaw: int = 30  # in 3D, the degrees by which the eye is right of straight on
    pitch: int = 35  # and those by which it looks down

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
    def is_3d(self) -> bool:
        return self.layers > 1 and self.mode == "3d"

    @property
    def is_side(self) -> bool:
        return self.layers > 1 and self.mode == "side"

    @property
    def grid_size(self) -> tuple[int, int, int]:
        """The grid's width and height in cells, and the number of slices."""
        if self.is_side:
            return self.columns, self.layers, self.rows
        return self.columns, self.rows, self.layers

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

    def to_grid_direction(self, direction: Direction) -> Direction:
        """Return a direction as a step across the grid, down it, and out of it."""
        across, nearer, up = self.to_screen_direction(direction)
        return (across, -up, nearer) if self.is_side else (across, nearer, up)

    def to_grid_cell(self, cell: Cell) -> Cell:
        """Return a cell's place across and down the grid, and its slice."""
        column, row = self.to_column_row(cell)
        return (column, self.layers - 1 - cell[2], row) if self.is_side else (column, row, cell[2])

    def from_grid_cell(self, across: int, down: int, slice_: int) -> Cell:
        if self.is_side:
            return self.cell(across, slice_, self.layers - 1 - down)
        return self.cell(across, down, slice_)

    def to_picture_direction(self, direction: Direction) -> Direction:
        return direction if self.is_3d else self.to_grid_direction(direction)

    def to_picture_cell(self, cell: Cell) -> Cell:
        """Return a cell as the painter is sent it. In 3D the camera turns, and the board stays."""
        return cell if self.is_3d else self.to_grid_cell(cell)

    def shows(self, cell: Cell) -> bool:
        """Return whether a cell is in the slice in view or, in 3D, is not cut away."""
        if self.layers == 1:
            return True
        return cell[2] <= self.top if self.is_3d else self.to_grid_cell(cell)[2] == self.slice

    def shift(self, cell: Cell, across: int, down: int, slices: int = 0) -> Cell:
        """Return the cell that lies so far from this one in the grid, stopping at the edges."""
        moved = add(self.to_grid_cell(cell), (across, down, slices))
        return self.from_grid_cell(*map(clamp_index, moved, self.grid_size))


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
