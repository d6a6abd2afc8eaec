"""Searches depth first through all the sketches that keep to a bound."""

from collections.abc import Iterable, Iterator

from beamwright.search.open_bench.branching import (
    Clear,
    can_keep_to_bound,
    finish,
    list_ways,
)
from beamwright.search.open_bench.demands import Demand
from beamwright.search.open_bench.floods import find_possible_light
from beamwright.search.open_bench.sketches import Puzzle, Sketch


class ExhaustiveSearch:
    """Searches one puzzle any number of times, and learns which demands are hard to meet."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        # How often each demand has been a dead end.
        self._failures = {demand.bit: 0 for demand in puzzle.demands.required}

    def run(self, start: Sketch, bound: int) -> Iterator[Clear | None]:
        """Yield every clear within the bound that has no idle piece, and perhaps some that have.

        A clear may come more than once. `None` comes between them, so that the caller can pause.
        """
        stack: list[Iterator[Sketch]] = [iter([start])]
        while stack:
            for sketch in stack[-1]:
                branches = self._branch(sketch, bound) if sketch.stock.cost <= bound else ()
                if isinstance(branches, Clear):
                    yield branches
                elif branches:
                    stack.append(iter(branches))
                    yield None
                    break
            else:
                stack.pop()

    def _branch(self, sketch: Sketch, bound: int) -> Clear | Iterable[Sketch]:
        puzzle = self._puzzle
        light = find_possible_light(puzzle, sketch)
        if not puzzle.demands.required_bits & ~light.met:
            return finish(puzzle, sketch, light, bound)
        if sketch.stock.cost == bound:
            return ()
        dark = puzzle.demands.list_unmet(light.met)
        if not can_keep_to_bound(puzzle, sketch, dark, bound):
            return ()
        demand = self.choose_demand(sketch, dark)
        return self._note_failure(demand, list_ways(puzzle, sketch, light, demand, bound))

    def choose_demand(self, sketch: Sketch, dark: list[Demand]) -> Demand:
        """Return the demand that is likely to have the fewest ways, so as to fail early."""
        lines = self._puzzle.lines
        useful = lines.find_useful(sketch.opened)
        return min(
            dark,
            key=lambda each: (lines.count_through(each.cell, useful), -self._failures[each.bit]),
        )

    def _note_failure(self, demand: Demand, ways: Iterable[Sketch]) -> Iterator[Sketch]:
        way = None
        for way in ways:
            yield way
        if way is None:
            self._failures[demand.bit] += 1
