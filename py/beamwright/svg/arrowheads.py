"""Draws the arrowheads that show which way light runs, as `web/src/paint/arrowheads.js` does."""

import math
from collections.abc import Iterator

from beamwright.scene.types import Barbs, Strand
from beamwright.svg.markup import CELL, format_number

_CLEARANCE = 0.25  # from a strand's ends, in cells
_TIP, _NOTCH, _TAIL = 0.13, -0.045, -0.1  # along the beam, from the cells' border
_WIDTHS: dict[Barbs, tuple[float, float]] = {
    "both": (0.105, 0.105),
    "left": (0.15, 0),
    "right": (0, 0.15),
    "short": (0.09, 0.09),
}


def outline_arrowheads(strand: Strand) -> Iterator[str]:
    """Yield the path of an arrowhead for each border between cells that a strand crosses."""
    if strand[6] == "none":
        return
    x, y, last_x, last_y = (n / 16 for n in strand[:4])
    left, right = _WIDTHS[strand[6]]
    length = math.hypot(last_x - x, last_y - y)
    dx, dy = (last_x - x) / length, (last_y - y) / length
    for distance in _list_borders(x, y, dx, dy, length):
        corners = (
            (x + dx * (distance + along) - dy * aside, y + dy * (distance + along) + dx * aside)
            for along, aside in ((_TIP, 0), (_TAIL, right), (_NOTCH, 0), (_TAIL, -left))
        )
        yield "M" + " ".join(format_number(CELL * n) for corner in corners for n in corner) + "z"


def _list_borders(x: float, y: float, dx: float, dy: float, length: float) -> list[float]:
    """Return the distances at which a line enters another cell, or its middle if it never does."""
    step = 1 / max(abs(dx), abs(dy))
    nudge = _CLEARANCE * step
    column, row = math.floor(x + dx * nudge), math.floor(y + dy * nudge)
    first = (column + 0.5 - x) * dx + (row + 0.5 - y) * dy + step / 2
    borders = [first + n * step for n in range(math.ceil((length - _CLEARANCE - first) / step))]
    return borders if borders or length < 0.9 else [length / 2]
