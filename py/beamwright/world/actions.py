"""Defines actions, and reads and writes their text, such as `place mirror 3,2; turn 3,2`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from beamwright.errors import MalformedMoveError, quote, suggest
from beamwright.optics.geometry import Cell, abbreviate_direction, cell_text
from beamwright.pieces import OPEN_ITEMS


class Action(NamedTuple):
    verb: str
    # An item, `back`, `up`, `down`, a way to step, an end and a face, or the cell to move to.
    option: str = ""
    cell: Cell | None = None

    @property
    def is_move(self) -> bool:
        """Whether it changes a piece. Steps, waits and switches do not, and so are not counted."""
        return self.cell is not None

    @property
    def destination(self) -> Cell | None:
        """The cell to which a `move` carries its piece."""
        return parse_cell(self.option) if self.verb == "move" else None

    @property
    def final_cell(self) -> Cell | None:
        """The cell in which its piece is afterwards."""
        return self.destination or self.cell

    def __str__(self) -> str:
        if self.cell is None:
            return f"{self.verb} {self.option}".rstrip()
        cell = cell_text(self.cell)
        if self.verb == "fire":
            return "fire {} {cell} {}".format(*self.option.split(), cell=cell)
        words = (self.option, cell) if self.verb == "place" else (cell, self.option)
        return " ".join((self.verb, *words)).rstrip()


WAIT = Action("wait")
SWITCH = Action("switch")

_CELL = r"(?P<x>\d{1,4}) ?, ?(?P<y>\d{1,4})(?: ?, ?(?P<z>\d{1,4}))?"
_CELL_ALONE = re.compile(_CELL)
_FORMS = {
    **{
        verb: (rf"{verb} {_CELL}(?: (?P<option>back))?", f"{verb} 3,2")
        for verb in ("turn", "tilt", "resize")
    },
    "place": (rf"place (?P<option>\S+) {_CELL}", "place mirror 3,2"),
    "take": (rf"take {_CELL}", "take 3,2"),
    "move": (rf"move {_CELL} (?P<to>\d{{1,4}} ?, ?\d{{1,4}}(?: ?, ?\d{{1,4}})?)", "move 3,2 5,2"),
    "use": (rf"use {_CELL}(?: (?P<option>up|down))?", "use 3,2"),
    "fire": (rf"fire (?P<option>[ab]) {_CELL} (?P<way>[neswud])", "fire a 3,2 N"),
    "step": (r"step (?P<way>[nesw])", "step N"),
    "switch": (r"switch", "switch"),
    "wait": (r"wait", "wait"),
}


# A long history says the same few things over and over.
@lru_cache(maxsize=512)
def parse_action(text: str) -> Action:
    words = text.lower().split()
    verb = words[0] if words else ""
    if verb in ("step", "fire"):
        words[-1] = abbreviate_direction(words[-1]).lower()
    match = re.fullmatch(_FORMS[verb][0], " ".join(words)) if verb in _FORMS else None
    if match is None:
        raise MalformedMoveError(f"{quote(text.strip())} {_explain_malformed(text, verb)}")
    parts = match.groupdict("")
    option = parts.get("option", "")
    if destination := parse_cell(parts.get("to", "")):
        option = cell_text(destination)
    if verb == "place" and option not in OPEN_ITEMS:
        raise MalformedMoveError(
            f"{quote(option)} is not a tray item. {suggest(option, OPEN_ITEMS)}"
        )
    option = f"{option} {parts.get('way', '').upper()}".strip()
    return Action(verb, option, _cell(match) if "x" in parts else None)


def _explain_malformed(text: str, verb: str) -> str:
    if sum(word in _FORMS for word in re.findall(r"[a-z]+", text.lower())) > 1:
        return 'is more than one move. Put semicolons between moves: "turn 3,2; wait".'
    if verb in _FORMS:
        return f'should look like "{_FORMS[verb][1]}".'
    return f"is not a move. {suggest(verb, _FORMS)}"


def parse_cell(text: str) -> Cell | None:
    match = _CELL_ALONE.fullmatch(" ".join(text.split()))
    return match and _cell(match)


def _cell(match: re.Match[str]) -> Cell:
    return int(match["x"]), int(match["y"]), int(match["z"] or 0)


def parse_actions(text: str) -> tuple[Action, ...]:
    return tuple(parse_action(part) for part in re.split(r"[;\n]", text) if part.strip())


def count_moves(actions: Iterable[Action]) -> int:
    return sum(action.is_move for action in actions)


def actions_text(actions: Iterable[Action]) -> str:
    return "; ".join(map(str, actions))
