"""Finds where a callout hides the least of a board. Lengths are in cells of the board's picture.

Only the page knows a cell's size in pixels, so the callout is measured against the cells of a
small phone. On a larger screen it takes up only a part of the box that is found for it here.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from beamwright.scene.projection import measure_frame
from beamwright.scene.types import Point
from beamwright.scene.view import View

Side = Literal["above", "below", "before", "after"]

# These follow lesson.css, and are in ems but for the first.
_FONT_PIXELS = 14
_LINE_HEIGHT = 1.2
_PADDING_WIDTH, _PADDING_HEIGHT = 1.4, 0.75
_LETTER_WIDTH = 0.59
_OTHER_WIDTHS = (
    dict.fromkeys(" ijl.,:'", 0.26) | dict.fromkeys("frst", 0.43) | {"m": 0.88, "w": 0.8}
)

# The pixels that a small phone has for a board that is flat, is stood upright, or has height.
_FLAT_ROOM, _UPRIGHT_ROOM, _TALL_ROOM = (345, 290), (345, 390), (345, 310)
_WIDEST_ROOM = 1.5  # as a ratio to its height; a wider board always has room above and below it

_MOST_LINES = 3
_NEAREST = 0.66  # from a piece's centre, which leaves room for its ring and a pointer
_STEP = 0.25
_OBSTACLE_REACH = 0.4  # half of its side
# Costs are in wholly hidden pieces of weight 1.
_COST_OF_DISTANCE, _COST_OF_LINE, _COST_OF_SHIFT = 0.25, 0.12, 0.03


class Obstacle(NamedTuple):
    """Describes a square that should stay in sight. `weight` is the cost of hiding all of it."""

    at: Point
    weight: float


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Placement(NamedTuple):
    box: Box
    side: Side  # of the piece, or of the board's middle
    ems: float  # the callout's width
    is_at_edge: bool  # if so, it may move on outwards where the screen has room beside the board


class _Shape(NamedTuple):
    width: float
    height: float
    ems: float
    lines: int


def place_by_piece(text: str, view: View, at: Point, obstacles: Sequence[Obstacle]) -> Placement:
    """Return the place near a piece that hides the least."""
    candidates = [
        candidate
        for shape in _list_shapes(text, view)
        for candidate in _list_places_around(at, shape, view)
    ]
    return _choose_cheapest([*candidates, *_list_places_at_edges(text, view, at)], obstacles)


def place_at_edge(text: str, view: View, obstacles: Sequence[Obstacle]) -> Placement:
    """Return the place along the board's top or bottom that hides the least."""
    return _choose_cheapest(list(_list_places_at_edges(text, view, None)), obstacles)


def _choose_cheapest(
    candidates: list[tuple[float, Placement]], obstacles: Sequence[Obstacle]
) -> Placement:
    """Return the best placement. Each comes with what it costs before it hides anything."""
    r = _OBSTACLE_REACH
    squares = [(x - r, y - r, x + r, y + r, weight / (4 * r * r)) for (x, y), weight in obstacles]
    candidates.sort()
    least, best = math.inf, candidates[0][1]
    for cost, placement in candidates:
        if cost >= least:
            break
        left, top, right, bottom = placement.box
        total = cost
        for x0, y0, x1, y1, density in squares:
            if y0 < bottom and y1 > top and x0 < right and x1 > left:
                area = (min(x1, right) - max(x0, left)) * (min(y1, bottom) - max(y0, top))
                total += density * area
                if total >= least:
                    break
        else:
            least, best = total, placement
    return best


