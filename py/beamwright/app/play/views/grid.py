"""Renders the focusable grid over the canvas, for pointers, keyboards and screen readers.

It has the cursor's slice only. In 3D, walkers and other layers' pieces get plain targets.
"""

from beamwright.app.play.aiming import can_aim
from beamwright.app.play.game import Game
from beamwright.app.play.pencil import MEANINGS
from beamwright.app.play.views.targets import (
    FLAG,
    list_target_cells,
    place_target,
    render_body_target,
)
from beamwright.app.ui.elements import Element, cell_id
from beamwright.optics.geometry import Cell, add
from beamwright.optics.light import Beam
from beamwright.pieces import Button, Exit
from beamwright.pieces.piece import Piece
from beamwright.scene.letters import assign_letters
from beamwright.scene.sprite_preload import list_likely_looks
from beamwright.scene.surroundings import find_standing_spots
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.words.explanations import describe_next_change
from beamwright.world.state import find_scheduled
from beamwright.world.walkers import list_gun_ends

CURSOR_ID = "cursor"
_FIRST_CHILD = 2  # after an element's tag and attributes


class Grid:
    """Keeps its rows from frame to frame, and describes again only the cells that changed."""

    def __init__(self, game: Game, view: View) -> None:
        self.game, self.view = game, view
        board = game.state.board
        self._board_of_letters, self._letters = board, assign_letters(board)
        self.looks = list_likely_looks(game.level.opening, view)
        self._title = speech.shorten_title(game.level.title)
        self._twins = board.twins()
        self._spots = find_standing_spots(board) if game.chamber and view.is_3d else set()
        self._targets = list_target_cells(board.pieces, view, self._spots) if view.is_3d else []
        self._exits = board.pieces_of(Exit)
        self._fixed: dict[Cell, Element] = {}  # the pointers' targets that play cannot change
        # These cells' labels can change even when their pieces and their light do not.
        self._always_stale = {*find_scheduled(board.pieces), *self._letters}
        if not game.classic:
            self._always_stale.update(board.open_cells())
            self._always_stale.update(board.pieces_of(Button))
        self._slice = -1
        self._cells: set[Cell] = set()  # those of that slice
        self._rows: list[Element] = []
        self._pieces: dict[Cell, Piece] = {}
        self._beams: set[Beam] = set()
        self._active: set[Cell] = set()
        self._marked: set[Cell] = set()  # the cells that bore a mark in the last frame

    @property
    def letters(self) -> dict[Cell, list[str]]:
        board = self.game.outcome.board
        # An elevator's letter rides with it.
        if self._letters and self.game.chamber and board is not self._board_of_letters:
            self._board_of_letters, self._letters = board, assign_letters(board)
        return self._letters

    def render(self) -> Element:
        view = self.view
        if self._slice != (slice_ := view.to_grid_cell(self.game.cursor)[2]):
            self._begin_slice(slice_)
        light: dict[Cell, list[Beam]] = {c: [] for c in self._find_stale_cells() & self._cells}
        for beam in self._beams:
            if beam[0] in light:
                light[beam[0]].append(beam)
        # Rows are copied, never changed: the last frame's tree is still needed to compare with.
        copies: dict[int, Element] = {}
        for cell, beams in light.items():
            column, row, _ = view.to_grid_cell(cell)
            if row not in copies:
                copies[row] = self._rows[row] = self._rows[row].copy()
            copies[row][_FIRST_CHILD + column] = self._render_cell(cell, beams)
        label = self._title + f", {'row' if view.is_side else 'layer'} {slice_ + 1}" * view.tall
        attrs = {"class": "grid", "role": "grid", "aria-label": label, "aria-describedby": "advice"}
        return ["div", attrs, *self._rows]

    def render_other_layers(self) -> Element | None:
        view, layer, hinter = self.view, self.game.cursor[2], self.game.hinter
        if not view.is_3d:
            return None
        hinted = (hinter.cell, hinter.stand, *hinter.lit_cells)
        # Each target keeps its index, so a change of layer alters only two layers' elements.
        targets = [
            None
            if cell[2] == layer
            else self._render_other_layer_target(cell, hinted=cell in hinted)
            for cell in self._targets
        ]
        # A tap through a walker fires at the face that it stands against.
        fronts = {add(*face) for face in self.game.surroundings.faces}
        walkers = (walker.cell for walker in self.game.outcome.walkers)
        bodies = (*(cell for cell in walkers if cell not in fronts), *self._exits)
        targets += map(render_body_target, filter(view.shows, bodies))
        targets += (render_body_target(cell, FLAG) for cell in filter(view.shows, self._exits))
        return ["div", {"class": "grid", "aria-hidden": "true"}, *targets]

    def _render_other_layer_target(self, cell: Cell, *, hinted: bool) -> Element:
        if hinted or (target := self._fixed.get(cell)) is None:
            attrs = self._make_target_attributes(cell)
            target = ["div", attrs]
            if not hinted and "data-kind" not in attrs:
                self._fixed[cell] = target
        return target

    def _begin_slice(self, slice_: int) -> None:
        columns, rows = map(range, self.view.grid_size[:2])
        self._slice = slice_
        self._rows = [["div", {"role": "row"}, *[None] * len(columns)] for _ in rows]
        self._cells = {self.view.from_grid_cell(x, y, slice_) for x in columns for y in rows}
        self._marked = self._cells

    def _find_stale_cells(self) -> set[Cell]:
        game = self.game
        pieces, light = game.outcome.board.pieces, game.outcome.light
        beams = set(light.beams)
        active = set(game.outcome.active)
        marked = {
            game.cursor,
            *filter(None, (game.hinter.cell, game.hinter.stand)),
            *light.cuts,
            *game.pins,
            *game.hinter.lit_cells,
            *game.pencil_marks,
            game.lifted or game.cursor,
        }
        if game.chamber:
            marked.update(game.surroundings.cells, (each.cell for each in game.outcome.walkers))
            marked.update(cell for cell, _ in list_gun_ends(game.outcome.board))
        stale = (
            self._marked | marked | self._always_stale | {beam[0] for beam in beams ^ self._beams}
        )
        stale |= active ^ self._active
        stale.update(cell for cell, piece in self._pieces.items() if pieces[cell] is not piece)
        self._pieces, self._beams = dict(pieces), beams
        self._marked, self._active = marked, active
        return stale

    def _render_cell(self, cell: Cell, beams: list[Beam]) -> Element:
        game, view = self.game, self.view
        attrs = self._make_target_attributes(cell) | {"role": "gridcell", "tabindex": -1}
        name = self._describe_piece(cell) if cell in self._pieces else "empty"
        for _, heading, color in sorted(beams):
            name += speech.describe_beam(view, heading, color)
        if cell in game.outcome.light.cuts:
            name += "; the light runs out here"
        if game.chamber:
            name += self._describe_for_walker(cell)
        if cell == game.cursor:
            attrs |= {"tabindex": 0, "id": CURSOR_ID}
        if cell in (game.selected, game.lifted):
            attrs["aria-selected"] = "true"
        if cell in game.pins:
            name += "; pinned"
        if cell in game.pencil_marks and game.is_free(cell):
            name += f"; marked: {MEANINGS[game.pencil_marks[cell]]}"
        if "data-hint" in attrs:
            name += "; hinted"
        elif "data-lit" in attrs:
            name += "; marked by the hint"
        attrs["aria-label"] = f"{speech.name_cell(view, cell).capitalize()}: {name}"
        return ["div", attrs]

    def _describe_for_walker(self, cell: Cell) -> str:
        outcome, near = self.game.outcome, self.game.surroundings
        words = (
            chamber_speech.list_chamber_facts(outcome, cell, self.view)
            if cell in self._pieces
            else []
        )
        words += ["in reach"] * (cell in near.in_reach)
        if faces := [chamber_speech.name_face(self.view, f) for at, f in near.faces if at == cell]:
            words.append(f"the gun can hit: {speech.join_words(faces)}")
        for number, walker in enumerate(outcome.walkers):
            if walker.cell == cell:
                words.append(f"{chamber_speech.name_walker(outcome, number)} is here")
        return "".join(f"; {each}" for each in words)

    def _describe_piece(self, cell: Cell) -> str:
        game, piece = self.game, self._pieces[cell]
        reading = game.outcome.readings.get(cell)
        name = speech.describe_piece(piece, reading, self.view)
        if cell in self._twins:
            name += f", twin at {speech.name_cell(self.view, self._twins[cell])}"
        if cell in game.outcome.active and not (reading or piece.is_always_active):
            name += ", powered"
        if cell in self.letters:
            name += f", marked {speech.join_words(self.letters[cell])}"
        if deed := describe_next_change(piece, game.state.tick):
            name += f", {deed}"
        return name

    def _make_target_attributes(self, cell: Cell) -> dict[str, object]:
        """Return the attributes that make a cell's element a target for a pointer."""
        game, at = self.game, cell_id(cell)
        piece = game.outcome.board.pieces.get(cell)
        attrs: dict[str, object] = {"data-cell": at, "data-do": f"cell {at}"}
        shape = "piece"
        if self.view.is_3d:
            is_spot = cell in self._spots or cell == game.hinter.stand
            shape, attrs["style"] = place_target(self.view, cell, piece, is_spot=is_spot)
            attrs["class"] = shape
        if piece and piece.changes():
            attrs["class"], attrs["data-kind"] = f"{shape} open", piece.kind
            is_aimable = can_aim(piece, has_height=game.has_height)
            if piece.item or is_aimable:
                attrs["data-grab"] = at
            if is_aimable:
                attrs["data-wheel"] = at
            if piece.moves_on_click and piece.item:
                attrs["data-alt-do"] = f"act take {at}"
            elif not game.classic and (actions := game.list_moves_at(cell)):
                attrs["data-alt-do"] = f"act {actions[0]}"
        if cell == game.hinter.cell:
            attrs["data-hint"] = ""
        elif cell in game.hinter.lit_cells:
            attrs["data-lit"] = ""
        return attrs
