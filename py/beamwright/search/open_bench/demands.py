"""Turns the receivers into demands, each of which any one of some beams can meet."""

from itertools import pairwise
from typing import NamedTuple

from beamwright.optics.colors import ANY, WHITE, Color, primaries_of
from beamwright.search.open_bench.graph import Beam, BeamGraph
from beamwright.world.readings import find_receivers


class Demand(NamedTuple):
    """Asks for light in a receiver: one of its primaries, or any light that it accepts."""

    bit: int  # in a set of demands
    cell: int
    beams: list[Beam]


class KeepOff(NamedTuple):
    """Describes a keep-off receiver of one colour, which minds neither less light nor more."""

    primaries: list[list[Beam]]  # the beams that bring each primary of its colour
    other_light: Demand  # which would make the colour a different one


class Demands:
    """Lists a board's demands, and notes on each beam which of them it meets."""

    def __init__(self, graph: BeamGraph) -> None:
        self.required: list[Demand] = []
        self.keep_offs: list[KeepOff] = []
        arriving: dict[int, list[Beam]] = {}
        for beam in graph.beams:
            arriving.setdefault(beam.cell, []).append(beam)
        for place, receiver in find_receivers(graph.options.board).items():
            cell, color = graph.options.number_of(place), receiver.color
            beams = [each for each in arriving.get(cell, ()) if receiver.accepts(each.heading)]
            if receiver.goal == "on":
                for part in [WHITE] if color == ANY else primaries_of(color):
                    self.required.append(self._make_demand(cell, _select(beams, part)))
            elif receiver.goal == "off" and color != ANY:
                primaries = [_select(beams, part) for part in primaries_of(color)]
                other_light = self._make_demand(cell, _select(beams, WHITE & ~color))
                self.keep_offs.append(KeepOff(primaries, other_light))
        self.required_bits = sum(demand.bit for demand in self.required)
        for track in graph.tracks:
            for after, beam in pairwise(reversed(track.beams.values())):
                beam.meets_ahead = after.meets | after.meets_ahead

    def list_unmet(self, met: int) -> list[Demand]:
        return [demand for demand in self.required if not demand.bit & met]

    def _make_demand(self, cell: int, beams: list[Beam]) -> Demand:
        bit = 1 << len(self.required) + len(self.keep_offs)
        for beam in beams:
            beam.meets |= bit
        return Demand(bit, cell, beams)


def _select(beams: list[Beam], colors: Color) -> list[Beam]:
    return [beam for beam in beams if beam.color & colors and not beam.is_stray]