@lru_cache(maxsize=8)
def _list_shapes(text: str, view: View) -> list[_Shape]:
    """Return the callout's size for each number of lines at which it fits the phone."""
    is_upright = view.swapped or view.quarter % 2
    room = _TALL_ROOM if view.tall else _UPRIGHT_ROOM if is_upright else _FLAT_ROOM
    frame = measure_frame(view)
    cells_per_em = _FONT_PIXELS / min(room[0] / frame.width, room[1] / frame.height)
    shapes = []
    for lines in range(1, _MOST_LINES + 1):
        ems = round(_measure_wrapped(text, lines) + _PADDING_WIDTH, 2)
        if ems * _FONT_PIXELS <= room[0] or lines == _MOST_LINES:
            height = lines * _LINE_HEIGHT + _PADDING_HEIGHT
            shapes.append(_Shape(ems * cells_per_em, height * cells_per_em, ems, lines))
    return shapes


def _measure_wrapped(text: str, most_lines: int) -> float:
    """Estimate the least width, in ems, at which a text takes no more than so many lines."""
    space = _OTHER_WIDTHS[" "]
    words = [
        space + sum(_OTHER_WIDTHS.get(letter, _LETTER_WIDTH) for letter in word)
        for word in text.split()
    ]
    width = sum(words) / most_lines
    while _count_lines(words, width) > most_lines:
        width += space
    return width


def _count_lines(words: Sequence[float], width: float) -> int:
    """Count the lines that words of these widths fill. A word wider than a line is broken."""
    lines, filled = 1, 0.0
    for word in words:
        if filled and filled + word > width:
            lines, filled = lines + 1, 0
        filled += word
        while filled > width:
            lines, filled = lines + 1, filled - width
    return lines


def _list_places_around(at: Point, shape: _Shape, view: View) -> Iterator[tuple[float, Placement]]:
    """Yield the places on the board from which a pointer runs straight to a piece."""
    (x, y), (width, height, _) = at, measure_frame(view)

    def offer(side: Side, left: float, top: float, cost: float) -> tuple[float, Placement]:
        box = Box(left, top, left + shape.width, top + shape.height)
        return cost + shape.lines * _COST_OF_LINE, Placement(box, side, shape.ems, False)

    lefts, tops = _list_starts(x, shape.width, width), _list_starts(y, shape.height, height)
    for step in range(8):
        gap, cost = _NEAREST + step * _STEP, step * _STEP * _COST_OF_DISTANCE
        for left, shift in lefts:
            if y - gap - shape.height >= 0:
                yield offer("above", left, y - gap - shape.height, cost + shift)
            if y + gap + shape.height <= height:
                yield offer("below", left, y + gap, cost + shift)
        for top, shift in tops:
            if x - gap - shape.width >= 0:
                yield offer("before", x - gap - shape.width, top, cost + shift)
            if x + gap + shape.width <= width:
                yield offer("after", x + gap, top, cost + shift)


def _list_places_at_edges(
    text: str, view: View, at: Point | None
) -> Iterator[tuple[float, Placement]]:
    width, height, _ = measure_frame(view)
    spare = max(width / _WIDEST_ROOM - height, 0) / 2
    for shape in _list_shapes(text, view):
        out = min(spare, shape.height)
        edges: dict[Side, float] = {"above": -out, "below": height + out - shape.height}
        for side, top in edges.items():
            cost = shape.lines * _COST_OF_LINE
            if at:
                gap = at[1] - top - shape.height if side == "above" else top - at[1]
                cost += abs(gap - _NEAREST) * _COST_OF_DISTANCE
            for left, shift in _list_starts(at[0] if at else width / 2, shape.width, width):
                box = Box(left, top, left + shape.width, top + shape.height)
                yield cost + shift, Placement(box, side, shape.ems, True)


def _list_starts(point: float, length: float, room: float) -> list[tuple[float, float]]:
    """Return where a span that takes in a point can start, each with the cost of its shift."""
    if length >= room:
        return [((room - length) / 2, 0)]
    middle, most = point - length / 2, max(length / 2 - 0.35, 0)
    starts = {min(max(middle + most * n / 2, 0), room - length) for n in range(-2, 3)}
    return [(start, abs(start - middle) * _COST_OF_SHIFT) for start in starts]
