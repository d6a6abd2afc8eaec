"""What the light does in a position: which receivers are active, and whether it is cleared."""

from typing import NamedTuple

from beamwright.optics.board import Board
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import Cell
from beamwright.optics.pieces import Receiver
from beamwright.optics.tracer import Light, trace


class Reading(NamedTuple):
    """One receiver under the light."""

    cell: Cell
    wants: Color
    sees: Color

    @property
    def active(self) -> bool:
        return self.sees == self.wants

    @property
    def wrong(self) -> bool:
        """Lit, but not in its colour."""
        return self.sees not in (BLACK, self.wants)

    @property
    def lacks(self) -> Color:
        return self.wants & ~self.sees

    @property
    def excess(self) -> Color:
        return self.sees & ~self.wants


class Outcome(NamedTuple):
    light: Light
    readings: dict[Cell, Reading]
    cleared: bool


def wanted_colors(board: Board) -> dict[Cell, Color]:
    return {
        cell: piece.color for cell, piece in board.pieces.items() if isinstance(piece, Receiver)
    }


def settle(board: Board) -> Outcome:
    light = trace(board)
    readings = {
        cell: Reading(cell, wants, light.colors.get(cell, BLACK))
        for cell, wants in wanted_colors(board).items()
    }
    return Outcome(light, readings, all(reading.active for reading in readings.values()))
