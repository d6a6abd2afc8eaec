"""Names the mechanics that are shown when light meets a piece.

A mechanic's id is a family and a case, as in `glass.from_white`. A tint is the colour of a piece
that filters or reflects light.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from beamwright.optics.colors import BLACK, WHITE, Color, is_mix
from beamwright.optics.geometry import Direction, dot

_FACE_CASES = {
    "same": "same",
    "primary_in_secondary": "same",
    "blocks": "passes",
    "primary_from_secondary": "primary_from_secondary",
    "overlap": "overlap",
}


class Hit(NamedTuple):
    """Describes a beam as a piece meets it."""

    heading: Direction
    color: Color
    closed: bool  # whether its path is a loop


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


def _list_mirror_cases(mirror: Color, facing: Direction, hits: Sequence[Hit]) -> Iterator[str]:
    coating = {WHITE: "white", BLACK: "black"}.get(mirror, "color")
    on_face = [hit for hit in hits if dot(hit.heading, facing)]
    for hit in hits:
        side = "face" if dot(hit.heading, facing) else "edge"
        if coating != "color":
            yield f"{coating}_{side}"
        elif side == "edge":
            yield f"color_edge_{color_case(hit.color, mirror)}"
        elif hit.color == WHITE:
            yield f"color_face_white_{classify_color(mirror)}"
        else:
            yield f"color_face_{_FACE_CASES[color_case(hit.color, mirror)]}"
    if on_face[1:]:
        yield f"{coating}_face_multi"
    if any(hit.closed for hit in (hits if coating == "black" else on_face)):
        yield f"{coating}_face_loop"


def list_mirror_mechanics(mirror: Color, facing: Direction, hits: Sequence[Hit]) -> list[str]:
    """Return the mechanics that a flat mirror shows. All count as a support's."""
    return name_mechanics("support", *_list_mirror_cases(mirror, facing, hits))


def list_tint_cases(tint: Color, hits: Sequence[Hit]) -> list[str]:
    """Return the cases in which these beams meet a tint."""
    colors = {hit.color for hit in hits}
    return [*(color_case(color, tint) for color in colors), *list_multi_case(hits)]


def list_multi_case(hits: Sequence[Hit]) -> list[str]:
    return ["multi"] if len(hits) > 1 else []


def list_loop_case(hits: Sequence[Hit]) -> list[str]:
    return ["loop"] if any(hit.closed for hit in hits) else []


def name_mechanics(family: str, *cases: str | None) -> list[str]:
    return [f"{family}.{case}" for case in cases if case]
