"""Works out which beam leads to which, in light that has been traced."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.bounces import bounce
from beamwright.optics.geometry import Cell, add, opposite
from beamwright.optics.light import Beam
from beamwright.optics.tracer import survey_board
from beamwright.pieces.gun_ends import find_open_mouths
from beamwright.rating.finder.replay import LitBoard
from beamwright.world.walkers import list_gun_ends


class Leg(NamedTuple):
    """Holds one node of the graph of light: a beam that is arriving in a cell, or leaving it."""

    beam: Beam
    leaving: bool  # true as the beam leaves its cell, and false as it arrives, before any bend


_WORK_PER_BEAM = 16  # covers all the passes that are made over one beam
_Links = dict[Leg, list[Leg]]


class Paths:
    """Links the beams into a graph. A concentrator's beam follows from every beam that feeds it."""

    def __init__(self, lit_board: LitBoard, budget: Budget) -> None:
        self._pieces, self._light = lit_board.board.pieces, lit_board.light
        self._survey = survey_board(lit_board.board)
        self.mouths = find_open_mouths(list_gun_ends(lit_board.board), self._pieces)
        deflections = lit_board.light.deflections
        self.bends = {each.beam: each.heading for each in deflections if each.bent}
        self._bounces = {each.beam: each.color for each in deflections if not each.bent}
        self._onward: _Links = {}
        self._back: _Links = {}
        self.closed: set[Leg] = set()  # the legs that lie on a loop
        for beam in self._light.beams:
            budget.spend(_WORK_PER_BEAM)
            for leaving in self._list_leaving(beam):
                self._link(Leg(beam, False), Leg(leaving, True))
        for leg in [*self._back, *self.senders, *self.released]:
            if arriving := self._find_arrival(leg.beam):
                self._link(leg, Leg(arriving, False))
        self._find_closed_paths()

    @property
    def senders(self) -> list[Leg]:
        return [
            Leg((cell, *beam), True)
            for cell in self._survey.sources
            if not self._pieces[cell].gathers_light
            for beam in self._pieces[cell].emit()
        ]

    @property
    def released(self) -> list[Leg]:
        """The stored light, as it leaves its end."""
        return [Leg((*mouth, color), True) for mouth, color in self._light.released]

    def after(self, starts: Iterable[Leg]) -> set[Leg]:
        """Return these legs and all that follow from them."""
        return set(_find_reachable(starts, self._onward, lambda _: True))

    def _find_closed_paths(self) -> None:
        """Find the legs that lie on a loop, by Kosaraju's algorithm."""
        placed: set[Leg] = set()
        for leg in reversed(self._sort_by_finish()):
            if leg not in placed:
                component = _find_reachable([leg], self._back, lambda each: each not in placed)
                placed.update(component)
                self.closed.update(component if component[1:] else ())

    def find_ends_reached(self, is_end: Callable[[Cell], bool]) -> dict[Leg, set[Cell]]:
        """Return, for each leg, up to two cells that its light reaches and `is_end` accepts."""
        reached: dict[Leg, set[Cell]] = {}
        queue = []
        for beam in self._light.beams:
            if is_end(beam[0]):
                queue.append((Leg(beam, False), beam[0]))
        for leg, end in queue:
            ends = reached.setdefault(leg, set())
            if len(ends) < 2 and end not in ends:
                ends.add(end)
                queue += [(earlier, end) for earlier in self._back.get(leg, ())]
        return reached

    def _link(self, earlier: Leg, later: Leg) -> None:
        self._onward.setdefault(earlier, []).append(later)
        self._back.setdefault(later, []).append(earlier)

    def _list_leaving(self, beam: Beam) -> Iterator[Beam]:
        cell, heading, color = beam
        piece, way = self._pieces.get(cell), self.bends.get(beam, heading)
        if piece is None or piece.transparent:
            yield cell, way, color
        elif mouth := self.mouths.get((cell, opposite(heading))):
            yield (*mouth, color)
        elif piece.gathers_light:
            yield from ((cell, *each) for each in piece.emit())
        else:
            start = self._survey.twins.get(cell, cell)
            yield from ((start, *each) for each in piece.redirect(way, color))

    def _find_arrival(self, leaving: Beam) -> Beam | None:
        cell, heading, color = leaving
        beam = (add(cell, heading), heading, color)
        if leaving in self._bounces and (bounced := bounce(self._survey.blocks, cell, heading)):
            beam = (bounced.enters, bounced.heading, self._bounces[leaving])
        return beam if beam in self._light.beams else None

    def _sort_by_finish(self) -> list[Leg]:
        order: list[Leg] = []
        seen: set[Leg] = set()
        stack = [(leg, False) for leg in self._onward]
        while stack:
            leg, finished = stack.pop()
            if finished:
                order.append(leg)
            elif leg not in seen:
                seen.add(leg)
                stack += [(leg, True), *((later, False) for later in self._onward.get(leg, ()))]
        return order


def _find_reachable(
    starts: Iterable[Leg], links: _Links, may_enter: Callable[[Leg], bool]
) -> list[Leg]:
    queue = list(starts)
    seen = set(queue)
    for leg in queue:
        for other in links.get(leg, ()):
            if other not in seen and may_enter(other):
                seen.add(other)
                queue.append(other)
    return queue
