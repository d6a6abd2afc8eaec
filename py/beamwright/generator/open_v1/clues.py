"""Adds receivers and walls until the deductions solve a draft, and takes away those not needed."""

from beamwright.budget import Budget
from beamwright.deduction import Chain
from beamwright.generator.open_v1.draft import Draft
from beamwright.generator.open_v1.near_misses import Witnesses
from beamwright.generator.open_v1.reasoning import prove, reason_about
from beamwright.generator.open_v1.recipe import Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import ANY
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Light
from beamwright.pieces import Receiver, Wall
from beamwright.pieces.piece import Piece

_KEEP_OFF = Receiver(ANY, goal="off")
_SPARE_CLUES = 2  # over the recipe's limits, since some will be taken away again
_BARE_RUN_WEIGHT = 6
_FRONT_WEIGHT = 3


def is_clean(draft: Draft, recipe: Recipe) -> bool:
    """Tell whether a draft has no more receivers and walls than its recipe allows."""
    has_few_walls = _count_walls(draft) <= recipe.most_walls
    return has_few_walls and _count_receivers(draft) <= recipe.most_receivers


def _count_receivers(draft: Draft) -> int:
    return sum(isinstance(each, Receiver) and each.goal == "on" for each in draft.given.values())


def _count_walls(draft: Draft) -> int:
    return sum(map(_is_wall, draft.given.values()))


def add_clues(draft: Draft, recipe: Recipe, rng: Rng, budget: Budget) -> tuple[Draft, Chain]:
    """Return the draft with a clue added wherever the chain stuck, and its complete chain."""
    light = draft.trace(budget)
    while not (chain := reason_about(draft, recipe.most_grade, budget)).is_complete:
        clues = _count_receivers(draft) + _count_walls(draft)
        if chain.is_impossible or clues >= recipe.most_receivers + recipe.most_walls + _SPARE_CLUES:
            raise RejectedError
        cell = _choose_clue(draft, chain, light, recipe, rng)
        if cell in light.colors:
            draft = draft.with_given(cell, Receiver(light.colors[cell], through=True))
        else:
            draft = draft.with_given(cell, _KEEP_OFF if recipe.keep_off else Wall())
            if draft.trace(budget).colors != light.colors:  # two walls pinch a diagonal beam
                raise RejectedError
    return draft, chain


def remove_spare_clues(
    draft: Draft, chain: Chain, witnesses: Witnesses, recipe: Recipe, rng: Rng, budget: Budget
) -> tuple[Draft, Chain]:
    """Return the draft without the clues that its grade can do without, and its new chain."""
    walls = [cell for cell, piece in draft.given.items() if _is_wall(piece)]
    receivers = [c for c, piece in draft.given.items() if isinstance(piece, Receiver)]
    for cell in dict.fromkeys(rng.shuffled(walls) + rng.shuffled(receivers)):
        fewer = draft.without(cell)
        if any(each.isdisjoint(fewer.given) for each in witnesses):
            continue
        if harder := prove(fewer, recipe.most_grade, recipe.most_proof_work, budget):
            draft, chain = fewer, harder
    return draft, chain


def _is_wall(piece: Piece) -> bool:
    return type(piece) is Wall or piece == _KEEP_OFF


def _choose_clue(draft: Draft, chain: Chain, light: Light, recipe: Recipe, rng: Rng) -> Cell:
    """Return the cell in which a clue is likeliest to help a stuck chain.

    That is a cell with many options left, above all on a run of light that has no receiver yet.
    """
    options, bare, fronts = chain.options, _find_bare_runs(draft, light), set(chain.fronts)
    cells = [cell for cell in sorted(options) if draft.is_free(cell)]
    if _count_walls(draft) >= recipe.most_walls:
        cells = [cell for cell in cells if cell in light.colors]
    if not cells:
        raise RejectedError

    def rate(cell: Cell) -> int:
        merit = len(options[cell]) + _BARE_RUN_WEIGHT * (cell in bare)
        return merit + _FRONT_WEIGHT * (cell in fronts) + rng.below(_FRONT_WEIGHT)

    return max(cells, key=rate)


def _find_bare_runs(draft: Draft, light: Light) -> set[Cell]:
    """Return the cells of the runs of light that meet no receiver."""
    bare: set[Cell] = set()
    for start, end, heading, *_ in light.segments:
        run, cell = [], start
        while (cell := add(cell, heading)) != end:
            run.append(cell)
        if not any(cell in draft.given for cell in run):
            bare.update(run)
    return bare
