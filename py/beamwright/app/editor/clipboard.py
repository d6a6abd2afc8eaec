"""Copies, cuts and pastes pieces and walkers."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.app.editor import edits
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.world.state import Position


class _Cut(NamedTuple):
    cells: list[Cell]
    before: Position
    after: Position


class PieceClipboard:
    def __init__(self) -> None:
        self._clip = edits.Clip({}, ())
        self._cut: _Cut | None = None

    def copy(self, level: Level, cells: list[Cell]) -> None:
        self._clip, self._cut = edits.copy_cells(level, cells, cells[0]), None

    def remember_cut(self, cells: list[Cell], before: Level, after: Level) -> None:
        """Note that the copied cells were then erased, so that pasting them can be a move."""
        self._cut = _Cut(cells, before.opening, after.opening)

    def paste(self, level: Level, target: Cell) -> Level:
        if not self._clip:
            raise BeamwrightError("Nothing has been copied yet.")
        if (cut := self._cut) and cut.after == level.opening:
            # Pasting straight after a cut is a move, so conditions go on counting these pieces.
            return edits.move(replace(level, opening=cut.before), cut.cells, cut.cells[0], target)
        return edits.paste(level, self._clip, target)
