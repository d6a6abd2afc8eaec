"""Defines the bender, a mirror at a half step, which joins straight beams to diagonal ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from beamwright.optics.colors import Color
from beamwright.optics.geometry import COMPASS, HALF_STEPS, Direction, opposite, step_around
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.mechanics import Hit
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, Directions
from beamwright.pieces.schedules import list_both_ways

_CIRCLE = tuple(HALF_STEPS.values())
_TURNS = list_both_ways("turn")


@dataclass(frozen=True)
class Bender(Piece):
    kind = noun = "bender"
    description = "Reflects light from a row or column to a diagonal, or the reverse."
    properties: ClassVar[Properties] = {
        "facing": Directions("bender's facing", HALF_STEPS),
        "turn": FLAG,
    }
    two_sided = True
    level_format = 2

    facing: Direction = HALF_STEPS["NNE"]
    turn: bool = False

    @property
    def form(self) -> Literal["open"]:
        return "open"

    @property
    def canonical_form(self) -> Piece:
        return replace(self, facing=max(self.facing, opposite(self.facing)))

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        if heading[2]:
            return ()
        # In eighths of a circle, light leaves at twice the facing, plus a half turn, less its own.
        eighths = 2 * _CIRCLE.index(self.facing) + 1 + 4 - COMPASS.index(heading)
        return ((COMPASS[eighths % len(COMPASS)], color),)

    def after(self, change: Change) -> Self:
        if change not in _TURNS:
            return self
        return replace(self, facing=step_around(_CIRCLE, self.facing, change.way))

    def _list_changes(self) -> Mapping[Change, Piece]:
        return {change: self.after(change) for change in _TURNS if self.turn}

    @property
    def glyph(self) -> str:
        """The two strokes between which it lies."""
        x, y, _ = self.facing
        return ("|" if abs(x) > abs(y) else "-") + ("/" if x * y > 0 else "\\")

    def list_details(self) -> list[str]:
        return ["Stops light that climbs or dives."]

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return ["bender.bend"] if any(not hit.heading[2] for hit in hits) else []
