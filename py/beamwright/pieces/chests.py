"""Defines chests, key chests and locks."""

from collections import Counter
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
from beamwright.pieces.wording import join_words

GUN = "portal_gun"

CHEST_ITEM = Words("thing that a chest can hold", {i: i for i in (*MIRROR_ITEMS, *SLOT_ITEMS, GUN)})
_COUNT = WholeNumber(0, 1000)
_NOTHING_INSIDE = "Has nothing in it."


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
    description = "Gives up whatever is in it to the walker who opens it."
    properties: ClassVar[Properties] = {"items": Items()}
    keeps_dial = True
    use_label = "Open"
    use_report = "Opened the chest."

    items: tuple[tuple[str, int], ...] = ()

    @property
    def label(self) -> str:
        return self.noun if self.items else "empty chest"

    @property
    def state_note(self) -> str:
        return f"with {self._name_items()}" if self.items else ""

    def describe(self) -> str:
        return f"Holds {self._name_items()}." if self.items else _NOTHING_INSIDE

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

    def _name_items(self) -> str:
        counts = Counter[str]()  # two items can have one name
        for item, count in self.items:
            counts[item_name(item)] += count
        return join_words(f"a {name}" if n == 1 else f"{n} {name}s" for name, n in counts.items())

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
    description = "Starts with a key in it. All walkers share a key, and it is never used up."
    properties: ClassVar[Properties] = {"key": COLOR}
    keeps_dial = True
    symbol = "Ky"
    use_label = "Take the key"
    use_report = "Took the key."

    key: Color
    taken: bool = False

    @property
    def label(self) -> str:
        return "empty key chest" if self.taken else self.noun

    @property
    def state_note(self) -> str:
        return "" if self.taken else f"with a {COLOR_NAMES[self.key]} key"

    def describe(self) -> str:
        return _NOTHING_INSIDE if self.taken else f"Holds a {COLOR_NAMES[self.key]} key."

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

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
    description = "Is in the way until it is opened, for good, with a key of each of its colours."
    properties: ClassVar[Properties] = {"keys": Keys()}
    is_countable = is_obstacle = is_gate = True
    has_mount = lies_flat = False
    use_label = "Unlock"
    use_report = "Opened the lock."
    active_word = "open"

    keys: tuple[Color, ...]
    opened: bool = False

    @property
    def label(self) -> str:
        return "open lock" if self.opened else f"{self._name_colors()} lock"

    def describe(self) -> str:
        if self.opened:
            return "Stays open for good."
        return f"Opens with the {self._name_colors()} {'keys' if self.keys[1:] else 'key'}."

    def list_details(self) -> list[str]:
        return [self.describe_passage()]

    def _name_colors(self) -> str:
        return join_words(COLOR_NAMES[key] for key in self.keys)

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
