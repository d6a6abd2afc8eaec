"""Renders the four buttons that make a chamber's walker step, and the one that loads its gun."""

from functools import lru_cache

from beamwright.app.play.forecast import find_leaps, measure_drop
from beamwright.app.play.game import Game
from beamwright.app.play.gun import find_loaded_end, find_other_end
from beamwright.app.play.views.aim_icons import draw_arrow
from beamwright.app.play.views.marks import choose_end_style
from beamwright.app.play.walking import step_towards
from beamwright.app.ui.elements import Element, button, el, icon
from beamwright.pieces.gun_ends import END_NAMES
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.walkers import STEPS, Trail

HINTED_STEP_ID = "hinted-step"
_PAD = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def render_step_pad(game: Game, view: View) -> Element:
    terrain, walker = game.terrain, game.walker
    leaps = find_leaps(terrain, walker)
    buttons = []
    for offsets in _PAD.values():
        action = step_towards(view, *offsets)
        buttons.append(
            _render_step(
                view,
                offsets,
                leaps.get(action.option, ()),
                is_barred=bool(terrain.find_step_fault(walker, STEPS[action.option])),
                is_hinted=str(action) == game.hinter.press,
            )
        )
    if game.has_surfaces:
        loaded = find_loaded_end(game) if walker.gun else None
        buttons.append(_render_gun(loaded, game.state.active))
    return el("div.pad", *buttons, attrs={"role": "group", "aria-label": "Steps"})


@lru_cache(maxsize=64)
def _render_step(
    view: View, offsets: tuple[int, int], leap: Trail, *, is_barred: bool, is_hinted: bool
) -> Element:
    """Return a step's button. It warns of a `leap`, since a finger cannot hover to look first."""
    action = step_towards(view, *offsets)
    way = STEPS[action.option]
    name, warning, badge = speech.name_direction(view, way), None, None
    if None in leap:
        warning, badge = "Leads into a portal", el("span.leap", icon("enter"))
    elif drop := measure_drop(leap):
        warning = f"Drops {speech.count(drop, 'layer')}"
        badge = el("span.leap", icon("use-down"), str(drop))
    attrs = {
        "data-action": str(action),
        "data-preview": "",
        "aria-label": f"Step {name}",
        "aria-disabled": "true" if is_barred else None,
        "title": warning,
        "id": HINTED_STEP_ID if is_hinted else None,
    }
    word = el("span", name.capitalize()) if view.is_side and offsets[1] else None
    style = "action.step" + ".hinted" * is_hinted
    return button(style, f"act {action}", draw_arrow(view, way), word, badge, attrs=attrs)


@lru_cache(maxsize=8)
def _render_gun(loaded: str | None, owner: int) -> Element:
    """Return the button that shows which end a tap on a face fires, and loads the other."""
    ends = (
        el(f"b.{choose_end_style(name, owner)}" + ".loaded" * (name == loaded), name)
        for name in END_NAMES
    )
    label = f"End {loaded} is loaded. Load {find_other_end(loaded)}" if loaded else "No gun yet"
    attrs = {"aria-label": label, "title": label, "aria-disabled": None if loaded else "true"}
    return button("action.gun", "load", *ends, attrs=attrs)
