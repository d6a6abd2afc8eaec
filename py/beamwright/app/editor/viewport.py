"""Holds how a draft is seen: its camera, and whether the layers above the cursor are cut away."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.editor.document import Document
from beamwright.app.editor.selection import Selection
from beamwright.app.play.camera_control import CameraControl
from beamwright.scene.camera import Camera
from beamwright.scene.projection import project_centre
from beamwright.scene.view import View
from beamwright.scene.viewpoint import choose_opening_camera


class Viewport:
    def __init__(self, context: Context, document: Document, selection: Selection) -> None:
        self._context, self._document, self._selection = context, document, selection
        # Even a draft that lies in one plane opens in 3D, since its author may build out of it.
        chosen = choose_opening_camera(document.level.opening)
        opening = chosen if chosen.mode == "3d" else Camera()
        self.camera = CameraControl(context, f"draft {document.key}", opening, self._make_view)

    @property
    def view(self) -> View:
        return self.camera.view

    @property
    def is_cut(self) -> bool:
        """Whether 3D leaves out all that is above the working layer, whichever that is."""
        return self.camera.camera.cut > 0

    def commands(self) -> dict[str, Callable[[str], None]]:
        """Return the commands of the view bar and of the camera's keys and gestures."""
        commands = self.camera.commands()

        def zoom_on_selection(steps: str) -> None:
            commands["zoom"](steps)
            if self._selection.anchor:
                self.follow_cursor()

        return commands | {"zoom": zoom_on_selection, "cut-above": lambda _: self._toggle_cut()}

    def follow_cursor(self) -> None:
        self.camera.follow(project_centre(self.view, self._selection.cursor))

    def _toggle_cut(self) -> None:
        if self.view.is_3d:
            self.camera.set_cut(0 if self.is_cut else 1)
            shown = "cut away" if self.is_cut else "shown"
            self._context.status = f"The layers above are {shown}."

    def _make_view(self, camera: Camera) -> View:
        size, cursor = self._document.level.opening.board.size, self._selection.cursor
        above = size[2] - 1 - cursor[2]
        return camera._replace(cut=above if camera.cut else 0).make_view(size, cursor)
