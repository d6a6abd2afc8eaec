"""Describes the light on a board, as the tracer leaves it."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction

# A mouth is a portal gun's end as the tracer sees it: its surface's cell, and the way it faces.
Mouth = tuple[Cell, Direction]

# Plain tuples, since the solver and the generator make millions of them.
Beam = tuple[Cell, Direction, Color]  # the cell that a beam arrives in, its heading and its colour
# Start, end (off the board if it left), heading, colour, and whether it starts and whether it
# ends half a step short, on the face or edge of a block.
Segment = tuple[Cell, Cell, Direction, Color, bool, bool]


class Deflection(NamedTuple):
    """Records how a beam was turned by mirror blocks or gravity spheres in other cells."""

    by: tuple[Cell, ...]
    beam: Beam
    heading: Direction
    color: Color
    bent: bool  # true for a bend by gravity, which comes before the piece in the beam's cell acts


class Light(NamedTuple):
    beams: Collection[Beam]
    colors: Mapping[Cell, Color]  # the union of what arrives in each lit cell
    segments: list[Segment]
    cuts: list[Cell]  # where the segment limit kept light from going on
    deflections: list[Deflection]
    released: Sequence[tuple[Mouth, Color]] = ()  # stored light, and the ends that it leaves

    def list_beams_met_in(self, cells: Container[Cell]) -> Iterator[Beam]:
        """Yield the beams in these cells as the pieces there meet them, which is after any bend."""
        bends = {each.beam: each.heading for each in self.deflections if each.bent}
        for beam in self.beams:
            if beam[0] in cells:
                yield beam[0], bends.get(beam, beam[1]), beam[2]
