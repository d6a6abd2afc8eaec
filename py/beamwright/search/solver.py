"""Solves a position with the quickest exact search that is sound for its board."""

from beamwright.budget import Budget
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.beams import solve_by_following_beams
from beamwright.search.board_kinds import only_adds_light, order_matters
from beamwright.search.chambers.independent import IndependentWalkersSearch, are_walkers_independent
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.layouts import solve_by_trying_layouts
from beamwright.search.open_bench.clears import count_pieces
from beamwright.search.open_bench.fewest import find_cheaper_clears
from beamwright.search.open_bench.positions import (
    can_work_back,
    find_moves_to_layout,
    take_all_items,
)
from beamwright.search.timelines import TimelineSearch
from beamwright.world.state import Position

__all__ = ["OrderedSearch", "make_ordered_search", "only_adds_light", "order_matters", "solve"]

OrderedSearch = ChamberSearch | IndependentWalkersSearch | TimelineSearch


def solve(start: Position, budget: Budget) -> Answer:
    """Return the fewest moves that clear the level from here, or the proof that none do."""
    with budget.release_memory_after():
        if search := make_ordered_search(start, budget):
            return search.solve(start)
        if start.board.is_open and can_work_back(start):
            answer = UNSOLVABLE
            for layout in find_cheaper_clears(take_all_items(start), budget):
                answer = Answer("solved", find_moves_to_layout(start, layout), count_pieces(layout))
            return answer
        if only_adds_light(start.board):
            return solve_by_following_beams(start, budget)
        return solve_by_trying_layouts(start, budget)


def make_ordered_search(start: Position, budget: Budget) -> OrderedSearch | None:
    """Return a search for a level in which the order of moves matters, or `None` for another."""
    if are_walkers_independent(start):
        return IndependentWalkersSearch(start, budget)
    if start.walkers:
        return ChamberSearch(start, budget)
    return TimelineSearch(start, budget) if order_matters(start.board) else None
