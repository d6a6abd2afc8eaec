"""The pieces of Classic, besides senders and receivers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from beamwright.optics.colors import BLACK, COLOR_NAMES, WHITE, Color, shift
from beamwright.optics.geometry import DIRECTIONS, Direction
from beamwright.optics.reflection import Outgoing, meet_mirror
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, NAME, SLANT

_NORMALS = {"/": DIRECTIONS["NW"], "\\": DIRECTIONS["NE"]}


@dataclass(frozen=True)
class UprightMirror(Piece):
    """Stands upright on a diagonal of its cell, and turns by quarters."""

    coating: ClassVar[Color]
    properties: ClassVar[Properties] = {"slant": SLANT, "turn": FLAG}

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

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, shift(color)),)

    def effect(self, heading: Direction, color: Color) -> str:
        return f"{COLOR_NAMES[shift(color)]} out"


@dataclass(frozen=True)
class Portal(Piece):
    kind = noun = "portal"
    description = "A beam that enters one comes out of its twin, still heading the same way."
    properties: ClassVar[Properties] = {"pair": NAME}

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

    @property
    def opaque(self) -> bool:
        return True


class Blocker(Wall):
    kind = noun = "blocker"
    description = "Stops a beam, to keep a colour away from where it does harm."
    is_building_block = False

    @property
    def form(self) -> Literal["ball"]:
        return "ball"


# What the tray can hold for slots, as each lands.
SLOT_ITEMS: dict[str, Piece] = {
    piece.kind: piece
    for piece in (Mirror("/", turn=True), Splitter("/", turn=True), Brick(), Blocker())
}


@dataclass(frozen=True)
class Slot(Piece):
    kind = noun = "slot"
    description = "Takes one piece from your tray. Empty, it lets light by."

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
