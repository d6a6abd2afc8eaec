"""Renders what appears round the selected piece: its handles and its buttons.

Both keep off the middles of the cells about them, so that one tap still reaches another piece.
Aims that leave the picture's plane, and all aims in 3D, are left to `gimbal.py`.
"""

import math
from collections.abc import Collection

from beamwright.app.play.aiming import Aim, list_screen_directions
from beamwright.app.play.game import Game
from beamwright.app.play.gimbal import needs_gimbal
from beamwright.app.play.preview import Preview
from beamwright.app.play.stage_size import StageSize
from beamwright.app.play.views.actions import render_handle, render_piece_buttons
from beamwright.app.play.views.gimbal import render_gimbal
from beamwright.app.ui.elements import Element, cell_id, el, icon
from beamwright.optics.geometry import Cell, to_true_vector
from beamwright.scene.view import View

_Way = tuple[int, int]  # a step across and down the screen

_HALF_STEP_REACH = 1.2  # which sets a bender's handles as far apart as any others
_ABOVE, _BELOW = -1, 1
# The cost of covering a piece that can be moved, and of leaving the screen. Other pieces cost 1.
_MOVABLE, _OFF_SCREEN = 3, 100
_PANELS_AND_BUTTONS = 320  # CSS pixels: the panels, and a row of buttons on each side of the board
_VIEW_BAR = 40


def render_handles(
    game: Game, view: View, stage: StageSize, window: tuple[float, float], preview: Preview | None
) -> Element | None:
    cell, tried = game.selected, None
    if preview and preview.aimed and needs_gimbal(view, game.list_aims(preview.aimed[0])):
        cell, tried = preview.aimed  # a drag snaps to the gimbal, so it must be seen
    if cell is None:
        return None
    piece, hinted = game.outcome.board.pieces[cell], game.hinted_aim
    is_aimable = not piece.moves_on_click and cell not in game.pins and game.list_moves_at(cell)
    aims = game.list_aims(cell) if is_aimable else []
    buttons = render_piece_buttons(game, cell, view, has_handles=bool(aims))
    if not buttons:
        return None
    if needs_gimbal(view, aims) or (view.tall and not aims):
        return render_gimbal(game, view, stage, cell, aims, buttons, tried)
    column, row, _ = view.to_grid_cell(cell)
    side, is_close = _place_buttons(game, view, cell, len(buttons), _has_room_outside(view, window))
    ways = _place_handles(game, view, aims, side)
    handles = [
        render_handle(
            piece,
            cell,
            aim,
            view,
            icon("edge" if piece.two_sided else "next"),
            _choose_fit(game, view, column + way[0], row + way[1])
            if max(map(abs, way)) == 1
            else "",
            _locate_handle(way),
            is_hinted=aim == hinted,
        )
        for way, aim in ways.items()
    ]
    is_close &= all(down != side for _, down in ways)
    bar = "div.actions.floating" + (".above" if side == _ABOVE else ".below") + ".close" * is_close
    return el(
        "div.handles",
        el("div", *handles, attrs={"role": "group", "aria-label": "Aims"}) if handles else None,
        el(bar, *buttons, attrs={"role": "group", "aria-label": "Actions"}),
        attrs={"style": {"--x": column + 0.5, "--y": row + 0.5}, "key": cell_id(cell)},
    )


def _has_room_outside(view: View, window: tuple[float, float]) -> bool:
    """Return whether the window is so much taller than the board that buttons fit beyond it."""
    width, height = window
    columns, rows, _ = view.grid_size
    return height - width * rows / columns > _PANELS_AND_BUTTONS + _VIEW_BAR * view.tall


def _is_on_board(view: View, column: int, row: int) -> bool:
    columns, rows, _ = view.grid_size
    return 0 <= column < columns and 0 <= row < rows


def _choose_fit(game: Game, view: View, column: int, row: int) -> str:
    """Return the class of a handle that points at this place, by what there is to keep off."""
    worth = _measure_worth(game, view, column, row)
    if worth == _MOVABLE:
        return ".tucked"
    return ".roomy" if not worth and _is_on_board(view, column, row) else ""


def _measure_worth(game: Game, view: View, column: int, row: int) -> int:
    """Return how much it matters that the cell at this place on screen is not covered."""
    if not _is_on_board(view, column, row):
        return 0
    cell = view.from_grid_cell(column, row, view.slice)
    piece = game.outcome.board.pieces.get(cell)
    if any(walker.cell == cell for walker in game.outcome.walkers):
        return _MOVABLE
    if piece is None or game.is_free(cell):
        return int(game.chamber)
    return 0 if piece.is_backdrop else _MOVABLE if piece.changes() or piece.usable else 1


def _place_buttons(
    game: Game, view: View, cell: Cell, count: int, has_room_outside: bool
) -> tuple[int, bool]:
    """Return on which side of the piece its buttons go, and whether the next row is free for them.

    If it is not, they lie along the line between that row and the one beyond.
    """
    (column, row, _), (columns, rows, _) = view.to_grid_cell(cell), view.grid_size
    left = max(min(column - count // 2, columns - count - 1), 0)

    def measure_row(offset: int) -> int:
        return sum(_measure_worth(game, view, left + n, row + offset) for n in range(count + 1))

    def measure_side(side: int) -> int:
        rows_off = sum(not 0 <= row + n * side < rows for n in (1, 2))
        outside = -rows_off if has_room_outside else _OFF_SCREEN * rows_off
        return measure_row(side) + measure_row(2 * side) + outside

    side = min(_BELOW, _ABOVE, key=measure_side)
    return side, not measure_row(side)


def _place_handles(game: Game, view: View, aims: Collection[Aim], side: int) -> dict[_Way, Aim]:
    """Return the aim at each place round the selected piece.

    A mirror's aim has two places. It takes the one away from its buttons, and from a neighbour.
    """
    piece, (column, row, _) = game.outcome.board.pieces[game.cursor], view.to_grid_cell(game.cursor)

    def rank_place(way: _Way) -> tuple[bool, int, int]:
        worth = 0 if all(way) else _measure_worth(game, view, column + way[0], row + way[1])
        return worth == _MOVABLE, side * way[1], -way[0]

    places = {min(list_screen_directions(piece, aim, view), key=rank_place): aim for aim in aims}
    clockwise = sorted(places, key=lambda way: math.atan2(way[0], -way[1]) % math.tau)
    return {way: places[way] for way in clockwise}


def _locate_handle(way: _Way) -> dict[str, object]:
    across, down, _ = to_true_vector((*way, 0))
    if (across, down) != way:
        across, down = _HALF_STEP_REACH * across, _HALF_STEP_REACH * down
    degrees = round(math.degrees(math.atan2(down, across)))
    return {"--across": across, "--down": down, "--angle": f"{degrees}deg"}
