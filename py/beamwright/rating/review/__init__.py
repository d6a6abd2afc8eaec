"""Tells an author whether a level is sound: its par, its solutions and what it could do without."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.rating.review.findings import Deduction, Review, Stage
from beamwright.rating.review.pruning import Pruner
from beamwright.rating.score import percentile_rank
from beamwright.rating.shipped import shipped_summaries
from beamwright.search.answers import UNKNOWN
from beamwright.search.checks import is_clear
from beamwright.search.solutions import Solution, list_solutions, make_solution_finder
from beamwright.search.solver import try_to_solve
from beamwright.world.board import Board
from beamwright.world.state import settle

if TYPE_CHECKING:
    from beamwright.deduction import Chain

__all__ = ["MOST_SOLUTIONS", "Review", "review_level"]

MOST_SOLUTIONS = 12
# The work that each stage may take. It is multiplied by the review's `patience`.
STAGE_WORK = {
    "solving": 2_000_000,
    "rating": 1_000_000,
    "counting": 1_600_000,
    "pruning": 1_600_000,
    "deducing": 2_000_000,
    "resisting": 1_600_000,
}
# The solving stage first traces the opening, then plays the level's own solution.
_OPENING_SHARE, _REPLAY_SHARE = 1 / 6, 1 / 2
# With less, the review is running in the page, where nothing is shown until all of it has ended.
_LEAST_PATIENCE_TO_MEASURE = 0.1

_DescribeChain = Callable[["Chain", Board], list[Deduction]]


def review_level(
    level: Level,
    review: Review,
    budget: Budget,
    patience: float = 1,
    *,
    par_only: bool = False,
    describe_chain: _DescribeChain = lambda *_: [],
) -> None:
    """Fill in the review. A stage that runs out of work leaves what it has found, and ends.

    With `par_only`, it stops once it has the verdict and the par. `describe_chain` puts an open
    level's deductions into words.
    """
    _Reviewer(level, review, budget, patience).run(describe_chain, par_only=par_only)
    review.stage = "done"


class _Reviewer:
    def __init__(self, level: Level, review: Review, budget: Budget, patience: float) -> None:
        self._level, self._review, self._budget, self._patience = level, review, budget, patience
        self._finder = make_solution_finder(level.opening, budget)
        self._solutions: list[Solution] = []

    def run(self, describe_chain: _DescribeChain, *, par_only: bool) -> None:
        review, budget = self._review, self._budget
        with budget.release_memory_after():
            with budget.limit(self._begin("solving")):
                self._solve()
            if par_only or not review.solutions:
                return
            budget.attempt(self._rate, self._begin("rating"))
            if review.verdict == "solved":
                budget.attempt(self._count_solutions, self._begin("counting"))
        del self._finder  # to let go of all that its search holds
        budget.attempt(self._prune, self._begin("pruning"))
        if self._patience < _LEAST_PATIENCE_TO_MEASURE:
            return
        if self._level.opening.board.is_open and review.has_one_solution:
            budget.attempt(lambda: self._deduce(describe_chain), self._begin("deducing"))
        budget.attempt(self._measure_resistance, self._begin("resisting"))

    def _begin(self, stage: Stage) -> float:
        """Enter a stage, and return the work that it may take."""
        self._review.stage = stage
        return STAGE_WORK[stage] * self._patience

    def _solve(self) -> None:
        level, review, budget = self._level, self._review, self._budget
        opening = budget.attempt(
            lambda: settle(level.opening, budget), budget.left * _OPENING_SHARE
        )
        if opening is None:
            review.verdict = "unknown"
            return
        if (own := level.solution) is not None:
            work = budget.left * _REPLAY_SHARE
            review.own_clear = bool(budget.attempt(lambda: is_clear(opening, own, budget), work))
        if opening.outcome.cleared:
            review.verdict, review.par = "cleared_at_start", 0
            return
        if opening.board.is_open:
            answer = try_to_solve(level.opening, budget)
        else:
            answer = budget.attempt(self._finder.solve) or UNKNOWN
        review.verdict, review.all_solutions = answer.status, answer.status == "unsolvable"
        if answer.status == "solved":
            review.par, review.solutions = answer.cost, [answer.moves]
        elif review.own_clear and own:
            review.solutions = [own]
        elif answer.best_found:
            review.solutions = [answer.best_found.moves]

    def _rate(self) -> None:
        """Score the level by its own solution if that clears, as is done everywhere else."""
        level, review = self._level, self._review
        rated = level if review.own_clear else replace(level, solution=review.solutions[0])
        review.mechanics = count_mechanics(rated, self._budget)
        review.static = static_score(review.mechanics)
        shipped = sorted(each.static for each in shipped_summaries().values())
        review.rank = round(percentile_rank(review.static, shipped))

    def _count_solutions(self) -> None:
        review, best = self._review, self._review.solutions[0]

        def show(solutions: list[Solution]) -> None:
            # An open board's come in any order, and the list must begin with one at par.
            runs = [best] * (solutions[0].cost != review.par) + [each.moves for each in solutions]
            self._solutions, review.solutions = solutions, runs[:MOST_SOLUTIONS]

        review.all_solutions = list_solutions(self._finder, MOST_SOLUTIONS, show)

    def _deduce(self, describe_chain: _DescribeChain) -> None:
        from beamwright.deduction import deduce  # noqa: PLC0415 - the verdict must not wait for it

        chain = deduce(self._level.opening, self._budget)
        if chain.facts is not None:  # the rules do not cover devices
            self._review.deductions = describe_chain(chain, self._level.opening.board)
            self._review.grade = chain.grade

    def _measure_resistance(self) -> None:
        from beamwright.rating import resistance  # noqa: PLC0415 - the verdict must not wait for it

        self._review.looks = resistance.measure_resistance(self._level, self._budget)._asdict()

    def _prune(self) -> None:
        level, review = self._level, self._review
        # If the list of solutions is incomplete, it may be missing the level's own.
        own = level.solution if review.own_clear and not review.all_solutions else None
        runs = dict.fromkeys([*review.solutions, *filter(None, (own, level.bonus_solution))])
        Pruner(level.opening, review, self._budget, self._solutions).find_unneeded(list(runs))
