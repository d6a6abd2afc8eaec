"""Places the elements that stand for cells in the 3D view, where no grid lies over the picture.

Each has a class that says what shape a tap must hit, which `web/src/space/picking.js` reads.
"""

from collections.abc import Collection, Mapping

from beamwright.app.ui.elements import Element, cell_id
from beamwright.optics.geometry import Cell
from beamwright.pieces import Surface
from beamwright.pieces.piece import Piece
from beamwright.scene.projection import Vector, project_centre, project_floor
from beamwright.scene.view import View

FLAG = (-0.2, -0.45, 0.3)  # where an exit's flag flies, from its cell's centre
_MOST_TARGETS = 1500


def list_target_cells(
    pieces: Mapping[Cell, Piece], view: View, spots: Collection[Cell] = ()
) -> list[Cell]:
    """Return the cells in view that have a piece, or are among these spots of floor.

    On a crowded board only the pieces that can be worked are listed, or else none are. The rest are
    picked in the cursor's layer.
    """
    cells = list(filter(view.shows, dict.fromkeys((*pieces, *sorted(spots)))))
    if len(cells) > _MOST_TARGETS:
        cells = [cell for cell in cells if cell in pieces and _can_be_worked(pieces[cell])]
    return cells if len(cells) <= _MOST_TARGETS else []


def place_target(
    view: View, cell: Cell, piece: Piece | None, *, is_spot: bool = False
) -> tuple[str, dict[str, float]]:
    """Return the class and the style of a cell's element. A walker may stand on a spot."""
    if is_spot or piece is None:
        shape, (x, y) = "spot" if is_spot else "tile", project_floor(view, cell)
    else:
        is_block = piece.occupant.form == "block"
        shape = "wall" if piece.is_backdrop else "block" if is_block else "piece"
        x, y = project_centre(view, cell)
    return shape, {"--x": x, "--y": y}


def render_body_target(cell: Cell, offset: Vector = (0, 0, 0)) -> Element:
    """Return the target for something that stands up from a cell's floor: a walker or a flag."""
    centre = ",".join(f"{a + b:g}" for a, b in zip(cell, offset, strict=True))
    return ["div", {"data-body": centre, "data-do": f"cell {cell_id(cell)}"}]


def _can_be_worked(piece: Piece) -> bool:
    return piece.usable or isinstance(piece, Surface) or bool(piece.changes())
