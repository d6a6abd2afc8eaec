"""Renders the focusable grid over the canvas, for pointers, keyboards and screen readers.

It has the cursor's layer only. Walkers, and other layers' pieces, get plain targets for pointers.
"""

from beamwright.app.play.aiming import can_turn
from beamwright.app.play.game import Game
from beamwright.app.play.pencil import MEANINGS
from beamwright.app.ui.elements import Element, cell_id
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Beam
from beamwright.pieces import Button
from beamwright.pieces.piece import Piece
from beamwright.scene.camera import project_centre
from beamwright.scene.letters import assign_letters
from beamwright.scene.picking import (
    Style,
    find_standing_spots,
    make_flag_targets,
    make_footprints_target,
    make_piece_targets,
    make_tile_target,
)
from beamwright.scene.sprite_preload import list_likely_looks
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
        self._spots = find_standing_spots(board) if game.chamber and view.tall else set()
        self._targets = make_piece_targets(board.pieces, view, self._spots) if view.tall else {}
        flags = make_flag_targets(board.pieces, view, self._targets) if game.chamber else {}
        self._flags = [_render_body_target(cell, style) for cell, style in flags.items()]
        self._fixed: dict[Cell, Element] = {}  # the pointers' targets that play cannot change
        # These cells' labels can change even when their pieces and their light do not.
        self._always_stale = {*find_scheduled(board.pieces), *self._letters}
        if not game.classic:
            self._always_stale.update(board.open_cells())
            self._always_stale.update(board.pieces_of(Button))
        self._layer = -1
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
        if self._layer != self.game.cursor[2]:
            self._begin_layer(self.game.cursor[2])
        light: dict[Cell, list[Beam]] = {
            c: [] for c in self._find_stale_cells() if c[2] == self._layer
        }
        for beam in self._beams:
            if beam[0] in light:
                light[beam[0]].append(beam)
        # Rows are copied, never changed: the last frame's tree is still needed to compare with.
        copies: dict[int, Element] = {}
        for cell, beams in light.items():
            column, row = self.view.to_column_row(cell)
            if row not in copies:
                copies[row] = self._rows[row] = self._rows[row].copy()
            copies[row][_FIRST_CHILD + column] = self._render_cell(cell, beams)
        label = self._title + (f", layer {self._layer + 1}" if self.view.tall else "")
        attrs = {"class": "grid", "role": "grid", "aria-label": label, "aria-describedby": "advice"}
        return ["div", attrs, *self._rows]

    def render_other_layers(self) -> Element | None:
        view, layer, hinter = self.view, self.game.cursor[2], self.game.hinter
        if not view.tall:
            return None
        hinted = (hinter.cell, hinter.stand)
        # Each target keeps its index, so a change of layer alters only two layers' elements.
        targets = [
            None
            if cell[2] == layer
            else self._render_other_layer_target(cell, hinted=cell in hinted)
            for cell in self._targets
        ]
        for cell in (walker.cell for walker in self.game.outcome.walkers):
            x, y = project_centre(view, cell)
            targets.append(
                _render_body_target(cell, {"--x": x, "--y": y}) if cell[2] <= view.top else None
            )
        return ["div", {"class": "grid", "aria-hidden": "true"}, *targets, *self._flags]

    def _render_other_layer_target(self, cell: Cell, *, hinted: bool) -> Element:
        if hinted or (target := self._fixed.get(cell)) is None:
            attrs = self._make_target_attributes(cell)
            target = ["div", attrs]
            if not hinted and "data-kind" not in attrs:
                self._fixed[cell] = target
        return target

    def _begin_layer(self, layer: int) -> None:
        columns, rows = range(self.view.columns), range(self.view.rows)
        self._layer = layer
        self._rows = [["div", {"role": "row"}, *[None] * len(columns)] for _ in rows]
        self._marked = {self.view.cell(column, row, layer) for column in columns for row in rows}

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
        if self.view.tall:
            attrs["style"] = self._targets.get(cell) or make_tile_target(self.view, cell)
            attrs["class"] = "piece spot" if cell in self._spots else "piece" if piece else "tile"
            if cell == game.hinter.stand:
                attrs["style"], attrs["class"] = (
                    make_footprints_target(self.view, cell),
                    "piece spot",
                )
        if piece and piece.changes():
            attrs["class"], attrs["data-kind"] = "piece open", piece.kind
            if piece.item or (can_turn(piece) and not self.view.tall):
                attrs["data-grab"] = at
            if can_turn(piece):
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


def _render_body_target(cell: Cell, style: Style) -> Element:
    """Return a pointer's target for something that stands up from a cell's floor."""
    return ["div", {"class": "body", "data-do": f"cell {cell_id(cell)}", "style": style}]
