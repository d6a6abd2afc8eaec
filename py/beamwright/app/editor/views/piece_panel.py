"""Renders the panel that describes the selection, or else the chosen tool."""

from beamwright.app.editor.edits import copy_cells, walker_cells
from beamwright.app.editor.placement import find_items_at
from beamwright.app.editor.starters import WALKER
from beamwright.app.editor.toolbox import ERASE, SELECT
from beamwright.app.editor.verdict import describe_fault
from beamwright.app.editor.views.palette import WALKER_WORDS, piece_picture
from beamwright.app.editor.views.properties import property_fields
from beamwright.app.editor.workspace import Workspace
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


def piece_panel(workspace: Workspace) -> list[Child]:
    selection, level = workspace.selection, workspace.level
    clip, cell = copy_cells(level, selection.cells, selection.cursor), selection.single_cell
    if not clip:
        return [_tool(workspace)]
    if cell is None:
        things = count(len(clip.pieces) + len(clip.walkers), "piece")
        return [
            _description(icon("pointer"), things, "Drag them, or use these."),
            _selection_buttons(workspace),
        ]
    faults = [
        el("p.fault", icon("warning"), describe_fault(f))
        for f in workspace.document.analysis.faults
        if f.cell == cell
    ]
    piece, at = level.opening.board.pieces.get(cell), f" at {workspace.name_place(cell)}"
    if piece is None:
        name = f"Walker {walker_cells(level).index(cell) + 1}"
        return [_description(icon("player"), name, WALKER_WORDS, at), _selection_buttons(workspace)]
    return [
        _description(piece_picture(piece), type(piece).noun.capitalize(), piece.description, at),
        *faults[:1],
        _selection_buttons(workspace),
        *property_fields(level.opening.board, cell, workspace.typing, workspace.name_place),
    ]


def _tool(workspace: Workspace) -> Element:
    tool = workspace.toolbox.tool
    if tool in _TOOL_WORDS:
        return _description(icon("pointer" if tool == SELECT else "eraser"), *_TOOL_WORDS[tool])
    advice = "Pick a cell for it" + ", or a block's top or side" * workspace.view.is_3d
    if tool == WALKER:
        return _description(icon("player"), "Walker", f"{WALKER_WORDS} {advice}.")
    piece = workspace.toolbox.brush
    words = f"{piece.description} {advice}."
    return _description(piece_picture(piece), type(piece).noun.capitalize(), words)


def _description(sign: Element, name: str, words: str, place: str = "") -> Element:
    return el("div.about", sign, el("h2", name, el("small", place)), el("p", words))


def _selection_buttons(workspace: Workspace) -> Element:
    items = find_items_at(workspace.level, workspace.selection.cells)
    return el(
        "div.buttons.handling",
        button("plain", "pick-up move", icon("move"), "Move"),
        button("plain", "pick-up copy", icon("copy"), "Copy"),
        button("plain", "to-tray", icon("take"), "To tray") if items else None,
        button("plain", "erase", icon("trash"), "Delete"),
    )
