"""Works out the preview: the board as a move would leave it, before the move is made."""

from typing import NamedTuple

from beamwright.app.play.aiming import Aim
from beamwright.app.play.forecast import forecast_path
from beamwright.app.play.game import TAKE, Game, Steps
from beamwright.budget import BudgetSpentError
from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action
from beamwright.world.state import State
from beamwright.world.tray import RefusedError
from beamwright.world.walkers import Trail


class Preview(NamedTuple):
    state: State | None = None  # `None` if the pointer is where letting go would change nothing
    carried: str | None = None  # the item that is being dragged
    is_dragged: bool = False
    aimed: tuple[Cell, Aim | None] | None = None  # the piece that a drag aims, and the aim so far
    path: Trail = ()  # where the walker would go


def preview_moves(game: Game, moves: tuple[Action, ...]) -> State | None:
    """Return the state after these moves, or `None` if they cannot be made."""
    if not moves or any(move.cell in game.pins for move in moves):
        return None
    try:
        return game.rehearse(moves)[-1][1]
    except (RefusedError, BudgetSpentError):
        return None


def preview_walk(game: Game, steps: Steps) -> Preview | None:
    """Return the path that these steps or waits begin. The board stays as it is meanwhile."""
    path = forecast_path(game.state, [state for _, state in steps]) if steps else ()
    return Preview(path=path) if path else None


def preview_actions(game: Game, actions: tuple[Action, ...]) -> Preview | None:
    """Return the preview of a handle, a face or a button."""
    if not (state := preview_moves(game, actions)):
        return None
    if actions[0].is_move:
        return Preview(state)
    return preview_walk(game, game.rehearse(actions)) if game.chamber else None


def preview_hint(game: Game) -> Preview | None:
    """Return a preview of the move that the hint shows, unless the player has left its piece."""
    moves = game.hinter.revealed_moves
    is_at_hand = moves and (game.is_open or moves[0].cell == game.selected)
    if game.is_open and moves and moves[-1].verb == TAKE:
        return None  # it would hide the very piece that the hint marks
    state = preview_moves(game, moves) if is_at_hand else None
    return Preview(state) if state else None
