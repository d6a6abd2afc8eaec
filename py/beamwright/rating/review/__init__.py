"""Tells an author whether a level is sound: its par, its solutions and what it could do without."""

from dataclasses import dataclass, field, replace
from typing import Literal

from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import finding
from beamwright.rating.review.budget import Budget
from beamwright.rating.score import percentile_rank
from beamwright.rating.summary import shipped_summaries
from beamwright.search.checks import replaying
from beamwright.search.effort import Effort
from beamwright.search.jobs import Job
from beamwright.search.solver import only_adds_light, solving
from beamwright.search.variety import Solution, listing
from beamwright.world.actions import Action

MOST_SOLUTIONS = 12


@dataclass
class Review:
    """Filled in as the job goes."""

    stage: Literal["solving", "rating", "counting", "pruning", "done"] = "solving"
    verdict: Literal["pending", "cleared_at_start", "solved", "unsolvable", "unknown"] = "pending"
    par: int | None = None
    own_clear: bool = False
    solutions: list[tuple[Action, ...]] = field(default_factory=list)
    all_solutions: bool = False
    unneeded: list[Cell] = field(default_factory=list)
    spare_items: dict[str, int] = field(default_factory=dict)
    all_judged: bool = False
    mechanics: dict[str, int] | None = None
    static: int | None = None
    rank: int | None = None


def reviewing(level: Level, review: Review, patience: int = 1) -> Job[None]:
    budget, opening = Budget(), level.opening
    states = patience * (
        200_000 if only_adds_light(opening.board) and not opening.walkers else 30_000
    )
    budget.left = states
    outcome = yield from budget.on(Effort().on(opening.settling()))
    if outcome and outcome.cleared:
        review.verdict, review.par, review.stage = "cleared_at_start", 0, "done"
        return
    review.own_clear = level.solution is not None and (yield from budget.on(replaying(level))) == ""
    answer = yield from budget.on(solving(opening))
    review.verdict = answer.status if answer else "unknown"
    own = [level.solution] if review.own_clear and level.solution else []
    review.solutions = own
    if answer and answer.status == "solved":
        review.par, review.solutions = answer.cost, [answer.moves]
    if review.solutions:
        review.stage, budget.left = "rating", 10_000
        shown = replace(level, solution=(own or review.solutions)[0])
        review.mechanics = yield from budget.on(finding(shown))
        if review.mechanics is not None:
            review.static = static_score(review.mechanics)
            statics = sorted(each.static for each in shipped_summaries().values())
            review.rank = round(percentile_rank(review.static, statics))
    if review.verdict == "solved":
        review.stage, budget.left = "counting", states
        found: list[Solution] = []
        review.all_solutions = bool((yield from budget.on(listing(opening, found, MOST_SOLUTIONS))))
        review.solutions = [each.moves for each in found] or review.solutions
    review.stage = "done"
