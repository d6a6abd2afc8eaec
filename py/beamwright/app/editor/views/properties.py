"""Makes a control for each type of property, so that a new piece needs none of its own."""

import json
from collections.abc import Callable, Iterator
from typing import NamedTuple

from beamwright.app.editor.edits import with_property
from beamwright.app.editor.references import Named, asks_too_many, count_pieces, drop_missing
from beamwright.app.editor.views.controls import (
    button_row,
    checkbox,
    chooser,
    field,
    stepper,
    text_field,
    toggle_button,
)
from beamwright.app.editor.views.palette import piece_picture
from beamwright.app.ui.elements import Element, button, cell_id, el, icon
from beamwright.level.legend import properties_of, required_properties
from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS, HALF_STEPS, Cell, opposite
from beamwright.pieces import Button, Chest, Elevator, item_name
from beamwright.pieces.chests import CHEST_ITEM, Items, Keys
from beamwright.pieces.conditions import CONDITION, Condition, ConditionProperty
from beamwright.pieces.fittings import Stops
from beamwright.pieces.piece import Piece
from beamwright.pieces.properties import (
    COLOR,
    DIRECTION,
    Flag,
    Property,
    WholeNumber,
    Words,
    Written,
)
from beamwright.pieces.schedules import Schedule
from beamwright.world.board import Board
from beamwright.world.signals import COUNTABLE, group_countable_cells

_MOST_TO_PICK_FROM = 48
_LABELS = {
    "color": "Colour",
    "when": "Counts",
    "keys": "Needs the keys",
    "items": "Holds",
    "radius": "Size",
}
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
_WORDS = {"on": "Must be lit", "off": "Keep off", "black": "Splitter", "slash": "", "backslash": ""}
_HORIZONTAL = ("NW", "N", "NE", "W", None, "E", "SW", "S", "SE")
_UP = (None, "NU", None, "WU", "U", "EU", None, "SU", None)
_DOWN = (None, "ND", None, "WD", "D", "ED", None, "SD", None)


class _Property(NamedTuple):
    """Holds one property of the selected piece."""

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
    """Return a piece's fields. `typing` has the command and the text of the field in use."""
    piece, fields, flags = board.pieces[cell], list[Element](), button_row()
    for key, spelling in properties_of(type(piece)).items():
        value = getattr(piece, key)
        absent = value is None and not (isinstance(spelling, Words) and "none" in spelling.words)
        prop = _Property(board, piece, key, None if absent else spelling.write(value), place_name)
        if isinstance(spelling, Flag):
            fields += [] if flags in fields else [flags]  # all flags share one row
            flags.append(checkbox(prop.set(not value), _FLAGS.get(key, prop.label), chosen=value))
        elif shown := _field(prop, spelling):
            fields.append(shown)
        elif key != "name" or value or piece.is_countable or piece.stops:
            text = typing[1] if typing and typing[0] == f"write {key}" else str(value)
            fields.append(text_field(prop.label, f"write {key}", text))
    return fields


def _field(prop: _Property, spelling: Property) -> Element | None:
    """Return the property's control, or `None` if it takes a text field."""
    match spelling:
        case Words() if spelling.words == list(HALF_STEPS):
            return _half_steps(prop)
        case Words():
            return _compass(prop) if spelling is DIRECTION else _words(prop, spelling)
        case WholeNumber():
            return (prop.key == "stop" and _stop(prop)) or _number(prop, spelling)
        case Schedule():
            return _schedule(prop, spelling)
        case ConditionProperty():
            return _condition(prop)
        case Items():
            return field(prop.label, *_items(prop))
        case Keys():
            return _multiple_choice(prop, {word: _sign(word) for word in COLOR.words})
        case Stops():
            return _multiple_choice(prop, {z: f"Layer {z + 1}" for z in _layers(prop)})
    return _elevators(prop) if prop.key == "calls" else None


def _sign(word: str) -> Element | str:
    if word in LIGHT_COLORS:
        return el(f"b.chip.{word}", word[0].upper())
    return _WORDS.get(word, word.capitalize())


def _color_label(word: object) -> str | None:
    return word.capitalize() if isinstance(word, str) and word in LIGHT_COLORS else None


def _words(prop: _Property, spelling: Words) -> Element:
    choices = (
        toggle_button(
            prop.set(word), _sign(word), chosen=word == prop.written, name=_color_label(word)
        )
        for word in spelling.words
        if _sign(word)
    )
    return field(prop.label, button_row(*choices))


def _compass(prop: _Property) -> Element:
    def pad(name: str, ways: tuple[str | None, ...], centre: Element | None = None) -> Element:
        return el(
            "div.compass", el("div", *(point(w, n, centre) for n, w in enumerate(ways))), name
        )

    def point(way: str | None, place: int, centre: Element | None) -> Element:
        if way is None:
            return centre if centre and place == len(_HORIZONTAL) // 2 else el("span")
        x, y, _ = DIRECTIONS[way]
        sign = el("span", icon("next"), attrs={"style": {"--x": x, "--y": y}}) if x or y else way
        return toggle_button(prop.set(way), sign, chosen=way == prop.written, name=f"Face {way}")

    anyway = toggle_button(prop.set(None), "All", chosen=prop.written is None, name="Face all ways")
    upright = prop.board.size[2] > 1 or prop.written not in _HORIZONTAL
    optional = prop.key not in required_properties(type(prop.piece))
    pads = [pad("Level" if upright else "", _HORIZONTAL, anyway if optional else None)]
    if upright:
        pads += [pad("Up", _UP), pad("Down", _DOWN)]
    return field(prop.label, el("div.compasses", *pads))


