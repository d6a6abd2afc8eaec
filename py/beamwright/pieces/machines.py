"""Concentrators, burnable blocks, gravity spheres and doors."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from beamwright.optics.colors import COLOR_NAMES, WANTED_COLORS, Color, wanted_name
from beamwright.optics.geometry import Direction
from beamwright.optics.gravity import LARGEST_RADIUS
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.conditions import CONDITION, Condition
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, WANTED_COLOR, WholeNumber, Words
from beamwright.pieces.schedules import Schedule, list_both_ways, list_each_option
from beamwright.pieces.traits import AIM, AIMING, Aimed, Barrier, Device, Scheduled

_RESIZING = list_both_ways("resize")


@dataclass(frozen=True)
class Concentrator(Aimed, Device):
    kind = noun = "concentrator"
    description = "Gathers light from every side, and shines it all as one mixed beam."
    properties: ClassVar[Properties] = {**AIM, "hold": FLAG, "schedule": Schedule(*AIMING)}

    facing: Direction = field(kw_only=True)

    @property
    def label(self) -> str:
        noun = "holding concentrator" if self.hold else self.noun
        return f"{noun}, shining {COLOR_NAMES[self.value]}" if self.value else noun

    def emit(self) -> Outgoing:
        return ((self.facing, self.value),) if self.value else ()

    def effect(self, heading: Direction, color: Color) -> str:
        return "gathered"


@dataclass(frozen=True)
class Burnable(Barrier, Scheduled):
    kind = "burnable"
    noun = "burnable block"
    description = "Stops light, until exactly its own colour burns it away for good."
    properties: ClassVar[Properties] = {
        "color": WANTED_COLOR,
        "schedule": Schedule(*list_each_option("color", WANTED_COLORS)),
    }

    color: Color
    burnt: bool = False

    @property
    def label(self) -> str:
        return "ashes" if self.burnt else f"{wanted_name(self.color)} {self.noun}"

    @property
    def transparent(self) -> bool:
        return self.burnt

    @property
    def has_memory(self) -> bool:
        return True

    def explain_refusal(self, change: Change) -> str:
        return "has burnt away" if self.burnt else super().explain_refusal(change)

    def burn_away(self) -> Self:
        return replace(self, burnt=True, schedule=())

    def after(self, change: Change) -> Self:
        return replace(self, color=WANTED_COLORS[change.option]) if change.verb == "color" else self


@dataclass(frozen=True)
class Gravity(Scheduled):
    kind = "gravity"
    noun = "gravity sphere"
    description = "Bends a beam by 45° as it enters the field: towards the sphere, or away from it."
    properties: ClassVar[Properties] = {
        "pull": Words("pull", {"attract": 1, "repel": -1}),
        "radius": WholeNumber(1, LARGEST_RADIUS),
        "resize": FLAG,
        "schedule": Schedule(*_RESIZING),
    }

    pull: int
    radius: int = 1
    resize: bool = False

    @property
    def label(self) -> str:
        return f"{'attracting' if self.pull > 0 else 'repelling'} sphere, radius {self.radius}"

    @property
    def matters_when_unlit(self) -> bool:
        return True

    @property
    def gravity(self) -> tuple[int, int]:
        return self.radius, self.pull

    def after(self, change: Change) -> Self:
        if change not in _RESIZING:
            return self
        return replace(self, radius=(self.radius - 1 + change.way) % LARGEST_RADIUS + 1)

    def _list_changes(self) -> Mapping[Change, Piece]:
        return {change: self.after(change) for change in _RESIZING if self.resize}


@dataclass(frozen=True)
class Door(Barrier, Device):
    kind = noun = "door"
    description = "A wall that opens and shuts with the pieces that bear its letter."
    properties: ClassVar[Properties] = {"when": CONDITION, "invert": FLAG, "hold": FLAG}

    when: Condition = field(kw_only=True)
    invert: bool = False
    propped: bool = False  # by a walker in the doorway

    @property
    def label(self) -> str:
        return f"{'open' if self.transparent else 'shut'} {'holding ' * self.hold}door"

    @property
    def transparent(self) -> bool:
        return self.propped or bool(self.value) != self.invert
