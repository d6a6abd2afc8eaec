"""Renders what appears round the selected piece on a flat board: its handles and its buttons.

Both keep off the middles of the cells about them, so that one tap still reaches another piece.
"""

import math
from collections.abc import Collection
from functools import lru_cache

from beamwright.app.play.aiming import Aim, list_screen_directions
from beamwright.app.play.game import Game
from beamwright.app.play.views.actions import FIRST_ACTION_ID, render_piece_buttons
from beamwright.app.ui.elements import Element, button, cell_id, el, icon
from beamwright.optics.geometry import FACING_NAMES, Cell, to_true_vector
from beamwright.pieces.piece import Piece
from beamwright.scene.view import View
from beamwright.words import speech

_Way = tuple[int, int]  # a step across and down the screen

_HALF_STEP_REACH = 1.2  # which sets a bender's handles as far apart as any others
_ABOVE, _BELOW = -1, 1
# The cost of covering a piece that can be moved, and of leaving the screen. Other pieces cost 1.
_MOVABLE, _OFF_SCREEN = 3, 100
_PANELS_AND_BUTTONS = 320  # CSS pixels: the panels, and a row of buttons on each side of the board


def render_handles(game: Game, view: View, window: tuple[float, float]) -> Element | None:
    cell = game.selected
    if cell is None or view.tall:
        return None
    piece, hinted = game.outcome.board.pieces[cell], game.hinted_aim
    is_aimable = not piece.moves_on_click and cell not in game.pins and game.list_moves_at(cell)
    aims = game.list_aims(cell) if is_aimable else []
    buttons = render_piece_buttons(game, cell, view, has_handles=bool(aims))
    if not buttons:
        return None
    column, row = view.to_column_row(cell)
    side, is_close = _place_buttons(game, view, cell, len(buttons), _has_room_outside(view, window))
    ways = _place_handles(game, view, aims, side)
    handles = [
        _render_handle(
            cell,
            aim,
            way,
            _describe_aim(piece, aim, view),
            is_mirror=piece.two_sided,
            is_hinted=aim == hinted,
            fit=_choose_fit(game, view, column + way[0], row + way[1])
            if max(map(abs, way)) == 1
            else "",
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
    return height - width * view.rows / view.columns > _PANELS_AND_BUTTONS


def _is_on_board(view: View, column: int, row: int) -> bool:
    return 0 <= column < view.columns and 0 <= row < view.rows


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
    cell = view.cell(column, row)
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
    column, row = view.to_column_row(cell)
    left = max(min(column - count // 2, view.columns - count - 1), 0)

    def measure_row(offset: int) -> int:
        return sum(_measure_worth(game, view, left + n, row + offset) for n in range(count + 1))

    def measure_side(side: int) -> int:
        rows_off = sum(not 0 <= row + n * side < view.rows for n in (1, 2))
        outside = -rows_off if has_room_outside else _OFF_SCREEN * rows_off
        return measure_row(side) + measure_row(2 * side) + outside

    side = min(_BELOW, _ABOVE, key=measure_side)
    return side, not measure_row(side)


def _place_handles(game: Game, view: View, aims: Collection[Aim], side: int) -> dict[_Way, Aim]:
    """Return the aim at each place round the selected piece.

    A mirror's aim has two places. It takes the one away from its buttons, and from a neighbour.
    """
    piece, (column, row) = game.outcome.board.pieces[game.cursor], view.to_column_row(game.cursor)

    def rank_place(way: _Way) -> tuple[bool, int, int]:
        worth = 0 if all(way) else _measure_worth(game, view, column + way[0], row + way[1])
        return worth == _MOVABLE, side * way[1], -way[0]

    places = {min(list_screen_directions(piece, aim, view), key=rank_place): aim for aim in aims}
    clockwise = sorted(places, key=lambda way: math.atan2(way[0], -way[1]) % math.tau)
    return {way: places[way] for way in clockwise}


def _describe_aim(piece: Piece, aim: Aim, view: View) -> str:
    name = speech.name_lie if piece.two_sided else speech.name_direction
    return f"Aim: {name(view, aim.facing)}"


@lru_cache(maxsize=128)
def _render_handle(
    cell: Cell, aim: Aim, way: _Way, label: str, *, is_mirror: bool, is_hinted: bool, fit: str
) -> Element:
    name, at = FACING_NAMES[aim.facing], cell_id(cell)
    across, down, _ = to_true_vector((*way, 0))
    if (across, down) != way:
        across, down = _HALF_STEP_REACH * across, _HALF_STEP_REACH * down
    degrees = round(math.degrees(math.atan2(down, across)))
    attrs = {
        "data-aim": name,
        "data-grab": at,
        "data-wheel": at,
        "data-preview": "" if aim.turns else None,
        "aria-label": f"{label}, {speech.count(len(aim.turns), 'move')}" if aim.turns else label,
        "aria-pressed": "false" if aim.turns else "true",
        "id": FIRST_ACTION_ID if is_hinted else None,
        "style": {"--across": across, "--down": down, "--angle": f"{degrees}deg"},
    }
    style = "handle" + ".hinted" * is_hinted + fit
    return button(style, f"aim {at} {name}", icon("edge" if is_mirror else "next"), attrs=attrs)
