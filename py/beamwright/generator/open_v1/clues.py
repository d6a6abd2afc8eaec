"""Adds receivers and walls until the deductions solve a draft, and takes away those not needed."""

from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction import Chain
from beamwright.generator.open_v1.draft import Draft
from beamwright.generator.open_v1.near_misses import (
    KEEP_OFF,
    Witnesses,
    make_clue,
    rules_out_near_misses,
)
from beamwright.generator.open_v1.reasoning import (
    HIGHEST_PLAIN_GRADE,
    look_ahead,
    proves_layout,
    reason_about,
)
from beamwright.generator.open_v1.recipe import Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Light
from beamwright.pieces import Receiver, Wall
from beamwright.pieces.piece import Piece

_BARE_RUN_WEIGHT = 6
_FRONT_WEIGHT = 3
_DOUBT_PER_PATIENCE = 14  # with more options open than this, looking ahead is seldom worth its time


class ProvenDraft(NamedTuple):
    draft: Draft
    chain: Chain


def is_clean(draft: Draft, recipe: Recipe) -> bool:
    """Tell whether a draft has no more receivers and walls than its recipe allows."""
    return not _count_surplus(draft, recipe)


def _count_receivers(draft: Draft) -> int:
    return sum(isinstance(each, Receiver) and each.goal == "on" for each in draft.given.values())


def _count_walls(draft: Draft) -> int:
    return sum(map(_is_wall, draft.given.values()))


def add_clues(draft: Draft, recipe: Recipe, rng: Rng, budget: Budget) -> ProvenDraft:
    """Return the draft with clues added wherever the named rules stuck, until they solve it."""
    light = draft.trace(budget)
    most = recipe.most_receivers + recipe.most_walls + recipe.patience
    while not (chain := reason_about(draft, recipe.most_grade, budget)).is_complete:
        # While not one piece is found, a single clue is seldom enough.
        for _ in range(1 if chain.layout else 2):
            if _count_receivers(draft) + _count_walls(draft) >= most:
                raise RejectedError
            cell = _choose_cell(draft, chain, light, recipe, rng)
            draft = draft.with_given(cell, make_clue(cell, light, recipe))
        if draft.trace(budget).colors != light.colors:  # two walls pinch a diagonal beam
            raise RejectedError
    if not proves_layout(chain, draft):
        raise RejectedError
    return ProvenDraft(draft, chain)


def remove_spare_clues(
    proven: ProvenDraft, witnesses: Witnesses, recipe: Recipe, rng: Rng, budget: Budget
) -> ProvenDraft:
    """Return the draft without the clues that the reasoning of its grade can do without."""
    doubts: dict[Cell, int] = {}  # for each clue that stays, the options left open without it
    for cell in _list_clues(proven.draft, rng):
        if rules_out_near_misses(fewer := proven.draft.without(cell), witnesses):
            chain = reason_about(fewer, recipe.most_grade, budget)
            if proves_layout(chain, fewer):
                proven = ProvenDraft(fewer, chain)
            elif not chain.is_complete and (chain.layout or not recipe.names_first_piece):
                doubts[cell] = sum(len(options) - 1 for options in chain.options.values())
    if recipe.most_grade <= HIGHEST_PLAIN_GRADE:
        return proven
    cells = [
        cell for cell, doubt in doubts.items() if doubt <= _DOUBT_PER_PATIENCE * recipe.patience
    ]
    cells.sort(key=doubts.__getitem__)
    return _thin_by_looking_ahead(proven, cells, witnesses, recipe, budget)


def _thin_by_looking_ahead(
    proven: ProvenDraft, cells: list[Cell], witnesses: Witnesses, recipe: Recipe, budget: Budget
) -> ProvenDraft:
    """Take clues away in turn, until the draft is clean and as hard as its recipe allows.

    Looking ahead is slow, and slowest when it fails, so it is kept for this last step.
    """
    if _count_surplus(proven.draft, recipe) > min(len(cells), recipe.patience // 2):
        raise RejectedError
    failures = 0
    for cell in cells:
        if not rules_out_near_misses(fewer := proven.draft.without(cell), witnesses):
            continue
        if proves_layout(chain := look_ahead(fewer, recipe, budget), fewer):
            proven = ProvenDraft(fewer, chain)
            if chain.grade == recipe.most_grade and is_clean(fewer, recipe):
                break
        elif (failures := failures + 1) > recipe.patience // 2:
            break
    return proven


def _count_surplus(draft: Draft, recipe: Recipe) -> int:
    walls, receivers = _count_walls(draft), _count_receivers(draft)
    return max(0, walls - recipe.most_walls) + max(0, receivers - recipe.most_receivers)


def _list_clues(draft: Draft, rng: Rng) -> list[Cell]:
    """Return the cells of the clues in a random order, but with the walls first."""
    clues = [c for c, each in draft.given.items() if _is_wall(each) or isinstance(each, Receiver)]
    return sorted(rng.shuffled(clues), key=lambda cell: not _is_wall(draft.given[cell]))


def _is_wall(piece: Piece) -> bool:
    return type(piece) is Wall or piece == KEEP_OFF


def _choose_cell(draft: Draft, chain: Chain, light: Light, recipe: Recipe, rng: Rng) -> Cell:
    """Return the cell in which a clue is likeliest to help a stuck chain.

    That is a cell with many options left, above all on a run of light that has no receiver yet.
    """
    options, bare, fronts = chain.options, _find_bare_runs(draft, light), set(chain.fronts)
    cells = [cell for cell in sorted(options) if draft.is_free(cell)]
    if _count_walls(draft) >= recipe.most_walls + recipe.patience // 2:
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
