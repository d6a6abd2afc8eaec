"""Where a board's cells lie on the screen."""

from typing import NamedTuple

from beamwright.optics.geometry import Cell

_PANELS_HEIGHT = 250  # CSS pixels above and below the board, in a tall window


class View(NamedTuple):
    """The ground layer from above.

    In a tall window a wide board is drawn with x and y swapped, to fill the screen. Unlike
    a quarter turn, the swap leaves `/` and `\\` as they are, so a piece lands the way it looks.
    """

    columns: int
    rows: int
    swapped: bool = False

    @classmethod
    def of(cls, size: Cell, window: tuple[float, float] = (1, 1)) -> "View":
        width, depth, _ = size
        if width > depth and window[1] - _PANELS_HEIGHT > window[0]:
            return cls(depth, width, swapped=True)
        return cls(width, depth)

    def place(self, cell: Cell) -> tuple[int, int]:
        """The column and row of a cell, or the same for a direction."""
        return (cell[1], cell[0]) if self.swapped else (cell[0], cell[1])

    def cell(self, column: int, row: int) -> Cell:
        return (row, column, 0) if self.swapped else (column, row, 0)

    def moved(self, cell: Cell, across: int, down: int) -> Cell:
        """The cell so far from this one on the screen, stopping at the edges."""
        column, row = self.place(cell)
        return self.cell(
            min(max(column + across, 0), self.columns - 1), min(max(row + down, 0), self.rows - 1)
        )
