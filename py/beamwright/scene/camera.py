"""Defines the parallel projection in which boards with height are drawn. Lengths are in cells.

It looks from 30° round rather than the isometric 45°, where cells on a diagonal would hide each
other exactly, and a horizontal beam could not be told from a vertical one.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.scene.types import Point
from beamwright.scene.view import View

_ROUND, _DOWN = math.radians(30), math.radians(35)
_MARGIN = 0.08

# What a step along a column, a row and a layer adds: to the right, down, and towards the eye.
ACROSS, DOWN, NEARER = AXES = tuple(
    tuple(round(each, 3) for each in axis)
    for axis in (
        (math.cos(_ROUND), -math.sin(_ROUND), 0),
        (math.sin(_ROUND) * math.sin(_DOWN), math.cos(_ROUND) * math.sin(_DOWN), -math.cos(_DOWN)),
        (math.sin(_ROUND) * math.cos(_DOWN), math.cos(_ROUND) * math.cos(_DOWN), math.sin(_DOWN)),
    )
)


class Frame(NamedTuple):
    """Holds the picture's size, and the place in it of the first cell's centre."""

    width: float
    height: float
    origin: Point


@lru_cache(maxsize=16)
def measure_frame(view: View) -> Frame:
    if not view.tall:
        return Frame(view.columns, view.rows, (0.5, 0.5))
    size = (view.columns, view.rows, view.layers)
    width, height = (
        round(_dot(tuple(map(abs, axis)), size) + 2 * _MARGIN, 3) for axis in (ACROSS, DOWN)
    )
    middle = tuple((length - 1) / 2 for length in size)
    x, y = width / 2 - _dot(ACROSS, middle), height / 2 - _dot(DOWN, middle)
    return Frame(width, height, (round(x, 3), round(y, 3)))


@lru_cache(maxsize=1024)
def project_centre(view: View, cell: Cell) -> Point:
    """Return where in the picture a cell's centre is drawn, on a flat board or a tall one."""
    at, (x, y) = view.to_screen_cell(cell), measure_frame(view).origin
    across, down = (_dot(ACROSS, at), _dot(DOWN, at)) if view.tall else at[:2]
    return round(x + across, 3), round(y + down, 3)


def project_floor(view: View, cell: Cell) -> Point:
    """Return where in the picture the middle of a cell's floor is drawn."""
    x, y = project_centre(view, cell)
    return x, round(y - DOWN[2] / 2, 3) if view.tall else y


def measure_nearness(view: View, cell: Cell) -> float:
    return _dot(NEARER, view.to_screen_cell(cell))


def _dot(a: tuple[float, ...], b: tuple[float, ...]) -> float:
    return sum(p * q for p, q in zip(a, b, strict=True))
