"""Turns a piece's look into markup: its mount, its drawing, and the signs that it carries."""

import json
import math
from collections.abc import Iterator

from beamwright.pieces import Spot
from beamwright.pieces.appearance import Traits
from beamwright.scene.types import Look
from beamwright.svg.drawings import CORNER, DRAWINGS, GENERIC, HOLD, MOUNTS, SPECTRUM, Drawing
from beamwright.svg.markup import at, disc, label, line, path, pill, rotate, tag, tint
from beamwright.svg.palette import INK, LIGHT, NONE, PULLS, STEEL, TONE, WARNING, WELL, WHITE

_PIP_PLACES = {"red": (0, -13.8), "green": (-12, 6.9), "blue": (12, 6.9)}
_PIPS = {
    "lit": disc(9.8, TONE),
    "wanted": disc(8, NONE, TONE, 3.8),
    "extra": line("M-6-6L6 6M-6 6L6-6", TONE, 4.6),
    "unused": disc(2.8, "#3d4860"),
}
_STAR = "".join(rotate(-60 * i, line("M0-7v-12", tone, 6)) for i, tone in enumerate(SPECTRUM))
_SIGN_RADIUS = 27
_SMOKED = "#33466e"
_PORTAL_TONES = (*PULLS.values(), "#d6dcea")
_TRIGGER = path("M0-50L50 0 0 50-50 0z", "url(#metal)", "#8492ad", 1.8)
_CASING = path("M18-43l25 25v36L18 43h-36l-25-25v-36l25-25z", "url(#metal)", "#8492ad", 1.8)


class Sprites:
    """Defines each distinct drawing once, however often it is used."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._looks: dict[Look, tuple[str, str]] = {}

    def use(self, markup: str) -> str:
        if not markup:
            return ""
        return tag("use", href="#" + self._ids.setdefault(markup, f"s{len(self._ids)}"))

    def draw_look(self, look: Look) -> tuple[str, str]:
        """Return the mount, which lies under the light, and the piece, which lies over it."""
        if look not in self._looks:
            traits: Traits = json.loads(look)
            self._looks[look] = self.use(_draw_mount(traits)), self.use(self._draw_piece(traits))
        return self._looks[look]

    def list_definitions(self) -> Iterator[str]:
        return (tag("g", markup, id=name) for markup, name in self._ids.items())

    def _draw_piece(self, traits: Traits) -> str:
        if traits["kind"] == Spot.kind:  # it is empty, or it would look like its content
            return ""
        drawing, facing = _choose_drawing(traits), traits.get("facing", (0, 0, 0))
        x, y, z = facing
        if traits["kind"] == "support" and z < 0:  # it has two faces: show the upper one
            x, y, z = -x, -y, -z
        degrees = math.degrees(math.atan2(y, x))
        aimed = rotate(degrees, drawing.aimed) if x or y else ""
        body = rotate(degrees, drawing.body) if drawing.turns else self.use(drawing.body)
        if drawing.sign:
            sign_x, sign_y, radius = drawing.sign
            rising = drawing.sign == CORNER and x == y != 0  # then a mirror is in that corner
            body += self._draw_sign(traits, -sign_x if rising else sign_x, sign_y, radius)
        if traits["kind"] == "receiver":
            body = _add_casing(traits, body)
        elif drawing is GENERIC:
            body += label(traits["kind"][:1].upper(), 32, WHITE)
        parts = (
            *_draw_leads(traits),
            aimed,
            body,
            *self._draw_keys(traits),
            *_draw_badges(traits, z),
        )
        whole = tint(_choose_tone(traits, drawing), *parts)
        return at(0, 0, whole, scale=0.88) if traits.get("mount") in ("slot", "carrier") else whole

    def _draw_sign(self, traits: Traits, x: float, y: float, radius: float) -> str:
        """Draw a colour's three pips, or a star for any colour, in a dark disc."""
        states = zip(_PIP_PLACES.items(), traits.get("pips", ()), strict=False)
        pips = (at(*place, tint(LIGHT[name], _PIPS[state])) for (name, place), state in states)
        if not (marks := _STAR if traits.get("any") else "".join(pips)):
            return ""
        sign = disc(_SIGN_RADIUS, WELL, f"{WHITE}/.2", 2) + marks
        return at(x, y, self.use(sign), scale=radius / _SIGN_RADIUS)

    def _draw_keys(self, traits: Traits) -> Iterator[str]:
        keys = traits.get("keys", ()) if traits.get("on") else ()
        for number, key in enumerate(keys):
            radius = min(15, 35 / len(keys))
            yield self._draw_sign(key, 1.1 * radius * (2 * number + 1 - len(keys)), 8, radius)


