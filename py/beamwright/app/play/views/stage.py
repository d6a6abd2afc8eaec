"""Renders the stage: the picture of a board, with whatever lies over it, under a camera."""

import json
from collections.abc import Sequence
from functools import lru_cache

from beamwright.app.ui.elements import Child, Element, el
from beamwright.scene.camera import LEAST_PITCH, MOST_PITCH, MOST_ZOOM, Camera
from beamwright.scene.projection import measure_frame
from beamwright.scene.types import Look
from beamwright.scene.view import View

_LONGEST_WITHOUT_ZOOM = 10  # cells


def has_camera(view: View) -> bool:
    """Return whether a board in play can be zoomed. Over any other, a pinch zooms the page."""
    return view.tall or max(view.columns, view.rows) > _LONGEST_WITHOUT_ZOOM


def render_stage(
    view: View,
    camera: Camera | None,
    looks: Sequence[Look],
    *overlays: Child,
    cleared: bool = False,
) -> Element:
    """Return the stage. `looks` are those that the painter should have ready."""
    width, height, _ = measure_frame(view)
    style = {"--columns": width, "--rows": height}
    if camera:
        style |= {"--zoom": camera.zoom, "--pan-x": camera.pan[0], "--pan-y": camera.pan[1]}
    bench = el(
        "div.bench" + ".cleared" * cleared,
        None if view.is_3d else ["board", {"looks": looks}],
        *overlays,
        attrs={"style": style},
    )
    is_zoomed = camera is not None and camera.zoom > 1
    return el(
        "div.stage" + ".in-3d" * view.is_3d + ".zoomed" * is_zoomed,
        ["space", {"looks": looks}] if view.is_3d else None,
        bench,
        attrs={"data-camera": _describe_camera(camera) if camera else None},
    )


@lru_cache(maxsize=4)
def _describe_camera(camera: Camera) -> str:
    """Return what `web/src/camera-gestures.js` needs to move the camera from here."""
    return json.dumps(
        {
            "yaw": camera.yaw,
            "pitch": camera.pitch,
            "zoom": camera.zoom,
            "pan": camera.pan,
            "pitches": (LEAST_PITCH, MOST_PITCH),
            "mostZoom": MOST_ZOOM,
        }
    )
