"""Renders the cells over the editor's picture, for pointers, keyboards and screen readers."""

from beamwright.app.editor.edits import walker_cells
from beamwright.app.editor.toolbox import ERASE, SELECT
from beamwright.app.editor.views.faces import is_block, render_faces
from beamwright.app.editor.workspace import Workspace
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.targets import list_target_cells, place_target
from beamwright.app.ui.elements import Element, cell_id, el
from beamwright.optics.geometry import Cell
from beamwright.scene.projection import project_centre, project_step
from beamwright.words import speech


class Grid:
    """Has the cursor's slice. In 3D, what a tap can mean on other layers gets plain targets."""

    def __init__(self, workspace: Workspace, unneeded: list[Cell]) -> None:
        toolbox, selection, view = workspace.toolbox, workspace.selection, workspace.view
        self._view, self._cursor, self._is_dragging = view, selection.cursor, workspace.is_dragging
        self._slice = view.to_grid_cell(selection.cursor)[2]
        self._outcome = outcome = workspace.document.analysis.lighting.outcome
        self._walkers = walker_cells(workspace.level)
        self._selection = set(selection.cells)
        deduction = workspace.shown_deduction
        self._flags = {
            "faulty": {fault.cell for fault in workspace.document.analysis.faults},
            "unneeded": set(unneeded),
            "highlighted": set(deduction.cells if deduction else ()),
            "carried": set(toolbox.carried.cells if toolbox.carried else ()),
        }
        is_placing = toolbox.tool not in (SELECT, ERASE) or toolbox.carried is not None
        self._targets = self._list_targets(is_placing=is_placing)
        self._faces = render_faces(workspace.board, self._targets if is_placing else (), view)
        self._light: dict[Cell, str] = {}
        beams = (b for b in outcome.light.beams if view.to_grid_cell(b[0])[2] == self._slice)
        for cell, heading, color in sorted(beams):
            name = speech.describe_beam(view, heading, color)
            self._light[cell] = self._light.get(cell, "") + name

    def render(self) -> Element:
        view, (width, height, _) = self._view, self._view.grid_size
        cells = (
            (view.from_grid_cell(x, y, self._slice) for x in range(width)) for y in range(height)
        )
        rows = (el("div", *map(self._render_cell, row), attrs={"role": "row"}) for row in cells)
        label = "Board" + f", {'row' if view.is_side else 'layer'} {self._slice + 1}" * view.tall
        attrs: dict[str, object] = {
            "role": "grid",
            "aria-label": label,
            "aria-multiselectable": "true",
            "data-drag": "",
        }
        if view.is_3d:  # so that a mark on a cell's floor can take the floor's shape
            steps = (*project_step(view, (1, 0, 0)), *project_step(view, (0, 1, 0)))
            attrs["style"] = {"--floor": "matrix({:.3f},{:.3f},{:.3f},{:.3f},0,0)".format(*steps)}
        return el("div.grid", *rows, attrs=attrs)

    def render_other_layers(self) -> Element | None:
        if not self._view.is_3d:
            return None
        targets = (
            ["div", self._make_attributes(cell), *self._faces.get(cell, ())]
            for cell in self._targets
            if cell[2] != self._slice
        )
        return el("div.grid", *targets, attrs={"aria-hidden": "true", "data-drag": ""})

    def list_flagged_elsewhere(self) -> list[tuple[Cell, list[str]]]:
        """Return the cells in view that are flagged but have no element, with their flags."""
        flagged = set().union(*self._flags.values()).difference(self._targets)
        return [
            (cell, self._list_flags(cell))
            for cell in sorted(filter(None, flagged))
            if self._view.is_3d and self._view.shows(cell) and cell[2] != self._slice
        ]

    def _list_targets(self, *, is_placing: bool) -> list[Cell]:
        """Return the cells whose contents a ray can hit. A drag keeps to the working layer."""
        view, pieces = self._view, self._outcome.board.pieces
        if not view.is_3d or self._is_dragging:
            return []
        if not is_placing:
            return list_target_cells(pieces, view, self._walkers)
        # The working layer is the ground, and only the blocks on it or over it are in the way.
        blocks = {
            c: piece for c, piece in pieces.items() if c[2] >= self._slice and is_block(piece)
        }
        return list_target_cells(blocks, view)

    def _make_attributes(self, cell: Cell) -> dict[str, object]:
        at, classes = cell_id(cell), self._list_flags(cell)
        attrs: dict[str, object] = {
            "data-cell": at,
            "data-do": f"cell {at}",
            "data-alt-do": f"erase {at}",
        }
        if self._view.is_3d:
            shape, attrs["style"] = self._place(cell)
            classes += [shape, *["boxed"] * (cell in self._selection and len(self._selection) > 1)]
        return attrs | {"class": " ".join(classes)} if classes else attrs

    def _place(self, cell: Cell) -> tuple[str, dict[str, float]]:
        view, piece = self._view, self._outcome.board.pieces.get(cell)
        if self._is_dragging:
            return place_target(view, cell, None)
        if cell in self._walkers:
            x, y = project_centre(view, cell)
            return "piece", {"--x": x, "--y": y}
        shape, style = place_target(view, cell, piece)
        return "block" if cell in self._faces and shape == "piece" else shape, style

    def _render_cell(self, cell: Cell) -> Element:
        attrs = self._make_attributes(cell)
        attrs |= {"role": "gridcell", "tabindex": -1, "aria-label": self._describe(cell)}
        if cell in self._selection:
            attrs["aria-selected"] = "true"
        if cell == self._cursor:
            attrs |= {"tabindex": 0, "id": CURSOR_ID}
        return ["div", attrs, *self._faces.get(cell, ())]

    def _list_flags(self, cell: Cell) -> list[str]:
        return [name for name, cells in self._flags.items() if cell in cells]

    def _describe(self, cell: Cell) -> str:
        outcome, view = self._outcome, self._view
        piece = outcome.board.pieces.get(cell)
        name = speech.describe_piece(piece, outcome.readings.get(cell), view) if piece else "empty"
        words = ["a walker is here"] * (cell in self._walkers) + self._list_flags(cell)
        name += self._light.get(cell, "") + "".join(f"; {each}" for each in words)
        return f"{speech.name_cell(view, cell).capitalize()}: {name}"
