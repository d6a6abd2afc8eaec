"""Defines concentrators, burnable blocks, gravity spheres and doors."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from beamwright.optics.colors import (
    ANY,
    BLACK,
    COLOR_NAMES,
    WANTED_COLORS,
    WHITE,
    Color,
    wanted_name,
)
from beamwright.optics.geometry import Direction
from beamwright.optics.gravity import LARGEST_RADIUS
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.appearance import Traits, arrow, color_initial, describe_color
from beamwright.pieces.conditions import CONDITION, Condition
from beamwright.pieces.mechanics import Hit, list_loop_case, mix_case, name_mechanics
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import FLAG, WANTED_COLOR, WholeNumber, Words
from beamwright.pieces.schedules import Schedule, list_both_ways, list_each_option
from beamwright.pieces.traits import AIM, AIMING, Aimed, Barrier, Device, Scheduled
from beamwright.pieces.wording import Effect, name_wanted_light

_RESIZING = list_both_ways("resize")


@dataclass(frozen=True)
class Concentrator(Aimed, Device):
    kind = noun = "concentrator"
    description = "Gathers light from all sides into one beam."
    properties: ClassVar[Properties] = {**AIM, "hold": FLAG, "schedule": Schedule(*AIMING)}
    gathers_light = True

    facing: Direction = field(kw_only=True)

    @property
    def label(self) -> str:
        noun = "holding concentrator" if self.hold else self.noun
        return f"{noun}, shining {COLOR_NAMES[self.value]}" if self.value else noun

    def emit(self) -> Outgoing:
        return ((self.facing, self.value),) if self.value else ()

    def list_details(self) -> list[str]:
        return ["Keeps shining while its own beam comes back to it."] if self.hold else []

    def list_effects(self, heading: Direction, color: Color) -> list[Effect]:
        return [Effect("gathers {} into its beam", color)]

    @property
    def is_reactive(self) -> bool:
        return True

    @property
    def glyph(self) -> str:
        return "*" + arrow(self.facing)

    def describe_look(self) -> Traits:
        return (describe_color(self.value) if self.value else Traits()) | {"hold": self.hold}

    def list_other_states(self) -> Iterable[Piece]:
        return map(self.with_value, range(WHITE + 1))

    @property
    def takes_light(self) -> bool:
        return True

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return name_mechanics(
            self.kind, mix_case({hit.color for hit in hits}), *list_loop_case(hits)
        )


@dataclass(frozen=True)
class Burnable(Barrier, Scheduled):
    kind = "burnable"
    noun = "burnable block"
    description = "Is in the way until the right light burns it away for good."
    properties: ClassVar[Properties] = {
        "color": WANTED_COLOR,
        "schedule": Schedule(*list_each_option("color", WANTED_COLORS)),
    }
    affects_settling = True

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

    def explain_obstruction(self) -> str:
        return "the ashes there are in the way" if self.burnt else super().explain_obstruction()

    def burn_away(self) -> Self:
        return replace(self, burnt=True, schedule=())

    def after(self, change: Change) -> Self:
        return replace(self, color=WANTED_COLORS[change.option]) if change.verb == "color" else self

    @property
    def is_reactive(self) -> bool:
        return True

    @property
    def glyph(self) -> str:
        return "" if self.burnt else color_initial(self.color) + "%"

    def describe_look(self) -> Traits:
        look = describe_color(self.color, BLACK)
        return look | {"kind": "ashes"} if self.burnt else look

    def describe_stance(self) -> Traits:
        return {"afloat": True} if self.burnt else {}

    def list_other_states(self) -> Iterable[Piece]:
        return (self.burn_away(),)

    def describe(self) -> str:
        if self.burnt:
            return "Nothing is left in the light's way."
        return f"Burns away in {name_wanted_light(self.color)}."

    def list_details(self) -> list[str]:
        return [] if self.burnt or self.color == ANY else ["Stops any other light."]

    @property
    def takes_light(self) -> bool:
        return not self.burnt

    def list_lit_mechanics(self, hits: Sequence[Hit]) -> list[str]:
        return name_mechanics(self.kind, mix_case({hit.color for hit in hits}))


@dataclass(frozen=True)
class Gravity(Scheduled):
    kind = "gravity"
    noun = "gravity sphere"
    description = "Bends light that enters its field, towards itself or away from itself."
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
        return f"{'attracting' if self.pull > 0 else 'repelling'} {self.noun}, size {self.radius}"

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

    def after_editor_aim(self, change: Change) -> Piece:
        return self.after(Change("resize", change.option))

    @property
    def glyph(self) -> str:
        return f"{'-' if self.pull < 0 else '+'}{self.radius}"

    def describe_look(self) -> Traits:
        return {"pull": self.pull}

    def describe(self) -> str:
        return f"Bends light {'towards' if self.pull > 0 else 'away from'} itself."

    def list_details(self) -> list[str]:
        cells = "1 cell" if self.radius == 1 else f"{self.radius} cells"
        return [f"Its field reaches {cells} each way.", "Stops light that hits it."]

    def describe_change(self, change: Change) -> str:
        size = self.after(change).radius
        return f"{'grows' if size > self.radius else 'shrinks'} to size {size}"

    def name_last_change(self, change: Change) -> str:
        return f"size {self.radius}" if change in _RESIZING else super().name_last_change(change)

    def label_move(self, change: Change) -> str:
        return f"Resize to {self.after(change).radius}"

    def list_bend_mechanics(self) -> list[str]:
        pull = "attract" if self.pull > 0 else "repel"
        return [f"gravity.{pull}_{'resize' if self.resize else 'fixed'}"]


@dataclass(frozen=True)
class Door(Barrier, Device):
    kind = noun = "door"
    description = "Is opened and shut by the pieces that are marked with its letter."
    properties: ClassVar[Properties] = {"when": CONDITION, "invert": FLAG, "hold": FLAG}
    needs_condition = reverts_if_unsettled = feels_walkers = True

    when: Condition = field(kw_only=True)
    invert: bool = False
    propped: bool = False  # by a walker in the doorway

    @property
    def label(self) -> str:
        return f"{'open' if self.transparent else 'shut'} {'holding ' * self.hold}door"

    @property
    def transparent(self) -> bool:
        return self.propped or bool(self.value) != self.invert

    def with_walker(self, present: bool) -> Self:
        return self if self.propped == present else replace(self, propped=present)

    @property
    def glyph(self) -> str:
        return "DD" if self.opaque else "d "

    def describe_look(self) -> Traits:
        return {"kind": "doorway" if self.transparent else "door", "hold": self.hold}

    def describe(self) -> str:
        return "Stays open while a walker is in it." if self.propped else self.describe_passage()

    def list_details(self) -> list[str]:
        return [f"Can hold itself {'shut' if self.invert else 'open'}."] if self.hold else []

    @property
    def condition_verb(self) -> str:
        return "Shuts" if self.invert else "Opens"
