"""Renders the four buttons that make a chamber's walker step."""

from functools import lru_cache

from beamwright.app.play.game import Game
from beamwright.app.play.walking import step_towards
from beamwright.app.ui.elements import Element, button, el, icon
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.walkers import STEPS

HINTED_STEP_ID = "hinted-step"
_PAD = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def render_step_pad(game: Game, view: View) -> Element:
    terrain, walker = game.terrain, game.walker
    barred = frozenset(name for name, way in STEPS.items() if terrain.find_step_fault(walker, way))
    return _render_pad(view, barred, game.hinter.press)


@lru_cache(maxsize=64)
def _render_pad(view: View, barred: frozenset[str], press: str | None) -> Element:
    buttons = []
    for name, offsets in _PAD.items():
        action = step_towards(view, *offsets)
        hinted = str(action) == press
        attrs = {
            "data-action": str(action),
            "aria-label": f"Step {speech.name_direction(view, STEPS[action.option])}",
            "aria-disabled": "true" if action.option in barred else None,
            "id": HINTED_STEP_ID if hinted else None,
        }
        style = f"action.step.{name}" + ".slanted" * view.tall + ".hinted" * hinted
        buttons.append(button(style, f"act {action}", icon("next"), attrs=attrs))
    return el("div.pad", *buttons, attrs={"role": "group", "aria-label": "Steps"})
