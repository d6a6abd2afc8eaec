"""Defines an occurrence of a mechanic, and names the cases of colour that mechanics tell apart."""

from collections.abc import Collection
from typing import NamedTuple

from beamwright.optics.colors import WHITE, Color, is_mix
from beamwright.optics.geometry import Cell


class Occurrence(NamedTuple):
    """Records one use of a mechanic. Equal ones count once, however often they are seen."""

    mechanic: str
    cell: Cell | None = None  # of the piece that shows it
    other: object = None  # what else tells it apart, such as a face or a pair of them


def classify_color(color: Color) -> str:
    """Return whether a colour is "primary", "secondary" or "white"."""
    return "white" if color == WHITE else "secondary" if is_mix(color) else "primary"


def color_case(beam: Color, tint: Color) -> str:
    """Return the name of the case in which a beam of one colour meets a tint of another."""
    if tint == WHITE:
        return "white"
    if beam == tint:
        return "same"
    if not beam & tint:
        return "blocks"
    if beam == WHITE:
        return "from_white"
    if not is_mix(beam):
        return "primary_in_secondary"
    return "overlap" if is_mix(tint) else "primary_from_secondary"


def mix_case(colors: Collection[Color]) -> str | None:
    """Return the name of the case in which these distinct colours mix.

    White among primaries alone is no case, since they add nothing to it.
    """
    shades = set(map(classify_color, colors))
    if len(colors) == 1:
        return "same_color"
    if "secondary" in shades:
        return "mix_primary_secondary"
    if shades == {"primary"}:
        return "mix_two_primaries" if len(colors) == 2 else "mix_three_primaries"
    return None
