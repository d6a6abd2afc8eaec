"""A control for each type of property, so that a new piece needs none of its own."""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

from beamwright.app.editor.references import Named, asks_too_many, count_pieces, drop_missing
from beamwright.app.editor.views.controls import (
    chooser,
    field,
    option,
    options,
    stepper,
    text_field,
)
from beamwright.app.ui.elements import Element, button, cell_id, el, icon
from beamwright.level.legend import properties_of, required_by
from beamwright.optics.colors import MIRROR_COLORS
from beamwright.optics.geometry import DIRECTIONS, Cell
from beamwright.pieces import Button, Chest, Door, Elevator, item_name
from beamwright.pieces.chests import CHEST_ITEM, Items, Keys
from beamwright.pieces.conditions import CONDITION, Condition, When
from beamwright.pieces.fittings import Stops
from beamwright.pieces.piece import Piece
from beamwright.pieces.properties import COLOR, DIRECTION, Flag, Property, Whole, Words, Written
from beamwright.pieces.schedules import Schedule
from beamwright.world.board import Board
from beamwright.world.signals import COUNTABLE, countable

_MOST_TO_PICK_FROM = 48
_LABELS = {"color": "Colour", "when": "Counts", "keys": "Needs the keys", "items": "Holds"}
_FLAGS = {
    "turn": "Can be turned",
    "tilt": "Can be tilted",
    "swap": "Can be swapped",
    "resize": "Can be resized",
    "through": "Lets light through",
    "hold": "Holds itself on",
    "invert": "Works in reverse",
    "on": "Starts on",
}
_WORDS = {"on": "Must be lit", "off": "Keep off", "slash": "", "backslash": ""}
_LEVEL = ("NW", "N", "NE", "W", None, "E", "SW", "S", "SE")
_UP = (None, "NU", None, "WU", "U", "EU", None, "SU", None)
_DOWN = (None, "ND", None, "WD", "D", "ED", None, "SD", None)


class _Slot(NamedTuple):
    """One property of the selected piece."""

    board: Board
    piece: Piece
    key: str
    written: Written | None
    place_name: Callable[[Cell], str]

    @property
    def label(self) -> str:
        return _LABELS.get(self.key) or self.key.capitalize()

    def set(self, written: object) -> str:
        return f"set {self.key} {json.dumps(written)}"


def property_fields(
    board: Board, cell: Cell, typing: tuple[str, str] | None, place_name: Callable[[Cell], str]
) -> list[Element]:
    """`typing` is the command of the text field in use, and what is in it, valid or not."""
    piece, fields, flags = board.pieces[cell], list[Element](), options()
    for key, spelling in properties_of(type(piece)).items():
        value = getattr(piece, key)
        absent = value is None and not (isinstance(spelling, Words) and "none" in spelling.words)
        slot = _Slot(board, piece, key, None if absent else spelling.write(value), place_name)
        if isinstance(spelling, Flag):
            fields += [] if flags in fields else [flags]  # all go where the first does
            tick = el("i.tick", icon("check"))
            flags.append(
                option(slot.set(not value), tick, _FLAGS.get(key, slot.label), chosen=value)
            )
        elif shown := _field(slot, spelling):
            fields.append(shown)
        elif key != "name" or value or isinstance(piece, (*COUNTABLE, Elevator)):
            text = typing[1] if typing and typing[0] == f"write {key}" else str(value)
            fields.append(text_field(slot.label, f"write {key}", text))
    return fields


def _field(slot: _Slot, spelling: Property) -> Element | None:
    """`None` for a property that is typed."""
    match spelling:
        case Words():
            return _compass(slot) if spelling is DIRECTION else _words(slot, spelling)
        case Whole():
            return (slot.key == "stop" and _stop(slot)) or _number(slot, spelling)
        case Schedule():
            return _schedule(slot, spelling)
        case When():
            return _condition(slot)
        case Items():
            return field(slot.label, *_items(slot))
        case Keys():
            return _several(slot, {word: _sign(word) for word in COLOR.words})
        case Stops():
            return _several(slot, {z: f"Layer {z + 1}" for z in _layers(slot)})
    return _elevators(slot) if slot.key == "calls" else None


def _sign(word: str) -> Element | str:
    if word in MIRROR_COLORS:
        return el(f"b.chip.{word}", "K" if word == "black" else word[0].upper())
    return _WORDS.get(word, word.capitalize())


def _named(word: object) -> str | None:
    return word.capitalize() if isinstance(word, str) and word in MIRROR_COLORS else None


def _words(slot: _Slot, spelling: Words) -> Element:
    choices = (
        option(slot.set(word), _sign(word), chosen=word == slot.written, name=_named(word))
        for word in spelling.words
        if _sign(word)
    )
    return field(slot.label, options(*choices))


def _compass(slot: _Slot) -> Element:
    def pad(name: str, ways: tuple[str | None, ...], centre: Element | None = None) -> Element:
        return el(
            "div.compass", el("div", *(point(w, n, centre) for n, w in enumerate(ways))), name
        )

    def point(way: str | None, place: int, centre: Element | None) -> Element:
        if way is None:
            return centre if centre and place == len(_LEVEL) // 2 else el("span")
        x, y, _ = DIRECTIONS[way]
        sign = el("span", icon("next"), attrs={"style": {"--x": x, "--y": y}}) if x or y else way
        return option(slot.set(way), sign, chosen=way == slot.written, name=f"Face {way}")

    anyway = option(slot.set(None), "All", chosen=slot.written is None, name="Face all ways")
    upright = slot.board.size[2] > 1 or slot.written not in _LEVEL
    optional = slot.key not in required_by(type(slot.piece))
    pads = [pad("Level" if upright else "", _LEVEL, anyway if optional else None)]
    if upright:
        pads += [pad("Up", _UP), pad("Down", _DOWN)]
    return field(slot.label, el("div.compasses", *pads))