def _half_steps(prop: _Property) -> Element:
    """Return a picture of the piece at each of its aims, since opposite facings act alike."""
    choices = (
        toggle_button(
            prop.set(way),
            piece_picture(with_property(prop.piece, prop.key, way)),
            chosen=prop.piece.facing in (facing, opposite(facing)),
            name=f"Face {way}",
        )
        for way, facing in HALF_STEPS.items()
        if facing[0] > 0
    )
    return field(prop.label, button_row(*choices))


def _number(prop: _Property, spelling: WholeNumber) -> Element:
    value = prop.written
    assert isinstance(value, int)
    less = prop.set(value - 1) if value > spelling.least else None
    more = prop.set(value + 1) if value < spelling.most else None
    return stepper(
        prop.label, f"Layer {value + 1}" if prop.key == "stop" else str(value), less, more
    )


def _schedule(prop: _Property, spelling: Schedule) -> Element:
    assert isinstance(prop.written, list)
    entries = (
        button(
            "plain.option",
            f"drop-entry {prop.key} {place}",
            _name_entry(str(entry)),
            icon("close"),
            attrs={"aria-label": f"Remove {_name_entry(str(entry))}, tick {place + 1}"},
        )
        for place, entry in enumerate(prop.written)
    )
    choices = (
        el("option", _name_entry(word), attrs={"value": f"{prop.key} {word}"})
        for word in spelling.entry.words
    )
    more = chooser("Add a tick…", "append", "Add", *choices)
    return field(prop.label, button_row(*entries, more), note="one entry a tick, in a loop")


def _name_entry(entry: str) -> str:
    return "splitter" if entry == "mirror black" else entry


def _layers(prop: _Property) -> range:
    return range(max(prop.board.size[2], prop.piece.stops[-1] + 1))


def _multiple_choice(prop: _Property, signs: dict[str, Element | str] | dict[int, str]) -> Element:
    held = prop.written
    assert isinstance(held, list)
    choices = (
        toggle_button(
            prop.set([each for each in signs if (each in held) != (each == value)]),
            sign,
            chosen=value in held,
            name=_color_label(value),
        )
        for value, sign in signs.items()
    )
    return field(prop.label, button_row(*choices))


def _items(prop: _Property) -> Iterator[Element]:
    assert isinstance(prop.piece, Chest)
    held = dict(prop.piece.items)
    for item in reversed(CHEST_ITEM.words):
        count = held.get(item, 0)
        less, more = (prop.set(held | {item: count + change}) for change in (-1, 1))
        name = item_name(item).capitalize() + " for a holder" * (item == "black_mirror")
        yield stepper(name, str(count), less if count else None, more)


def _piece_options(
    prop: _Property, verb: str, kinds: tuple[type, ...], chosen: tuple[str, ...]
) -> list[Element]:
    found = [(cell, each) for cell, each in prop.board.pieces.items() if isinstance(each, kinds)]
    found = sorted(found, key=lambda pair: pair[1].name not in chosen)[:_MOST_TO_PICK_FROM]
    return [
        toggle_button(
            f"{verb} {cell_id(cell)}",
            f"{piece.label.capitalize()} at {prop.place_name(cell)}",
            chosen=piece.name in chosen,
        )
        for cell, piece in sorted(found, key=lambda pair: pair[0])
    ]


def _elevators(prop: _Property) -> Element:
    assert isinstance(prop.piece, Button)
    picks = _piece_options(prop, "call", (Elevator,), (prop.piece.calls,))
    return field(prop.label, button_row(*picks) if picks else el("p", "Add an elevator first."))


def _condition(prop: _Property) -> Element:
    when: Condition | None = getattr(prop.piece, prop.key)
    picks = _piece_options(prop, "count", COUNTABLE, when.of if when else ())
    named = group_countable_cells(prop.board)
    counted = count_pieces(when, named) if when else 0
    return field(
        prop.label,
        button_row(*picks) if picks else el("p", "Add a receiver, sensor or lock for it to count."),
        _repair_button(prop, when, named) if when else None,
        *(_bounds(prop, when, counted) if when and counted else ()),
        note="it works while these are active" if picks else "",
    )


def _repair_button(prop: _Property, when: Condition, named: Named) -> Element | None:
    """Return a button to mend a condition that names what is not there, or asks for too many."""
    mended = drop_missing(when, named)
    command = prop.set(mended and CONDITION.write(mended))
    if asks_too_many(when, named):
        return button("plain.option", command, "It can never have that many. Ask for all")
    if any(name not in named for name in when.of) and (mended or not prop.piece.needs_condition):
        return button("plain.option", command, "Stop counting what is not on the board")
    return None


def _bounds(prop: _Property, when: Condition, counted: int) -> list[Element]:
    if (when.least or 0) > counted:
        return []
    least, most = when.span(counted)
    most = min(most, counted)

    def span(low: int, high: int) -> str | None:
        written = {"of": list(when.of), "min": low, **({"max": high} if high < counted else {})}
        return prop.set(written) if 0 <= low <= high <= counted else None

    return [
        stepper("At least", str(least), span(least - 1, most), span(least + 1, most)),
        stepper("At most", str(most), span(least, most - 1), span(least, most + 1)),
    ]


def _stop(prop: _Property) -> Element | None:
    """Return the choice of a button's stop, among the layers where its elevator stops."""
    assert isinstance(prop.piece, Button)
    elevators = prop.board.pieces_of(Elevator).values()
    if not (called := next((each for each in elevators if each.name == prop.piece.calls), None)):
        return None
    stops = (
        toggle_button(prop.set(z), f"Layer {z + 1}", chosen=z == prop.written) for z in called.stops
    )
    return field(prop.label, button_row(*stops))
