"""Shows the palette of pieces to paint with."""

from functools import lru_cache

from beamwright.app.editor.starters import WALKER, make_starter
from beamwright.app.editor.toolbox import Toolbox
from beamwright.app.ui.elements import Element, button, el, icon, picture
from beamwright.pieces import GROUPS, KINDS
from beamwright.pieces.piece import Piece
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_icon_look

WALKER_WORDS = (
    "Walks, and works what is in reach. A level with one is a chamber, and needs an exit."
)


def palette(toolbox: Toolbox) -> Element:
    groups = {
        name: [
            _brush(kind.kind, toolbox.brushes.get(kind.kind), kind.kind == toolbox.tool)
            for kind in kinds
        ]
        for name, kinds in GROUPS.items()
    }
    groups["Chambers"].insert(0, _brush(WALKER, None, toolbox.tool == WALKER))
    sections = (
        el("div", el("h2", name), el("div", *brushes), attrs={"role": "group", "aria-label": name})
        for name, brushes in groups.items()
    )
    return el("div.palette", *sections, attrs={"role": "group", "aria-label": "Pieces"})


def piece_picture(piece: Piece) -> Element:
    return picture(build_icon(make_icon_look(piece)), "bare")


@lru_cache(maxsize=128)
def _brush(kind: str, piece: Piece | None, chosen: bool) -> Element:
    walker = kind == WALKER
    name = "Walker" if walker else KINDS[kind].noun.capitalize()
    attrs = {
        "data-brush": kind,
        "aria-pressed": "true" if chosen else "false",
        "title": f"{name}. {WALKER_WORDS if walker else KINDS[kind].description}",
    }
    sign = icon("player") if walker else piece_picture(piece or make_starter(kind))
    return button("plain.brush", f"tool {kind}", sign, el("span", name), attrs=attrs)
