"""Defines a chamber's surfaces, elevators, buttons, plates, bonuses and exits."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from beamwright.errors import BeamwrightError, quote
from beamwright.optics.geometry import MAX_HEIGHT, Direction
from beamwright.pieces.conditions import CONDITION
from beamwright.pieces.gun_ends import End
from beamwright.pieces.piece import Piece, Properties
from beamwright.pieces.properties import NAME, WholeNumber, Written
from beamwright.pieces.traits import Device, Passable

LAYER = WholeNumber(0, MAX_HEIGHT - 1)


@dataclass(frozen=True)
class Surface(Piece):
    kind = "surface"
    noun = "portal surface"
    description = "Its faces take the ends of a portal gun. Walkers and straight beams go through."
    is_building_block = True

    ends: tuple[End, ...] = ()  # in the order of their faces

    @property
    def opaque(self) -> bool:
        return True

    @property
    def canonical_form(self) -> Piece:
        return replace(self, ends=tuple(end._replace(name="") for end in self.ends))

    def end_on(self, face: Direction) -> End | None:
        return next((end for end in self.ends if end.face == face), None)


class Stops:
    @property
    def example(self) -> Written:
        return [0, 1]

    def read(self, written: object) -> tuple[int, ...]:
        if not isinstance(written, list) or len(stops := set(map(LAYER.read, written))) < 2:
            raise BeamwrightError(f"{quote(written)} must list two layers or more, such as [0, 3].")
        return tuple(sorted(stops))

    def write(self, value: object) -> Written:
        assert isinstance(value, tuple)
        return list(value)


@dataclass(frozen=True)
class Elevator(Passable, Device):
    kind = noun = "elevator"
    description = "Carries a walker who stands on it one stop up or down."
    properties: ClassVar[Properties] = {"stops": Stops(), "when": CONDITION}

    stops: tuple[int, ...] = field(kw_only=True)

    @property
    def label(self) -> str:
        return self.noun if self.runs else "elevator, without power"

    @property
    def runs(self) -> bool:
        return self.when is None or bool(self.value)

    @property
    def usable(self) -> bool:
        return True


class Landing(Piece):
    """Keeps the place of an elevator that is at another stop. No file names it."""

    kind = "landing"
    noun = "elevator stop"
    description = "An elevator stops here. While it is away, there is nothing to stand on."

    @property
    def transparent(self) -> bool:
        return True

    @property
    def is_walkable(self) -> bool:
        return True


@dataclass(frozen=True)
class Button(Piece):
    kind = "button"
    noun = "call button"
    description = "Calls its elevator when it is pressed, or when power comes to it."
    properties: ClassVar[Properties] = {"calls": NAME, "stop": LAYER}

    calls: str
    stop: int
    powered: bool = False

    @property
    def usable(self) -> bool:
        return True


@dataclass(frozen=True)
class Plate(Passable):
    kind = "plate"
    noun = "pressure plate"
    description = "Powers its neighbours while a walker stands on it."

    pressed: bool = False

    @property
    def label(self) -> str:
        return self.noun + ", pressed" * self.pressed


@dataclass(frozen=True)
class Bonus(Passable):
    kind = noun = "bonus"
    description = "Walk on it to pick it up. It counts if you then clear the level."

    collected: bool = False

    @property
    def label(self) -> str:
        return self.noun + ", picked up" * self.collected


class Exit(Passable):
    kind = noun = "exit"
    description = "Every walker must end on an exit, while the light is right."
