"""Finds every solution where order does not matter, cheapest first."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from beamwright.jobs import Job
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.search.answers import Answer
from beamwright.search.beams import WORK_PER_STATE, BeamFollower
from beamwright.search.effort import Effort
from beamwright.search.layouts import offering_layouts
from beamwright.search.settings import Settings
from beamwright.search.solutions.solution import Arrangement, GoesOn
from beamwright.search.solver import only_adds_light, solving
from beamwright.world.state import State

_Lenders = Sequence[tuple[list[Cell], int]]
_WORK_PER_OFFER, _WORK_PER_CELL = 32, 4


class Arrangements:
    def __init__(self, opening: State) -> None:
        self._opening = opening

    def solving(self) -> Job[Answer]:
        return solving(self._opening)

    def offering(self, goes_on: GoesOn) -> Job[bool]:
        """Offers solutions while `goes_on`. Returns whether those cover every clear."""
        opening = self._opening
        if only_adds_light(opening.board):
            return _Passes(opening, goes_on).offering()
        return offering_layouts(opening, lambda layout: goes_on(Arrangement(opening, layout)))


class _Passes:
    """Follows the beams again and again, allowing more moves each time."""

    def __init__(self, state: State, goes_on: GoesOn) -> None:
        self._state, self._goes_on = state, goes_on
        self._effort = Effort(WORK_PER_STATE)
        self._settings = Settings(state, self._effort)

    def offering(self) -> Job[bool]:
        effort, least, span, last_took = self._effort, 0, 1, 0
        while True:
            search = BeamFollower(self._state, self._settings, least + span - 1, effort)
            before = effort.states
            if not (yield from self._pass(search, least)):
                return False
            if not search.bound_was_met:
                return True
            least, took = least + span, effort.states - before
            # Once the passes stop growing, single steps would only repeat the same work.
            span, last_took = span * 2 if took < 2 * last_took else 1, took

    def _pass(self, search: BeamFollower, least: int) -> Job[bool]:
        """A clear of more than `least` moves has to wait, since a cheaper one may cover it."""
        effort = self._effort
        waiting: dict[int, list[tuple[dict[Cell, Piece], _Lenders]]] = {}
        for clear in search.walk():
            if clear and clear.cost >= least:
                found = clear.layout, list(search.lenders().values())
                if clear.cost > least:
                    waiting.setdefault(clear.cost, []).append(found)
                    effort.work += _WORK_PER_OFFER + len(clear.layout)
                elif not (yield from self._offer(*found)):
                    return False
            if effort.pause_is_due():
                yield effort.count
        for cost in sorted(waiting):
            for each in waiting[cost]:
                if not (yield from self._offer(*each)):
                    return False
        return True

    def _offer(self, layout: Mapping[Cell, Piece], lenders: _Lenders) -> Job[bool]:
        """Once for each choice of the dark cells that give up their items."""
        start, effort = self._state.board.pieces, self._effort
        dark = {cell for cells, _ in lenders for cell in cells}
        lit = {cell: piece for cell, piece in layout.items() if cell not in dark}
        for choice in _choices(lenders):
            emptied = {cell: start[cell].changes()[Change("take")] for cell in choice}
            if not self._goes_on(Arrangement(self._state, lit | emptied)):
                return False
            effort.work += _WORK_PER_OFFER + _WORK_PER_CELL * len(layout)
            if effort.pause_is_due():
                yield effort.count
        return True


def _choices(lenders: _Lenders) -> Iterator[tuple[Cell, ...]]:
    """Not by `product`, which would first list them all."""
    if not lenders:
        yield ()
        return
    for first in combinations(*lenders[0]):
        for rest in _choices(lenders[1:]):
            yield first + rest
