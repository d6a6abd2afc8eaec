"""What clicks and keys mean to the walker in a chamber."""

from typing import NamedTuple

from beamwright.app.game import Game
from beamwright.app.routes import route_beside, route_to, walk
from beamwright.app.view import View
from beamwright.optics.geometry import Cell, add
from beamwright.optics.pieces import Glass, MirrorBlock, Wall
from beamwright.world.actions import Action
from beamwright.world.state import State
from beamwright.world.walkers import STEPS, UP, Terrain


class Walk(NamedTuple):
    steps: list[tuple[Action, State]]
    remark: str  # why it did not get there
    selects: Cell | None = None  # a piece that was the point of it


def walk_for_click(game: Game, cell: Cell) -> Walk:
    """On to a free cell, on top of a plain block, or up to a piece that can be worked."""
    piece, state = game.outcome.board.pieces.get(cell), game.state
    if cell == game.walker.cell:
        return Walk([], "", cell)
    if piece and (piece.changes() or (piece.usable and not piece.free)):
        steps, arrived = walk(state, lambda now: route_beside(now, cell))
        return Walk(steps, "" if arrived else _no_way(game, steps, f"to the {piece.noun}"), cell)
    if isinstance(piece, Wall | MirrorBlock | Glass):
        top = add(cell, UP)
        return walk_to(game, top) if route_to(state, top) else Walk([], "", cell)
    return Walk([], "", cell) if piece and not piece.free else walk_to(game, cell)


def walk_to(game: Game, cell: Cell) -> Walk:
    steps, arrived = walk(game.state, lambda now: route_to(now, cell))
    return Walk(steps, "" if arrived else _no_way(game, steps, "there"))


def step_towards(view: View, across: int, down: int) -> Action:
    """The step that goes that way on the screen."""
    return Action("step", next(n for n, way in STEPS.items() if view.aim(way) == (across, down, 0)))


def _no_way(game: Game, steps: list[tuple[Action, State]], where: str) -> str:
    if steps:
        return f"The way {where} has closed."
    if not Terrain(game.outcome.board).can_step(game.walker):
        return "The walker is in mid-air. Wait, or fire."
    return f"The walker cannot get {where}."
