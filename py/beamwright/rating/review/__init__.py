"""Tells an author whether a level is sound: its par, its solutions and what it could do without."""

from dataclasses import replace

from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import finding
from beamwright.rating.review.budget import Budget
from beamwright.rating.review.findings import Review, Stage
from beamwright.rating.review.pruning import Pruning
from beamwright.rating.score import percentile_rank
from beamwright.rating.summary import shipped_summaries
from beamwright.search.answers import UNKNOWN
from beamwright.search.checks import replaying
from beamwright.search.effort import Effort
from beamwright.search.solutions import Solution, Variety, listing, variety_of

__all__ = ["MOST_SOLUTIONS", "Review", "reviewing"]

MOST_SOLUTIONS = 12
# In the states of `Budget`, for each unit of patience.
BUDGETS = {"solving": 120_000, "rating": 60_000, "counting": 100_000, "pruning": 100_000}
# The solving stage first traces the opening, then plays the level's own solution.
_OPENING_SHARES, _REPLAY_SHARES = 6, 2


def reviewing(level: Level, review: Review, patience: int = 1) -> Job[None]:
    """Fills in the review. Each stage's budget is multiplied by `patience`."""
    yield from _Reviewer(level, review, patience).reviewing()
    review.stage = "done"


class _Reviewer:
    def __init__(self, level: Level, review: Review, patience: int) -> None:
        self._level, self._review, self._patience = level, review, patience
        self._budget = Budget(level.opening)
        self._solutions: list[Solution] = []

    def reviewing(self) -> Job[None]:
        yield from self._trying_as_it_stands()
        if self._review.verdict == "pending":
            yield from self._searching(variety_of(self._level.opening))
        if self._review.solutions:
            yield from self._pruning()

    def _begin(self, stage: Stage) -> None:
        self._review.stage, self._budget.left = stage, BUDGETS[stage] * self._patience

    def _trying_as_it_stands(self) -> Job[None]:
        level, review, budget = self._level, self._review, self._budget
        self._begin("solving")
        outcome = yield from budget.on(Effort().on(level.opening.settling()), _OPENING_SHARES)
        if outcome is None:
            review.verdict = "unknown"
            return
        if level.solution is not None:
            review.own_clear = (yield from budget.on(replaying(level), _REPLAY_SHARES)) == ""
        if outcome.cleared:
            review.verdict, review.par = "cleared_at_start", 0

    def _searching(self, variety: Variety) -> Job[None]:
        level, review = self._level, self._review
        answer = (yield from self._budget.on_search(level.opening, variety.solving())) or UNKNOWN
        review.verdict, review.all_solutions = answer.status, answer.status == "unsolvable"
        if answer.status == "solved":
            review.par, review.solutions = answer.cost, [answer.moves]
        elif review.own_clear and level.solution:
            review.solutions = [level.solution]
        if review.solutions:
            yield from self._rating()
        if answer.status == "solved":
            yield from self._counting(variety)

    def _rating(self) -> Job[None]:
        """By the level's own solution if that clears, as everywhere else."""
        level, review = self._level, self._review
        self._begin("rating")
        rated = level if review.own_clear else replace(level, solution=review.solutions[0])
        review.mechanics = yield from self._budget.on(finding(rated))
        if review.mechanics is not None:
            review.static = static_score(review.mechanics)
            shipped = sorted(each.static for each in shipped_summaries().values())
            review.rank = round(percentile_rank(review.static, shipped))

    def _counting(self, variety: Variety) -> Job[None]:
        review = self._review

        def show(solutions: list[Solution]) -> None:
            self._solutions, review.solutions = solutions, [each.moves for each in solutions]

        self._begin("counting")
        job = listing(variety, MOST_SOLUTIONS, show)
        review.all_solutions = bool((yield from self._budget.on_search(self._level.opening, job)))

    def _pruning(self) -> Job[None]:
        level, review = self._level, self._review
        self._begin("pruning")
        # Where the list may have gaps, the level's own solution may be in one.
        own = level.solution if review.own_clear and not review.all_solutions else None
        games = dict.fromkeys([*review.solutions, *filter(None, (own, level.bonus_solution))])
        pruning = Pruning(level.opening, review, self._budget, self._solutions)
        yield from pruning.judging(list(games))
