"""Renders the buttons that work the camera: the three views, the slices, orbit and zoom."""

from functools import lru_cache

from beamwright.app.play.camera_control import VIEW_NAMES, CameraControl
from beamwright.app.ui.elements import Element, button, el, icon, icon_button
from beamwright.scene.camera import LEAST_PITCH, MOST_PITCH, MOST_ZOOM, Camera
from beamwright.scene.view import Mode, View

_GROUP: dict[str, object] = {"role": "group", "aria-label": "View"}


def render_view_bar(control: CameraControl, slices: Element | None = None) -> Element:
    """Return the bar. `slices` takes the place of the usual buttons for going through them."""
    camera, view = control.camera, control.view
    reset = _render_reset_button(is_moved=control.is_moved)
    if not view.tall:
        return el("div.view-bar", *_render_zoom_buttons(camera), reset, attrs=_GROUP)
    return el(
        "div.view-bar",
        _render_view_buttons(view.mode, can_draw_3d=control.can_draw_3d),
        slices or _render_slice_buttons(view),
        _render_camera_buttons(camera, is_unfolded=control.shows_all_buttons),
        reset,
        attrs=_GROUP,
    )


def describe_slice(view: View) -> str:
    if view.is_3d:
        return f"Showing {view.top + 1} of {view.layers} layers"
    return f"{'Row' if view.is_side else 'Layer'} {view.slice + 1} of {view.grid_size[2]}"


@lru_cache(maxsize=8)
def _render_view_buttons(shown: Mode, *, can_draw_3d: bool) -> Element:
    buttons = (
        button(
            "view",
            f"view {mode}",
            name,
            attrs={
                "data-view": mode,
                "aria-pressed": "true" if mode == shown else "false",
                "aria-disabled": None if mode != "3d" or can_draw_3d else "true",
            },
        )
        for mode, name in VIEW_NAMES.items()
    )
    return el("div.views", *buttons)


@lru_cache(maxsize=16)
def _render_slice_buttons(view: View) -> Element:
    number, count = (view.top if view.is_3d else view.slice) + 1, view.grid_size[2]
    if view.is_3d:
        noun, less, more = "layers", "Cut away a layer", "Bring back a layer"
    elif view.is_side:
        noun, less, more = "row", "Row behind", "Row in front"
    else:
        noun, less, more = "layer", "Layer below", "Layer above"
    return el(
        "div.slices",
        icon_button("cut 1", "cut", less, enabled=number > 1),
        el("span", el("small", f"{noun} "), f"{number}/{count}"),
        icon_button("cut -1", "cut-back", more, enabled=number < count),
    )


@lru_cache(maxsize=16)
def _render_camera_buttons(camera: Camera, *, is_unfolded: bool) -> Element:
    is_3d, pitch = camera.mode == "3d", camera.pitch
    fold = {"aria-label": "More camera buttons", "aria-expanded": str(is_unfolded).lower()}
    return el(
        "div.camera",
        icon_button("orbit 30 0", "swing", "Turn the view clockwise"),
        icon_button("orbit -30 0", "swing-back", "Turn the view anticlockwise"),
        button("round.fold", "camera-buttons", icon("more"), attrs=fold),
        el(
            "div.rarer" + ".unfolded" * is_unfolded,
            icon_button(
                "orbit 0 15", "raise", "Look from higher", enabled=is_3d and pitch < MOST_PITCH
            ),
            icon_button(
                "orbit 0 -15", "lower", "Look from lower", enabled=is_3d and pitch > LEAST_PITCH
            ),
            *_render_zoom_buttons(camera),
        ),
    )


def _render_zoom_buttons(camera: Camera) -> tuple[Element, Element]:
    return (
        icon_button("zoom -1", "zoom-out", "Zoom out", enabled=camera.zoom > 1),
        icon_button("zoom 1", "zoom-in", "Zoom in", enabled=camera.zoom < MOST_ZOOM),
    )


@lru_cache(maxsize=2)
def _render_reset_button(*, is_moved: bool) -> Element:
    return icon_button("camera-reset", "fit", "Restore the view", enabled=is_moved)
