"""Estimates the stage's size in CSS pixels, so that handles can be laid out for a finger.

Only the page knows the true size. It scales what is laid out by the ratio of the true cell to the
one estimated here, so a poor estimate makes handles a little larger or smaller, and no more.
"""

from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.scene.camera import Camera
from beamwright.scene.projection import measure_frame, project_centre
from beamwright.scene.types import Point
from beamwright.scene.view import View

# These follow play.css and its companions, and are in CSS pixels but for the rims and the ratios.
_RIMS = 0.4  # cells
_WIDE_RATIO = 6 / 5
_LARGEST_CELL = 144
_MARGINS = 16
_LEAST_SIDE, _MOST_SIDE, _VIEW_BAR, _WIDEST_STAGE = 270, 410, 38, 1.32
# Windows up to each height lose so much to the panels, and so much more to a row of buttons.
_PANELS = ((672, 190, 43), (800, 218, 51), (float("inf"), 294, 0))


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class StageSize(NamedTuple):
    cell: float  # a cell's side
    width: float
    height: float
    middle: Point  # the point of the picture that is in the stage's middle, in cells

    def measure_offset(self, view: View, origin: tuple[float, ...], to: tuple[float, ...]) -> Point:
        """Return how many pixels right and down one point of the board is drawn from another."""
        (x, y), (to_x, to_y) = project_centre(view, origin), project_centre(view, to)
        return (to_x - x) * self.cell, (to_y - y) * self.cell

    def measure_bounds(self, view: View, origin: tuple[float, ...]) -> Bounds:
        """Return the stage's edges, in pixels from a point of the board."""
        at = project_centre(view, origin)
        x, y = ((self.middle[axis] - at[axis]) * self.cell for axis in (0, 1))
        across, down = self.width / 2, self.height / 2
        return Bounds(x - across, y - down, x + across, y + down)


def estimate_stage(game: Game, view: View, camera: Camera, window: Point) -> StageSize:
    width, height = window
    if width >= _WIDE_RATIO * height:
        height -= 2 * min(max(0.032 * height - 6, 6), 32)
        side = min(max(0.3 * width, _LEAST_SIDE), _MOST_SIDE)
        width, height = min(width - side, _WIDEST_STAGE * height), height - _VIEW_BAR
    else:
        panels, row = next(sizes for most, *sizes in _PANELS if height < most)
        width -= _MARGINS * (not view.is_3d)
        height -= panels + row * bool(game.chamber or game.tools)
    width, height = max(width, _LARGEST_CELL), max(height, _LARGEST_CELL)
    columns, rows, _ = measure_frame(view)
    cell = min(width / (columns + _RIMS), height / (rows + _RIMS), _LARGEST_CELL)
    middle = (columns / 2 - camera.pan[0], rows / 2 - camera.pan[1])
    return StageSize(round(cell * camera.zoom, 2), width, height, middle)
