"""Defines senders, where light starts, and receivers, where it is wanted."""

from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, Self

from beamwright.optics.colors import COLOR_NAMES, LIGHT_COLORS, WANTED_COLORS, Color, wanted_name
from beamwright.optics.geometry import Direction, dot
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.conditions import CONDITION
from beamwright.pieces.piece import Change, Properties
from beamwright.pieces.properties import COLOR, FLAG, WANTED_COLOR, Words
from beamwright.pieces.schedules import Schedule, list_each_option
from beamwright.pieces.traits import AIM, AIMING, Aimed, Device

Goal = Literal["on", "off", "none"]


@dataclass(frozen=True)
class Sender(Aimed, Device):
    kind = noun = "sender"
    description = "Shines one beam, and swallows any light that hits it."
    properties: ClassVar[Properties] = {
        "color": COLOR,
        **AIM,
        "when": CONDITION,
        "schedule": Schedule(*AIMING, Change("toggle"), *list_each_option("color", LIGHT_COLORS)),
    }

    color: Color
    facing: Direction = field(kw_only=True)
    toggled_off: bool = False

    @property
    def label(self) -> str:
        return f"{COLOR_NAMES[self.color]} sender"

    @property
    def matters_when_unlit(self) -> bool:
        return True

    def emit(self) -> Outgoing:
        dark = self.toggled_off or (self.when and not self.value)
        return () if dark else ((self.facing, self.color),)

    def after(self, change: Change) -> Self:
        if change.verb == "toggle":
            return replace(self, toggled_off=not self.toggled_off)
        if change.verb == "color":
            return replace(self, color=LIGHT_COLORS[change.option])
        return super().after(change)


@dataclass(frozen=True)
class Receiver(Aimed):
    kind = noun = "receiver"
    description = "Wants exactly its own colour: nothing missing, nothing extra."
    properties: ClassVar[Properties] = {
        "color": WANTED_COLOR,
        "through": FLAG,
        **AIM,
        "goal": Words("goal", {goal: goal for goal in ("on", "off", "none")}),
        "schedule": Schedule(*AIMING, *list_each_option("color", WANTED_COLORS)),
    }

    color: Color
    through: bool = False
    goal: Goal = "on"

    @property
    def label(self) -> str:
        return receiver_label(self.color, self.goal)

    @property
    def transparent(self) -> bool:
        return self.through

    def accepts(self, heading: Direction) -> bool:
        return self.facing is None or dot(heading, self.facing) < 0

    def effect(self, heading: Direction, color: Color) -> str:
        taken = "counted" if self.accepts(heading) else "misses the front"
        return taken + (", passes on" if self.through else "")

    def after(self, change: Change) -> Self:
        if change.verb == "color":
            return replace(self, color=WANTED_COLORS[change.option])
        return super().after(change)


def receiver_label(color: Color, goal: Goal) -> str:
    noun = {"on": "receiver", "off": "keep-off receiver", "none": "trigger"}[goal]
    return f"{wanted_name(color)} {noun}"
