"""Mends a sketch whose light reaches every receiver, but also gets where it does harm."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from beamwright.optics.light import Light
from beamwright.search.open_bench.graph import Beam
from beamwright.search.open_bench.options import AS_IT_IS
from beamwright.search.open_bench.sketches import Puzzle, Sketch

_WORK_PER_CHANGE = 4


class Step(NamedTuple):
    """Holds one link of a path. The first has no `source`, as its light comes from a sender."""

    source: Beam | None
    target: Beam
    options: int


Path = list[Step]


class Paths:
    """Finds a path to each beam of a sketch in which every lit piece has only one option left."""

    def __init__(self, puzzle: Puzzle, sketch: Sketch) -> None:
        self._puzzle, self._sketch = puzzle, sketch
        opaque = puzzle.options.opaque
        blockers = {cell for cell, options in sketch.pieces.items() if options & opaque}
        self._last_steps: dict[Beam, Step] = {}
        self.stray: Beam | None = None  # the first beam that spoils a receiver, which ends the walk
        steps = [Step(None, beam, AS_IT_IS) for beam in puzzle.graph.sources]
        for step in steps:
            beam = step.target
            gap = blockers and puzzle.graph.gaps.get((step.source, beam))
            if beam in self._last_steps or (gap and blockers.issuperset(gap)):
                continue
            self._last_steps[beam] = step
            if beam.is_stray:
                self.stray = beam
                break
            option = sketch.pieces.get(beam.cell, AS_IT_IS)
            steps += [Step(beam, *link) for link in beam.targets if link[1] & option]
        puzzle.budget.spend(2 * len(steps))

    def find_path_to(self, beams: list[Beam]) -> Path | None:
        """Return a path to one of some beams, or `None` if the segment limit might cut it short."""
        beam = next((each for each in beams if each in self._last_steps), None)
        path: Path = []
        while beam:
            path.append(self._last_steps[beam])
            beam = path[-1].source
        return path[::-1] if path and self._is_within_segment_limit(path) else None

    def _is_within_segment_limit(self, path: Path) -> bool:
        """Return whether light gets to the end of a path, even if more pieces let it through."""
        puzzle, sketch = self._puzzle, self._sketch
        links = 1 + sum(
            bool(source.bit & sketch.filled) or source.track is not target.track
            for source, target, _ in path
            if source
        )
        visits = Counter(step.target.cell for step in path)
        added = sum(count for _, count in visits.most_common(sketch.stock.pieces_left))
        return links * puzzle.graph.most_segments_per_link + added <= puzzle.options.board.segments


def list_cuts(puzzle: Puzzle, sketch: Sketch, path: Path) -> Iterator[Sketch]:
    """Yield the sketch with each new piece, or pair of blockers, that breaks a path."""
    for source, target, options in path:
        puzzle.budget.spend(_WORK_PER_CHANGE)
        if source and source.bit & puzzle.options.vacant & ~sketch.filled:
            if others := puzzle.find_options(sketch, source.cell) & ~options:
                yield puzzle.place(sketch, source.cell, others)
            sketch = puzzle.limit(sketch, source.bit, options)  # as later cuts need not repeat it
        if (gap := puzzle.graph.gaps.get((source, target))) and (
            pinched := _pinch(puzzle, sketch, gap)
        ):
            yield pinched


def _pinch(puzzle: Puzzle, sketch: Sketch, gap: tuple[int, ...]) -> Sketch | None:
    for cell in gap:
        if not (blocker := puzzle.find_options(sketch, cell) & puzzle.options.opaque):
            return None
        sketch = puzzle.place(sketch, cell, blocker)
    return sketch


def list_any_changes(puzzle: Puzzle, sketch: Sketch, light: Light) -> Iterator[Sketch]:
    """Yield the sketch with a new piece in each lit cell, or a blocker wherever it could pinch.

    This is the last resort, for a fault that has to do with a pinch or with the segment limit.
    """
    lit = light.colors
    sides = {cell for gap in puzzle.graph.gaps.values() for cell in gap}
    puzzle.budget.spend(len(puzzle.graph.gaps) // 4 + len(puzzle.options.cells) // 4)
    for number, cell in enumerate(puzzle.options.cells):
        if (cell in lit or number in sides) and (
            puzzle.options.vacant & ~sketch.filled
        ) >> number & 1:
            puzzle.budget.spend(_WORK_PER_CHANGE)
            wanted = ~AS_IT_IS if cell in lit else puzzle.options.opaque
            if options := puzzle.find_options(sketch, number) & wanted:
                yield puzzle.place(sketch, number, options)
            sketch = puzzle.limit(sketch, 1 << number, ~wanted)
