"""Renders the faces of blocks in the 3D view, against which a tap puts a piece."""

from collections.abc import Iterable, Mapping

from beamwright.app.ui.elements import Element, cell_id
from beamwright.optics.geometry import STRAIGHT, Cell, Direction, add
from beamwright.pieces.piece import Piece
from beamwright.scene.projection import measure_nearness, project_step
from beamwright.scene.view import View
from beamwright.world.board import Board

MOST_FACES = 600


def is_block(piece: Piece) -> bool:
    return piece.is_building_block or piece.occupant.form == "block"


def render_faces(board: Board, cells: Iterable[Cell], view: View) -> Mapping[Cell, list[Element]]:
    """Return the faces that look at the eye across an empty cell, by the cell of their block.

    Each belongs inside its block's element. Where there are too many, the nearest are kept.
    """
    seen = [way for way in STRAIGHT if measure_nearness(view, way) > 0.01]
    faces = [
        (cell, way)
        for cell in cells
        if cell in board.pieces and is_block(board.pieces[cell])
        for way in seen
        if (beside := add(cell, way)) not in board.pieces and board.contains(beside)
    ]
    if len(faces) > MOST_FACES:
        faces.sort(key=lambda face: -measure_nearness(view, face[0]))
    by_cell: dict[Cell, list[Element]] = {}
    for cell, way in faces[:MOST_FACES]:
        by_cell.setdefault(cell, []).append(_render_face(view, cell, way))
    return by_cell


def _render_face(view: View, cell: Cell, way: Direction) -> Element:
    x, y = (round(0.5 + length / 2, 3) for length in project_step(view, way))
    beside = cell_id(add(cell, way))
    attrs = {
        "class": "whole",
        "data-face": f"{cell_id(cell)} {cell_id(way)}",
        "data-beside": beside,
        "data-do": f"build {beside}",
        "style": {"--x": x, "--y": y},
    }
    return ["div", attrs]
