"""Describes the board in words, for screen readers and for the line under the board."""

# ruff: noqa: PLC0414 - the screens get the pieces' own sentence helpers from here

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Cell, Direction, opposite
from beamwright.pieces import Spot, receiver_label
from beamwright.pieces.piece import Piece
from beamwright.pieces.wording import join_words as join_words
from beamwright.pieces.wording import name_primaries as name_primaries
from beamwright.pieces.wording import punctuate as punctuate
from beamwright.scene.view import View
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.readings import Reading
from beamwright.world.settling import Outcome

_DONE = {
    "place": "placed",
    "move": "moved",
    "turn": "turned",
    "tilt": "tilted",
    "resize": "resized",
    "use": "switched",
}
# How an upright mirror lies, by the way that one of its two faces looks on screen.
_LIE_ON_FLAT_BOARD = {
    (1, 0): "vertical",
    (0, 1): "horizontal",
    (1, 1): "leaning right",
    (1, -1): "leaning left",
    (2, 1): "steep, leaning right",
    (2, -1): "steep, leaning left",
    (1, 2): "shallow, leaning right",
    (1, -2): "shallow, leaning left",
}
_LIE_WITH_HEIGHT = {
    (1, 0): "running near to far",
    (0, 1): "running left to right",
    (1, 1): "running near left to far right",
    (1, -1): "running near right to far left",
    (2, 1): "running near to far, a little right",
    (2, -1): "running near to far, a little left",
    (1, 2): "running left to right, a little far",
    (1, -2): "running left to right, a little near",
}

LONGEST_TITLE = 80
LONGEST_NOTE = 88  # what fits the two lines under the board on a phone
_MOST_CHANGES_TOLD = 24

UNSETTLED = "The light never comes to rest, so nothing counts."


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def name_unit(board: Board) -> str:
    """Return what par counts on a board: `move`, or `piece` if it is open."""
    return "piece" if board.is_open else "move"


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def shorten_title(title: str) -> str:
    return shorten(title, LONGEST_TITLE)


def name_cell(view: View, cell: Cell) -> str:
    column, row = view.to_column_row(cell)
    return f"row {row + 1}, column {column + 1}" + (f", layer {cell[2] + 1}" if view.tall else "")


def reword_cells(message: str) -> str:
    """Reword each "at x,y" in a message about a level file, as the screen counts places."""

    def reword(found: re.Match[str]) -> str:
        x, y, z = (int(each or 0) for each in found.groups())
        return f"at {name_cell(View(x + 1, y + 1, z + 1), (x, y, z))}"

    return re.sub(r"\bat ([0-9]{1,3}),([0-9]{1,3})(?:,([0-9]{1,3}))?\b", reword, message)


def is_from_top(view: View) -> bool:
    """Return whether a board with height is seen from straight above, so that no row is nearer."""
    return view.tall and view.mode == "top"


def has_depth(view: View) -> bool:
    """Return whether rows run from far to near, and not down the screen."""
    return view.tall and not is_from_top(view)


def name_direction(view: View, direction: Direction) -> str:
    """Name a direction as the player sees it. On a flat board, up means up the screen."""
    across, down, up = view.to_screen_direction(direction)
    if 2 in (abs(across), abs(down)):
        return _name_half_step(view, across, down)
    sideways = ("", "right", "left")[across]
    if is_from_top(view):
        along = ("", "down the screen", "up the screen")[down]
        return join_words(
            filter(None, (("", "to the ceiling", "to the floor")[up], along, sideways))
        )
    if view.tall:
        return join_words(
            filter(None, (("", "up", "down")[up], ("", "near", "far")[down], sideways))
        )
    depth = ("", "out of the board", "into the board")[up]
    return join_words(filter(None, (("", "down", "up")[down], sideways, depth)))


def _name_half_step(view: View, across: int, down: int) -> str:
    sideways = "right" if across > 0 else "left"
    along = (("up", "down"), ("far", "near"))[has_depth(view)][down > 0]
    main, slight = (sideways, along) if abs(across) > abs(down) else (along, sideways)
    return f"{main} and a little {slight}"


def name_lie(view: View, normal: Direction) -> str:
    """Say how a flat mirror lies on screen, such as `leaning right` for `/`."""
    face = view.to_screen_direction(normal)
    if not face[2]:
        lies = _LIE_WITH_HEIGHT if has_depth(view) else _LIE_ON_FLAT_BOARD
        return lies[max(face, opposite(face))[:2]]
    across, down, _ = face if face[2] > 0 else opposite(face)
    # The upper face looks away from the edge that is raised.
    rows = ("", "far", "near") if has_depth(view) else ("", "top", "bottom")
    edge = ("", "left", "right")[across] or rows[down]
    return f"{edge} edge raised" if edge else "lying flat"


