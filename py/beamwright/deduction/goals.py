"""Says, as sets of beams, what the receivers of an open board need and what spoils them."""

from typing import NamedTuple

from beamwright.deduction.beam_graph import BeamGraph
from beamwright.deduction.bits import unite
from beamwright.optics.colors import ANY, WHITE, Color, primaries_of
from beamwright.pieces import Receiver


class Need(NamedTuple):
    """Names a primary that a receiver must get, and the beams that would bring it."""

    cell: int
    color: Color  # white, if any light will do
    beams: int


class KeepOff(NamedTuple):
    """Names a keep-off receiver that is safe with too few colours, and also with too many."""

    cell: int
    parts: list[int]  # the beams that bring each of its primaries
    extra: int  # the beams that bring any other primary


class Goals:
    def __init__(self, graph: BeamGraph) -> None:
        self._graph = graph
        self.needs: list[Need] = []
        self.keep_offs: list[KeepOff] = []
        self.spoilers = 0  # the beams that no clear has, whatever else shines
        for cell, piece in graph.fixed.items():
            if isinstance(piece, Receiver) and piece.goal != "none":
                self._add_receiver(cell, piece)

    def _add_receiver(self, cell: int, receiver: Receiver) -> None:
        def select(colors: Color) -> int:
            planes = [
                (heading, color)
                for heading, color in self._graph.planes
                if color & colors and receiver.accepts(heading)
            ]
            return self._graph.select_beams(1 << cell, planes)

        wanted = [WHITE] if receiver.color == ANY else primaries_of(receiver.color)
        parts, extra = [select(color) for color in wanted], select(WHITE & ~unite(wanted))
        if receiver.goal == "on":
            self.spoilers |= extra
            self.needs += [Need(cell, color, select(color) & ~extra) for color in wanted]
        elif len(parts) == 1 and not extra:
            self.spoilers |= parts[0]
        else:
            self.keep_offs.append(KeepOff(cell, parts, extra))
