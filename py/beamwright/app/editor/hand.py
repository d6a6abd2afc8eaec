"""Where the author is and what they hold. None of it is saved, or undone."""

from typing import Literal, NamedTuple

from beamwright.app.editor.edits import Clip, box
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.scene.view import clamped

SELECT, ERASE = "select", "erase"  # any other tool is a kind of piece, or the walker


class Carried(NamedTuple):
    """What the next click puts down."""

    verb: Literal["move", "copy"]
    cells: list[Cell]
    origin: Cell


class Hand:
    def __init__(self) -> None:
        self.tool = SELECT
        self.brushes: dict[str, Piece] = {}  # by kind: the last one as the author set it
        self.cursor: Cell = (0, 0, 0)
        self.anchor: Cell | None = None  # the selection's other corner
        self.carried: Carried | None = None
        self.clip = Clip({}, ())
        self.tab = "piece"
        self.typing: tuple[str, str] | None = None  # a text field's command, and what is in it
        self.solid = False  # whether height is shown, rather than one layer from above
        self.quarter = 0

    @property
    def layer(self) -> int:
        return self.cursor[2]

    @property
    def selection(self) -> list[Cell]:
        return box(self.anchor, self.cursor) if self.anchor else []

    @property
    def selected(self) -> Cell | None:
        """If the selection is a single cell."""
        return self.cursor if self.anchor == self.cursor else None

    def select(self, cell: Cell, anchor: Cell | None = None) -> None:
        self.cursor, self.anchor = cell, anchor or cell

    def keep_within(self, size: Cell) -> None:
        def inside(cell: Cell) -> Cell:
            return clamped(cell[0], size[0]), clamped(cell[1], size[1]), clamped(cell[2], size[2])

        self.cursor, self.anchor = inside(self.cursor), self.anchor and inside(self.anchor)
