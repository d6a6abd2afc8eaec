"""Works out where in the picture each cell is drawn, in any view. Lengths are in cells.

The 3D view is a parallel projection too, so cells keep one size and can be counted.
`web/src/space/camera.js` sets up three.js's camera to match.
"""

import math
from functools import lru_cache
from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.scene.types import Point
from beamwright.scene.view import View

Vector = tuple[float, float, float]

_MARGIN = 0.08


class Axes(NamedTuple):
    """Holds how far a step along each of the board's axes goes right, down and towards the eye."""

    across: Vector
    down: Vector
    nearer: Vector


class Frame(NamedTuple):
    """Holds the picture's size, and the place in it of the centre of the cell 0,0,0."""

    width: float
    height: float
    origin: Point


@lru_cache(maxsize=128)
def find_axes(yaw: int, pitch: int) -> Axes:
    """Return the axes for an eye that is so many degrees round from the south, and so many up."""
    sin_yaw, cos_yaw = math.sin(math.radians(yaw)), math.cos(math.radians(yaw))
    sin_pitch, cos_pitch = math.sin(math.radians(pitch)), math.cos(math.radians(pitch))
    return Axes(
        (cos_yaw, -sin_yaw, 0),
        (sin_yaw * sin_pitch, cos_yaw * sin_pitch, -cos_pitch),
        (sin_yaw * cos_pitch, cos_yaw * cos_pitch, sin_pitch),
    )


@lru_cache(maxsize=16)
def _find_view_axes(view: View) -> Axes:
    if view.is_3d:
        return find_axes(90 * view.quarter + view.yaw, view.pitch)
    steps = map(view.to_grid_direction, ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    return Axes(*zip(*steps, strict=True))


@lru_cache(maxsize=16)
def measure_frame(view: View) -> Frame:
    if not view.is_3d:
        across, down, _ = view.to_grid_cell((0, 0, 0))
        return Frame(*view.grid_size[:2], (across + 0.5, down + 0.5))
    size = View.of((view.columns, view.rows, view.layers), view.quarter)[:3]
    width, height = (
        round(dot(tuple(map(abs, axis)), size) + 2 * _MARGIN, 3)
        for axis in _find_view_axes(view)[:2]
    )
    x, y = project_step(view, tuple((length - 1) / 2 for length in size))
    return Frame(width, height, (width / 2 - x, height / 2 - y))


def project_step(view: View, step: tuple[float, ...]) -> Point:
    """Return how far right and down a step on the board goes in the picture."""
    across, down, _ = _find_view_axes(view)
    return dot(across, step), dot(down, step)


@lru_cache(maxsize=2048)
def project_centre(view: View, cell: tuple[float, ...]) -> Point:
    """Return where a cell's centre is drawn, or a point that lies between cells."""
    (x, y), (across, down) = measure_frame(view).origin, project_step(view, cell)
    return round(x + across, 3), round(y + down, 3)


def project_floor(view: View, cell: Cell) -> Point:
    """Return where the middle of a cell's floor is drawn in 3D. A flat view gives its centre."""
    return project_centre(view, (cell[0], cell[1], cell[2] - 0.5) if view.is_3d else cell)


def measure_nearness(view: View, step: tuple[float, ...]) -> float:
    """Return how far a step on the board goes towards the eye."""
    return dot(_find_view_axes(view).nearer, step)


def dot(a: tuple[float, ...], b: tuple[float, ...]) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