def _number(slot: _Slot, spelling: Whole) -> Element:
    value = slot.written
    assert isinstance(value, int)
    less = slot.set(value - 1) if value > spelling.least else None
    more = slot.set(value + 1) if value < spelling.most else None
    return stepper(
        slot.label, f"Layer {value + 1}" if slot.key == "stop" else str(value), less, more
    )


def _schedule(slot: _Slot, spelling: Schedule) -> Element:
    assert isinstance(slot.written, list)
    entries = (
        button(
            "plain.option",
            f"drop-entry {slot.key} {place}",
            str(entry),
            icon("close"),
            attrs={"aria-label": f"Remove {entry}, tick {place + 1}"},
        )
        for place, entry in enumerate(slot.written)
    )
    choices = (
        el("option", word, attrs={"value": f"{slot.key} {word}"}) for word in spelling.entry.words
    )
    more = chooser("Add a tick…", "append", "Add", *choices)
    return field(slot.label, options(*entries, more), note="one entry a tick, in a loop")


def _layers(slot: _Slot) -> range:
    assert isinstance(slot.piece, Elevator)
    return range(max(slot.board.size[2], slot.piece.stops[-1] + 1))


def _several(slot: _Slot, signs: dict[str, Element | str] | dict[int, str]) -> Element:
    held = slot.written
    assert isinstance(held, list)
    choices = (
        option(
            slot.set([each for each in signs if (each in held) != (each == value)]),
            sign,
            chosen=value in held,
            name=_named(value),
        )
        for value, sign in signs.items()
    )
    return field(slot.label, options(*choices))


def _items(slot: _Slot) -> Iterator[Element]:
    assert isinstance(slot.piece, Chest)
    held = dict(slot.piece.items)
    for item in reversed(CHEST_ITEM.words):
        count = held.get(item, 0)
        less, more = (slot.set(held | {item: count + change}) for change in (-1, 1))
        yield stepper(item_name(item).capitalize(), str(count), less if count else None, more)


def _picks(
    slot: _Slot, verb: str, kinds: tuple[type, ...], chosen: tuple[str, ...]
) -> list[Element]:
    found = [(cell, each) for cell, each in slot.board.pieces.items() if isinstance(each, kinds)]
    found = sorted(found, key=lambda pair: pair[1].name not in chosen)[:_MOST_TO_PICK_FROM]
    return [
        option(
            f"{verb} {cell_id(cell)}",
            f"{piece.label.capitalize()} at {slot.place_name(cell)}",
            chosen=piece.name in chosen,
        )
        for cell, piece in sorted(found, key=lambda pair: pair[0])
    ]


def _elevators(slot: _Slot) -> Element:
    assert isinstance(slot.piece, Button)
    picks = _picks(slot, "call", (Elevator,), (slot.piece.calls,))
    return field(slot.label, options(*picks) if picks else el("p", "Add an elevator first."))


def _condition(slot: _Slot) -> Element:
    when: Condition | None = getattr(slot.piece, slot.key)
    picks = _picks(slot, "count", COUNTABLE, when.of if when else ())
    named = countable(slot.board)
    counted = count_pieces(when, named) if when else 0
    return field(
        slot.label,
        options(*picks) if picks else el("p", "Add a receiver, sensor or lock for it to count."),
        _mending(slot, when, named) if when else None,
        *(_bounds(slot, when, counted) if when and counted else ()),
        note="it works while these are active" if picks else "",
    )


def _mending(slot: _Slot, when: Condition, named: Named) -> Element | None:
    """A condition that was typed may name what is not there, or ask for more than there is."""
    mended = drop_missing(when, named)
    command = slot.set(mended and CONDITION.write(mended))
    if asks_too_many(when, named):
        return button("plain.option", command, "It can never have that many. Ask for all")
    if any(name not in named for name in when.of) and (mended or not isinstance(slot.piece, Door)):
        return button("plain.option", command, "Stop counting what is not on the board")
    return None


def _bounds(slot: _Slot, when: Condition, counted: int) -> list[Element]:
    if (when.least or 0) > counted:
        return []
    least, most = when.span(counted)
    most = min(most, counted)

    def span(low: int, high: int) -> str | None:
        written = {"of": list(when.of), "min": low, **({"max": high} if high < counted else {})}
        return slot.set(written) if 0 <= low <= high <= counted else None

    return [
        stepper("At least", str(least), span(least - 1, most), span(least + 1, most)),
        stepper("At most", str(most), span(least, most - 1), span(least, most + 1)),
    ]


def _stop(slot: _Slot) -> Element | None:
    """A button may call its elevator only to a layer where that stops."""
    assert isinstance(slot.piece, Button)
    elevators = (each for each in slot.board.pieces.values() if isinstance(each, Elevator))
    if not (called := next((each for each in elevators if each.name == slot.piece.calls), None)):
        return None
    stops = (option(slot.set(z), f"Layer {z + 1}", chosen=z == slot.written) for z in called.stops)
    return field(slot.label, options(*stops))
