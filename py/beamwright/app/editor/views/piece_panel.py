"""The panel for the selection, or else for the tool in hand."""

from functools import partial

from beamwright.app.editor.edits import clip_of, walker_cells
from beamwright.app.editor.hand import ERASE, SELECT
from beamwright.app.editor.starters import WALKER, starter
from beamwright.app.editor.verdict import fault_words
from beamwright.app.editor.views.palette import WALKER_WORDS, piece_picture
from beamwright.app.editor.views.properties import property_fields
from beamwright.app.editor.views.stage import place_name
from beamwright.app.editor.workbench import Workbench
from beamwright.app.ui.elements import Child, Element, button, el, icon
from beamwright.words.speech import count

_TOOL_WORDS = {
    SELECT: (
        "Select",
        "Choose a piece in the palette to paint it. Pick one on the board to set it up, "
        "and again to turn it. Drag to move pieces, or to frame several.",
    ),
    ERASE: ("Erase", "Pick a piece, or drag across several."),
}


def piece_panel(bench: Workbench) -> list[Child]:
    hand, level = bench.hand, bench.level
    clip, cell = clip_of(level, hand.selection, hand.cursor), hand.selected
    if not clip:
        return [_tool(bench)]
    if cell is None:
        things = count(len(clip.pieces) + len(clip.walkers), "piece")
        return [_about(icon("pointer"), things, "Drag them, or use these."), _handling()]
    faults = [
        el("p.fault", icon("warning"), fault_words(f)) for f in bench.sight.faults if f.cell == cell
    ]
    piece, at = level.opening.board.pieces.get(cell), f" at {place_name(bench, cell)}"
    if piece is None:
        name = f"Walker {walker_cells(level).index(cell) + 1}"
        return [_about(icon("player"), name, WALKER_WORDS, at), _handling()]
    return [
        _about(piece_picture(piece), piece.noun.capitalize(), piece.description, at),
        *faults[:1],
        _handling(),
        *property_fields(level.opening.board, cell, hand.typing, partial(place_name, bench)),
    ]


def _tool(bench: Workbench) -> Element:
    tool = bench.hand.tool
    if tool in _TOOL_WORDS:
        return _about(icon("pointer" if tool == SELECT else "eraser"), *_TOOL_WORDS[tool])
    if tool == WALKER:
        return _about(icon("player"), "Walker", f"{WALKER_WORDS} Pick a cell for it.")
    piece = bench.hand.brushes.get(tool) or starter(tool)
    words = f"{piece.description} Pick a cell for it."
    return _about(piece_picture(piece), piece.noun.capitalize(), words)


def _about(sign: Element, name: str, words: str, place: str = "") -> Element:
    return el("div.about", sign, el("h2", name, el("small", place)), el("p", words))


def _handling() -> Element:
    return el(
        "div.buttons.handling",
        button("plain", "pick-up move", icon("move"), "Move"),
        button("plain", "pick-up copy", icon("copy"), "Copy"),
        button("plain", "erase", icon("trash"), "Delete"),
    )
