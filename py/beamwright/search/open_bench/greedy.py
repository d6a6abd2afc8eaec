"""Looks for a clear among the most promising sketches first. It proves nothing by finding none."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from beamwright.search.open_bench.branching import Clear, can_keep_to_bound
from beamwright.search.open_bench.exhaustive import ExhaustiveSearch
from beamwright.search.open_bench.floods import find_certain_light, find_possible_light
from beamwright.search.open_bench.sketches import Puzzle, Sketch
from beamwright.search.open_bench.ways import WayFinder

# What counts against a sketch. The figures did best in trials on boards of ten pieces.
_PER_DARK_DEMAND, _PER_FORK, _PER_LINE_TO_OPEN, _PER_STRAY = 10, 7, 5, 3
_PER_LONGER_WAY = {2: 6, 3: 15}  # by the number of pieces in the ways that it tries next

_FEW_PIECES = 3  # with so few left, it is quicker to try everything
_MOST_BYTES = 64 * 1024 * 1024  # which leaves the rest of the memory to the proof
_BYTES_PER_SKETCH, _BYTES_PER_PIECE = 900, 110
_WORK_PER_SKETCH = 10


class _Entry(NamedTuple):
    penalty: int
    number: int  # which settles ties
    length: int  # of the ways to try next, in pieces
    sketch: Sketch


class GreedySearch:
    """Keeps a queue for each number of pieces, and extends the best sketch of each in turn."""

    def __init__(self, puzzle: Puzzle, bound: int) -> None:
        self.bound = bound  # the caller may lower it at any time
        self._puzzle, self._exhaustive = puzzle, ExhaustiveSearch(puzzle)
        self._queues: dict[int, list[_Entry]] = {}
        self._seen: set[frozenset[tuple[int, int]]] = set()
        self._held = 0

    def run(self) -> Iterator[Clear | None]:
        """Yield clears, with `None` between them so that the caller can pause."""
        yield from self._consider(self._puzzle.blank)
        while any(self._queues.values()) and self._held < _MOST_BYTES:
            count = len(self._puzzle.blank.pieces)
            while count <= max(self._queues):
                if queue := self._queues.get(count):
                    yield from self._extend(heappop(queue), queue)
                count += 1

    def _extend(self, entry: _Entry, queue: list[_Entry]) -> Iterator[Clear | None]:
        puzzle, (penalty, number, length, sketch) = self._puzzle, entry
        light, certain = find_possible_light(puzzle, sketch), find_certain_light(puzzle, sketch)
        dark = puzzle.demands.list_unmet(light.met)
        if certain is None or not can_keep_to_bound(puzzle, sketch, dark, self.bound):
            return
        if extra := _PER_LONGER_WAY.get(length + 1):
            heappush(queue, _Entry(penalty + extra, number, length + 1, sketch))
        finder = WayFinder(puzzle, sketch, light, certain, self.bound)
        for demand in dark if length == 1 else [self._exhaustive.choose_demand(sketch, dark)]:
            for way in finder.list_ways(demand, length):
                if len(way.pieces) == len(sketch.pieces) + length and self._held < _MOST_BYTES:
                    yield from self._consider(way)
                yield None

    def _consider(self, sketch: Sketch) -> Iterator[Clear | None]:
        puzzle = self._puzzle
        puzzle.budget.spend(_WORK_PER_SKETCH)
        if (key := frozenset(sketch.pieces.items())) in self._seen:
            return
        self._seen.add(key)
        size = _BYTES_PER_SKETCH + _BYTES_PER_PIECE * len(key) + sketch.limits.bit_length() // 4
        self._held += size
        puzzle.budget.hold(size)
        light = find_possible_light(puzzle, sketch)
        dark = puzzle.demands.list_unmet(light.met)
        if dark and not can_keep_to_bound(puzzle, sketch, dark, self.bound):
            return
        if not dark or sketch.stock.count_guides(self.bound) <= _FEW_PIECES:
            yield from self._complete(sketch)
            return
        penalty = (
            _PER_DARK_DEMAND * len(dark)
            + _PER_FORK * sum(not each & ~puzzle.graph.forking for each in sketch.pieces.values())
            + _PER_LINE_TO_OPEN * puzzle.lines.count_needed(sketch.opened)
            + _PER_STRAY * light.strays
        )
        entry = _Entry(penalty, len(self._seen), 1, sketch)
        heappush(self._queues.setdefault(len(key), []), entry)

    def _complete(self, sketch: Sketch) -> Iterator[Clear | None]:
        """Try every way to complete a sketch with a few more pieces, until one clears."""
        more = _FEW_PIECES * self._puzzle.options.highest_cost
        for clear in self._exhaustive.run(sketch, min(self.bound, sketch.stock.cost + more)):
            yield clear
            if clear:
                return
