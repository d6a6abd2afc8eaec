"""Works out what each receiver sees, and whether that meets its goal."""

from collections.abc import Mapping
from typing import NamedTuple

from beamwright.optics.colors import ANY, BLACK, Color, satisfies
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.pieces import Goal, Receiver
from beamwright.world.board import Board


class Reading(NamedTuple):
    """Holds the colour that one receiver wants and the colour that it sees."""

    cell: Cell
    wants: Color
    sees: Color
    goal: Goal = "on"

    @property
    def active(self) -> bool:
        return satisfies(self.sees, self.wants)

    @property
    def met(self) -> bool:
        """Whether its goal is met."""
        return self.goal == "none" or self.active == (self.goal == "on")

    @property
    def wrong(self) -> bool:
        """Whether it is lit in a way that prevents a clear."""
        return self.sees != BLACK and not self.met

    @property
    def lacks(self) -> Color:
        return BLACK if self.wants == ANY else self.wants & ~self.sees

    @property
    def excess(self) -> Color:
        return BLACK if self.wants == ANY else self.sees & ~self.wants


def find_receivers(board: Board) -> dict[Cell, Receiver]:
    return board.pieces_of(Receiver)


def read_receivers(receivers: Mapping[Cell, Receiver], light: Light) -> dict[Cell, Reading]:
    seen = {cell: light.colors.get(cell, BLACK) for cell in receivers}
    if directional := {cell for cell, each in receivers.items() if each.facing and seen[cell]}:
        seen |= dict.fromkeys(directional, BLACK)
        for cell, heading, color in light.list_beams_met_in(directional):
            if receivers[cell].accepts(heading):
                seen[cell] |= color
    return {
        cell: Reading(cell, each.color, seen[cell], each.goal) for cell, each in receivers.items()
    }