def name_aim(piece: Piece, facing: Direction, view: View) -> str:
    """Say how a piece would lie or point, if it had this facing."""
    return (name_lie if piece.occupant.two_sided else name_direction)(view, facing)


def describe_reading(reading: Reading) -> str:
    """Return `is lit`, `is dark`, or a phrase on what is wrong with a receiver's light."""
    if reading.goal == "off":
        return "is lit, and must not be" if reading.active else "is off"
    if reading.active or not reading.sees:
        return "is lit" if reading.active else "is dark"
    if reading.lacks == reading.wants:
        return f"gets {COLOR_NAMES[reading.sees]}, not {COLOR_NAMES[reading.wants]}"
    faults = []
    if reading.lacks:
        faults.append(f"lacks {name_primaries(reading.lacks)}")
    if reading.excess:
        faults.append(f"must not get {name_primaries(reading.excess)}")
    return ", and ".join(faults)


def describe_fault(outcome: Outcome) -> str:
    """Return a sentence on what the first receiver in the wrong colour needs, if there is one."""
    if not outcome.settled:
        return UNSETTLED
    wrong = [reading for reading in outcome.readings.values() if reading.wrong]
    if not wrong:
        return ""
    more = f" {len(wrong) - 1} more {'are' if wrong[2:] else 'is'} wrong." if wrong[1:] else ""
    return (
        f"The {receiver_label(wrong[0].wants, wrong[0].goal)} {describe_reading(wrong[0])}.{more}"
    )


def describe_progress(outcome: Outcome) -> str:
    wanted = [reading.active for reading in outcome.readings.values() if reading.goal == "on"]
    return f"{sum(wanted)} of {count(len(wanted), 'receiver')} lit" if wanted else ""


def name_piece(piece: Piece, view: View) -> str:
    """Return a piece's label, with the way that it lies or faces on the screen."""
    shown = piece.occupant
    if not shown.facing:
        return piece.label
    if shown.two_sided:
        return f"{piece.label}, {name_lie(view, shown.facing)}"
    return f"{piece.label}, facing {name_direction(view, shown.facing)}"


def describe_piece(piece: Piece, reading: Reading | None, view: View) -> str:
    if isinstance(piece, Spot) and not piece.item:
        return "empty"
    parts = [_describe_state(piece, view)]
    if reading:
        parts.append(f"which {describe_reading(reading)}")
    if freedom := piece.describe_freedom():
        parts.append(f"can be {freedom}")
    elif not (
        piece.is_walkable or piece.usable or piece.is_terminal or piece.schedule or piece.when
    ):
        parts.append("bolted down")
    return ", ".join(parts)


@cache
def describe_beam(view: View, heading: Direction, color: Color) -> str:
    return f"; {COLOR_NAMES[color]} light heading {name_direction(view, heading)}"


def describe_action(board: Board, action: Action, view: View) -> str:
    if (cell := action.final_cell) is None:
        return "Waited." if action.verb == "wait" else ""
    if action.verb == "fire":
        return f"Fired portal {action.option[0]}."
    if action.option in ("up", "down"):
        return f"Rode {action.option}."
    if action.verb == "take":
        return "Taken back to the tray."
    piece = board.pieces[cell]
    if action.verb == "use" and not piece.changes():
        return piece.use_report
    return punctuate(f"{_DONE[action.verb]}: {name_piece(piece, view)}")


def _has_acted_by_itself(before: Piece, after: Piece) -> bool:
    if after.schedule:
        return after != before
    return not after.changes() and (after.opaque, after.emit()) != (before.opaque, before.emit())


def _describe_state(piece: Piece, view: View) -> str:
    name, note = name_piece(piece, view), piece.state_note
    return f"{name}, {note}" if note else name


def describe_changes(before: Outcome, after: Outcome, view: View) -> str:
    changes = _list_changes(before, after, view)
    changed = list(islice(changes, _MOST_CHANGES_TOLD))
    more = "and more has changed" if next(changes, None) else ""
    told = " ".join(map(punctuate, filter(None, [*changed, more, describe_progress(after)])))
    return told if after.settled else f"{told} {UNSETTLED}"


def _list_changes(before: Outcome, after: Outcome, view: View) -> Iterator[str]:
    old = before.board.pieces
    for cell, piece in after.board.pieces.items():
        if piece is not old[cell] and _has_acted_by_itself(old[cell], piece):
            yield f"at {name_cell(view, cell)}, now {_describe_state(piece, view)}"
    for cell, now in after.readings.items():
        if now != before.readings[cell]:
            label = receiver_label(now.wants, now.goal)
            yield f"{label} at {name_cell(view, cell)} {describe_reading(now)}"
