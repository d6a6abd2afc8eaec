"""Follows the light of a sketch, a whole track at a time."""

from math import inf
from typing import NamedTuple

from beamwright.optics.colors import WHITE
from beamwright.search.open_bench.graph import Track
from beamwright.search.open_bench.options import AS_IT_IS
from beamwright.search.open_bench.sketches import Puzzle, Sketch

_WORK_PER_FLOOD = 4

CertainLight = dict[Track, int]  # the cells of each track that every layout of a sketch lights


class PossibleLight(NamedTuple):
    """Describes the light that a sketch can have without any further piece."""

    cells: list[int]  # those that each colour reaches
    met: int  # the demands that it meets
    strays: int  # how many of its beams spoil a receiver


def find_possible_light(puzzle: Puzzle, sketch: Sketch) -> PossibleLight:
    pieces, filled, find_usable = sketch.pieces, sketch.filled, sketch.stock.find_usable
    cells, met, strays = [0] * (WHITE + 1), 0, 0
    starts = list(puzzle.graph.sources)
    seen = set(starts)
    for start in starts:
        track, run = start.track, start.bit | start.ahead
        if stops := run & filled:
            end = track.beams[(stops & -stops if track.rises else stops).bit_length() - 1]
            options = find_usable(pieces[end.cell])
        else:
            end, options = track.last, AS_IT_IS
            strays += end.is_stray
        cells[start.color] |= run ^ end.ahead
        met |= start.meets | start.meets_ahead ^ end.meets_ahead
        for target, joining in end.targets:
            if joining & options and target not in seen:
                seen.add(target)
                starts.append(target)
    puzzle.budget.spend(_WORK_PER_FLOOD + len(starts))
    return PossibleLight(cells, met, strays)


def find_certain_light(puzzle: Puzzle, sketch: Sketch) -> CertainLight | None:
    """Return the light that no further piece can turn aside, or `None` if it spoils a receiver."""
    filled, limits, spare = sketch.filled, sketch.limits, sketch.stock.pieces_left
    vacant, most_segments = puzzle.options.vacant, puzzle.options.board.segments
    light: CertainLight = {}
    # Each beam comes with the highest number that its segment can have.
    starts = [(beam, float(puzzle.graph.most_segments_per_link)) for beam in puzzle.graph.sources]
    for start, segment in starts:
        track, run = start.track, start.bit | start.ahead
        if (lit := light.get(track, 0)) & start.bit:
            continue
        if stops := run & (filled | vacant & ~(limits >> track.layer)):
            end = track.beams[(stops & -stops if track.rises else stops).bit_length() - 1]
        else:
            end = track.last
        run ^= end.ahead
        light[track] = lit | run
        later = inf if track.can_be_pinched else segment + min(spare, run.bit_count())
        if end.is_stray and later <= most_segments:
            return None
        options = puzzle.find_options(sketch, end.cell) | (0 if end.bit & filled else AS_IT_IS)
        for target, joining in end.targets:
            if not options & ~joining:
                starts.append((target, later + puzzle.graph.most_segments_per_link))
    puzzle.budget.spend(_WORK_PER_FLOOD + 2 * len(starts))
    return light
