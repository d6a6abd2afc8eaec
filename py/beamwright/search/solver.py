"""Solves a position with the quickest exact search that is sound for its board."""

from collections.abc import Iterator

from beamwright.budget import Budget, BudgetSpentError
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.beams import follow_beams_to_cheapest
from beamwright.search.board_kinds import has_many_empty_slots, only_adds_light, order_matters
from beamwright.search.chambers.independent import IndependentWalkersSearch, are_walkers_independent
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.layouts import solve_by_trying_layouts
from beamwright.search.settings import find_moves_to
from beamwright.search.timelines import TimelineSearch
from beamwright.world.state import Position

OrderedSearch = ChamberSearch | IndependentWalkersSearch | TimelineSearch


def solve(start: Position, budget: Budget) -> Answer:
    """Return the fewest moves that clear the level from here, or the proof that none do.

    On an open board, the moves lead to the clear with the fewest pieces.
    """
    with budget.release_memory_after():
        return [UNSOLVABLE, *_find_better_answers(start, budget)][-1]


def try_to_solve(start: Position, budget: Budget) -> Answer:
    """Do as `solve` does, but answer `unknown`, with any clear found, if the budget runs out."""
    answers: list[Answer] = []
    try:
        with budget.release_memory_after():
            answers.extend(_find_better_answers(start, budget))
    except BudgetSpentError:
        return Answer("unknown", best_found=answers[-1]) if answers else UNKNOWN
    return answers[-1] if answers else UNSOLVABLE


def _find_better_answers(start: Position, budget: Budget) -> Iterator[Answer]:
    """Yield answers, each better than the one before. Once it ends, the last is the best."""
    if start.board.is_open or has_many_empty_slots(start.board):
        from beamwright.search.open_bench import answers  # noqa: PLC0415 - not for start-up

        if answers.is_suited(start):
            yield from answers.find_better_answers(start, budget)
            return
    if search := make_ordered_search(start, budget):
        yield search.solve(start)
    elif only_adds_light(start.board):
        for layout in follow_beams_to_cheapest(start, budget):
            yield Answer("solved", find_moves_to(start, layout))
    else:
        yield solve_by_trying_layouts(start, budget)


def make_ordered_search(start: Position, budget: Budget) -> OrderedSearch | None:
    """Return a search for a level in which the order of moves matters, or `None` for another."""
    if are_walkers_independent(start):
        return IndependentWalkersSearch(start, budget)
    if start.walkers:
        return ChamberSearch(start, budget)
    return TimelineSearch(start, budget) if order_matters(start.board) else None
