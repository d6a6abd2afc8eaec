"""Actions, and their text: `place mirror 3,2; turn 3,2`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from beamwright.errors import MalformedMoveError, quote, suggest
from beamwright.optics.geometry import Cell, cell_text
from beamwright.optics.pieces import TRAY_ITEMS


class Action(NamedTuple):
    verb: str
    option: str = ""  # the item for `place`, or `back`
    cell: Cell | None = None

    @property
    def is_move(self) -> bool:
        """Whether it is counted."""
        return self.cell is not None

    def __str__(self) -> str:
        if self.cell is None:
            return self.verb
        cell = cell_text(self.cell)
        words = (self.option, cell) if self.verb == "place" else (cell, self.option)
        return " ".join((self.verb, *words)).rstrip()


WAIT = Action("wait")

_CELL = r"(?P<x>\d{1,4}) ?, ?(?P<y>\d{1,4})(?: ?, ?(?P<z>\d{1,4}))?"
_FORMS = {
    **{
        verb: (rf"{verb} {_CELL}(?: (?P<option>back))?", f"{verb} 3,2")
        for verb in ("turn", "tilt", "resize")
    },
    "place": (rf"place (?P<option>\S+) {_CELL}", "place mirror 3,2"),
    "take": (rf"take {_CELL}", "take 3,2"),
    "use": (rf"use {_CELL}", "use 3,2"),
    "wait": (r"wait", "wait"),
}


# A long history says the same few things over and over.
@lru_cache(maxsize=512)
def parse_action(text: str) -> Action:
    words = text.lower().split()
    verb = words[0] if words else ""
    if verb not in _FORMS:
        raise MalformedMoveError(f"{quote(text.strip())} is not a move. {suggest(verb, _FORMS)}")
    pattern, example = _FORMS[verb]
    match = re.fullmatch(pattern, " ".join(words))
    if match is None:
        raise MalformedMoveError(f'{quote(text.strip())} should look like "{example}".')
    parts = match.groupdict("")
    option = parts.get("option", "")
    if verb == "place" and option not in TRAY_ITEMS:
        raise MalformedMoveError(
            f"{quote(option)} is not a tray item. {suggest(option, TRAY_ITEMS)}"
        )
    cell = (int(parts["x"]), int(parts["y"]), int(parts["z"] or 0)) if parts else None
    return Action(verb, option, cell)


def parse_actions(text: str) -> tuple[Action, ...]:
    return tuple(parse_action(part) for part in re.split(r"[;\n]", text) if part.strip())


def count_moves(actions: Iterable[Action]) -> int:
    return sum(action.is_move for action in actions)


def actions_text(actions: Iterable[Action]) -> str:
    return "; ".join(map(str, actions))
