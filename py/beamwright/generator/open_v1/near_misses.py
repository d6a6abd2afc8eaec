"""Adds the first clues: enough to rule out every layout that is one slip from the solution.

Tracing such layouts costs far less than reasoning about the board, and most rivals are among them.
"""

from collections.abc import Iterator
from itertools import combinations, product

from beamwright.budget import Budget
from beamwright.generator.open_v1.draft import Draft, list_placings
from beamwright.generator.open_v1.recipe import RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Light
from beamwright.pieces import Receiver

# For each near miss, the cells in which a receiver would rule it out.
Witnesses = list[frozenset[Cell]]


def list_witnesses(draft: Draft, budget: Budget) -> Witnesses:
    """Return the cells that tell each near miss from the solution, by its light or its pieces."""
    light = draft.trace(budget)
    lit = [cell for cell in light.colors if draft.is_free(cell)]
    witnesses = []
    for miss in _list_near_misses(draft, light):
        colors = miss.trace(budget).colors
        cells = [c for c in lit if colors.get(c) != light.colors[c] or c in miss.layout]
        if not cells:
            raise RejectedError
        witnesses.append(frozenset(cells))
    return witnesses


def add_first_receivers(draft: Draft, witnesses: Witnesses, rng: Rng, budget: Budget) -> Draft:
    """Return the draft with a few receivers that between them rule out every near miss."""
    colors = draft.trace(budget).colors
    cells = rng.shuffled(sorted(filter(draft.is_free, colors)))
    while witnesses:
        # A near miss with few witnesses weighs more, as it will need one of those anyway.
        weights = [(each, 60 // len(each) + 1) for each in witnesses]
        cell = max(cells, key=lambda c: sum(weight for each, weight in weights if c in each))
        draft = draft.with_given(cell, Receiver(colors[cell], through=True))
        witnesses = [each for each in witnesses if cell not in each]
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
