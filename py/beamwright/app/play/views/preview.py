"""Renders the signs of a preview: its label, a carried item, and the cells that would take it."""

from beamwright.app.play.dragging import can_take_item
from beamwright.app.play.game import Game
from beamwright.app.play.preview import Preview
from beamwright.app.play.views.marks import mark
from beamwright.app.ui.elements import Element, el, picture
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look
from beamwright.scene.projection import measure_frame, project_centre
from beamwright.scene.view import View
from beamwright.words.speech import count

_MOST_TARGETS = 200


def render_preview_label(game: Game, view: View, preview: Preview | None) -> Element | None:
    """Return the label, on the edge of the board that is further from any handles."""
    if not (preview and preview.state):
        return None
    moves = count(preview.state.moves - game.state.moves, "move")
    cell = preview.aimed[0] if preview.aimed else game.selected
    is_low = cell and 2 * project_centre(view, cell)[1] < measure_frame(view).height
    return el(
        "p.preview-label" + ".low" * bool(is_low),
        "Preview" if game.is_open else f"Preview · {moves}",
        attrs={"aria-hidden": "true"},
    )


def render_drop_targets(game: Game, view: View, preview: Preview | None) -> Element | None:
    if game.is_open or not (preview and (item := preview.carried)):
        return None
    board = game.outcome.board
    cells = [
        cell
        for cell in board.open_cells()
        if not board.pieces[cell].item and can_take_item(board.pieces[cell], item)
        if cell not in game.pins and view.shows(cell)
    ]
    rings = (mark(project_centre(view, cell), "span.target", []) for cell in cells[:_MOST_TARGETS])
    return el("div.marks", *rings, attrs={"aria-hidden": "true"})


def render_carried_item(game: Game, preview: Preview | None) -> Element | None:
    """Return the picture of a dragged item, which the page keeps under the pointer."""
    if not (preview and preview.carried):
        return None
    look = picture(build_icon(make_item_look(preview.carried, is_open=game.is_open)), "bare")
    return el("div.carried.landed" if preview.state else "div.carried", look)
