"""Moves the camera over one board, in play, in a replay or in the editor, and remembers it."""

import math
from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.scene.camera import LEAST_PITCH, MOST_PITCH, MOST_ZOOM, Camera
from beamwright.scene.projection import measure_frame
from beamwright.scene.view import Mode, View

VIEW_NAMES: dict[Mode, str] = {"3d": "3D", "top": "Top", "side": "Side"}
NO_3D = "This browser cannot draw 3D just now. The top and side views show everything."

_ZOOM_STEP = 2**0.5
_MOST_REMEMBERED = 300


class CameraControl:
    """Holds a camera. `name` is what the tab remembers it by, and `make_view` gives its view."""

    def __init__(
        self, context: Context, name: str, opening: Camera, make_view: Callable[[Camera], View]
    ) -> None:
        self._context, self._name, self._make_view = context, name, make_view
        self.opening = opening
        self._camera = _read_camera(context.store.cameras.get(name, "")) or opening
        self.shows_all_buttons = False  # a narrow screen keeps the rarer ones folded away

    @property
    def camera(self) -> Camera:
        """The camera as chosen, except that a flat view stands in where there is no WebGL."""
        is_refused = self._camera.mode == "3d" and not self._context.can_draw_3d
        return self._camera._replace(mode="top") if is_refused else self._camera

    @property
    def view(self) -> View:
        return self._make_view(self.camera)

    @property
    def is_moved(self) -> bool:
        return self._camera != self.opening

    @property
    def can_draw_3d(self) -> bool:
        return self._context.can_draw_3d

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "view": self._choose_view,
            "swing": lambda quarters: self._orbit(90 * int(quarters), 0),
            "orbit": lambda degrees: self._orbit(*map(int, degrees.split())),
            "zoom": lambda steps: self._zoom(int(steps)),
            "camera": self._take_gesture,
            "camera-reset": lambda _: self._reset(),
            "camera-buttons": lambda _: self._toggle_buttons(),
        }

    def set_cut(self, layers: int) -> None:
        self._move(self._camera._replace(cut=layers))

    def follow(self, point: tuple[float, float]) -> None:
        """Pan just far enough that this point of the picture is in view."""
        camera, (width, height, _) = self._camera, measure_frame(self.view)
        if camera.zoom > 1:
            x, y = (
                _clamp(pan, length / 2 - at, max(length / camera.zoom / 2 - 0.6, 0))
                for pan, at, length in zip(camera.pan, point, (width, height), strict=True)
            )
            self._move(camera._replace(pan=(x, y)))

    def _choose_view(self, name: str) -> None:
        """Go to the view of this name or, without one, to the next."""
        modes = [mode for mode in VIEW_NAMES if mode != "3d" or self.can_draw_3d]
        following = modes[(modes.index(self.camera.mode) + 1) % len(modes)]
        mode = next((each for each in VIEW_NAMES if each == name), following)
        if mode not in modes:
            self._context.notice = NO_3D
        elif self.view.tall:
            self._move(self._camera._replace(mode=mode, zoom=1))
            self._context.status = f"{VIEW_NAMES[mode]} view."

    def _orbit(self, yaw: int, pitch: int) -> None:
        camera, view = self._camera, self.view
        if view.is_3d:
            self._move(camera._replace(yaw=camera.yaw + yaw, pitch=camera.pitch + pitch))
        elif view.tall and yaw:
            self._move(camera._replace(yaw=camera.yaw + (90 if yaw > 0 else -90)))
        if self.view.quarter != view.quarter:
            self._context.status = f"View turned to {self.view.quarter * 90}°."

    def _zoom(self, steps: int) -> None:
        self._move(self._camera._replace(zoom=self._camera.zoom * _ZOOM_STEP**steps))
        self._context.status = f"Zoom {self._camera.zoom:.0%}."

    def _take_gesture(self, text: str) -> None:
        """Take the yaw, pitch, zoom and pan at which a drag, a pinch or the wheel came to rest."""
        yaw, pitch, zoom, x, y = map(float, text.split())
        self._move(self._camera._replace(yaw=round(yaw), pitch=round(pitch), zoom=zoom, pan=(x, y)))

    def _reset(self) -> None:
        self._move(self.opening)
        self._context.status = "The view is as it opened."

    def _toggle_buttons(self) -> None:
        self.shows_all_buttons = not self.shows_all_buttons

    def _move(self, camera: Camera) -> None:
        """Set the camera, within its limits. The picture's edge never comes past where it began."""
        self._camera = camera = _limit(camera)
        spare = [length * (1 - 1 / camera.zoom) / 2 for length in measure_frame(self.view)[:2]]
        x, y = (round(_clamp(pan, 0, most), 3) for pan, most in zip(camera.pan, spare, strict=True))
        self._camera = camera._replace(pan=(x, y))
        cameras = self._context.store.cameras
        cameras.pop(self._name, None)
        if self.is_moved:
            cameras[self._name] = _write_camera(self._camera)
        if len(cameras) > _MOST_REMEMBERED:
            del cameras[next(iter(cameras))]


def _clamp(value: float, middle: float, reach: float) -> float:
    return min(max(value, middle - reach), middle + reach)


def _limit(camera: Camera) -> Camera:
    zoom = 1 if camera.zoom < 1.02 else MOST_ZOOM if camera.zoom > MOST_ZOOM - 0.02 else camera.zoom
    pitch = min(max(camera.pitch, LEAST_PITCH), MOST_PITCH)
    return camera._replace(yaw=camera.yaw % 360, pitch=pitch, zoom=round(zoom, 3))


def _write_camera(camera: Camera) -> str:
    mode, yaw, pitch, zoom, (x, y), cut = camera
    return f"{mode} {yaw} {pitch} {zoom} {x} {y} {cut}"


def _read_camera(text: str) -> Camera | None:
    try:
        name, yaw, pitch, zoom, x, y, cut = text.split()
        (mode,) = (each for each in VIEW_NAMES if each == name)
        pan = (float(x), float(y))
        camera = Camera(mode, int(yaw), int(pitch), float(zoom), pan, int(cut))
    except ValueError:
        return None
    return _limit(camera) if all(map(math.isfinite, (camera.zoom, *pan))) else None
