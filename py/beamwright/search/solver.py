"""Solves a position with the quickest exact search that is sound for its board."""

from beamwright.budget import Budget
from beamwright.search.answers import Answer
from beamwright.search.beams import solve_by_following_beams
from beamwright.search.chambers.independent import IndependentWalkersSearch, are_walkers_independent
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.layouts import solve_by_trying_layouts
from beamwright.search.timelines import TimelineSearch
from beamwright.world.board import Board
from beamwright.world.settling import is_reactive
from beamwright.world.state import Position, find_scheduled

OrderedSearch = ChamberSearch | IndependentWalkersSearch | TimelineSearch


def solve(start: Position, budget: Budget) -> Answer:
    """Return the fewest moves that clear the level from here, or the proof that none do."""
    with budget.release_memory_after():
        if search := make_ordered_search(start, budget):
            return search.solve(start)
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


def order_matters(board: Board) -> bool:
    return any(each.has_memory for each in board.pieces.values()) or bool(
        find_scheduled(board.pieces)
    )


def only_adds_light(board: Board) -> bool:
    """Return whether light that is traced up to a cell stays as it is, however that cell is set."""
    movable = (board.pieces[cell] for cell in board.open_cells())
    return not (
        order_matters(board) or is_reactive(board) or any(p.matters_when_unlit for p in movable)
    )
