"""Holds the editor's cursor, and the box of cells that is selected."""

from beamwright.app.editor.edits import cells_in_box
from beamwright.optics.geometry import Cell
from beamwright.scene.view import View, clamp_index


class Selection:
    def __init__(self) -> None:
        self.cursor: Cell = (0, 0, 0)
        self.anchor: Cell | None = None  # the box's other corner, if anything is selected

    @property
    def layer(self) -> int:
        return self.cursor[2]

    @property
    def cells(self) -> list[Cell]:
        return cells_in_box(self.anchor, self.cursor) if self.anchor else []

    @property
    def cells_or_cursor(self) -> list[Cell]:
        return self.cells or [self.cursor]

    @property
    def single_cell(self) -> Cell | None:
        """The selected cell, or `None` unless exactly one is selected."""
        return self.cursor if self.anchor == self.cursor else None

    def select(self, cell: Cell, anchor: Cell | None = None) -> None:
        self.cursor, self.anchor = cell, anchor or cell

    def extend_to(self, cell: Cell) -> None:
        self.select(cell, self.anchor or self.cursor)

    def select_slice(self, view: View) -> None:
        """Select the cursor's whole layer or, in the side view, its whole row."""
        (width, height, _), slice_ = view.grid_size, view.to_grid_cell(self.cursor)[2]
        self.select(
            view.from_grid_cell(0, 0, slice_), view.from_grid_cell(width - 1, height - 1, slice_)
        )

    def clear(self, cursor: Cell | None = None) -> None:
        """Select nothing, and move the cursor if a cell is given."""
        self.cursor, self.anchor = cursor or self.cursor, None

    def keep_within(self, size: Cell) -> None:
        def clamp(cell: Cell) -> Cell:
            return (
                clamp_index(cell[0], size[0]),
                clamp_index(cell[1], size[1]),
                clamp_index(cell[2], size[2]),
            )

        self.cursor, self.anchor = clamp(self.cursor), self.anchor and clamp(self.anchor)
