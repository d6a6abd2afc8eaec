"""Makes attempts at an open puzzle until one is of its grade and has a clean board."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction import Chain
from beamwright.errors import BeamwrightError
from beamwright.generator.open_v1.clues import add_clues, is_clean, remove_spare_clues
from beamwright.generator.open_v1.grades import GRADES, draw_recipe
from beamwright.generator.open_v1.growth import grow_layout
from beamwright.generator.open_v1.near_misses import add_first_receivers, list_witnesses
from beamwright.generator.open_v1.orders import OpenOrder
from beamwright.generator.open_v1.reasoning import HIGHEST_PLAIN_GRADE
from beamwright.generator.open_v1.recipe import Recipe, RejectedError, check_recipe
from beamwright.generator.v1.endless.titles import make_title
from beamwright.generator.v1.rng import Rng
from beamwright.level.model import Level

_MOST_ATTEMPTS = 5_000  # at a caller's recipe, which may be impossible
_WORK_PER_RECIPE = 40_000  # after which a grade draws another
_WORK_PER_ATTEMPT = 100
_USUAL_WORK = 100_000
# For the last word of an item's name, the family of words that its title comes from.
_TITLE_FAMILIES = {"mirror": "block", "bender": "gravity"}


class Proposal(NamedTuple):
    level: Level
    chain: Chain  # which proves that the level's solution is the only one, and gives its grade


def propose_level(recipe: Recipe, seed: int, budget: Budget | None = None) -> Proposal:
    """Return a puzzle that follows a recipe.

    Raises `BeamwrightError` if the recipe is faulty or gives no puzzle, and `BudgetSpentError` if
    the budget runs out first.
    """
    check_recipe(recipe)
    rng, budget = Rng(seed), budget or Budget()
    for _ in range(_MOST_ATTEMPTS):
        if proposal := _try_recipe(recipe, rng, budget):
            return proposal._replace(level=replace(proposal.level, id=f"open-seed-{seed}"))
    raise BeamwrightError(f"That recipe gave no puzzle in {_MOST_ATTEMPTS:,} attempts.")


def generate_open_level(seed: int, grade: int, budget: Budget | None = None) -> Level:
    """Return the puzzle that a seed gives at a grade from 1 to 5."""
    if not 1 <= grade <= len(GRADES):
        raise BeamwrightError(f"The grade must be from 1 to {len(GRADES)}.")
    order = OpenOrder(f"open-seed-{seed}-{grade}", GRADES[grade - 1], seed)
    return make_puzzle(order, budget or Budget())


def make_puzzle(order: OpenOrder, budget: Budget) -> Level:
    # Each grade has its own random numbers, so that one seed does not give five like puzzles.
    rng = Rng(Rng(order.seed).next64() + order.grade.number)
    while True:
        recipe, end = draw_recipe(order.grade, rng), budget.spent + _WORK_PER_RECIPE
        while budget.spent < end:
            if proposal := _try_recipe(recipe, rng, budget):
                return replace(proposal.level, id=order.id)


def estimate_percent(spent: int) -> int:
    """Return the progress to show for the work spent. It slows, since the total is unknown."""
    return 100 * spent // (spent + _USUAL_WORK)


def _try_recipe(recipe: Recipe, rng: Rng, budget: Budget) -> Proposal | None:
    budget.spend(_WORK_PER_ATTEMPT)
    try:
        return _follow_recipe(recipe, rng, budget)
    except RejectedError:
        return None


def _follow_recipe(recipe: Recipe, rng: Rng, budget: Budget) -> Proposal:
    draft = grow_layout(recipe, rng, budget)
    witnesses = list_witnesses(draft, budget)
    draft = add_first_receivers(draft, witnesses, rng, budget)
    # Looking ahead is slow, so it only thins out a puzzle that can be solved without it.
    plain = recipe._replace(most_grade=min(recipe.most_grade, HIGHEST_PLAIN_GRADE))
    draft, chain = add_clues(draft, plain, rng, budget)
    for stage in dict.fromkeys((plain, recipe)):
        draft, chain = remove_spare_clues(draft, chain, witnesses, stage, rng, budget)
    is_as_grown = chain.layout.keys() == draft.layout.keys()
    if not is_as_grown or chain.grade < recipe.least_grade or not is_clean(draft, recipe):
        raise RejectedError
    family = recipe.tray[0].rpartition("_")[2]
    level = Level(
        id="",
        title=make_title(_TITLE_FAMILIES.get(family, family), rng),
        par=len(draft.layout),
        opening=draft.build_opening(),
        solution=draft.list_moves(),
    )
    return Proposal(level, chain)