def draw_warning(strokes: str) -> str:
    return at(32, -32, disc(15.5, WARNING, INK), line(strokes, INK, 5.2))


def _draw_mount(traits: Traits) -> str:
    dial = at(0, 0, MOUNTS["dial"], scale=0.86) if traits.get("dial") else ""
    return MOUNTS.get(traits.get("mount", ""), "") + dial


def _choose_drawing(traits: Traits) -> Drawing:
    x, y, z = traits.get("facing", (0, 0, 0))
    variants = {
        traits.get("state"): True,
        "off": traits.get("on") is False,
        "gun": traits.get("gun"),
        "repelling": traits.get("pull", 0) < 0,
        "tilted white": z and (x or y) and traits.get("color") == "white",
        "tilted": z and (x or y),
        "level": z,
        "black": traits.get("black"),
        "white": traits.get("color") == "white",
        "empty": "color" not in traits,
    }
    names = (f"{traits['kind']} {variant}" for variant, holds in variants.items() if holds)
    return DRAWINGS.get(next(filter(DRAWINGS.__contains__, names), traits["kind"]), GENERIC)


def _choose_tone(traits: Traits, drawing: Drawing) -> str:
    if "pair" in traits:
        return _PORTAL_TONES[traits["pair"] % len(_PORTAL_TONES)]
    if "pull" in traits:
        return PULLS[traits["pull"]]
    return _SMOKED if traits.get("black") else LIGHT.get(traits.get("color", ""), drawing.tone)


def _add_casing(traits: Traits, eye: str) -> str:
    """Add a casing to a receiver that absorbs its light. A trigger's casing is a diamond."""
    if traits["goal"] == "off":
        eye += line("M-33 33L33-33", WELL, 10) + line("M-33 33L33-33", WHITE, 5.2)
    if traits["goal"] == "none":
        eye = _TRIGGER + at(0, 0, eye, scale=0.76)
    elif traits["solid"]:
        eye = _CASING + at(0, 0, eye, scale=0.92)
    return at(0, 0, eye, scale=0.72 if "facing" in traits else 0.8 if "mount" in traits else 1)


def _draw_leads(traits: Traits) -> Iterator[str]:
    """Draw a wire's runs to its neighbours. A run to another layer is shown as a ring."""
    for x, y, z in traits.get("leads", ()):
        run = line(f"M0 0L{50 * x} {50 * y}", TONE, 5, "7 7.5")
        yield disc(16, NONE, TONE, 3, "3 7") if z else run


def _draw_badges(traits: Traits, tilt: float) -> Iterator[str]:
    if "pair" in traits:
        yield label(str(traits["pair"] + 1), 22, WHITE)
    if traits.get("hold"):
        yield at(-31, 31, HOLD)
    if tilt and traits["kind"] == "support":
        if "color" not in traits:  # from above, these two are nearly alike
            yield at(22, 38, pill("splitter" if traits.get("black") else "empty", STEEL))
    elif tilt:
        yield at(34, 38, pill("up" if tilt > 0 else "down", STEEL))
    if traits.get("state") == "wrong":
        yield draw_warning("M0-7.5v8.5M0 8v.1")
