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
    is_mix,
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
from beamwright.pieces.wording import (
    Effect,
    name_primaries,
    name_wanted_light,
    punctuate,
    vary_noun,
)

Goal = Literal["on", "off", "none"]


@dataclass(frozen=True)
class Sender(Aimed, Device):
    kind = noun = "sender"
    description = "Shines a beam while it is on, and stops light that hits it."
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
        return "" if self.emit() else "off"

    @property
    def condition_verb(self) -> str:
        return "Shines"

    def describe(self) -> str:
        color = COLOR_NAMES[self.color]
        return f"Shines {color}." if self.emit() else f"Is off, and shines {color} when it is on."

    def list_details(self) -> list[str]:
        return ["Stops light that hits it."]

    def describe_change(self, change: Change) -> str:
        if change.verb == "toggle":
            return f"switches {'on' if self.toggled_off else 'off'}"
        return super().describe_change(change)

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
    kind = "receiver"
    noun = vary_noun("receiver", lambda piece: "trigger" if piece.goal == "none" else "receiver")
    description = "Adds up the light that it gets, and is lit when that is the right colour."
    properties: ClassVar[Properties] = {
        "color": WANTED_COLOR,
        "through": FLAG,
        **AIM,
        "goal": Words("goal", {goal: goal for goal in ("on", "off", "none")}),
        "schedule": Schedule(*AIMING, *list_each_option("color", WANTED_COLORS)),
    }
    is_classic = is_terminal = is_wired = is_countable = True
    active_word = "lit"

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

    def describe(self) -> str:
        verb = {"on": "Needs", "off": "Must not get", "none": "Lights up in"}[self.goal]
        return f"{verb} {name_wanted_light(self.color)}."

    def list_details(self) -> list[str]:
        details = []
        if is_mix(self.color):
            details.append(
                punctuate(f"{name_primaries(self.color)} make {COLOR_NAMES[self.color]}")
            )
        if self.goal == "none":
            details.append("Need not be lit to clear the level.")
        if self.facing:
            details.append("Sees only light that comes at its front.")
        return [*details, self.describe_passage()]

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        return [
            Effect("gets {}" if self.accepts(heading) else "cannot see {} from that side", color)
        ]

    def after(self, change: Change) -> Self:
        if change.verb == "color":
            return replace(self, color=WANTED_COLORS[change.option])
        return super().after(change)

    @property
    def glyph(self) -> str:
        return color_initial(self.color) + ("!" if self.goal == "off" else "o")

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
