"""Makes attempts at an open puzzle until one is of its grade and has a clean board."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction import Chain, deduce
from beamwright.errors import BeamwrightError
from beamwright.generator.open_v1.clues import (
    add_clues,
    is_clean,
    remove_spare_clues,
)
from beamwright.generator.open_v1.draft import Draft
from beamwright.generator.open_v1.grades import GRADES, draw_quick_recipe, draw_recipe
from beamwright.generator.open_v1.growth import grow_layout
from beamwright.generator.open_v1.near_misses import Witnesses, add_first_clues, list_witnesses
from beamwright.generator.open_v1.orders import OpenOrder
from beamwright.generator.open_v1.recipe import Recipe, RejectedError, check_recipe
from beamwright.generator.v1.endless.titles import make_title
from beamwright.generator.v1.rng import Rng
from beamwright.level.model import Level

_MOST_DRAFTS = 100  # of a caller's recipe, which may be impossible
_LAYOUTS_PER_DRAFT = 40
_USUAL_WORK = 600_000
# For the last word of an item's name, the family of words that its title comes from.
_TITLE_FAMILIES = {"mirror": "block", "bender": "gravity"}


class Proposal(NamedTuple):
    level: Level
    chain: Chain  # which proves that the level has one solution, and gives its grade


def propose_level(recipe: Recipe, seed: int, budget: Budget | None = None) -> Proposal:
    """Return a puzzle that follows a recipe.

    Raises `BeamwrightError` if the recipe is faulty or gives no puzzle, and `BudgetSpentError` if
    the budget runs out first.
    """
    check_recipe(recipe)
    rng, budget = Rng(seed), budget or Budget()
    if proposal := _follow_recipe(recipe, _MOST_DRAFTS, rng, budget):
        level = replace(proposal.level, id=f"open-seed-{seed}")
        return Proposal(level, deduce(level.opening, budget))
    raise BeamwrightError(
        "That recipe gave no puzzle. Allow it more receivers, more grades or other colours."
    )


def generate_open_level(seed: int, grade: int, budget: Budget | None = None) -> Level:
    """Return the puzzle that a seed gives at a grade from 1 to 5."""
    if not 1 <= grade <= len(GRADES):
        raise BeamwrightError(f"The grade must be from 1 to {len(GRADES)}.")
    order = OpenOrder(f"open-seed-{seed}-{grade}", GRADES[grade - 1], seed)
    return make_puzzle(order, budget or Budget())


def make_puzzle(order: OpenOrder, budget: Budget) -> Level:
    # Each grade has its own random numbers, so that one seed does not give five like puzzles.
    rng = Rng(Rng(order.seed).next64() + order.grade.number)
    grade = order.grade
    proposal = _follow_recipe(draw_recipe(grade, rng), grade.drafts, rng, budget)
    while proposal is None:
        proposal = _follow_recipe(draw_quick_recipe(grade, rng), grade.drafts, rng, budget)
    return replace(proposal.level, id=order.id)


def estimate_percent(spent: int) -> int:
    """Return the progress to show for the work spent. It slows, since the total is unknown."""
    return 100 * spent // (spent + _USUAL_WORK)


def _follow_recipe(recipe: Recipe, drafts: int, rng: Rng, budget: Budget) -> Proposal | None:
    """Return the first puzzle that comes of so many drafts, if any does."""
    for draft, witnesses in islice(_grow_drafts(recipe, drafts, rng, budget), drafts):
        with suppress(RejectedError):
            return _finish_draft(draft, witnesses, recipe, rng, budget)
    return None


def _grow_drafts(
    recipe: Recipe, drafts: int, rng: Rng, budget: Budget
) -> Iterator[tuple[Draft, Witnesses]]:
    """Yield layouts in which receivers can pin each piece down, which many cannot."""
    for _ in range(drafts * _LAYOUTS_PER_DRAFT):
        try:
            draft = grow_layout(recipe, rng, budget)
            witnesses = list_witnesses(draft, recipe, budget)
        except RejectedError:
            continue
        yield add_first_clues(draft, witnesses, recipe, rng, budget), witnesses


def _finish_draft(
    draft: Draft, witnesses: Witnesses, recipe: Recipe, rng: Rng, budget: Budget
) -> Proposal:
    proven = add_clues(draft, recipe, rng, budget)
    draft, chain = remove_spare_clues(proven, witnesses, recipe, rng, budget)
    if not (is_clean(draft, recipe) and recipe.least_grade <= chain.grade <= recipe.most_grade):
        raise RejectedError
    if recipe.names_first_piece and not chain.is_first_piece_named:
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
