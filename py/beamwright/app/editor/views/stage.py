"""Renders the board being edited: its scene, what lies over it, and the bar under it."""

from collections.abc import Iterator
from typing import cast

from beamwright.app.editor.views.controls import icon_control
from beamwright.app.editor.views.grid import Grid
from beamwright.app.editor.views.rulers import rulers
from beamwright.app.editor.workspace import Workspace
from beamwright.app.play.views.marks import mark
from beamwright.app.play.views.slice_key import render_slice_key
from beamwright.app.play.views.stage import render_stage
from beamwright.app.play.views.view_bar import render_view_bar
from beamwright.app.ui.elements import Element, button, el, icon
from beamwright.optics.geometry import Cell
from beamwright.scene.board import build_scene
from beamwright.scene.letters import assign_letters
from beamwright.scene.looks import LookCache
from beamwright.scene.projection import project_centre
from beamwright.scene.types import Scene, TallScene
from beamwright.world.state import find_scheduled


def stage_scene(workspace: Workspace, *, patterns: bool, motion: bool) -> Scene:
    outcome, selection = workspace.document.analysis.lighting.outcome, workspace.selection
    scene = build_scene(outcome, LookCache(workspace.view), patterns=patterns)
    if workspace.view.is_3d:
        room = cast(TallScene, scene)
        room["level"], room["motion"] = f"draft {workspace.document.key}", motion
        room["working_layer"] = selection.layer
        if selection.single_cell:
            room["selected"] = selection.single_cell
    return scene


def stage(workspace: Workspace, unneeded: list[Cell]) -> Element:
    view, control, grid = workspace.view, workspace.viewport.camera, Grid(workspace, unneeded)
    board = render_stage(
        view,
        control.camera,
        [],
        grid.render(),
        grid.render_other_layers(),
        el("div.marks", *_marks(workspace, grid), attrs={"aria-hidden": "true"}),
        rulers(view, workspace.selection.cursor, is_zoomed=control.camera.zoom > 1),
    )
    bar = render_view_bar(control, _slice_buttons(workspace) if view.tall else None)
    return el("div.arena" + ".flat" * (not view.tall), board, render_slice_key(view), bar)


def _slice_buttons(workspace: Workspace) -> Element:
    view = workspace.view
    number, count = view.to_grid_cell(workspace.selection.cursor)[2] + 1, view.grid_size[2]
    noun, less, more = (
        ("row", "Row behind", "Row in front")
        if view.is_side
        else ("layer", "Layer down", "Layer up")
    )
    label = "Cut away the layers above"
    cut = {"aria-label": label, "title": label}
    cut["aria-pressed"] = "true" if workspace.viewport.is_cut else "false"
    return el(
        "div.slices",
        icon_control("layer -1", "minus", less, enabled=number > 1),
        el("span", el("small", f"{noun} "), f"{number}/{count}"),
        icon_control("layer 1", "plus", more, enabled=number < count),
        button("round", "cut-above", icon("cut"), attrs=cut) if view.is_3d else None,
    )


def _marks(workspace: Workspace, grid: Grid) -> Iterator[Element]:
    view, board = workspace.view, workspace.document.analysis.lighting.outcome.board
    signs: list[tuple[Cell, str, list[Element | str]]] = [
        (cell, "span.letter", [" ".join(letters)])
        for cell, letters in assign_letters(board).items()
    ]
    signs += [(cell, "span.countdown", [icon("wait")]) for cell in find_scheduled(board.pieces)]
    signs += [(cell, ".".join(["i", *flags]), []) for cell, flags in grid.list_flagged_elsewhere()]
    for cell, style, content in signs:
        if view.shows(cell):
            yield mark(project_centre(view, cell), style, content)
