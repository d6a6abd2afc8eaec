"""Defines holders: the supports and spheres that hold a mirror, which may be swappable."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from beamwright.optics.colors import BLACK, MIRROR_COLORS, Color
from beamwright.optics.geometry import Direction, dot, opposite
from beamwright.optics.reflection import Outgoing, filter_beam, meet_mirror
from beamwright.pieces.appearance import Traits, color_initial, describe_color, stroke
from beamwright.pieces.mechanics import Hit, list_mirror_mechanics, list_tint_cases, name_mechanics
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, Words
from beamwright.pieces.schedules import Schedule, list_each_option
from beamwright.pieces.traits import AIM, AIMING, Aimed, Scheduled

# The tray items that fit a holder, each with its mirror's colour.
MIRROR_ITEMS: dict[str, Color] = {f"{name}_mirror": color for name, color in MIRROR_COLORS.items()}

_ITEM_NAMES = {color: item for item, color in MIRROR_ITEMS.items()}
_MIRRORS: dict[str, Color | None] = {**MIRROR_COLORS, "none": None}
_HOLDING: Properties = {"mirror": Words("mirror", _MIRRORS), "swap": FLAG}
_REFITS = list_each_option("mirror", _MIRRORS)


def item_name(item: str) -> str:
    return item.replace("_", " ")


@dataclass(frozen=True)
class Holder(Scheduled):
    properties: ClassVar[Properties] = {**_HOLDING, "schedule": Schedule(*_REFITS)}

    mirror: Color | None = None
    swap: bool = False

    @property
    def label(self) -> str:
        if self.mirror is None:
            return f"empty {self.noun}"
        return f"{self.noun} with a {item_name(_ITEM_NAMES[self.mirror])}"

    @property
    def transparent(self) -> bool:
        return self.mirror is None

    @property
    def item(self) -> str | None:
        return _ITEM_NAMES[self.mirror] if self.swap and self.mirror is not None else None

    def after(self, change: Change) -> Self:
        if change.verb == "mirror":
            return replace(self, mirror=_MIRRORS[change.option])
        return super().after(change)

    def explain_refusal(self, change: Change) -> str:
        if change.verb == "place" and self.swap:
            empty = self.mirror is None
            return "takes a mirror such as white_mirror" if empty else "must be emptied first"
        return super().explain_refusal(change)

    def _list_changes(self) -> Mapping[Change, Piece]:
        changes = dict(super()._list_changes())
        if self.swap and self.mirror is None:
            for item, color in MIRROR_ITEMS.items():
                changes[Change("place", item)] = replace(self, mirror=color)
        elif self.swap:
            changes[Change("take")] = replace(self, mirror=None)
        return changes

    @property
    def glyph(self) -> str:
        return color_initial(self.mirror) + (self.symbol or self.kind[0])

    def describe_look(self) -> Traits:
        return {} if self.mirror is None else describe_color(self.mirror)

    def describe_change(self, change: Change) -> str:
        if change.verb != "mirror":
            return super().describe_change(change)
        return "loses its mirror" if change.option == "none" else f"gets a {change.option} mirror"

    def list_standing_offers(self) -> list[Change]:
        swaps = [Change("take"), Change("place", "white_mirror")] if self.swap else []
        return super().list_standing_offers() + swaps

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        if self.mirror is None:
            return []
        return name_mechanics(self.kind, *list_tint_cases(self.mirror, hits))


@dataclass(frozen=True)
class Support(Holder, Aimed):
    kind = noun = "support"
    description = (
        "Its mirror reflects its own colours and lets the others through. "
        "A black one does both to all light."
    )
    properties: ClassVar[Properties] = {**_HOLDING, **AIM, "schedule": Schedule(*AIMING, *_REFITS)}
    two_sided = True

    facing: Direction = field(kw_only=True)

    @property
    def form(self) -> Literal["open"]:
        return "open"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return meet_mirror(self.facing, self.mirror or BLACK, heading, color)

    def effect(self, heading: Direction, color: Color) -> str:
        on_edge = self.mirror is not None and dot(heading, self.facing) == 0
        return super().effect(heading, color) + (" (along the edge)" if on_edge else "")

    @property
    def glyph(self) -> str:
        x, y, z = self.facing
        return ("~" if z else stroke((-y, x, 0))) + color_initial(self.mirror).upper()

    def list_mechanics(self) -> list[str]:
        return [each for each in super().list_mechanics() if each != "support.fixed"]

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return [] if self.mirror is None else list_mirror_mechanics(self.mirror, self.facing, hits)


class FilterSphere(Holder):
    kind = "filter_sphere"
    noun = "filter sphere"
    description = "Lets its mirror's colours through, from any side, and absorbs the rest."
    is_obstacle = True
    symbol = "O"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(heading, color, self.mirror or BLACK)


class ReflectSphere(Holder):
    kind = "reflect_sphere"
    noun = "reflecting sphere"
    description = "Sends its mirror's colours back the way they came, and absorbs the rest."
    symbol = "@"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(opposite(heading), color, self.mirror or BLACK)
