"""Renders the board being edited: its scene, the grid over it, and the controls for its layers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from beamwright.app.editor.edits import walker_cells
from beamwright.app.editor.toolbox import ERASE, SELECT
from beamwright.app.editor.views.controls import icon_control, toggle_button
from beamwright.app.editor.views.rulers import rulers
from beamwright.app.editor.workspace import Workspace
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.marks import mark
from beamwright.app.play.views.stage import render_stage
from beamwright.app.play.views.targets import list_target_cells, place_target
from beamwright.app.ui.elements import Element, cell_id, el, icon
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.scene.board import build_scene
from beamwright.scene.letters import assign_letters
from beamwright.scene.looks import LookCache
from beamwright.scene.projection import project_centre
from beamwright.scene.types import Scene
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.settling import Outcome
from beamwright.world.state import find_scheduled


def stage_scene(workspace: Workspace, *, patterns: bool) -> Scene:
    outcome = workspace.document.analysis.lighting.outcome
    if outcome.board.size[2] > 1 and not workspace.view.tall:
        outcome = _flatten_layer(outcome, workspace.selection.layer)
    return build_scene(outcome, LookCache(workspace.view), patterns=patterns)


def stage(workspace: Workspace, unneeded: list[Cell]) -> Element:
    view, layers = workspace.view, workspace.level.opening.board.size[2]
    board = render_stage(
        view,
        None,
        [],
        *_Grid(workspace, unneeded).render(),
        el("div.marks", *_marks(workspace, view), attrs={"aria-hidden": "true"}),
        rulers(view, workspace.selection.cursor),
    )
    return el(
        "div.arena",
        board,
        _layer_bar(workspace.selection.layer, layers, solid=view.tall) if layers > 1 else None,
    )


def _layer_bar(layer: int, layers: int, *, solid: bool) -> Element:
    return el(
        "div.layer-bar",
        icon_control("layer -1", "cut", "Layer down", enabled=layer > 0),
        el("span", f"Layer {layer + 1} of {layers}"),
        icon_control("layer 1", "cut-back", "Layer up", enabled=layer < layers - 1),
        toggle_button("solid", "3D", chosen=solid),
        icon_control("swing 1", "swing", "Turn the view", enabled=solid),
        attrs={"role": "group", "aria-label": "Layers"},
    )


class _Grid:
    def __init__(self, workspace: Workspace, unneeded: list[Cell]) -> None:
        toolbox, self._cursor = workspace.toolbox, workspace.selection.cursor
        self._layer, self._view = layer, view = workspace.selection.layer, workspace.view
        self._outcome = outcome = workspace.document.analysis.lighting.outcome
        self._spoken = View.of(outcome.board.size, view.quarter)
        self._walkers = walker_cells(workspace.level)
        self._selection = set(workspace.selection.cells)
        deduction = workspace.shown_deduction
        self._flags = {
            "faulty": {fault.cell for fault in workspace.document.analysis.faults},
            "unneeded": set(unneeded),
            "highlighted": set(deduction.cells if deduction else ()),
            "carried": set(toolbox.carried.cells if toolbox.carried else ()),
        }
        # While something is being put down, no piece on another layer may take the click.
        anywhere = toolbox.tool in (SELECT, ERASE) and not toolbox.carried
        pickable = {c: p for c, p in outcome.board.pieces.items() if anywhere or c[2] == layer}
        self._targets = list_target_cells(pickable, view) if view.tall else []
        self._light: dict[Cell, str] = {}
        for cell, heading, color in sorted(b for b in outcome.light.beams if b[0][2] == layer):
            name = speech.describe_beam(self._spoken, heading, color)
            self._light[cell] = self._light.get(cell, "") + name

    def render(self) -> tuple[Element, Element | None]:
        view, layer = self._view, self._layer
        cells = ((view.cell(x, y, layer) for x in range(view.columns)) for y in range(view.rows))
        rows = (el("div", *map(self._cell, row), attrs={"role": "row"}) for row in cells)
        label = "Board" + (f", layer {layer + 1}" if self._spoken.tall else "")
        attrs = {
            "role": "grid",
            "aria-label": label,
            "aria-multiselectable": "true",
            "data-drag": "",
        }
        return el("div.grid", *rows, attrs=attrs), self._other_layers() if view.tall else None

    def _other_layers(self) -> Element:
        elsewhere = (cell for cell in self._targets if cell[2] != self._layer)
        targets = (el("div", attrs=self._target(cell)) for cell in elsewhere)
        return el("div.grid", *targets, attrs={"aria-hidden": "true"})

    def _target(self, cell: Cell) -> dict[str, object]:
        at, pieces, flags = cell_id(cell), self._outcome.board.pieces, self._flags_of(cell)
        attrs: dict[str, object] = {
            "data-cell": at,
            "data-do": f"cell {at}",
            "data-alt-do": f"erase {at}",
        }
        if self._view.tall:
            shape, attrs["style"] = place_target(self._view, cell, pieces.get(cell))
            flags.append(shape)
        elif (below := pieces.get((cell[0], cell[1], cell[2] - 1))) and cell not in pieces:
            flags.append("floored" if below.climbable else "over")
        return attrs | {"class": " ".join(flags)} if flags else attrs

    def _cell(self, cell: Cell) -> Element:
        attrs = self._target(cell) | {
            "role": "gridcell",
            "tabindex": -1,
            "aria-label": self._name(cell),
        }
        if cell in self._selection:
            attrs["aria-selected"] = "true"
        if cell == self._cursor:
            attrs |= {"tabindex": 0, "id": CURSOR_ID}
        return ["div", attrs]

    def _flags_of(self, cell: Cell) -> list[str]:
        return [name for name, cells in self._flags.items() if cell in cells]

    def _name(self, cell: Cell) -> str:
        outcome, view = self._outcome, self._spoken
        piece = outcome.board.pieces.get(cell)
        name = speech.describe_piece(piece, outcome.readings.get(cell), view) if piece else "empty"
        words = ["a walker is here"] * (cell in self._walkers) + self._flags_of(cell)
        name += self._light.get(cell, "") + "".join(f"; {each}" for each in words)
        return f"{speech.name_cell(view, cell).capitalize()}: {name}"


def _marks(workspace: Workspace, view: View) -> Iterator[Element]:
    outcome, layer = workspace.document.analysis.lighting.outcome, workspace.selection.layer
    signs: list[tuple[Cell, str, list[Element | str]]] = [
        (cell, "span.letter", [" ".join(letters)])
        for cell, letters in assign_letters(outcome.board).items()
    ]
    signs += [
        (cell, "span.countdown", [icon("wait")]) for cell in find_scheduled(outcome.board.pieces)
    ]
    if not view.tall:
        signs += [
            (cell, "span.passing", chips)
            for cell, chips in _vertical_light_marks(outcome, layer).items()
        ]
    for cell, style, content in signs:
        if cell[2] == layer or view.tall:
            yield mark(project_centre(view, cell), style, content)


def _vertical_light_marks(outcome: Outcome, layer: int) -> Mapping[Cell, list[Element | str]]:
    """Return an arrow, in its colour, for each light that rises or falls through a cell."""
    light = outcome.light
    leaving = ((start, heading, color) for start, _, heading, color, _, _ in light.segments)
    ways = {
        (c, way[2], color) for c, way, color in (*light.beams, *leaving) if c[2] == layer and way[2]
    }
    chips: dict[Cell, list[Element | str]] = {}
    for cell, rise, color in sorted(ways):
        chips.setdefault(cell, []).append(
            el(f"b.chip.{COLOR_NAMES[color]}", "↑" if rise > 0 else "↓")
        )
    return chips


def _flatten_layer(outcome: Outcome, layer: int) -> Outcome:
    """Return one layer as a flat board. Light that rises or falls is left to the cells' marks."""

    def flat(cell: Cell) -> Cell:
        return cell[0], cell[1], 0

    board, light = outcome.board, outcome.light
    pieces = {flat(cell): piece for cell, piece in board.pieces.items() if cell[2] == layer}
    segments = [
        (flat(start), flat(end), heading, color, late, early)
        for start, end, heading, color, late, early in light.segments
        if start[2] == layer and not heading[2]
    ]
    cuts = [flat(cell) for cell in light.cuts if cell[2] == layer]
    return replace(
        outcome,
        board=board._replace(size=(*board.size[:2], 1), pieces=pieces),
        light=Light((), {}, segments, cuts, []),
        readings={flat(cell): each for cell, each in outcome.readings.items() if cell[2] == layer},
        active={flat(cell) for cell in outcome.active if cell[2] == layer},
        walkers=tuple(w._replace(cell=flat(w.cell)) for w in outcome.walkers if w.cell[2] == layer),
    )
