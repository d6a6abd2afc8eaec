"""Defines levers, wires and sensors."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar

from beamwright.pieces.appearance import Traits
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG
from beamwright.pieces.traits import Passable


@dataclass(frozen=True)
class Lever(Piece):
    kind = noun = "lever"
    description = "While it is on, it gives power to the pieces next to it."
    properties: ClassVar[Properties] = {"on": FLAG}
    is_wired = True

    on: bool = False

    @property
    def label(self) -> str:
        return f"lever, {'on' if self.on else 'off'}"

    @property
    def matters_when_unlit(self) -> bool:
        return True

    def _list_changes(self) -> Mapping[Change, Piece]:
        return {Change("use"): replace(self, on=not self.on)}

    @property
    def gives_power(self) -> bool:
        return self.on

    @property
    def glyph(self) -> str:
        return f"L{int(self.on)}"

    def describe_look(self) -> Traits:
        return {"on": self.on}

    def describe(self) -> str:
        if self.on:
            return "Gives power to the pieces next to it."
        return "Gives no power until it is switched on."

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

    def label_move(self, change: Change) -> str:
        return "Switch off" if self.on else "Switch on"


class Wire(Passable):
    kind = noun = "wire"
    description = "Carries power to the pieces next to it."
    is_wired = takes_power = conducts = shows_power = True

    def list_details(self) -> list[str]:
        return [self.describe_passage()]


class Sensor(Piece):
    kind = noun = "sensor"
    description = "Takes power from next to it, and controls the pieces marked with its letter."
    is_wired = takes_power = shows_power = is_countable = True
    active_word = "powered"

    def describe(self) -> str:
        return "Takes power from the pieces next to it."

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

    def list_active_mechanics(self) -> list[str]:
        return ["sensor.powered"]
