"""Turns the segments of light into lines to draw.

Segments that overlap on one straight line, in either direction, are drawn side by side. Each colour
has its own lane in each direction, and light keeps to the right of light that comes towards it.
A drawn line is a `Strand` on a flat board, and a `Ray` in 3D. Lines keep the tracer's order, in
which each comes after the one that feeds it, so that the painter can run a pulse along them.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from beamwright.optics.colors import COLOR_NAMES, Color, primaries_of
from beamwright.optics.geometry import Cell, Direction, to_true_vector
from beamwright.optics.light import Segment
from beamwright.scene.types import Barbs, Ray, Strand
from beamwright.scene.view import View
from beamwright.world.board import Board

# Flat strands are measured in sixteenths of a cell: whole numbers encode far faster than fractions.
_CELL = 16
_CENTRE = _CELL // 2

_WIDEST_OFFSET = 3.75  # more lanes than fit within this are drawn closer together

_Stream = tuple[bool, Color]  # whether the light runs against its line's heading, and its colour


class _Lane(NamedTuple):
    offset: float  # to the right of the line's heading
    color: str
    pattern: str | None  # the primary whose pattern it has
    barbs: Barbs


class _Span(NamedTuple):
    """Holds a segment, reversed if need be so that all those on one line run the same way."""

    first: int  # where it begins along the line, in half steps
    last: int
    start: Cell
    end: Cell
    color: Color
    starts_late: bool  # half a step after the centre of `start`
    ends_early: bool  # half a step before the centre of `end`
    is_reversed: bool  # whether the light runs from `end` to `start`


def build_strands(
    board: Board, segments: Iterable[Segment], view: View, *, patterns: bool
) -> list[Strand]:
    strands: list[Strand] = []
    for heading, span, lanes in _sort_into_lanes(segments, patterns):
        along = view.to_grid_direction(heading)
        if not (along[0] or along[1]):
            continue
        for offset, color, pattern, barbs in lanes:
            one = _find_end_point(board, view, span.start, along, offset, span.starts_late)
            other = _find_end_point(board, view, span.end, along, offset, -span.ends_early)
            if span.is_reversed:
                one, other = other, one
            strands.append((*one, *other, color, pattern, barbs))
    return list(dict.fromkeys(strands))  # beams in different slices can be pressed into one


def build_rays(board: Board, segments: Iterable[Segment], *, patterns: bool) -> list[Ray]:
    """Return the lines for the 3D view."""
    rays: list[Ray] = []
    for heading, span, lanes in _sort_into_lanes(segments, patterns):
        length = span.last - span.first + span.starts_late + span.ends_early
        # A beam is cut at the board's edge, which is half a step short of the cell outside.
        cut_start = span.starts_late or not board.contains(span.start)
        cut_end = span.ends_early or not board.contains(span.end)
        begins, ends = int(cut_start), length - cut_end
        rays += ((span.start, heading, begins, ends, span.is_reversed, *lane[:3]) for lane in lanes)
    return rays


def _sort_into_lanes(
    segments: Iterable[Segment], patterns: bool
) -> Iterator[tuple[Direction, _Span, list[_Lane]]]:
    lines: dict[tuple[Direction, int, int, int], list[_Span]] = {}
    headings: dict[_Span, Direction] = {}
    for segment in segments:
        start, end, (dx, dy, dz), color, late, early = segment
        if is_reversed := end < start:
            start, end, late, early, dx, dy, dz = end, start, early, late, -dx, -dy, -dz
        axis = 0 if dx else 1 if dy else 2
        first = start[axis]
        line = ((dx, dy, dz), start[0] - first * dx, start[1] - first * dy, start[2] - first * dz)
        last = 2 * end[axis] - early
        span = _Span(2 * first + late, last, start, end, color, late, early, is_reversed)
        lines.setdefault(line, []).append(span)
        headings[span] = line[0]
    sharing: dict[_Span, frozenset[_Stream]] = {}
    for spans in lines.values():
        for group in _group_overlapping(sorted(spans)) if len(spans) > 1 else ():
            streams = frozenset([(span.is_reversed, span.color) for span in group])
            for span in group:
                sharing[span] = streams
    for span, heading in headings.items():
        stream = (span.is_reversed, span.color)
        yield heading, span, _assign_lanes(sharing.get(span) or (stream,), patterns)[stream]


def _group_overlapping(spans: list[_Span]) -> list[list[_Span]]:
    groups: list[list[_Span]] = []
    reach = spans[0].first
    for span in spans:
        if span.first >= reach:
            groups.append([])
        groups[-1].append(span)
        reach = max(reach, span.last)
    return groups


@lru_cache(maxsize=256)
def _assign_lanes(streams: Collection[_Stream], patterns: bool) -> dict[_Stream, list[_Lane]]:
    """Return each stream's lanes. With patterns, a mixed beam has one for each of its primaries."""
    parts = [
        (stream, part)
        for stream in sorted(streams, key=lambda stream: (not stream[0], stream[1]))
        for part in (primaries_of(stream[1]) if patterns else [stream[1]])
    ]
    last = len(parts) - 1
    squeeze = _WIDEST_OFFSET / last if last > _WIDEST_OFFSET else 1
    outermost = (parts[0][0], parts[last][0])
    lanes: dict[_Stream, list[_Lane]] = {}
    for number, (stream, part) in enumerate(parts):
        is_reversed, color = stream
        barbs: Barbs
        if not last:
            barbs = "both"
        elif number in (0, last):
            barbs = "right" if (number == 0) == is_reversed else "left"
        else:
            barbs = "none" if stream in outermost else "short"
        pattern = COLOR_NAMES[part] if patterns else None
        lane = _Lane((2 * number - last) * squeeze, COLOR_NAMES[color], pattern, barbs)
        lanes.setdefault(stream, []).append(lane)
    return lanes


def _find_end_point(
    board: Board, view: View, cell: Cell, along: Direction, offset: float, half_steps: int
) -> tuple[float, float]:
    """Return where a lane ends: beside a cell's centre, on a mirror's face, or half a step away."""
    column, row, _ = view.to_grid_cell(cell)
    dx, dy, _ = along
    x, y = (2 * column + 1 + half_steps * dx) * _CENTRE, (2 * row + 1 + half_steps * dy) * _CENTRE
    if not offset:
        return x, y
    aside = offset * 0.75 if dx and dy else offset
    across, down = -dy * aside, dx * aside
    piece = board.pieces.get(cell)
    piece = piece.occupant if piece else None
    if piece and piece.two_sided and piece.facing and not (piece.transparent or half_steps):
        normal_x, normal_y, _ = to_true_vector(view.to_grid_direction(piece.facing))
        if closing := dx * normal_x + dy * normal_y:
            slide = (across * normal_x + down * normal_y) / closing
            across, down = across - slide * dx, down - slide * dy
    return x + across, y + down
