"""Defines a chamber's surfaces, elevators, buttons, plates, bonuses and exits."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from beamwright.errors import BeamwrightError, quote
from beamwright.optics.geometry import MAX_HEIGHT, Direction
from beamwright.pieces.appearance import Traits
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
    description = "A pale block whose faces take the portals of a portal gun."
    is_building_block = True
    symbol = "SS"

    ends: tuple[End, ...] = ()  # in the order of their faces

    @property
    def opaque(self) -> bool:
        return True

    @property
    def canonical_form(self) -> Piece:
        return replace(self, ends=tuple(end._replace(name="") for end in self.ends))

    def end_on(self, face: Direction) -> End | None:
        return next((end for end in self.ends if end.face == face), None)

    def describe_stance(self) -> Traits:
        return {}  # it must show through blocks, to be aimed at

    def describe(self) -> str:
        if not self.ends:
            return "Takes a portal from a portal gun."
        return f"Has {len(self.ends)} portals on it." if self.ends[1:] else "Has a portal on it."

    def list_details(self) -> list[str]:
        if not self.ends:
            return [self.describe_passage()]
        return ["Walkers and straight beams go through an open portal."]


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
    description = "While it has power, it carries a walker up or down."
    properties: ClassVar[Properties] = {"stops": Stops(), "when": CONDITION}
    is_afloat = True
    use_options = ("up", "down")
    use_label = "Ride"
    is_platform = True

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

    def describe_look(self) -> Traits:
        return {"on": self.runs}

    def describe(self) -> str:
        return "Carries a walker up or down." if self.runs else "Cannot move until it has power."

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

    @property
    def condition_verb(self) -> str:
        return "Runs"

    def moved_by_layers(self, layers: int) -> Self:
        return replace(self, stops=tuple(stop + layers for stop in self.stops))

    def fitted_to_layer(self, layer: int) -> Self:
        if layer in self.stops:
            return self
        return replace(self, stops=(layer, layer + 1) if layer < LAYER.most else (layer - 1, layer))


class Landing(Piece):
    """Keeps the place of an elevator that is at another stop. No file names it."""

    kind = "landing"
    noun = "elevator stop"
    description = "Has nothing to stand on until its elevator comes."
    is_afloat = True
    symbol = "e."

    @property
    def transparent(self) -> bool:
        return True

    @property
    def is_walkable(self) -> bool:
        return True

    def list_details(self) -> list[str]:
        return [self.describe_passage()]


@dataclass(frozen=True)
class Button(Piece):
    kind = "button"
    noun = "call button"
    description = "Calls its elevator when it is pressed or gets power."
    properties: ClassVar[Properties] = {"calls": NAME, "stop": LAYER}
    is_wired = takes_power = True
    use_label = "Press"
    use_report = "Pressed the call button."

    calls: str
    stop: int
    powered: bool = False

    @property
    def usable(self) -> bool:
        return True

    def describe_look(self) -> Traits:
        return {"on": self.powered}

    def list_other_states(self) -> Iterable[Piece]:
        return (replace(self, powered=True),)

    def list_details(self) -> list[str]:
        return [self.describe_passage()]


@dataclass(frozen=True)
class Plate(Passable):
    kind = "plate"
    noun = "pressure plate"
    description = "Gives power while a walker stands on it."
    is_wired = feels_walkers = True

    pressed: bool = False

    @property
    def label(self) -> str:
        return self.noun + ", pressed" * self.pressed

    @property
    def gives_power(self) -> bool:
        return self.pressed

    def with_walker(self, present: bool) -> Self:
        return self if self.pressed == present else replace(self, pressed=present)

    def describe_look(self) -> Traits:
        return {"on": self.pressed}

    def list_other_states(self) -> Iterable[Piece]:
        return (self.with_walker(True),)

    def list_details(self) -> list[str]:
        return [self.describe_passage()]


@dataclass(frozen=True)
class Bonus(Passable):
    kind = noun = "bonus"
    description = "A walker picks it up in passing. It counts if you then clear the level."
    is_afloat = True
    lies_flat = False

    collected: bool = False

    @property
    def label(self) -> str:
        return self.noun + ", picked up" * self.collected

    def after_visit(self) -> Self:
        return self if self.collected else replace(self, collected=True)

    @property
    def glyph(self) -> str:
        return ", " if self.collected else "$ "

    def describe_look(self) -> Traits:
        return {"on": not self.collected}

    def list_other_states(self) -> Iterable[Piece]:
        return (self.after_visit(),)

    def describe(self) -> str:
        return (
            "Is yours if you clear the level." if self.collected else "Walk over it to pick it up."
        )

    def list_details(self) -> list[str]:
        return [self.describe_passage()]


class Exit(Passable):
    kind = noun = "exit"
    description = "Every walker must finish on an exit."
    symbol = "EX"

    def list_details(self) -> list[str]:
        return [self.describe_passage()]
