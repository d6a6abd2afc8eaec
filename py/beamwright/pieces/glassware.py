"""Glass, panes, mirror blocks and prisms. None of them ever changes."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from beamwright.optics import colors
from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import COMPASS, DIRECTIONS, Direction, step_around, upright_circle
from beamwright.optics.reflection import Outgoing, filter_beam
from beamwright.pieces.piece import Piece, Properties
from beamwright.pieces.properties import COLOR


@dataclass(frozen=True)
class Tinted(Piece):
    properties: ClassVar[Properties] = {"color": COLOR}

    color: Color

    @property
    def label(self) -> str:
        return f"{COLOR_NAMES[self.color]} {self.noun}"


class Glass(Tinted):
    kind = noun = "glass"
    description = "Lets its own colours through, and absorbs the rest."
    is_building_block = True

    @property
    def climbable(self) -> bool:
        return True

    @property
    def blocks_sight(self) -> bool:
        return True

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(heading, color, self.color)


class Pane(Glass):
    kind = noun = "pane"
    description = "Thin glass: lets its own colours through, from any side."

    @property
    def climbable(self) -> bool:
        return False


class MirrorBlock(Tinted):
    kind = "mirror_block"
    noun = "mirror block"
    description = (
        "Bounces its own colours: off a flat wall at the equal angle, "
        "and straight back from a corner."
    )
    is_building_block = True

    @property
    def opaque(self) -> bool:
        return True

    @property
    def bounced_color(self) -> Color:
        return self.color

    def effect(self, heading: Direction, color: Color) -> str:
        kept, lost = color & self.color, color & ~self.color
        if not kept:
            return "absorbed"
        rest = f", {COLOR_NAMES[lost]} absorbed" if lost else ""
        return f"{COLOR_NAMES[kept]} reflected{rest}"


class Prism(Piece):
    kind = noun = "prism"
    description = "Splits a mixed beam into its two primaries, and white into six colours."

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return _fan_out(heading, color)

    def effect(self, heading: Direction, color: Color) -> str:
        if not colors.is_mix(color):
            return super().effect(heading, color)
        return ", ".join(
            f"{COLOR_NAMES[part]} {abs(eighths) * 45}° {'left' if eighths > 0 else 'right'}"
            for eighths, part in _spread(color)
        )


def _spread(color: Color) -> list[tuple[int, Color]]:
    """Return each colour that a prism makes, after the eighths of a circle that it turns left."""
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
