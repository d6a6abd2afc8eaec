"""Works out which moves a drag stands for: aiming a piece, or carrying an item."""

import math
from typing import NamedTuple

from beamwright.app.play.aiming import TURNS, Aim, find_nearest_aim
from beamwright.app.play.game import MOVE, TAKE, Game
from beamwright.app.play.gimbal import find_aim_at, lay_out_gimbal, needs_gimbal
from beamwright.app.play.stage_size import StageSize
from beamwright.app.ui.elements import read_cell
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.projection import measure_frame, project_centre
from beamwright.scene.types import Point
from beamwright.scene.view import View
from beamwright.world.actions import Action

# Distances in cells.
_CORE = 0.3  # this near a piece's centre, a pointer has no clear direction
_END = 0.22  # further out than this, a mirror is held by its end, which follows the pointer
_RING = 1.6  # beyond this, a piece that could be aimed or carried is carried
_RIM = 0.3  # how far past the last cell a pointer is off the board


class Drag(NamedTuple):
    source: Cell | str  # a cell of the board, or an item in the tray
    point: Point  # the pointer, in cells from the picture's corner
    over: Cell | None
    grip: Point | None = None  # where the pointer went down

    @classmethod
    def read(cls, text: str) -> "Drag":
        """Read the page's report, such as `3,2,0 4.5 2.25 4,2,0 from 3.5 2.5` or `mirror -1 7`."""
        now, _, before = text.partition(" from ")
        (source, x, y, *over), grip = now.split(), before.split()
        return cls(
            read_cell(source) if "," in source else source,
            (float(x), float(y)),
            read_cell(over[0]) if over else None,
            (float(grip[0]), float(grip[1])) if grip else None,
        )


class DragResult(NamedTuple):
    moves: tuple[Action, ...] = ()  # what letting go would do
    carried: str | None = None  # the item under the pointer
    aimed: tuple[Cell, Aim | None] | None = None  # the piece that is being aimed, and its aim


def resolve_drag(game: Game, view: View, stage: StageSize, drag: Drag) -> DragResult:
    if isinstance(drag.source, str):
        if not game.state.tray.get(drag.source):
            return DragResult()
        return DragResult(_plan_placing(game, drag.source, drag.over), drag.source)
    if game.can_carry(drag.source):
        return _resolve_carrying(game, view, drag.source, drag)
    return _resolve_piece_drag(game, view, stage, drag.source, drag)


def make_move_action(start: Cell, destination: Cell) -> Action:
    return Action(MOVE, cell_text(destination), start)


def can_take_item(piece: Piece, item: str) -> bool:
    """Return whether the item fits this slot or holder, once any other is out of it."""
    emptied = piece.changes().get(Change(TAKE), piece)
    return piece.item != item and Change("place", item) in emptied.changes()


def _plan_placing(game: Game, item: str, cell: Cell | None) -> tuple[Action, ...]:
    piece = game.outcome.board.pieces.get(cell) if cell else None
    place = Action("place", item, cell)
    if not (piece and can_take_item(piece, item)):
        # Any cell of an open board might take it, so the player is told why this one does not.
        return (place,) if piece and game.is_open else ()
    return (Action(TAKE, "", cell), place) if piece.item else (place,)


def _resolve_carrying(game: Game, view: View, cell: Cell, drag: Drag) -> DragResult:
    """Return what a drag does to a piece that is placed on an open board."""
    item = game.state.board.pieces[cell].item
    if drag.over and drag.over != cell:
        return DragResult((make_move_action(cell, drag.over),), item)
    return DragResult((Action(TAKE, "", cell),) if _is_off_board(view, drag.point) else (), item)


def _resolve_piece_drag(
    game: Game, view: View, stage: StageSize, cell: Cell, drag: Drag
) -> DragResult:
    pieces = game.outcome.board.pieces
    if (piece := pieces.get(cell)) is None:
        return DragResult()
    x, y = project_centre(view, cell)
    across, down = drag.point[0] - x, drag.point[1] - y
    distance = math.hypot(across, down)
    aims = game.list_aims(cell)
    has_gimbal = aims and needs_gimbal(view, aims)
    gimbal = lay_out_gimbal(game, view, stage, cell, aims) if has_gimbal else None
    ring = max(_RING, (gimbal.reach + gimbal.dot) / stage.cell) if gimbal else _RING
    if item := piece.item:
        take = Action(TAKE, "", cell)
        target = pieces.get(drag.over) if drag.over else None
        if target and not target.item and can_take_item(target, item):
            assert drag.over
            return DragResult((take, *_plan_landing(piece, target, item, drag.over)), item)
        if not aims or distance > ring:
            return DragResult((take,) if _is_off_board(view, drag.point) else (), item)
    if not aims or distance < _CORE:
        return DragResult(aimed=(cell, None) if aims else None)
    if gimbal:
        point = (across * stage.cell, down * stage.cell)
        aim = find_aim_at(gimbal, aims, point, is_mirror=piece.occupant.two_sided)
    else:
        grip = (drag.grip[0] - x, drag.grip[1] - y) if drag.grip else (0, 0)
        angle = math.atan2(down, across) + math.pi / 2 * _is_on_mirror_end(piece, view, grip)
        aim = find_nearest_aim(piece, aims, view, angle)
    return DragResult(aim.turns, aimed=(cell, aim))


def _is_on_mirror_end(piece: Piece, view: View, offset: Point) -> bool:
    """Return whether a point, measured from a piece's centre, is on one end of its mirror."""
    mirror = piece.occupant
    if not (mirror.two_sided and mirror.facing):
        return False
    x, y, z = view.to_grid_direction(mirror.facing)
    if z:
        return False  # its face shows, and it has no ends
    along, off = offset[1] * x - offset[0] * y, offset[0] * x + offset[1] * y
    return abs(along) > _END * math.hypot(x, y) and abs(along) > 2 * abs(off)


def _plan_landing(source: Piece, target: Piece, item: str, cell: Cell) -> tuple[Action, ...]:
    """Return the moves that put a carried item down. A Classic mirror keeps its slant."""
    place = Action("place", item, cell)
    landed = target.changes()[Change("place", item)]
    if source.moves_on_click and landed.occupant.facing != source.occupant.facing:
        return place, Action(*TURNS[0], cell)
    return (place,)


def _is_off_board(view: View, point: Point) -> bool:
    width, height, _ = measure_frame(view)
    return not (-_RIM < point[0] < width + _RIM and -_RIM < point[1] < height + _RIM)
