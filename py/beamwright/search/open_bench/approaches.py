"""Works out where the last few pieces must stand, if they are to serve every dark demand.

A demand's approach is the cells from which light could get to it with no further piece. Each dark
demand needs a new piece in its approach. So the very last piece must stand in the approaches of all
the demands that are left, and there is seldom such a cell.
"""

from functools import cached_property, reduce
from operator import and_

from beamwright.search.open_bench.demands import Demand
from beamwright.search.open_bench.options import AS_IT_IS
from beamwright.search.open_bench.sketches import Puzzle, Sketch

FEW_PIECES = 2  # with more left, the approaches rule out too little to be worth the work


class Approaches:
    """Holds the approaches of one sketch's dark demands, which it works out on first use."""

    def __init__(self, puzzle: Puzzle, sketch: Sketch, dark: list[Demand]) -> None:
        self._puzzle, self._sketch, self._dark = puzzle, sketch, dark
        self._places: dict[tuple[tuple[int, ...], int], int] = {}

    def find_places(self, filled: int, left: int) -> int:
        """Return the cells that could take one of so many more pieces, once these are filled."""
        return self._find_places(tuple([each for each in self._all if not each & filled]), left)

    @cached_property
    def _all(self) -> list[int]:
        return sorted({self._find_approach(each) for each in self._dark}, key=int.bit_count)

    def _find_places(self, approaches: tuple[int, ...], left: int) -> int:
        if left == 1:
            return reduce(and_, approaches, -1)
        if len(approaches) < left:
            return -1
        if (places := self._places.get((approaches, left))) is None:
            places = self._places[approaches, left] = self._search(approaches, left)
        return places

    def _search(self, approaches: tuple[int, ...], left: int) -> int:
        """Put one of the pieces in each cell of the first approach, and see where the rest go."""
        places, untried = 0, approaches[0]
        while untried:
            cell = untried & -untried
            alike, rest = untried, []  # the cells that serve just what this one serves
            for approach in approaches:
                if approach & cell:
                    alike &= approach
                else:
                    alike &= ~approach
                    rest.append(approach)
            untried ^= alike
            self._puzzle.budget.spend(2)
            if others := self._find_places(tuple(rest), left - 1):
                if others == -1:
                    return -1
                places |= alike | others
        return places

    def _find_approach(self, demand: Demand) -> int:
        pieces, filled, _, _, stock = self._sketch
        ends, seen, cells = list(demand.beams), set(demand.beams), 0
        for end in ends:
            track, behind = end.track, end.behind
            if stops := behind & filled:
                nearest = stops if track.rises else stops & -stops
                start = track.beams[nearest.bit_length() - 1].next
            else:
                start = track.first
            cells |= behind ^ start.behind
            for feeder, options in start.feeders:
                cells |= feeder.bit
                own = stock.find_usable(pieces[feeder.cell]) if feeder.bit & filled else AS_IT_IS
                if options & own and feeder not in seen:
                    seen.add(feeder)
                    ends.append(feeder)
        self._puzzle.budget.spend(1 + len(ends))
        return cells & self._puzzle.options.vacant & ~filled
