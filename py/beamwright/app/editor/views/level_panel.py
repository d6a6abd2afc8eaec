"""Renders the panel for the level as a whole: its words, its size and its tray."""

from collections.abc import Iterator

from beamwright.app.drafts.draft import UNTITLED
from beamwright.app.editor.views.controls import field, stepper, text_field, user_line
from beamwright.app.editor.workspace import Workspace
from beamwright.app.ui.elements import Child, Element, el, picture
from beamwright.level.reader import MAX_COUNT, MAX_SEGMENTS
from beamwright.optics.geometry import MAX_DEPTH, MAX_HEIGHT, MAX_WIDTH, Cell
from beamwright.pieces import MIRROR_ITEMS, SLOT_ITEMS, item_name
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look
from beamwright.words.speech import LONGEST_TITLE
from beamwright.world.tray import Tray

_LONGEST_TIP = 400
_ABOUT_TIP = "Shown from the start"
_ABOUT_NUDGE = "Shown as the first hint"
_ABOUT_ID = "Players' records go by it, so it stays when the title changes."
_SIDES = {"Width": MAX_WIDTH, "Depth": MAX_DEPTH, "Layers": MAX_HEIGHT}


def level_panel(workspace: Workspace) -> list[Child]:
    level, typing = workspace.level, workspace.typing
    board, tray = level.opening.board, level.opening.tray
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
        field("Tray", *(_item(tray, item) for item in SLOT_ITEMS), note="for slots"),
        field(
            "Mirrors",
            *(_item(tray, item) for item in MIRROR_ITEMS),
            note="in the tray, for holders",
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


def _item(tray: Tray, item: str) -> Element:
    count = tray.get(item, 0)
    less = f"stock {item} {count - 1}" if count else None
    more = f"stock {item} {count + 1}" if count < MAX_COUNT else None
    sign = picture(build_icon(make_item_look(item)), "bare")
    return stepper(item_name(item).capitalize(), str(count), less, more, sign)


def _segments(segments: int) -> Element:
    less = f"segments {segments // 2}" if segments > 1 else None
    more = f"segments {segments * 2}" if segments < MAX_SEGMENTS else None
    return stepper("Segments", str(segments), less, more)
