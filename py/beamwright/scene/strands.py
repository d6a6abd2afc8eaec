"""Turns light into lines to draw. Beams on one track lie side by side, whichever way they run."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from beamwright.optics.colors import COLOR_NAMES, Color, primaries_of
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.light import Segment
from beamwright.scene.types import Ray, Strand
from beamwright.scene.view import View
from beamwright.world.board import Board

# Flat strands are measured in sixteenths of a cell: whole numbers encode far faster than fractions.
_CELL = 16
_CENTRE = _CELL // 2

_Lane = tuple[int, str, str | None]  # its offset, its colour, and the primary whose pattern it has
# Where it begins and ends along its line, in half steps, and then as a `Segment` has it.
_Stretch = tuple[int, int, Cell, Cell, Color, bool, bool]


def build_strands(
    board: Board, segments: Iterable[Segment], view: View, *, patterns: bool
) -> list[Strand]:
    strands: list[Strand] = []
    for heading, (_, _, start, end, _, late, early), lanes in _sort_into_lanes(segments, patterns):
        along = view.aim(heading)
        if not (along[0] or along[1]):
            continue
        for offset, color, pattern in lanes:
            one = _find_end_point(board, view, start, along, offset, late)
            other = _find_end_point(board, view, end, along, offset, -early)
            strands.append((*one, *other, color, pattern))
    return strands


def build_rays(
    board: Board, segments: Iterable[Segment], view: View, *, patterns: bool
) -> list[Ray]:
    """Return the lines for a board with height."""
    strands: list[Ray] = []
    for heading, (first, last, start, end, _, late, early), lanes in _sort_into_lanes(
        segments, patterns
    ):
        length = last - first + late + early
        begins, ends = late or not board.contains(start), early or not board.contains(end)
        at = view.spot(start)
        strands += ((at, view.aim(heading), int(begins), length - ends, *lane) for lane in lanes)
    return strands


def _sort_into_lanes(
    segments: Iterable[Segment], patterns: bool
) -> Iterator[tuple[Direction, _Stretch, list[_Lane]]]:
    lines: dict[tuple[Direction, int, int, int], set[_Stretch]] = {}
    for segment in segments:
        start, end, (dx, dy, dz), color, late, early = segment
        if end < start:
            start, end, late, early, dx, dy, dz = end, start, early, late, -dx, -dy, -dz
        axis = 0 if dx else 1 if dy else 2
        first = start[axis]
        line = ((dx, dy, dz), start[0] - first * dx, start[1] - first * dy, start[2] - first * dz)
        run = (2 * first + late, 2 * end[axis] - early, start, end, color, late, early)
        lines.setdefault(line, set()).add(run)
    for line in sorted(lines):
        if len(runs := lines[line]) == 1:
            (run,) = runs
            yield line[0], run, _assign_lanes(frozenset(run[4:5]), patterns)[run[4]]
            continue
        for track in _group_overlapping(sorted(runs)):
            lanes = _assign_lanes(frozenset([run[4] for run in track]), patterns)
            for run in track:
                yield line[0], run, lanes[run[4]]


def _group_overlapping(runs: list[_Stretch]) -> list[list[_Stretch]]:
    tracks: list[list[_Stretch]] = []
    reach = runs[0][0]
    for run in runs:
        if run[0] >= reach:
            tracks.append([])
        tracks[-1].append(run)
        reach = max(reach, run[1])
    return tracks


@lru_cache(maxsize=256)
def _assign_lanes(colors: frozenset[Color], patterns: bool) -> dict[Color, list[_Lane]]:
    """Return each colour's lanes. With patterns, a mixed beam has one for each of its primaries."""
    parts = [(c, part) for c in sorted(colors) for part in (primaries_of(c) if patterns else [c])]
    lanes: dict[Color, list[_Lane]] = {}
    for number, (color, part) in enumerate(parts):
        pattern = COLOR_NAMES[part] if patterns else None
        lane = (2 * number + 1 - len(parts), COLOR_NAMES[color], pattern)
        lanes.setdefault(color, []).append(lane)
    return lanes


def _find_end_point(
    board: Board, view: View, cell: Cell, along: Direction, offset: int, half_steps: int
) -> tuple[float, float]:
    """Return where a lane ends: beside a cell's centre, on a mirror's face, or half a step away."""
    column, row = view.place(cell)
    dx, dy, _ = along
    x, y = (2 * column + 1 + half_steps * dx) * _CENTRE, (2 * row + 1 + half_steps * dy) * _CENTRE
    if not offset:
        return x, y
    aside = offset * 0.75 if dx and dy else offset
    across, down = -dy * aside, dx * aside
    piece = board.pieces.get(cell)
    piece = piece.occupant if piece else None
    if piece and piece.two_sided and piece.facing and not (piece.transparent or half_steps):
        normal_x, normal_y, _ = view.aim(piece.facing)
        if closing := dx * normal_x + dy * normal_y:
            slide = (across * normal_x + down * normal_y) / closing
            across, down = across - slide * dx, down - slide * dy
    return x + across, y + down
