"""Describes the light on a board, as the tracer leaves it."""

from collections.abc import Collection, Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction

Mouth = tuple[Cell, Direction]  # an opening in a block: its cell, and the way that its face looks

# Plain tuples, since the solver and the generator make millions of them.
Beam = tuple[Cell, Direction, Color]  # as it arrives in the cell
# Start, end (off the board if it left), heading, colour, and whether it starts and whether it
# ends half a step short, on the face or edge of a block.
Segment = tuple[Cell, Cell, Direction, Color, bool, bool]


class Deflection(NamedTuple):
    """Records how mirror blocks or gravity spheres turned a beam from outside its cell."""

    by: tuple[Cell, ...]
    beam: Beam
    heading: Direction
    color: Color
    bent: bool  # in the beam's own cell, before the piece there acts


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
