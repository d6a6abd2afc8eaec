"""Keeps the light that circles through an open pair of ends from one tick to the next."""

from collections.abc import Collection
from dataclasses import replace

from beamwright.budget import Budget
from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Mouth
from beamwright.optics.tracer import Survey, Tracer
from beamwright.pieces import Surface
from beamwright.pieces.gun_ends import End, find_open_mouths
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

EndLight = tuple[Mouth, Color]  # light that comes out of an end


class PortalLight:
    """Releases and stores the light that ends keep between ticks. Each trace makes a new one."""

    def __init__(
        self, board: Board, survey: Survey, ends: list[tuple[Cell, End]], budget: Budget
    ) -> None:
        self._board, self._survey, self._ends, self._budget = board, survey, ends, budget
        self.mouths = find_open_mouths(ends, board.pieces)

    def release(self) -> list[EndLight]:
        """Return the last tick's light that shines again, because its path loops or looped."""
        return [
            (mouth, color)
            for cell, end in self._ends
            if (mouth := (cell, end.face)) in self.mouths
            for color, looped in end.light
            if looped or self._leads_back((mouth, color))
        ]

    def store(self, emerged: Collection[EndLight]) -> dict[Cell, Piece]:
        """Return the surfaces that change by keeping this light for the next tick."""
        edits: dict[Cell, Piece] = {}
        for cell, end in self._ends:
            own = sorted(each for each in emerged if each[0] == (cell, end.face))
            light = tuple((each[1], self._leads_back(each)) for each in own)
            if light != end.light:
                surface = edits.get(cell, self._board.pieces[cell])
                assert isinstance(surface, Surface)
                ends = (end._replace(light=light) if e is end else e for e in surface.ends)
                edits[cell] = replace(surface, ends=tuple(ends))
        return edits

    def _leads_back(self, light: EndLight) -> bool:
        tracer = Tracer(self._board, self._survey._replace(sources=[]), self.mouths, [light])
        tracer.run(self._budget, stop=lambda: light in tracer.emerged)
        return light in tracer.emerged
