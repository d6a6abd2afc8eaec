"""Defines the pieces that only filter, reflect or split the light that meets them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from beamwright.optics import colors
from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import COMPASS, DIRECTIONS, Direction, step_around, upright_circle
from beamwright.optics.reflection import Outgoing, filter_beam
from beamwright.pieces.appearance import color_initial
from beamwright.pieces.mechanics import (
    Hit,
    classify_color,
    list_loop_case,
    list_multi_case,
    list_tint_cases,
    name_mechanics,
)
from beamwright.pieces.piece import Piece, Properties
from beamwright.pieces.properties import COLOR
from beamwright.pieces.wording import (
    LETS_THROUGH,
    REFLECTS,
    STOPS,
    Effect,
    describe_tint,
    name_primaries,
)


@dataclass(frozen=True)
class Tinted(Piece):
    properties: ClassVar[Properties] = {"color": COLOR}

    color: Color

    @property
    def label(self) -> str:
        return f"{COLOR_NAMES[self.color]} {self.noun}"

    @property
    def glyph(self) -> str:
        return color_initial(self.color) + (self.symbol or self.kind[0])


class Glass(Tinted):
    kind = noun = "glass"
    description = "Lets its own colours through, and stops the rest."
    is_building_block = True
    is_obstacle = True
    has_mount = False
    symbol = "="

    @property
    def climbable(self) -> bool:
        return True

    @property
    def blocks_sight(self) -> bool:
        return True

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(heading, color, self.color)

    def describe(self) -> str:
        return describe_tint(self.color, LETS_THROUGH, STOPS)

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return name_mechanics("glass", *list_tint_cases(self.color, hits))


class Pane(Glass):
    kind = noun = "pane"
    description = "Lets only its own colours through, like glass, but is too thin to climb."
    may_be_footing = True
    symbol = ":"

    @property
    def climbable(self) -> bool:
        return False


class MirrorBlock(Tinted):
    kind = "mirror_block"
    noun = "mirror block"
    description = "Reflects its own colours, and stops the rest."
    is_building_block = True
    symbol = "#"

    @property
    def opaque(self) -> bool:
        return True

    @property
    def bounced_color(self) -> Color:
        return self.color

    def describe(self) -> str:
        return describe_tint(self.color, REFLECTS, STOPS)

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return name_mechanics(self.kind, *list_tint_cases(self.color, hits), *list_loop_case(hits))


class Prism(Piece):
    kind = noun = "prism"
    description = "Splits mixed light into its colours."
    symbol = "<|"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return _fan_out(heading, color)

    def list_details(self) -> list[str]:
        return ["Pure red, green or blue goes straight through."]

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        if not colors.is_mix(color):
            return super().list_effects(heading, color)
        parts = "six colours" if color == colors.WHITE else name_primaries(color)
        return [Effect(f"splits {{}} into {parts}", color)]

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        shades = map(classify_color, {hit.color for hit in hits})
        return name_mechanics(self.kind, *shades, *list_multi_case(hits))


def _spread(color: Color) -> list[tuple[int, Color]]:
    """Return each beam that a prism makes, as its turn to the left in 45° steps and its colour."""
    if color == colors.WHITE:
        parts = (colors.RED, colors.YELLOW, colors.GREEN, colors.CYAN, colors.BLUE, colors.MAGENTA)
        return list(zip((3, 2, 1, -1, -2, -3), parts, strict=True))
    if colors.is_mix(color):
        return list(zip((1, -1), colors.primaries_of(color), strict=True))
    return [(0, color)]


@cache
def _fan_out(heading: Direction, color: Color) -> Outgoing:
    leftwards = upright_circle(DIRECTIONS["N" if heading[1] else "E"]) if heading[2] else None
    circle = leftwards or COMPASS[::-1]
    return tuple((step_around(circle, heading, eighths), part) for eighths, part in _spread(color))
