"""Finds the cheapest clear by working back from the receivers, and proves that none is cheaper."""

from collections.abc import Iterator

from beamwright.budget import Budget
from beamwright.search.open_bench.exhaustive import ExhaustiveSearch
from beamwright.search.open_bench.options import Layout
from beamwright.search.open_bench.sketches import Puzzle
from beamwright.world.state import Position


def work_back_to_cheapest(bare: Position, budget: Budget) -> Iterator[Layout]:
    """Yield clears, each cheaper than the one before. Once it ends, the last is the cheapest."""
    puzzle = Puzzle(bare, budget)
    search = ExhaustiveSearch(puzzle)
    for bound in range(puzzle.highest_cost + 1):
        for clear in filter(None, search.run(puzzle.blank, bound)):
            yield puzzle.options.make_layout(clear.choices)
            return
