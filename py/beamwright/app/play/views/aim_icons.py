"""Draws how a piece would stand, as seen in the present view: an arrow, or a mirror's plate."""

import math
from functools import lru_cache

from beamwright.app.play.gimbal import project_slanted
from beamwright.app.ui.elements import Element, el
from beamwright.optics.geometry import Direction, to_true_vector
from beamwright.scene.projection import Vector, measure_nearness
from beamwright.scene.types import Point
from beamwright.scene.view import View

_HALF_PLATE = 7.6  # the icons are 24 wide, about the point 0,0
_END_ON = 0.95  # the cosine of the angle to the eye within which an arrow has no length to show
_RING = "M0-8a8 8 0 1 0 .01 0z"
_TOWARDS, _AWAY = f"{_RING}M0-1a1 1 0 1 0 .01 0z", f"{_RING}M-3-3l6 6M3-3l-6 6"


@lru_cache(maxsize=128)
def draw_aim(view: View, facing: Direction, *, is_mirror: bool = False) -> Element:
    vector = _normalise(to_true_vector(facing))
    nearness = measure_nearness(view, vector)
    if is_mirror:
        return _draw_icon(".plate", _outline_plate(view, vector))
    if abs(nearness) > _END_ON:
        return _draw_icon("", _TOWARDS if nearness > 0 else _AWAY)
    return draw_arrow(view, vector)


def draw_arrow(view: View, step: tuple[float, ...]) -> Element:
    x, y = project_slanted(view, step)
    degrees = round(math.degrees(math.atan2(y, x)))
    return _draw_icon("", "M-7.5 0h14M1-6l6 6-6 6", f"rotate({degrees})")


def write_points(*points: Point) -> str:
    """Return points as an SVG path lists them."""
    return " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _draw_icon(style: str, path: str, transform: str | None = None) -> Element:
    attrs = {"viewBox": "-12 -12 24 24", "aria-hidden": "true"}
    return el(
        f"svg.icon{style}", el("path", attrs={"d": path, "transform": transform}), attrs=attrs
    )


def _outline_plate(view: View, normal: Vector) -> str:
    x, y, z = normal
    level = _normalise((-y, x, 0)) if x or y else (1, 0, 0)
    rising = (-z * level[1], z * level[0], x * level[1] - y * level[0])
    # A flat view has no slant of its own, so a plate that it sees on edge is drawn on edge.
    is_on_edge = not view.is_3d and abs(measure_nearness(view, normal)) < 0.01
    sides = [
        (0, 0)
        if is_on_edge and abs(measure_nearness(view, side)) > 0.5
        else project_slanted(view, side)
        for side in (level, rising)
    ]
    (ax, ay), (bx, by) = sides
    corners = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    size = _HALF_PLATE * (1.3 if is_on_edge else 1)
    points = ((size * (i * ax + j * bx), size * (i * ay + j * by)) for i, j in corners)
    return f"M{write_points(*points)}z"


def _normalise(vector: Vector) -> Vector:
    length = math.hypot(*vector)
    return vector[0] / length, vector[1] / length, vector[2] / length
