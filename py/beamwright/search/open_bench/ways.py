"""Works back from a dark receiver, and lists the ways in which light can be brought to it."""

from collections.abc import Iterable, Iterator

from beamwright.search.open_bench.approaches import FEW_PIECES, Approaches
from beamwright.search.open_bench.demands import Demand
from beamwright.search.open_bench.floods import CertainLight, PossibleLight
from beamwright.search.open_bench.graph import Beam, Link
from beamwright.search.open_bench.options import AS_IT_IS
from beamwright.search.open_bench.sketches import Puzzle, Sketch

_WORK_PER_STEP = 4
_WORK_PER_LINK = 2

# A loose end is a beam that has yet to be lit. With it go the sketch so far, how many more pieces
# the way may have, whether any of its pieces stands in the possible light, and its earlier ends.
_LooseEnd = tuple[Beam, Sketch, int, bool, tuple[Beam, ...]]


class WayFinder:
    """Lists the ways from a sketch's certain light to demands that its possible light misses.

    Such a way needs a new piece, and one of its new pieces must stand in the possible light.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        sketch: Sketch,
        possible: PossibleLight,
        certain: CertainLight,
        bound: int,
    ) -> None:
        self._start = sketch
        self._approaches = Approaches(puzzle, sketch, puzzle.demands.list_unmet(possible.met))
        self._puzzle, self._lines = puzzle, puzzle.lines
        self._possible, self._certain, self._bound = possible, certain, bound
        self._lit_cells = 0  # where the possible light has a colour that the way can use
        self._ends: list[_LooseEnd] = []

    def list_ways(self, demand: Demand, most_pieces: int) -> Iterator[Sketch]:
        """Yield the sketch as each way leaves it, unless it could no longer keep to the bound."""
        sketch, lines, ends = self._start, self._lines, self._ends
        left = sketch.stock.count_guides(self._bound)
        for last in demand.beams:
            opened = sketch.opened | lines.find_line_of(last)
            if lines.count_needed(opened) >= left:
                continue
            self._lit_cells = 0
            for color in self._puzzle.graph.ancestors[last.color]:
                self._lit_cells |= self._possible.cells[color]
            ends.append((last, sketch._replace(opened=opened), most_pieces, False, ()))
            while ends:
                if way := self._go_back(*ends.pop()):
                    yield way

    def _go_back(
        self, beam: Beam, sketch: Sketch, most: int, is_lit: bool, passed: tuple[Beam, ...]
    ) -> Sketch | None:
        """Note each loose end that could feed this one. Return the way if it is whole without."""
        self._puzzle.budget.spend(_WORK_PER_STEP)
        track, behind = beam.track, beam.behind
        certain = self._certain.get(track, 0)
        if certain & beam.bit:
            return sketch
        pieces, filled, limits, opened, stock = sketch
        passed += (beam,)
        # The run goes back to the nearest piece or certain light, or else to the track's start.
        if stops := behind & (filled | certain):
            stop = track.beams[(stops if track.rises else stops & -stops).bit_length() - 1]
            run = behind ^ stop.behind
        else:
            stop, run = track.first, behind
        places = self._find_places(beam, sketch, run & ~filled, most, is_lit)
        while places:
            place = track.beams[places.bit_length() - 1]
            places ^= place.bit
            crossed = limits | (behind & place.ahead) << track.layer
            self._follow(place.next.turns, sketch, crossed, most, is_lit, passed)
        crossed = limits | (run & ~filled) << track.layer
        if stops and not stop.bit & filled:
            return Sketch(pieces, filled, crossed, opened, stock)
        feeders = (stop.next if stops else stop).feeders
        self._follow(feeders, sketch, crossed, most, is_lit, passed)
        return None

    def _find_places(self, beam: Beam, sketch: Sketch, run: int, most: int, is_lit: bool) -> int:
        """Return the cells of a run in which a new piece is worth trying."""
        stock, lines, opened = sketch.stock, self._lines, sketch.opened
        left = stock.count_guides(self._bound)
        if not (left and most):
            return 0
        run &= self._puzzle.options.vacant
        lit = -1 if is_lit else self._lit_cells
        if left == 1 or most == 1:
            run &= lit
        if run and lines.is_square and not stock.placeable & self._puzzle.graph.guiding_in_line:
            spare = left - 1 - lines.count_needed(opened)
            if spare < 0:
                return 0
            if spare == 0:  # the piece must open a line that helps, or end the way on an open one
                across = lines.layer if beam.heading[0] else 0
                run &= lines.find_useful(opened) >> across | opened >> across & lit
        if run and left <= FEW_PIECES:
            run &= self._approaches.find_places(sketch.filled, left)
        return run

    def _follow(
        self,
        links: Iterable[Link],
        sketch: Sketch,
        limits: int,
        most: int,
        is_lit: bool,
        passed: tuple[Beam, ...],
    ) -> None:
        """Note a loose end for each link that the sketch allows, once it has these limits."""
        puzzle = self._puzzle
        pieces, filled, _, opened, stock = sketch
        for feeder, options in links:
            puzzle.budget.spend(_WORK_PER_LINK)
            cell = feeder.cell
            if feeder in passed:
                continue
            if feeder.bit & filled:
                if not (new := options & stock.find_usable(pieces[cell])):
                    continue
                after = stock.after(pieces[cell], new)
                if after.cost <= self._bound:
                    narrowed = Sketch({**pieces, cell: new}, filled, limits, opened, after)
                    self._ends.append((feeder, narrowed, most, is_lit, passed))
            elif options & AS_IT_IS:
                limited = puzzle.limit(sketch._replace(limits=limits), feeder.bit, options)
                self._ends.append((feeder, limited, most, is_lit, passed))
            elif most and (new := options & stock.placeable & puzzle.limits.read(limits, cell)):
                now_lit = is_lit or bool(feeder.bit & self._lit_cells)
                if placed := self._add_piece(sketch, limits, feeder, new, now_lit):
                    self._ends.append((feeder, placed, most - 1, now_lit, passed))

    def _add_piece(
        self, sketch: Sketch, limits: int, feeder: Beam, options: int, is_lit: bool
    ) -> Sketch | None:
        """Return the sketch with a piece where a beam arrives, or `None` if too few are left."""
        lines, (pieces, filled, _, opened, stock) = self._lines, sketch
        # In either case light has yet to get here, by a piece beside those that open lines.
        needs_extra = not is_lit or (lines.is_square and not lines.find_line_of(feeder) & opened)
        if options & self._puzzle.graph.turning:
            opened |= lines.through[feeder.cell]
        stock, needed = stock.after(0, options), lines.count_needed(opened)
        if needed + needs_extra > stock.count_guides(self._bound) or needed > stock.turners_left:
            return None
        return Sketch({**pieces, feeder.cell: options}, filled | feeder.bit, limits, opened, stock)
