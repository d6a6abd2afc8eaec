"""Solves an open board, or one of many slots, with the search that suits its fixed pieces."""

from collections.abc import Iterator
from itertools import islice

from beamwright.budget import Budget
from beamwright.search.answers import Answer
from beamwright.search.beams import follow_beams_to_cheapest
from beamwright.search.board_kinds import only_adds_light, order_matters
from beamwright.search.layouts import find_clear_layouts
from beamwright.search.open_bench.fewest import work_back_to_cheapest
from beamwright.search.open_bench.options import Layout
from beamwright.search.open_bench.ordered import play_to_fewest_pieces
from beamwright.search.open_bench.positions import (
    can_work_back,
    count_pieces,
    find_moves_to_layout,
    take_all_items,
)
from beamwright.search.settings import find_moves_to
from beamwright.world.state import Position, settle


def is_suited(start: Position) -> bool:
    """Return whether `find_better_answers` takes an open board, or one of many empty slots."""
    return start.board.is_open or can_work_back(start)


def find_better_answers(start: Position, budget: Budget) -> Iterator[Answer]:
    """Yield clears, each cheaper than the one before. Once it ends, the last is the cheapest."""
    if not start.board.is_open:
        layouts = work_back_to_cheapest(start, budget)
        return (Answer("solved", find_moves_to(start, layout)) for layout in layouts)
    if order_matters(start.board):
        return play_to_fewest_pieces(start, budget)
    return _lead_to_smaller_layouts(start, budget)


def _lead_to_smaller_layouts(start: Position, budget: Budget) -> Iterator[Answer]:
    best = None
    if settle(start, budget).outcome.cleared:
        yield (best := Answer("solved", (), start.board.count_items()))
    for layout in find_smaller_layouts(take_all_items(start), budget):
        if best is None or count_pieces(layout) < best.cost:
            yield Answer("solved", find_moves_to_layout(start, layout), count_pieces(layout))


def find_smaller_layouts(bare: Position, budget: Budget) -> Iterator[Layout]:
    """Yield the layouts of ever smaller clears, on a board where the order of moves is free."""
    if can_work_back(bare):
        return work_back_to_cheapest(bare, budget)
    if only_adds_light(bare.board):
        return follow_beams_to_cheapest(bare, budget)
    return islice(find_clear_layouts(bare, budget), 1)
