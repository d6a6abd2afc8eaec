"""Renders what helps to read the top and side views: layer numbers, and a key to the signs."""

from functools import lru_cache

from beamwright.app.ui.elements import Element, el
from beamwright.scene.view import View

_SIGNS = ("b.offset", "+1"), ("b.offset", "−1"), ("i.towards", ""), ("i.away", "")
_FROM_TOP = ("above", "below", "going up", "going down")
_FROM_SIDE = ("in front", "behind", "towards you", "away")


@lru_cache(maxsize=8)
def render_layer_numbers(view: View) -> Element | None:
    if not view.is_side:
        return None
    numbers = (el("span", str(layer)) for layer in range(view.layers, 0, -1))
    return el("div.layer-numbers", *numbers, attrs={"aria-hidden": "true"})


@lru_cache(maxsize=8)
def render_slice_key(view: View) -> Element | None:
    """Return the key, unless the view has no other slices for signs to point to."""
    if view.is_3d or view.grid_size[2] == 1:
        return None
    meanings = zip(_SIGNS, _FROM_SIDE if view.is_side else _FROM_TOP, strict=True)
    entries = (el("span", el(*sign), meaning) for sign, meaning in meanings)
    return el("p.slice-key", *entries, attrs={"aria-hidden": "true"})
