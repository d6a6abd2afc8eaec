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
    description = "While it is on, it powers the wires and sensors next to it."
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

    def label_move(self, change: Change) -> str:
        return "Switch off" if self.on else "Switch on"


class Wire(Passable):
    kind = noun = "wire"
    description = "Carries power on from a lever or a lit receiver. Light passes over it."
    is_wired = takes_power = conducts = shows_power = True


class Sensor(Piece):
    kind = noun = "sensor"
    description = "Is active while it is powered, and works the pieces that bear its letter."
    is_wired = takes_power = shows_power = is_countable = True

    def list_active_mechanics(self) -> list[str]:
        return ["sensor.powered"]
