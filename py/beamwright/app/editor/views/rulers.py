"""Renders the numbers along two edges of the board.

Only the page knows how large a cell is. So the style sheet leaves out the numbers that would be
crowded, and slides the rest along their rows and columns when the board's edge is out of view.
"""

import math
from functools import lru_cache

from beamwright.app.ui.elements import Element, el
from beamwright.optics.geometry import Cell
from beamwright.scene.projection import project_floor
from beamwright.scene.types import Point
from beamwright.scene.view import View

_NEVER_CROWDED = 99  # cells to the next number


@lru_cache(maxsize=4)
def rulers(view: View, cursor: Cell, *, is_zoomed: bool) -> Element:
    """Return the rulers: at the top and left of a flat view, and along the near edges in 3D."""
    across, down, slice_ = view.to_grid_cell(cursor)
    width, height, _ = view.grid_size

    def locate(x: int, y: int) -> Point:
        return project_floor(view, view.from_grid_cell(x, y, slice_))

    row, inner_row = (height - 1, height - 2) if view.is_3d else (0, 1)
    column, inner_column = (width - 1, width - 2) if view.is_3d and view.yaw >= 0 else (0, 1)
    corner = locate(column, row)
    along_row = _subtract(locate(inner_column, row), corner)
    along_column = _subtract(locate(column, inner_row), corner)
    columns = [locate(x, row) for x in range(width)]
    rows = [locate(column, y) for y in range(height)]
    if view.is_side:
        rows, down = rows[::-1], cursor[2]
    return el(
        "div.rulers",
        _ruler("column", columns, across, along_row, along_column, height, is_zoomed=is_zoomed),
        _ruler("row", rows, down, along_column, along_row, width, is_zoomed=is_zoomed),
        attrs={"aria-hidden": "true"},
    )


def _ruler(
    axis: str,
    cells: list[Point],
    current: int,
    along: Point,
    inward: Point,
    depth: int,
    *,
    is_zoomed: bool,
) -> Element:
    """Return the ruler beside these cells. The board goes `depth` steps of `inward` from it."""
    length = math.hypot(*inward)
    x, y = inward[0] / length, inward[1] / length
    # Numbers that have slid may be as close together as the lines that they slide on.
    spacing = abs(along[0] * y - along[1] * x) if is_zoomed else math.hypot(*along)
    numbers = []
    for index, cell in enumerate(cells):
        number = index + 1
        # Odd numbers give way first, then other multiples of two, and all to the cursor's.
        room = min(number & -number, abs(index - current)) * spacing or _NEVER_CROWDED
        place = _make_style(x=cell[0] - inward[0] / 2, y=cell[1] - inward[1] / 2, room=room)
        selector = f"span.of-{axis}" + ".current" * (index == current)
        numbers.append(el(selector, str(number), attrs={"style": place}))
    style = _make_style(dx=x, dy=y, per_x=_invert(x), per_y=_invert(y), depth=depth * length)
    return el("div", *numbers, attrs={"style": style})


def _make_style(**values: float) -> dict[str, float]:
    return {f"--{name.replace('_', '-')}": round(value, 3) for name, value in values.items()}


def _subtract(a: Point, b: Point) -> Point:
    return a[0] - b[0], a[1] - b[1]


def _invert(part: float) -> float:
    """Return how far a number must slide to move by one in this direction, or 0 if it cannot."""
    return 1 / part if abs(part) > 0.05 else 0
