"""Measures the work that solving, a hint and a review of a level each spend."""

from beamwright.budget import Budget
from beamwright.rating.review import Review, review_level
from beamwright.search.hints import find_hint, make_past
from beamwright.search.solver import solve
from beamwright.world.actions import count_moves
from support.reviews import clears


def _solve(level, budget):
    return solve(level.opening, budget).moves


def _hint(level, budget):
    advice = find_hint(level, level.opening, make_past([]), budget)
    assert advice.nearest
    return advice.moves


def _review(level, budget):
    # With so little patience it leaves out the simulated players, who are no search.
    review_level(level, review := Review(), budget, 0.09)
    assert (review.verdict, review.all_solutions, review.all_judged) == ("solved", True, True)
    return review.solutions[0]


SEARCHES = {"solve": _solve, "hint": _hint, "review": _review}


def measure_work(search, level, par):
    """Return the work that one of `SEARCHES` takes to find a clear in `par` moves."""
    budget = Budget(1_000_000)
    run = SEARCHES[search](level, budget)
    assert (count_moves(run), clears(level.opening, run)) == (par, True)
    return budget.spent
