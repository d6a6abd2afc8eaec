"""Renders the numbers of the rows and the columns, along two edges of the board."""

from collections.abc import Iterator

from beamwright.app.play.views.marks import mark
from beamwright.app.ui.elements import Element, el
from beamwright.optics.geometry import Cell
from beamwright.scene.projection import project_floor
from beamwright.scene.view import View

_MOST_NUMBERS = 16  # along an edge; with more, every other one is left out


def rulers(view: View, cursor: Cell) -> Element:
    """Return the rulers: at the top and left from above, and along the near edges in 3D."""
    column, row = view.to_column_row(cursor)
    outer_column, outer_row = (view.columns, view.rows) if view.tall else (-1, -1)
    columns = [view.cell(each, outer_row, cursor[2]) for each in range(view.columns)]
    rows = [view.cell(outer_column, each, cursor[2]) for each in range(view.rows)]
    numbers = (*_ruler(view, "column", columns, column), *_ruler(view, "row", rows, row))
    return el("div.rulers", *numbers, attrs={"aria-hidden": "true"})


def _ruler(view: View, axis: str, cells: list[Cell], current: int) -> Iterator[Element]:
    step = 2 if max(view.columns, view.rows) > _MOST_NUMBERS else 1
    for index, cell in enumerate(cells):
        if index == current or (index % step == 0 and abs(index - current) >= step):
            style = f"span.of-{axis}" + ".current" * (index == current)
            yield mark(project_floor(view, cell), style, [str(index + 1)])
