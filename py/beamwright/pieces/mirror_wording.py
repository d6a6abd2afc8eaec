"""Says what a flat mirror does to light, whether it is a Classic one or stands in a holder."""

from beamwright.optics.colors import BLACK, WHITE, Color
from beamwright.optics.geometry import Direction, dot
from beamwright.pieces.wording import (
    LETS_THROUGH,
    REFLECTS,
    STOPS,
    Effect,
    describe_tint,
    name_primaries,
)

_ON_EDGE = {LETS_THROUGH: "lets {} slip along its edge", STOPS: "stops {} at its edge"}


def describe_face(coating: Color) -> str:
    if coating == BLACK:
        return "Reflects light, and lets it through too."
    if coating == WHITE:
        return "Reflects light off both sides."
    return describe_tint(coating, REFLECTS, LETS_THROUGH)


def describe_edge(coating: Color) -> str:
    passing = "Light" if coating in (BLACK, WHITE) else f"Only {name_primaries(coating)}"
    return f"{passing} can slip along its edge."


def mark_edge_effects(effects: list[Effect], heading: Direction, normal: Direction) -> list[Effect]:
    """Return the effects, reworded if the beam meets the mirror's edge and not its face."""
    if dot(heading, normal):
        return effects
    return [Effect(_ON_EDGE[phrase], color) for phrase, color in effects]
