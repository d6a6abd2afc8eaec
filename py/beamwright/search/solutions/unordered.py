"""Finds every solution where order does not matter, cheapest first."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.search.answers import Answer
from beamwright.search.beams import BeamFollower
from beamwright.search.board_kinds import only_adds_light
from beamwright.search.layouts import find_clear_layouts
from beamwright.search.settings import Settings
from beamwright.search.solutions.solution import LayoutSolution
from beamwright.search.solver import solve
from beamwright.world.state import Position

# For each item that is short: the unlit cells that hold one, and how many must give theirs up.
_Lenders = Sequence[tuple[list[Cell], int]]
_WORK_PER_CLEAR, _WORK_PER_CELL = 32, 4


class UnorderedSolutions:
    def __init__(self, opening: Position, budget: Budget) -> None:
        self._opening, self._budget = opening, budget

    def solve(self) -> Answer:
        return solve(self._opening, self._budget)

    def enumerate_solutions(self) -> Iterator[LayoutSolution]:
        """Yield solutions, cheapest first, until any other clear would only add needless moves."""
        if only_adds_light(self._opening.board):
            return self._follow_beams()
        layouts = find_clear_layouts(self._opening, self._budget)
        return (LayoutSolution(self._opening, layout) for layout in layouts)

    def _follow_beams(self) -> Iterator[LayoutSolution]:
        """Follow the beams again and again, allowing more moves in each pass."""
        budget, least, span, last_took = self._budget, 0, 1, 0
        settings = Settings(self._opening, budget)
        while True:
            search = BeamFollower(self._opening, settings, least + span - 1, budget)
            before = budget.spent
            yield from self._run_pass(search, least)
            if not search.bound_was_met:
                return
            least, took = least + span, budget.spent - before
            # Once the passes stop growing, single steps would only repeat the same work.
            span, last_took = span * 2 if took < 2 * last_took else 1, took

    def _run_pass(self, search: BeamFollower, least: int) -> Iterator[LayoutSolution]:
        """Yield the pass's clears, cheapest first, since a cheaper one may cover a dearer one."""
        waiting: dict[int, list[tuple[dict[Cell, Piece], _Lenders]]] = {}
        for clear in search.find_clears():
            if clear.cost >= least:
                found = clear.layout, list(search.find_lenders().values())
                if clear.cost > least:
                    waiting.setdefault(clear.cost, []).append(found)
                    self._budget.spend(_WORK_PER_CLEAR + len(clear.layout))
                else:
                    yield from self._make_solutions(*found)
        for cost in sorted(waiting):
            for each in waiting[cost]:
                yield from self._make_solutions(*each)

    def _make_solutions(
        self, layout: Mapping[Cell, Piece], lenders: _Lenders
    ) -> Iterator[LayoutSolution]:
        """Yield the layout once for each choice of the dark cells that give up their items."""
        start = self._opening.board.pieces
        dark = {cell for cells, _ in lenders for cell in cells}
        lit = {cell: piece for cell, piece in layout.items() if cell not in dark}
        for choice in _choose_lenders(lenders):
            emptied = {cell: start[cell].changes()[Change("take")] for cell in choice}
            yield LayoutSolution(self._opening, lit | emptied)
            self._budget.spend(_WORK_PER_CLEAR + _WORK_PER_CELL * len(layout))


def _choose_lenders(lenders: _Lenders) -> Iterator[tuple[Cell, ...]]:
    """Yield each choice of lenders lazily. `itertools.product` would first list them all."""
    if not lenders:
        yield ()
        return
    for first in combinations(*lenders[0]):
        for rest in _choose_lenders(lenders[1:]):
            yield first + rest
