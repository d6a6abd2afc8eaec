"""Defines holders: the supports and spheres that hold a mirror, which may be swappable."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from beamwright.optics.colors import BLACK, COLOR_NAMES, MIRROR_COLORS, WHITE, Color
from beamwright.optics.geometry import Direction, opposite
from beamwright.optics.reflection import Outgoing, filter_beam, meet_mirror
from beamwright.pieces.appearance import Traits, color_initial, describe_color, stroke
from beamwright.pieces.mechanics import Hit, list_mirror_mechanics, list_tint_cases, name_mechanics
from beamwright.pieces.mirror_wording import describe_edge, describe_face, mark_edge_effects
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, Words
from beamwright.pieces.schedules import Schedule, list_each_option
from beamwright.pieces.traits import AIM, AIMING, Aimed, Scheduled
from beamwright.pieces.wording import (
    LETS_LIGHT_THROUGH,
    LETS_THROUGH,
    REFLECTS_BACK,
    STOPS,
    Effect,
    describe_tint,
    vary_noun,
)

# The tray items that fit a holder, each with its mirror's colour.
MIRROR_ITEMS: dict[str, Color] = {f"{name}_mirror": color for name, color in MIRROR_COLORS.items()}

_ITEM_NAMES = {color: item for item, color in MIRROR_ITEMS.items()}
_NOUNS = {None: "holder", BLACK: "splitter"}
_MIRRORS: dict[str, Color | None] = {**MIRROR_COLORS, "none": None}
_HOLDING: Properties = {"mirror": Words("mirror", _MIRRORS), "swap": FLAG}
_REFITS = list_each_option("mirror", _MIRRORS)


def item_name(item: str, beside: Container[str] = ()) -> str:
    """Return the player's word for an item, which tells it from all the items `beside` it."""
    if item == "black_mirror":
        return "holder splitter" if "splitter" in beside else "splitter"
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
        if self.mirror == BLACK:
            return f"{self.noun} with a splitter"
        return f"{COLOR_NAMES[self.mirror]} {self.noun}"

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
            return "takes a coloured mirror" if empty else "must be emptied first"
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

    def describe(self) -> str:
        if self.mirror is not None:
            return self._describe_with(self.mirror)
        return "Has room for a mirror from your tray." if self.swap else LETS_LIGHT_THROUGH

    def _describe_with(self, mirror: Color) -> str:
        """Return what it does to light while it holds this mirror."""
        raise NotImplementedError

    def list_details(self) -> list[str]:
        return [LETS_LIGHT_THROUGH] if self.mirror is None and self.swap else []

    def describe_freedom(self) -> str:
        # A sphere stays where it is when its mirror is taken out.
        freedom = super().describe_freedom()
        return freedom if self.two_sided else freedom.replace("taken out", "emptied")

    def describe_change(self, change: Change) -> str:
        if change.verb != "mirror":
            return super().describe_change(change)
        if change.option == "none":
            return "is emptied"
        if self.mirror is None or change.option == "black":
            return f"gets a {item_name(f'{change.option}_mirror')}"
        return f"changes to {change.option}"

    def name_last_change(self, change: Change) -> str:
        if change.verb != "mirror":
            return super().name_last_change(change)
        return {"none": "empty", "black": "splitter"}.get(change.option, change.option)

    def list_standing_offers(self) -> list[Change]:
        swaps = [Change("take"), Change("place", "white_mirror")] if self.swap else []
        return super().list_standing_offers() + swaps

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        if self.mirror is None:
            return []
        return name_mechanics(self.kind, *list_tint_cases(self.mirror, hits))


@dataclass(frozen=True)
class Support(Holder, Aimed):
    """Holds a flat mirror at any angle. On screen it goes by the name of what it holds."""

    kind = "support"
    noun = vary_noun("holder", lambda holder: _NOUNS.get(holder.mirror, "mirror"))
    description = "Has room for a splitter, or a mirror that reflects only its own colours."
    properties: ClassVar[Properties] = {**_HOLDING, **AIM, "schedule": Schedule(*AIMING, *_REFITS)}
    two_sided = True

    facing: Direction = field(kw_only=True)

    @property
    def form(self) -> Literal["open"]:
        return "open"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return meet_mirror(self.facing, self.mirror or BLACK, heading, color)

    @property
    def label(self) -> str:
        return self.noun if self.mirror in (WHITE, BLACK) else super().label

    def _describe_with(self, mirror: Color) -> str:
        return describe_face(mirror)

    def list_details(self) -> list[str]:
        return super().list_details() if self.mirror is None else [describe_edge(self.mirror)]

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        effects = super().list_effects(heading, color)
        return effects if self.mirror is None else mark_edge_effects(effects, heading, self.facing)

    def explain_refusal(self, change: Change) -> str:
        if change.verb == "place" and self.item:
            return "must be taken out first"
        return super().explain_refusal(change)

    def describe_change(self, change: Change) -> str:
        if change.verb != "mirror" or self.mirror is None:
            return super().describe_change(change)
        if change.option == "none":
            return "leaves its holder"
        return f"changes to a {self.after(change).label}"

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
    description = "With a mirror in it, it lets only that mirror's colours through."
    is_obstacle = True
    symbol = "O"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(heading, color, self.mirror or BLACK)

    def _describe_with(self, mirror: Color) -> str:
        return describe_tint(mirror, LETS_THROUGH, STOPS)


class ReflectSphere(Holder):
    kind = "reflect_sphere"
    noun = "reflecting sphere"
    description = "With a mirror in it, it reflects that mirror's colours back, and stops the rest."
    symbol = "@"

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return filter_beam(opposite(heading), color, self.mirror or BLACK)

    def _describe_with(self, mirror: Color) -> str:
        return describe_tint(mirror, REFLECTS_BACK, STOPS)
