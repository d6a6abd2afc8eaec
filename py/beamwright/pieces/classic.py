"""Defines the pieces of the Classic game, apart from senders and receivers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from beamwright.optics.colors import BLACK, WHITE, Color, shift
from beamwright.optics.geometry import DIRECTIONS, Direction
from beamwright.optics.reflection import Outgoing, meet_mirror
from beamwright.pieces.mechanics import Hit, list_mirror_mechanics
from beamwright.pieces.mirror_wording import describe_edge, describe_face, mark_edge_effects
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, NAME, SLANT
from beamwright.pieces.wording import LETS_LIGHT_THROUGH, Effect, vary_noun

_NORMALS = {"/": DIRECTIONS["NW"], "\\": DIRECTIONS["NE"]}


@dataclass(frozen=True)
class UprightMirror(Piece):
    """Stands upright on a diagonal of its cell, and turns by quarters."""

    coating: ClassVar[Color]
    properties: ClassVar[Properties] = {"slant": SLANT, "turn": FLAG}
    is_classic = two_sided = moves_on_click = True

    slant: str
    turn: bool = False

    @property
    def facing(self) -> Direction:
        return _NORMALS[self.slant]

    @property
    def form(self) -> Literal["open"]:
        return "open"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return meet_mirror(_NORMALS[self.slant], self.coating, heading, color)

    def turned(self) -> "UprightMirror":
        return replace(self, slant="\\" if self.slant == "/" else "/")

    def _list_changes(self) -> Mapping[Change, Piece]:
        if not self.turn:
            return {}
        return dict.fromkeys((Change("turn"), Change("turn", "back")), self.turned())

    def after_editor_aim(self, change: Change) -> Piece:
        return self.turned()

    @property
    def glyph(self) -> str:
        return self.slant + self.kind[0]

    def describe(self) -> str:
        return describe_face(self.coating)

    def list_details(self) -> list[str]:
        return [describe_edge(self.coating)]

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        return mark_edge_effects(super().list_effects(heading, color), heading, self.facing)

    def list_mechanics(self) -> list[str]:
        return ["support.turn"] if self.turn else []

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return list_mirror_mechanics(self.coating, self.facing, hits)


class Mirror(UprightMirror):
    kind = noun = "mirror"
    description = "Reflects light off both sides."
    coating = WHITE


class Splitter(UprightMirror):
    kind = noun = "splitter"
    description = "Reflects light, and lets it through too."
    coating = BLACK


class Brick(Piece):
    kind = noun = "brick"
    description = "Changes red to green, green to blue and blue to red."
    recolors = True
    is_classic = True
    symbol = "[]"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, shift(color)),)

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return [] if {hit.color for hit in hits} == {WHITE} else ["brick.shift"]


@dataclass(frozen=True)
class Portal(Piece):
    kind = noun = "portal"
    description = "Sends light out of its twin, heading the same way."
    properties: ClassVar[Properties] = {"pair": NAME}
    is_classic = True
    symbol = "()"

    pair: str

    @property
    def link(self) -> str:
        return self.pair

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, color),)

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        return [Effect("sends {} out of its twin", color)]


class Wall(Piece):
    kind = noun = "wall"
    description = "Stops light."
    is_building_block = True
    is_classic = is_obstacle = is_backdrop = True
    symbol = "##"

    @property
    def opaque(self) -> bool:
        return True


class Blocker(Wall):
    kind = noun = "blocker"
    description = "Stops light, to keep a colour away from where it does harm."
    is_building_block = False
    symbol = "><"

    @property
    def form(self) -> Literal["ball"]:
        return "ball"

    def describe(self) -> str:
        return self.describe_passage()


# The tray items that fit a slot, each with the piece that it is when first placed.
SLOT_ITEMS: dict[str, Piece] = {
    piece.kind: piece
    for piece in (Mirror("/", turn=True), Splitter("/", turn=True), Brick(), Blocker())
}


@dataclass(frozen=True)
class Slot(Piece):
    kind = "slot"
    noun = vary_noun("slot", lambda slot: slot.content.noun if slot.content else "slot")
    description = "Has room for one piece from your tray. While empty, it lets light through."
    is_classic = moves_on_click = may_be_footing = True
    lies_flat = False
    symbol = "__"

    content: Piece | None = None

    @property
    def label(self) -> str:
        return f"{self.content.label} in a slot" if self.content else "empty slot"

    @property
    def transparent(self) -> bool:
        return self.content is None

    @property
    def is_walkable(self) -> bool:
        return self.transparent

    @property
    def opaque(self) -> bool:
        return self.content is not None and self.content.opaque

    @property
    def item(self) -> str | None:
        return self.content.kind if self.content else None

    def with_content_of(self, other: "Slot") -> "Slot":
        """Return it with what another holds, at the same angle, or empty if that one is."""
        return replace(self, content=other.content)

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return self.content.redirect(heading, color) if self.content else ((heading, color),)

    def describe(self) -> str:
        return self.content.describe() if self.content else "Has room for a piece from your tray."

    def list_details(self) -> list[str]:
        return self.content.list_details() if self.content else [LETS_LIGHT_THROUGH]

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        if self.content:
            return self.content.list_effects(heading, color)
        return super().list_effects(heading, color)

    def explain_refusal(self, change: Change) -> str:
        if change.verb == "place" and self.content is None:
            return "takes a plain mirror, splitter, brick or blocker"
        return super().explain_refusal(change)

    def _list_changes(self) -> Mapping[Change, Piece]:
        if self.content is None:
            contents = {Change("place", item): piece for item, piece in SLOT_ITEMS.items()}
            return {change: Slot(piece, name=self.name) for change, piece in contents.items()}
        inner = self.content.changes().items()
        changes = {change: Slot(piece, name=self.name) for change, piece in inner}
        return changes | {Change("take"): Slot(name=self.name)}

    @property
    def occupant(self) -> Piece:
        return self.content or self
