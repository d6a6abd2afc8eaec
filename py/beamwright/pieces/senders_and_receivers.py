"""Defines senders, where light starts, and receivers, where it is wanted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import ClassVar, Literal, Self

from beamwright.optics.colors import (
    BLACK,
    COLOR_NAMES,
    LIGHT_COLORS,
    WANTED_COLORS,
    Color,
    satisfies,
    wanted_name,
)
from beamwright.optics.geometry import Direction, dot
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.appearance import Traits, arrow, color_initial, describe_color
from beamwright.pieces.conditions import CONDITION
from beamwright.pieces.mechanics import Hit, classify_color, mix_case, name_mechanics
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
    is_classic = is_terminal = True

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

    @property
    def glyph(self) -> str:
        return color_initial(self.color).upper() + arrow(self.facing)

    def describe_look(self) -> Traits:
        is_on = bool(self.emit())
        return describe_color(self.color, None if is_on else BLACK) | {"on": is_on}

    @property
    def state_note(self) -> str:
        return "" if self.emit() else "dark"

    @property
    def condition_verb(self) -> str:
        return "Shines"

    def explain_state(self) -> str:
        return f"It shines {COLOR_NAMES[self.color]}." if self.emit() else "It is dark."

    def describe_change(self, change: Change) -> str:
        if change.verb == "toggle":
            return f"switches {'on' if self.toggled_off else 'off'}"
        return (
            f"goes {change.option}" if change.verb == "color" else super().describe_change(change)
        )

    def name_last_change(self, change: Change) -> str:
        if change.verb == "toggle":
            return "off" if self.toggled_off else "on"
        return super().name_last_change(change)

    def list_mechanics(self) -> list[str]:
        return super().list_mechanics() + (["sender.conditional"] if self.when else [])

    @property
    def file_symbol(self) -> str:
        return str(COLOR.write(self.color))[0].upper()

    def list_source_mechanics(self) -> list[str]:
        return [f"sender.{classify_color(self.color)}"]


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
    is_classic = is_terminal = is_wired = is_countable = True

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

    @property
    def glyph(self) -> str:
        return color_initial(self.color) + ("!" if self.goal == "off" else "o")

    def describe_change(self, change: Change) -> str:
        if change.verb == "color":
            return f"wants {change.option} light"
        return super().describe_change(change)

    @property
    def takes_light(self) -> bool:
        return True

    def list_mechanics(self) -> list[str]:
        return super().list_mechanics() + (["receiver.off"] if self.goal == "off" else [])

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        taken = {hit.color for hit in hits if self.accepts(hit.heading)}
        is_met = satisfies(reduce(or_, taken, BLACK), self.color)
        return name_mechanics(self.kind, mix_case(taken)) if is_met else []

    @property
    def file_symbol(self) -> str:
        return str(WANTED_COLOR.write(self.color))[0]


def receiver_label(color: Color, goal: Goal) -> str:
    noun = {"on": "receiver", "off": "keep-off receiver", "none": "trigger"}[goal]
    return f"{wanted_name(color)} {noun}"
