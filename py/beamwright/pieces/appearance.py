"""Defines the terms in which a piece says how it looks, in a picture and in a terminal."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from beamwright.optics.colors import ANY, BLACK, COLOR_NAMES, PRIMARIES, WHITE, Color
from beamwright.optics.geometry import Direction

_PIPS = {(True, True): "lit", (True, False): "wanted", (False, True): "extra"}
_ARROWS = {
    (0, -1): "^",
    (1, 0): ">",
    (0, 1): "v",
    (-1, 0): "<",
    (1, -1): "↗",
    (1, 1): "↘",
    (-1, 1): "↙",
    (-1, -1): "↖",
}


class Traits(TypedDict, total=False):
    """Says how one piece is to be drawn."""

    kind: str
    form: str  # `block`, `ball` or `open`
    plain: bool  # with height: it need not show through blocks
    afloat: bool  # with height: it stands on no post
    mount: Literal["dial", "plate", "slot", "carrier", "gear"]
    dial: bool  # it is in a slot or on a carrier, and can be turned too
    facing: tuple[float, float, float]  # at its true angle
    color: str
    black: bool
    any: bool
    pips: list[str]  # for red, green and blue: `lit`, `wanted`, `extra` or `unused`
    state: str  # a receiver is `active`, `wrong` or `dark`
    quiet: bool  # a `wrong` receiver that gets no warning sign
    goal: str
    solid: bool  # a receiver that absorbs
    on: bool
    hold: bool
    pull: int
    leads: Sequence[Direction]
    pair: int
    gun: bool  # a chest with a portal gun in it
    keys: list["Traits"]


def describe_color(color: Color, seen: Color | None = None) -> Traits:
    """Return the traits that show a colour: its name, and a pip (a dot) for each primary.

    If `seen` is given, the pips show which primaries that light has, lacks or has too many of.
    """
    if color == ANY:
        return {"color": COLOR_NAMES[seen or WHITE], "any": True}
    if color == BLACK:
        return {"black": True}
    light = color if seen is None else seen
    pips = [_PIPS.get((bool(color & bit), bool(light & bit)), "unused") for bit in PRIMARIES]
    return {"color": COLOR_NAMES[color], "pips": pips}


def color_initial(color: Color | None) -> str:
    """Return a colour's initial: `_` for no mirror, `k` for black and `a` for any."""
    return "_" if color is None else COLOR_NAMES.get(color, "any" if color else "k")[0]


def arrow(facing: Direction) -> str:
    return _ARROWS[facing[:2]] if not facing[2] else "↑" if facing[2] > 0 else "↓"


def stroke(heading: Direction) -> str:
    x, y, z = heading
    return "*" if z else "|" if not x else "-" if not y else "\\" if x == y else "/"
