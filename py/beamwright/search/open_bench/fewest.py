"""Finds the cheapest clear by working back from the receivers, and proves that none is cheaper.

Two searches take turns. The proof rules out one cost after another, from below. The greedy search
finds ever cheaper clears, from above. The work is done when the two meet.
"""

from collections.abc import Iterator

from beamwright.budget import Budget
from beamwright.search.open_bench.branching import Clear
from beamwright.search.open_bench.exhaustive import ExhaustiveSearch
from beamwright.search.open_bench.greedy import GreedySearch
from beamwright.search.open_bench.idle_pieces import drop_idle_pieces
from beamwright.search.open_bench.options import Layout
from beamwright.search.open_bench.sketches import Puzzle
from beamwright.world.state import Position

_HEAD_START = 10_000  # units of work, in which the proof alone solves most small boards
# The work that the proof does for each unit of the greedy search's, before and after a first clear.
_SHARE_BEFORE_CLEAR, _SHARE_AFTER_CLEAR = 1, 8


def work_back_to_cheapest(start: Position, budget: Budget) -> Iterator[Layout]:
    """Yield clears, each cheaper than the one before. Once it ends, the last is the cheapest."""
    puzzle = Puzzle(start, budget)
    proof, greedy = _Proof(puzzle), GreedySearch(puzzle, puzzle.highest_cost)
    proving, guessing = proof.run(), greedy.run()
    credit, share = _HEAD_START, _SHARE_BEFORE_CLEAR
    while proof.lowest <= proof.highest:
        before, is_proofs_turn = budget.spent, credit >= 0
        clear = next(proving if is_proofs_turn else guessing, None)
        work = budget.spent - before + 1
        credit += -work if is_proofs_turn else work * share
        if clear and clear.cost <= proof.highest:
            if clear.cost > proof.lowest:
                clear = drop_idle_pieces(puzzle, clear)
            yield puzzle.options.make_layout(clear.choices)
            proof.highest = greedy.bound = clear.cost - 1
            share = _SHARE_AFTER_CLEAR


class _Proof:
    """Searches again and again with a rising bound, so that short clears are met first."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.lowest = 0  # no clear costs less
        self.highest = puzzle.highest_cost  # a clear that costs more is of no interest

    def run(self) -> Iterator[Clear | None]:
        puzzle, search = self._puzzle, ExhaustiveSearch(self._puzzle)
        stride, last_took = 1, 0
        while True:
            bound, took = min(self.lowest + stride - 1, self.highest), 0
            before = puzzle.budget.spent
            for clear in search.run(puzzle.blank, bound):
                took += puzzle.budget.spent - before
                yield clear
                before = puzzle.budget.spent
                if self.highest < bound:
                    stride = 1
                    break
            else:
                self.lowest = bound + 1
                took += puzzle.budget.spent - before
                # Once the passes stop growing, single steps would only repeat the same work.
                has_stalled = took > _HEAD_START and 4 * took < 5 * last_took
                stride, last_took = stride * 2 if has_stalled else 1, took
                yield None
