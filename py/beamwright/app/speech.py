"""The board in words, for screen readers and for the line under the board."""

from collections.abc import Iterable
from functools import cache

from beamwright.app.view import View
from beamwright.optics.board import Board
from beamwright.optics.colors import COLOR_NAMES, Color, primaries_of
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.piece import Piece
from beamwright.optics.pieces import Sender
from beamwright.world.actions import Action
from beamwright.world.outcome import Outcome
from beamwright.world.readings import Reading

_WAYS = {
    (across, down): " ".join(filter(None, (vertical, horizontal))) or "out of the board"
    for across, horizontal in ((-1, "left"), (0, ""), (1, "right"))
    for down, vertical in ((-1, "up"), (0, ""), (1, "down"))
}


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


@cache
def primaries_named(color: Color) -> str:
    return listed(COLOR_NAMES[primary] for primary in primaries_of(color))


def position(view: View, cell: Cell) -> str:
    column, row = view.place(cell)
    return f"row {row + 1}, column {column + 1}"


def verdict(reading: Reading) -> str:
    """`is lit`, `is dark`, or what is wrong with its light."""
    if not reading.wrong:
        return "is lit" if reading.active else "is dark"
    faults = []
    if reading.lacks:
        faults.append(f"lacks {primaries_named(reading.lacks)}")
    if reading.excess:
        faults.append(f"must not get {primaries_named(reading.excess)}")
    return ", and ".join(faults)


def fault(outcome: Outcome) -> str:
    """What the first receiver in the wrong colour needs, if there is one."""
    wrong = [reading for reading in outcome.readings.values() if reading.wrong]
    if not wrong:
        return ""
    more = f" {count(len(wrong) - 1, 'more receiver')} to mend." if wrong[1:] else ""
    return f"The {COLOR_NAMES[wrong[0].wants]} receiver {verdict(wrong[0])}.{more}"


def tally(outcome: Outcome) -> str:
    active = sum(reading.active for reading in outcome.readings.values())
    return f"{active} of {count(len(outcome.readings), 'receiver')} lit"


def piece_name(piece: Piece, reading: Reading | None, view: View) -> str:
    if reading:
        return f"{piece.label}, which {verdict(reading)}"
    if isinstance(piece, Sender):
        return f"{piece.label}, facing {_WAYS[view.place(piece.facing)]}"
    verbs = {change.verb for change in piece.changes()}
    return piece.label + (", turnable" if "turn" in verbs else "" if verbs else ", bolted down")


@cache
def light_name(view: View, heading: Direction, color: Color) -> str:
    return f"; {COLOR_NAMES[color]} light heading {_WAYS[view.place(heading)]}"


def move_made(board: Board, action: Action) -> str:
    piece = board.pieces[action.cell] if action.cell else None
    if piece is None or action.verb == "take":
        return "Taken back to the tray."
    return sentence(f"{'placed' if action.verb == 'place' else 'turned'}: {piece.label}")


def light_changes(before: Outcome, after: Outcome, view: View) -> str:
    changed = [
        f"{COLOR_NAMES[reading.wants]} receiver at {position(view, cell)} {verdict(reading)}"
        for cell, reading in after.readings.items()
        if reading != before.readings[cell]
    ]
    return " ".join(map(sentence, [*changed, tally(after)]))
