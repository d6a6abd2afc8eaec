"""Keeps the notes that a player pencils on the cells of an open board."""

from collections.abc import Iterable
from typing import Literal

from beamwright.optics.geometry import Cell, cell_text
from beamwright.world.actions import parse_cell

PencilMark = Literal["cross", "ring"]

MEANINGS: dict[PencilMark, str] = {"cross": "no piece here", "ring": "a piece here"}
_NEXT: dict[PencilMark | None, PencilMark | None] = {None: "cross", "cross": "ring", "ring": None}


class PencilMarks(dict[Cell, PencilMark]):
    @classmethod
    def read(cls, texts: Iterable[str]) -> "PencilMarks":
        """Read marks such as `cross 3,2`, and leave out any that this release does not know."""
        parts = (text.partition(" ") for text in texts)
        return cls(
            (cell, mark)
            for name, _, at in parts
            for mark in MEANINGS
            if mark == name and (cell := parse_cell(at))
        )

    def write(self) -> tuple[str, ...]:
        return tuple(f"{mark} {cell_text(cell)}" for cell, mark in sorted(self.items()))

    def cycle(self, cell: Cell) -> PencilMark | None:
        """Give a cell its next mark, or none after the last, and return that."""
        if mark := _NEXT[self.pop(cell, None)]:
            self[cell] = mark
        return mark
