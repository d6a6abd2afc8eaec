"""Defines chests, key chests and locks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from beamwright.errors import BeamwrightError, quote
from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Direction
from beamwright.optics.reflection import Outgoing
from beamwright.pieces.appearance import Traits, describe_color
from beamwright.pieces.classic import SLOT_ITEMS
from beamwright.pieces.holders import MIRROR_ITEMS, item_name
from beamwright.pieces.piece import Change, Piece, Properties
from beamwright.pieces.properties import COLOR, WholeNumber, Words, Written

GUN = "portal_gun"

CHEST_ITEM = Words("thing that a chest can hold", {i: i for i in (*MIRROR_ITEMS, *SLOT_ITEMS, GUN)})
_COUNT = WholeNumber(0, 1000)


class Items:
    @property
    def example(self) -> Written:
        return {GUN: 1}

    def read(self, written: object) -> tuple[tuple[str, int], ...]:
        if not isinstance(written, dict):
            raise BeamwrightError(f"{quote(written)} must be a table, such as {{ {GUN} = 1 }}.")
        items = {str(CHEST_ITEM.read(item)): _COUNT.read(count) for item, count in written.items()}
        return tuple(sorted(entry for entry in items.items() if entry[1]))

    def write(self, value: object) -> Written:
        assert isinstance(value, tuple)
        return dict(value)


class Keys:
    @property
    def example(self) -> Written:
        return [COLOR.example]

    def read(self, written: object) -> tuple[object, ...]:
        if not isinstance(written, list) or not written:
            raise BeamwrightError(f'{quote(written)} must list colours, such as ["red"].')
        return tuple(dict.fromkeys(map(COLOR.read, written)))

    def write(self, value: object) -> Written:
        assert isinstance(value, tuple)
        return [COLOR.write(color) for color in value]


@dataclass(frozen=True)
class Chest(Piece):
    kind = noun = "chest"
    description = "Its mirrors go to your tray, and a portal gun to the walker who opens it."
    properties: ClassVar[Properties] = {"items": Items()}
    keeps_dial = True
    use_label = "Open"

    items: tuple[tuple[str, int], ...] = ()

    @property
    def label(self) -> str:
        things = (
            f"a {item_name(item)}" if count == 1 else f"{count} {item_name(item)}s"
            for item, count in self.items
        )
        return f"chest with {' and '.join(things)}" if self.items else "empty chest"

    @property
    def usable(self) -> bool:
        return bool(self.items)

    def explain_refusal(self, change: Change) -> str:
        return super().explain_refusal(change) if self.items else "is empty"

    @property
    def contents(self) -> tuple[tuple[str, int], ...]:
        return self.items

    def describe_look(self) -> Traits:
        return {"on": self.usable, "gun": GUN in dict(self.items)}

    def list_other_states(self) -> Iterable[Piece]:
        return (replace(self, items=()),)


@dataclass(frozen=True)
class KeyChest(Piece):
    kind = "key_chest"
    noun = "key chest"
    description = "Holds a key. All walkers share the keys, and a key is never used up."
    properties: ClassVar[Properties] = {"key": COLOR}
    keeps_dial = True
    symbol = "Ky"
    use_label = "Take the key"

    key: Color
    taken: bool = False

    @property
    def label(self) -> str:
        return "empty key chest" if self.taken else f"chest with a {COLOR_NAMES[self.key]} key"

    @property
    def usable(self) -> bool:
        return not self.taken

    def explain_refusal(self, change: Change) -> str:
        return "is empty" if self.taken else super().explain_refusal(change)

    def after_use(self) -> Self:
        return replace(self, taken=True)

    def describe_look(self) -> Traits:
        return describe_color(self.key) | {"on": self.usable}

    def list_other_states(self) -> Iterable[Piece]:
        return (self.after_use(),)


@dataclass(frozen=True)
class Lock(Piece):
    kind = noun = "lock"
    description = "Opens for good, to a key of each of its colours."
    properties: ClassVar[Properties] = {"keys": Keys()}
    is_countable = is_obstacle = is_gate = True
    has_mount = lies_flat = False
    use_label = "Unlock"

    keys: tuple[Color, ...]
    opened: bool = False

    @property
    def label(self) -> str:
        colors = " and ".join(COLOR_NAMES[key] for key in self.keys)
        return "open lock" if self.opened else f"{colors} lock"

    @property
    def is_walkable(self) -> bool:
        return self.opened

    @property
    def usable(self) -> bool:
        return not self.opened

    def explain_refusal(self, change: Change) -> str:
        return "is open already" if self.opened else super().explain_refusal(change)

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        return ((heading, color),) if self.opened else ()

    @property
    def is_always_active(self) -> bool:
        return self.opened

    @property
    def needed_keys(self) -> tuple[Color, ...]:
        return self.keys

    def after_use(self) -> Self:
        return replace(self, opened=True)

    @property
    def glyph(self) -> str:
        return ", " if self.opened else super().glyph

    def describe_look(self) -> Traits:
        return {"on": self.usable, "keys": [describe_color(key) for key in self.keys]}

    def list_other_states(self) -> Iterable[Piece]:
        return (self.after_use(),)
