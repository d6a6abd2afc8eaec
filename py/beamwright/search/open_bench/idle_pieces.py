"""Takes the idle pieces out of a clear."""

from beamwright.search.open_bench.branching import Clear
from beamwright.search.open_bench.exhaustive import ExhaustiveSearch
from beamwright.search.open_bench.options import AS_IT_IS
from beamwright.search.open_bench.sketches import Puzzle


def drop_idle_pieces(puzzle: Puzzle, clear: Clear) -> Clear:
    """Return the smallest part of a clear that is a clear too."""
    options, sketch = puzzle.options, puzzle.blank
    for cell, as_it_starts in options.dials.items():
        sketch = puzzle.place(sketch, cell, as_it_starts | clear.choices.get(cell, 0))
    unused = options.vacant
    for cell, option in clear.choices.items():
        sketch = puzzle.limit(sketch, 1 << cell, AS_IT_IS | option)
        unused &= ~(1 << cell)
    parts = ExhaustiveSearch(puzzle).run(puzzle.limit(sketch, unused, AS_IT_IS), clear.cost)
    return min(filter(None, parts), key=lambda part: (part.cost, len(part.choices)))
