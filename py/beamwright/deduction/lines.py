"""Counts how many more turns the unlit receivers need.

A track is a stretch of a row, column or diagonal, together with the stretches that the pieces
known so far join to it. A new mirror joins two tracks, so it brings light to at most one more.
"""

from copy import copy
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.deduction.beam_graph import BeamGraph
from beamwright.deduction.bits import list_bits, unite
from beamwright.deduction.goals import Need
from beamwright.deduction.stock import Axis, find_axis
from beamwright.optics.colors import WHITE, Color
from beamwright.optics.geometry import COMPASS, add

_NO_COVER = 1000  # more turns than any tray gives

Filled = tuple[tuple[int, int], ...]  # each cell that holds a piece, with the options left to it


class Tracks(NamedTuple):
    dark: list[int]  # the beams of each track that no sender shines along
    lit: list[tuple[int, Color]]  # the beams of each other track, and the primaries it can give


class Tally(NamedTuple):
    """Says how many turns are needed at least, and what holds if there are just so many."""

    turns: int
    receivers: int  # the cells of the receivers that were counted
    tracks: Tracks
    useful: int  # the numbers, as bits, of the dark tracks that may then get light
    may_mix: bool  # whether a piece may then join the light of two senders


class Lines:
    def __init__(self, graph: BeamGraph, budget: Budget) -> None:
        self._graph, self._budget = graph, budget
        self.axes = sorted({find_axis(heading) for heading, _ in graph.planes})
        # For each axis, the beams of one cell that head forwards along it, and backwards.
        self._ways = {
            axis: [
                graph.select_beams(1, [plane for plane in graph.planes if plane[0] == heading])
                for heading in (COMPASS[axis], COMPASS[axis + 4])
            ]
            for axis in self.axes
        }
        self._sides: list[list[tuple[int, int]]] = [[] for _ in graph.cells]
        self._stretches = [line for axis in self.axes for line in self._list_lines(axis)]
        for cell, piece in graph.fixed.items():
            if not piece.transparent:
                self._stretches = self._cut(self._stretches, cell)
        self._deflections = graph.list_deflections()
        self._recolors = any(
            each.occupant.recolors for each in (*graph.options, *graph.fixed.values())
        )
        self._joins: dict[tuple[int, int], list[int]] = {}
        self._tracks: dict[Filled, Tracks] = {}
        self._covers: dict[tuple[int, ...], tuple[int, int]] = {(): (0, 0)}

    def with_budget(self, budget: Budget) -> "Lines":
        """Return the same lines with nothing remembered, so that work costs the same each time."""
        lines = copy(self)
        lines._budget, lines._tracks, lines._covers = budget, {}, {(): (0, 0)}
        return lines

    def find_cells_along(self, beams: int, axis: Axis) -> int:
        """Return the cells in which one of these beams runs along an axis."""
        along = unite(self._ways[axis]) * ((1 << self._graph.area) - 1)
        return self._graph.find_cells(beams & along)

    def count_turns(self, filled: Filled, needs: list[Need], possible: int) -> Tally:
        """Return the fewest turns with which the possible beams could meet these needs."""
        tracks = self._tracks.get(filled) or self._find_tracks(filled)
        # Unless a piece joins the light of two senders, which costs a turn and lights no new
        # track, each track has one sender's colours. So colours that are apart are counted apart.
        families = _merge([color for _, color in tracks.lit], [])
        apart: dict[Color, list[int]] = {}
        mixed, receivers = [], 0
        dark = [(1 << number, track) for number, track in enumerate(tracks.dark)]
        for cell, color, beams in needs:
            ways, offered = beams & possible, 0
            for track, colors in tracks.lit:
                if track & ways:
                    offered |= colors
            if offered & color:
                continue
            choice = sum([bit for bit, track in dark if track & ways])
            receivers |= 1 << cell
            if not offered:
                mixed.append(choice)
            if color != WHITE or len(families) == 1:
                family = next((each for each in families if each & color), color)
                apart.setdefault(family, []).append(choice)
        fewest, useful = self._cover(mixed)
        if len(tracks.lit) == 1:
            return Tally(fewest, receivers, tracks, useful, may_mix=False)
        covers = [self._cover(choices) for choices in apart.values()]
        separate = sum(size for size, _ in covers)
        if separate < fewest or (separate == fewest and any(n.color == WHITE for n in needs)):
            return Tally(fewest, receivers, tracks, useful, may_mix=False)
        if separate > fewest + 1:
            return Tally(fewest + 1, receivers, tracks, useful, may_mix=True)
        own = unite(each for _, each in covers)
        may_mix = separate > fewest
        return Tally(separate, receivers, tracks, own | useful if may_mix else own, may_mix)

    def _cover(self, choices: list[int]) -> tuple[int, int]:
        """Return how few tracks include one of each choice, and the tracks of all such covers."""
        return self._cover_sorted(tuple(sorted(set(choices))))

    def _cover_sorted(self, choices: tuple[int, ...]) -> tuple[int, int]:
        if known := self._covers.get(choices):
            return known
        self._budget.spend(len(choices))
        self._budget.hold(200 + 8 * len(choices))
        fewest, useful = _NO_COVER, 0
        untried = choices[0]
        while untried:
            track = untried & -untried
            untried ^= track
            size, others = self._cover_sorted(tuple([c for c in choices if not c & track]))
            if size + 1 < fewest:
                fewest, useful = size + 1, 0
            if size + 1 == fewest:
                useful |= others | track
        self._covers[choices] = fewest, useful
        return fewest, useful

    def _find_tracks(self, filled: Filled) -> Tracks:
        graph, stretches, joins = self._graph, self._stretches, list(self._deflections)
        for cell, options in filled:
            stretches = self._cut(stretches, cell)
            joins += self._list_joins(cell, options)
        tracks = Tracks([], [])
        for track in _merge(joins, stretches):
            if sources := track & graph.sources:
                colors = unite(color for _, color in graph.list_planes(sources))
                tracks.lit.append((track, WHITE if self._recolors else colors))
            else:
                tracks.dark.append(track)
        self._budget.hold(len(stretches) * (40 + graph.all_beams.bit_length() // 8))
        self._tracks[filled] = tracks
        return tracks

    def _list_joins(self, cell: int, options: int) -> list[int]:
        """Return the sets of beams that a piece in this cell may join, by any of its options."""
        if (cell, options) not in self._joins:
            graph = self._graph
            joins = [
                1 << beam | graph.find_sure_successors(beam, 1 << option)
                for beam in list_bits(graph.every_plane << cell)
                for option in list_bits(options)
            ]
            # Widened to the two sides of the cell, the joins of the several colours fall together.
            self._joins[cell, options] = _merge(joins, self._list_side_beams(cell))
        return self._joins[cell, options]

    def _list_side_beams(self, cell: int) -> list[int]:
        """Return, for each side of a cell, the beams that cross that side in or out."""
        graph, sides = self._graph, []
        for axis, (forwards, backwards) in self._ways.items():
            for step, out, back in ((axis, forwards, backwards), (axis + 4, backwards, forwards)):
                beyond = add(graph.cells[cell], COMPASS[step])
                if beyond in graph.board.pieces:
                    sides.append(back << cell | out << graph.number_cell(beyond))
        return sides

    def _list_lines(self, axis: Axis) -> list[int]:
        """Return the beams of each whole line along an axis, and note where each can be cut."""
        graph, lines = self._graph, []
        forwards, backwards = self._ways[axis]
        for cell in graph.cells:
            if add(cell, COMPASS[axis + 4]) in graph.board.pieces:
                continue
            numbers, at = [], cell
            while at in graph.board.pieces:
                numbers.append(graph.number_cell(at))
                at = add(at, COMPASS[axis])
            line, before = unite((forwards | backwards) << number for number in numbers), 0
            for number in numbers:
                before |= forwards << number
                self._sides[number].append((before, line & ~before))
                before |= backwards << number
            lines.append(line)
        return lines

    def _cut(self, stretches: list[int], cell: int) -> list[int]:
        stretches = stretches.copy()
        for before, after in self._sides[cell]:
            for number, stretch in enumerate(stretches):
                if stretch & before and stretch & after:
                    stretches[number] = stretch & before
                    stretches.append(stretch & after)
                    break
        return stretches


def _merge(joins: list[int], sets: list[int]) -> list[int]:
    """Return the sets, once each join has been united with all of them that it touches."""
    for join in joins:
        merged, rest = join, []
        for each in sets:
            if each & join:
                merged |= each
            else:
                rest.append(each)
        rest.append(merged)
        sets = rest
    return sets
