"""Defines the camera: how the player has chosen to look at a board."""

from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.scene.view import Mode, View, clamp_index

LEAST_PITCH, MOST_PITCH = 5, 85  # beyond these, the side view and the top view serve better
MOST_ZOOM = 4


class Camera(NamedTuple):
    mode: Mode = "3d"
    yaw: int = 30  # degrees round from the south, towards the east
    pitch: int = 35  # degrees down
    zoom: float = 1  # 1 fits the whole board
    pan: tuple[float, float] = (0, 0)  # how far the picture is moved right and down, in cells
    cut: int = 0  # how many layers are cut away from the top, in 3D

    def make_view(self, size: Cell, cursor: Cell) -> View:
        """Return the view of a board. The top and side views show the slice that has the cursor."""
        if size[2] == 1:
            return View.of(size)
        quarter, yaw = divmod(self.yaw + 45, 90)
        if self.mode == "3d":
            view = View.of(size, quarter, clamp_index(self.cut, size[2]))
            return view._replace(yaw=yaw - 45, pitch=self.pitch)
        view = View.of(size, quarter)._replace(mode=self.mode)
        return view._replace(slice=view.to_grid_cell(cursor)[2])
