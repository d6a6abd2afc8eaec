"""The focusable grid over the canvas, for pointers, keyboards and screen readers."""

from beamwright.app import speech
from beamwright.app.elements import Element
from beamwright.app.game import Game
from beamwright.app.view import View
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Beam
from beamwright.optics.piece import Piece

CURSOR_ID = "cursor"
_FIRST_CHILD = 2  # after an element's tag and attributes


class Grid:
    """Keeps its rows from frame to frame, and describes again only the cells that changed."""

    def __init__(self, game: Game, view: View) -> None:
        self.game, self.view = game, view
        self._twins = game.state.board.twins()
        self._rows: list[Element] = [
            ["div", {"role": "row"}, *[None] * view.columns] for _ in range(view.rows)
        ]
        self._pieces: dict[Cell, Piece] = {}
        self._beams: set[Beam] = set()
        # Cells to describe again whatever happens: at first all, then those that bore a mark.
        self._marked = {view.cell(c, r) for c in range(view.columns) for r in range(view.rows)}

    def render(self) -> Element:
        light: dict[Cell, list[Beam]] = {cell: [] for cell in self._stale_cells() if cell[2] == 0}
        for beam in self._beams:
            if beam[0] in light:
                light[beam[0]].append(beam)
        # Rows are copied, never changed: the last frame's tree is still needed to compare with.
        copies: dict[int, Element] = {}
        for cell, beams in light.items():
            column, row = self.view.place(cell)
            if row not in copies:
                copies[row] = self._rows[row] = self._rows[row].copy()
            copies[row][_FIRST_CHILD + column] = self._cell(cell, beams)
        label = self.game.level.title
        attrs = {"class": "grid", "role": "grid", "aria-label": label, "aria-describedby": "advice"}
        return ["div", attrs, *self._rows]

    def _stale_cells(self) -> set[Cell]:
        game = self.game
        pieces, beams = game.state.board.pieces, set(game.outcome.light.beams)
        marked = {game.cursor, game.hint or game.cursor, *game.outcome.light.cuts}
        stale = self._marked | marked | {beam[0] for beam in beams ^ self._beams}
        stale.update(cell for cell, piece in self._pieces.items() if pieces[cell] is not piece)
        self._pieces, self._beams, self._marked = dict(pieces), beams, marked
        return stale

    def _cell(self, cell: Cell, beams: list[Beam]) -> Element:
        game, view = self.game, self.view
        at = f"{cell[0]},{cell[1]},{cell[2]}"
        attrs: dict[str, object] = {
            "role": "gridcell",
            "data-cell": at,
            "data-do": f"cell {at}",
            "tabindex": -1,
        }
        piece = self._pieces.get(cell)
        name = speech.piece_name(piece, game.outcome.readings.get(cell), view) if piece else "empty"
        if cell in self._twins:
            name += f", twin at {speech.position(view, self._twins[cell])}"
        for _, heading, color in sorted(beams):
            name += speech.light_name(view, heading, color)
        if cell in game.outcome.light.cuts:
            name += "; the light runs out here"
        if piece and piece.changes():
            attrs["class"] = "open"
            if piece.item:
                attrs["data-alt-do"] = f"take {at}"
        if cell == game.cursor:
            attrs |= {"tabindex": 0, "id": CURSOR_ID}
        if cell == game.hint:
            attrs["data-hint"] = ""
            name += "; hinted"
        attrs["aria-label"] = f"{speech.position(view, cell).capitalize()}: {name}"
        return ["div", attrs]
