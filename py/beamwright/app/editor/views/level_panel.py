"""Renders the panel for the level as a whole: its words, its size and its tray."""

from collections.abc import Iterator

from beamwright.app.drafts.draft import UNTITLED
from beamwright.app.editor.views.controls import (
    button_row,
    checkbox,
    field,
    stepper,
    text_field,
    user_line,
)
from beamwright.app.editor.workspace import Workspace
from beamwright.app.ui.elements import Child, Element, el, picture
from beamwright.level.reader import MAX_COUNT, MAX_SEGMENTS
from beamwright.optics.geometry import MAX_DEPTH, MAX_HEIGHT, MAX_WIDTH, Cell
from beamwright.pieces import MIRROR_ITEMS, OPEN_ITEMS, SLOT_ITEMS, item_name
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look
from beamwright.words.speech import LONGEST_TITLE
from beamwright.world.state import Position

_LONGEST_TIP = 400
_ABOUT_TIP = "Shown from the start"
_ABOUT_NUDGE = "Shown as the first hint"
_ABOUT_ID = "Players' records go by it, so it stays when the title changes."
_SIDES = {"Width": MAX_WIDTH, "Depth": MAX_DEPTH, "Layers": MAX_HEIGHT}
_GLASS_ITEMS = [item for item, piece in OPEN_ITEMS.items() if piece.kind == "glass"]
_PLAIN_ITEMS = [item for item in OPEN_ITEMS if item not in (*_GLASS_ITEMS, *MIRROR_ITEMS)]
# The parts of the tray, each with its heading, its note and its items.
_SLOT_TRAY = (
    ("Tray", "for slots", list(SLOT_ITEMS)),
    ("Mirrors", "in the tray, for holders", list(MIRROR_ITEMS)),
)
_OPEN_TRAY = (
    ("Tray", "for any empty cell", _PLAIN_ITEMS),
    ("Glass", "in the tray", _GLASS_ITEMS),
    ("Mirrors", "in the tray, on holders that turn", list(MIRROR_ITEMS)),
)


def level_panel(workspace: Workspace) -> list[Child]:
    level, typing = workspace.level, workspace.typing
    board = level.opening.board
    title = "" if level.title == UNTITLED else level.title
    return [
        text_field(
            "Title",
            "title",
            typing[1] if typing and typing[0] == "title" else title,
            {"maxlength": LONGEST_TITLE, "placeholder": UNTITLED},
        ),
        text_field("Tip", "tip", level.tip, {"maxlength": _LONGEST_TIP, "placeholder": _ABOUT_TIP}),
        text_field(
            "Nudge", "nudge", level.nudge, {"maxlength": _LONGEST_TIP, "placeholder": _ABOUT_NUDGE}
        ),
        field("Id", user_line("code.level-id", level.id), el("p", _ABOUT_ID)),
        field("Board", *_sides(board.size)),
        _placement(is_open=board.is_open),
        *(
            field(heading, *(_item(level.opening, item) for item in items), note=note)
            for heading, note, items in (_OPEN_TRAY if board.is_open else _SLOT_TRAY)
        ),
        field("Light", _segments(board.segments), note="how far a beam may go"),
    ]


def _sides(size: Cell) -> Iterator[Element]:
    for axis, (name, most) in enumerate(_SIDES.items()):
        less, more = (
            "size {} {} {}".format(*(side + change * (n == axis) for n, side in enumerate(size)))
            for change in (-1, 1)
        )
        side = size[axis]
        yield stepper(name, str(side), less if side > 1 else None, more if side < most else None)


def _placement(*, is_open: bool) -> Element:
    command = "placement slots" if is_open else "placement anywhere"
    switch = checkbox(command, "Place anywhere", chosen=is_open)
    return field("Open board", button_row(switch), note="par counts pieces, not moves")


def _item(opening: Position, item: str) -> Element:
    count = opening.tray.get(item, 0)
    less = f"stock {item} {count - 1}" if count else None
    more = f"stock {item} {count + 1}" if count < MAX_COUNT else None
    sign = picture(build_icon(make_item_look(item, is_open=opening.board.is_open)), "bare")
    return stepper(item_name(item).capitalize(), str(count), less, more, sign)


def _segments(segments: int) -> Element:
    less = f"segments {segments // 2}" if segments > 1 else None
    more = f"segments {segments * 2}" if segments < MAX_SEGMENTS else None
    return stepper("Segments", str(segments), less, more)
