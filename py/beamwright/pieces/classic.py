"""Defines the pieces of the Classic game, apart from senders and receivers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from beamwright.optics.colors import BLACK, COLOR_NAMES, WHITE, Color, shift
from beamwright.optics.geometry import DIRECTIONS, Direction
from beamwright.optics.reflection import Outgoing, meet_mirror
from beamwright.pieces.mechanics import Hit, list_mirror_mechanics
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, NAME, SLANT

_NORMALS = {"/": DIRECTIONS["NW"], "\\": DIRECTIONS["NE"]}


@dataclass(frozen=True)
class UprightMirror(Piece):
    """Stands upright on a diagonal of its cell, and turns by quarters."""

    coating: ClassVar[Color]
    properties: ClassVar[Properties] = {"slant": SLANT, "turn": FLAG}
    is_classic = two_sided = moves_on_click = label_tells_facing = True

    slant: str
    turn: bool = False

    @property
    def label(self) -> str:
        return f"{self.noun}, {'slash' if self.slant == '/' else 'backslash'}"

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

    def seen_sideways(self) -> Piece:
        return self.turned()

    def list_mechanics(self) -> list[str]:
        return ["support.turn"] if self.turn else []

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return list_mirror_mechanics(self.coating, self.facing, hits)


class Mirror(UprightMirror):
    kind = noun = "mirror"
    description = "Turns a beam through a right angle. Both of its sides reflect."
    coating = WHITE


class Splitter(UprightMirror):
    kind = noun = "splitter"
    description = "Makes two beams of one: one goes straight on, the other is reflected."
    coating = BLACK


class Brick(Piece):
    kind = "brick"
    noun = "glass brick"
    description = "Shifts a beam's colour one step: red to green, green to blue, blue to red."
    recolors = True
    is_classic = True
    symbol = "[]"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, shift(color)),)

    def effect(self, heading: Direction, color: Color) -> str:
        return f"{COLOR_NAMES[shift(color)]} out"

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return [] if {hit.color for hit in hits} == {WHITE} else ["brick.shift"]


@dataclass(frozen=True)
class Portal(Piece):
    kind = noun = "portal"
    description = "A beam that enters one comes out of its twin, still heading the same way."
    properties: ClassVar[Properties] = {"pair": NAME}
    is_classic = True
    symbol = "()"

    pair: str

    @property
    def link(self) -> str:
        return self.pair

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, color),)

    def effect(self, heading: Direction, color: Color) -> str:
        return "goes on from its twin"


class Wall(Piece):
    kind = noun = "wall"
    description = "Stops every beam."
    is_building_block = True
    is_classic = is_obstacle = is_backdrop = True
    symbol = "##"

    @property
    def opaque(self) -> bool:
        return True


class Blocker(Wall):
    kind = noun = "blocker"
    description = "Stops a beam, to keep a colour away from where it does harm."
    is_building_block = False
    symbol = "><"

    @property
    def form(self) -> Literal["ball"]:
        return "ball"


# The tray items that fit a slot, each with the piece that it is when first placed.
SLOT_ITEMS: dict[str, Piece] = {
    piece.kind: piece
    for piece in (Mirror("/", turn=True), Splitter("/", turn=True), Brick(), Blocker())
}


@dataclass(frozen=True)
class Slot(Piece):
    kind = noun = "slot"
    description = "Takes one piece from your tray. Empty, it lets light by."
    is_classic = moves_on_click = may_be_footing = True
    lies_flat = False
    symbol = "__"

    content: Piece | None = None

    @property
    def label(self) -> str:
        return f"{self.content.label}, in a slot" if self.content else "empty slot"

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

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return self.content.redirect(heading, color) if self.content else ((heading, color),)

    def effect(self, heading: Direction, color: Color) -> str:
        return (
            self.content.effect(heading, color) if self.content else super().effect(heading, color)
        )

    def explain_refusal(self, change: Change) -> str:
        if change.verb == "place" and self.content is None:
            return "takes a mirror, splitter, brick or blocker"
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

    def seen_sideways(self) -> Piece:
        return replace(self, content=self.content.seen_sideways()) if self.content else self
