"""Holds how the editor shows a board: in 3D from one of four sides, or one layer from above."""

from beamwright.optics.geometry import Cell
from beamwright.scene.view import View


class Viewport:
    def __init__(self, *, is_3d: bool) -> None:
        self._is_3d, self._quarter = is_3d, 0

    def toggle_3d(self) -> None:
        self._is_3d = not self._is_3d

    def turn(self, quarters: int) -> None:
        self._quarter += quarters

    def make_view(self, size: Cell) -> View:
        """Return the view of a board. From above, north is up, as in the pieces' properties."""
        return View.of(size, self._quarter) if self._is_3d and size[2] > 1 else View(*size[:2])
