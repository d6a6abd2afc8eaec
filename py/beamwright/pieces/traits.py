"""Defines the base classes that several kinds of piece share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from beamwright.errors import BeamwrightError
from beamwright.optics import aim
from beamwright.optics.colors import Color
from beamwright.optics.geometry import Direction, opposite
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.conditions import Condition
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import DIRECTION, FLAG
from beamwright.pieces.schedules import WAIT, list_both_ways

AIM: Properties = {"facing": DIRECTION, "turn": FLAG, "tilt": FLAG}
AIMING = list_both_ways("turn", "tilt")
_FREEDOMS = {
    (False, False): "fixed",
    (True, False): "turn",
    (False, True): "tilt",
    (True, True): "turn_tilt",
}


class Passable(Piece):
    """Lets both walkers and light through."""

    @property
    def is_walkable(self) -> bool:
        return True

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, color),)


class Barrier(Piece):
    """Fills its cell, for light and walkers alike, unless it is `transparent`."""

    is_obstacle = is_gate = may_be_footing = True
    lies_flat = False

    @property
    def is_walkable(self) -> bool:
        return self.transparent

    @property
    def opaque(self) -> bool:
        return not self.transparent


@dataclass(frozen=True, kw_only=True)
class Scheduled(Piece):
    """Can follow a schedule, which makes one change to it in each tick."""

    schedule: tuple[Change, ...] = ()

    def at_tick(self, tick: int) -> Piece:
        return _after(self, self.schedule[(tick - 1) % len(self.schedule)])

    def upcoming(self, tick: int) -> tuple[int, Change] | None:
        place = tick % len(self.schedule) if self.schedule else 0
        entries = enumerate(self.schedule[place:] + self.schedule[:place], 1)
        return next(((ticks, entry) for ticks, entry in entries if entry != WAIT), None)


@lru_cache(maxsize=1024)
def _after(piece: Scheduled, change: Change) -> Piece:
    return piece.after(change)


@dataclass(frozen=True, kw_only=True)
class Aimed(Scheduled):
    """Faces a direction, and may be able to turn or tilt."""

    facing: Direction | None = None
    turn: bool = False
    tilt: bool = False
    bearing: Direction | None = None  # the compass heading along which it tilts; see optics/aim.py

    @property
    def canonical_form(self) -> Piece:
        # The player can tilt either way, so opposite bearings are equivalent. A schedule tilts only
        # one way, so a piece with a scheduled tilt is left as it is.
        if not self.facing or self.has_memory or any(e.verb == "tilt" for e in self.schedule):
            return self
        facing = max(self.facing, opposite(self.facing)) if self.two_sided else self.facing
        bearing = aim.bearing_of(self.facing, self.bearing)
        upright = self.tilt and not (facing[0] or facing[1])
        return replace(
            self, facing=facing, bearing=max(bearing, opposite(bearing)) if upright else None
        )

    def validate(self) -> None:
        if not self.facing and (self.turn or self.tilt or set(self.schedule) & set(AIMING)):
            raise BeamwrightError(f'a {self.kind} needs a "facing" if it is to turn or tilt.')

    def after(self, change: Change) -> Self:
        if not self.facing or change not in AIMING:
            return super().after(change)
        move = aim.turn_aim if change.verb == "turn" else aim.tilt_aim
        facing, bearing = move((self.facing, self.bearing), change.way)
        return replace(self, facing=facing, bearing=bearing)

    def explain_refusal(self, change: Change) -> str:
        if change.verb == "tilt" and self.tilt:
            return "cannot tilt while it faces a diagonal"
        return super().explain_refusal(change)

    def _list_changes(self) -> Mapping[Change, Piece]:
        tiltable = self.tilt and self.facing and aim.can_tilt((self.facing, self.bearing))
        allowed = {"turn": self.turn, "tilt": tiltable}
        return {change: self.after(change) for change in AIMING if allowed[change.verb]}

    def list_standing_offers(self) -> list[Change]:
        return (list_both_ways("tilt") if self.tilt else []) + super().list_standing_offers()

    def list_mechanics(self) -> list[str]:
        # A name that has no row in the catalogue of mechanics is not counted.
        return [
            f"{self.kind}.{_FREEDOMS[self.turn, self._can_ever_tilt()]}",
            *super().list_mechanics(),
        ]

    def _can_ever_tilt(self) -> bool:
        if not (self.tilt and self.facing):
            return False
        turns = self.turn or any(entry.verb == "turn" for entry in self.schedule)
        return turns or aim.can_tilt((self.facing, self.bearing))


@dataclass(frozen=True, kw_only=True)
class Device(Piece):
    """Has a `value` that settling works out.

    The value is 1 while its condition holds. A concentrator's value is the colour that it emits.
    """

    affects_settling = True

    when: Condition | None = None
    hold: bool = False
    value: int = 0

    @property
    def has_memory(self) -> bool:
        return self.hold

    @property
    def matters_when_unlit(self) -> bool:
        return self.hold

    def with_value(self, value: int) -> "Device":
        return self if value == self.value else _with_value(self, value)

    @property
    def is_reactive(self) -> bool:
        return self.when is not None

    def list_other_states(self) -> Iterable[Piece]:
        return map(self.with_value, (0, 1)) if self.when else ()


@lru_cache(maxsize=1024)
def _with_value(device: Device, value: int) -> Device:
    return replace(device, value=value)
