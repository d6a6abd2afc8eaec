"""Lists the clears of an open board in which no piece is idle."""

from collections.abc import Iterator
from itertools import groupby, islice

from beamwright.budget import Budget, BudgetSpentError
from beamwright.search.board_kinds import order_matters
from beamwright.search.layouts import find_clear_layouts
from beamwright.search.open_bench.exhaustive import ExhaustiveSearch
from beamwright.search.open_bench.idle_pieces import drop_idle_pieces
from beamwright.search.open_bench.options import Layout
from beamwright.search.open_bench.positions import can_work_back, count_pieces, take_all_items
from beamwright.search.open_bench.sketches import Puzzle
from beamwright.world.state import Position

_BYTES_PER_CLEAR = 800
_BYTES_PER_PIECE = 200


class OrderMattersError(BudgetSpentError):
    """No budget is enough to list the clears, as a layout alone does not say whether it is one."""


def list_clears(start: Position, budget: Budget, most: int | None = None) -> list[Layout]:
    """Return the clears in which no piece is idle, or any `most` of them, fewest pieces first.

    Pieces are idle if the rest clear the board without them. What the player has placed so far
    makes no difference. A layout has the filled cells, and any bolted piece that has to be turned.
    """
    with budget.release_memory_after():
        clears = list(islice(find_clears(start, budget), most))
    return sorted(clears, key=count_pieces)


def find_clears(start: Position, budget: Budget) -> Iterator[Layout]:
    """Yield what `list_clears` lists, as it is found."""
    bare = take_all_items(start)
    if order_matters(bare.board):
        raise OrderMattersError
    return _work_back(bare, budget) if can_work_back(bare) else _try_layouts(bare, budget)


def _try_layouts(bare: Position, budget: Budget) -> Iterator[Layout]:
    listed: list[Layout] = []
    for _, equals in groupby(find_clear_layouts(bare, budget), count_pieces):
        for layout in sorted(equals, key=len):
            budget.spend(len(listed))
            if not any(each.items() <= layout.items() for each in listed):
                listed.append(layout)
                yield layout


def _work_back(bare: Position, budget: Budget) -> Iterator[Layout]:
    puzzle = Puzzle(bare, budget)
    search, seen, listed = ExhaustiveSearch(puzzle), set(), set()
    for clear in filter(None, search.run(puzzle.blank, puzzle.highest_cost)):
        if (key := frozenset(clear.choices.items())) in seen:
            continue
        seen.add(key)
        budget.hold(_BYTES_PER_CLEAR + _BYTES_PER_PIECE * len(key))
        choices = drop_idle_pieces(puzzle, clear).choices
        if (key := frozenset(choices.items())) not in listed:
            listed.add(key)
            yield puzzle.options.make_layout(choices)
