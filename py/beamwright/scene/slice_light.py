"""Cuts the light of a board with height into the parts in, before and behind the slice in view."""

from collections.abc import Iterable
from typing import NamedTuple

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Cell, Direction, add, opposite
from beamwright.optics.light import Segment
from beamwright.pieces.appearance import describe_color
from beamwright.scene.slice_types import Crossing
from beamwright.scene.view import View
from beamwright.world.board import Board


class Passage(NamedTuple):
    """Records light that passes from one slice to another, in a cell of the slice in view."""

    cell: Cell
    heading: Direction
    color: Color
    goes_on: bool  # false if it only arrives


class SlicedLight(NamedTuple):
    """Holds segments that are pressed flat into the slice, so that they can share its lanes."""

    within: list[Segment]
    nearer: list[Segment]
    further: list[Segment]
    passages: list[Passage]


def slice_light(board: Board, segments: Iterable[Segment], view: View) -> SlicedLight:
    light = SlicedLight([], [], [], [])
    for segment in segments:
        start, end, heading, color, late, early = segment
        offset = view.to_grid_cell(start)[2] - view.slice
        rise = view.to_grid_direction(heading)[2]
        if not rise:
            part = light.nearer if offset > 0 else light.further if offset else light.within
            part += flatten(segment, view) if offset else [segment]
            continue
        # Places along the segment are counted in half steps from the centre of its first cell.
        length = 2 * max(abs(b - a) for a, b in zip(start, end, strict=True))
        first, last = int(late), length - (early or not board.contains(end))
        middle = -2 * offset * rise
        enters, leaves = max(first, middle - 1), min(last, middle + 1)
        before, after = (light.further, light.nearer)[::rise]
        for part, begins, ends in (
            (before, first, min(last, middle - 1)),
            (light.within, enters, leaves),
            (after, max(first, middle + 1), last),
        ):
            if begins < ends:
                part.extend(flatten(_take_part(segment, begins, ends), view))
        if enters < leaves:
            cell = _advance(start, heading, middle // 2)
            light.passages.append(Passage(cell, heading, color, leaves > middle))
    return light


def flatten(segment: Segment, view: View) -> list[Segment]:
    """Return a segment as it is seen against the slice in view, or nothing if it is seen end on."""
    start, end, heading, color, late, early = segment
    if view.to_grid_direction(heading)[:2] == (0, 0):
        return []
    start, end, ahead = (
        view.from_grid_cell(*view.to_grid_cell(cell)[:2], view.slice)
        for cell in (start, end, add(start, heading))
    )
    return [(start, end, add(ahead, opposite(start)), color, late, early)]


def describe_crossings(
    passages: Iterable[Passage], view: View, *, patterns: bool
) -> list[Crossing]:
    return [
        (
            *view.to_grid_cell(cell)[:2],
            view.to_grid_direction(heading),
            COLOR_NAMES[color],
            goes_on,
            describe_color(color)["pips"] if patterns else None,
        )
        for cell, heading, color, goes_on in sorted(set(passages))
    ]


def _take_part(segment: Segment, begins: int, ends: int) -> Segment:
    start, _, heading, color, _, _ = segment
    first, last = _advance(start, heading, begins // 2), _advance(start, heading, (ends + 1) // 2)
    return first, last, heading, color, bool(begins % 2), bool(ends % 2)


def _advance(cell: Cell, heading: Direction, steps: int) -> Cell:
    (x, y, z), (dx, dy, dz) = cell, heading
    return x + steps * dx, y + steps * dy, z + steps * dz
