"""Adds the first clues: enough to rule out every layout that is one slip from the solution.

Tracing such layouts costs far less than reasoning about the board, and most rivals are among them.
"""

from collections.abc import Iterator
from itertools import combinations, product

from beamwright.budget import Budget
from beamwright.generator.open_v1.draft import Draft, list_placings
from beamwright.generator.open_v1.recipe import Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import ANY
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Light
from beamwright.pieces import Receiver, Wall
from beamwright.pieces.piece import Piece

KEEP_OFF = Receiver(ANY, goal="off")
_WEIGHT = 60  # that each near miss shares among its witnesses

# For each near miss, the cells in which a receiver would rule it out.
Witnesses = list[frozenset[Cell]]


def make_clue(cell: Cell, light: Light, recipe: Recipe) -> Piece:
    """Return what can go in a free cell without changing the solution's light."""
    if cell in light.colors:
        return Receiver(light.colors[cell], through=True)
    return KEEP_OFF if recipe.keep_off else Wall()


def list_witnesses(draft: Draft, recipe: Recipe, budget: Budget) -> Witnesses:
    """Return the cells that tell each near miss from the solution, by its light or its pieces."""
    light = draft.trace(budget)
    lit = [cell for cell in light.colors if draft.is_free(cell)]
    witnesses = []
    for miss in _list_near_misses(draft, light):
        colors = miss.trace(budget).colors
        cells = [c for c in lit if colors.get(c) != light.colors[c] or c in miss.layout]
        if recipe.keep_off and not cells:
            cells = [c for c in colors if draft.is_free(c) and c not in light.colors]
        if not cells:
            raise RejectedError
        witnesses.append(frozenset(cells))
    return witnesses


def rules_out_near_misses(draft: Draft, witnesses: Witnesses) -> bool:
    return not any(each.isdisjoint(draft.given) for each in witnesses)


def add_first_clues(
    draft: Draft, witnesses: Witnesses, recipe: Recipe, rng: Rng, budget: Budget
) -> Draft:
    """Return the draft with a few receivers that between them rule out every near miss."""
    light, cells = draft.trace(budget), rng.shuffled(sorted(frozenset().union(*witnesses)))
    while witnesses:
        weights = dict.fromkeys(cells, 0)
        for each in witnesses:
            for cell in each:
                weights[cell] += _WEIGHT // len(each) + 1
        best = max(weights, key=weights.__getitem__)
        draft = draft.with_given(best, make_clue(best, light, recipe))
        witnesses = [each for each in witnesses if best not in each]
    return draft


def _list_near_misses(draft: Draft, light: Light) -> Iterator[Draft]:
    """Yield the draft with a piece gone, turned or slid along its beam, or with two swapped."""
    for cell in draft.given:
        yield draft.without(cell)
    for cell, placing in draft.layout.items():
        rest = draft.without(cell)
        yield rest
        for other in list_placings(placing.item):
            if other != placing:
                yield rest.with_placing(cell, other)
        for place in _list_cells_in_line(draft, light, cell):
            yield rest.with_placing(place, placing)
    for (here, one), (there, other) in combinations(draft.layout.items(), 2):
        if one.item != other.item:
            for first, second in product(list_placings(other.item), list_placings(one.item)):
                yield draft.with_placing(here, first).with_placing(there, second)


def _list_cells_in_line(draft: Draft, light: Light, cell: Cell) -> list[Cell]:
    """Return the free cells on the runs of light that start or end in a cell."""
    cells = set()
    for start, end, heading, *_ in light.segments:
        if cell in (start, end):
            place = start
            while (place := add(place, heading)) != end:
                cells.add(place)
    return sorted(filter(draft.is_free, cells))
