"""Works out the preview: the board as a move would leave it, before the move is made."""

from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.budget import BudgetSpentError
from beamwright.world.actions import Action
from beamwright.world.state import State
from beamwright.world.tray import RefusedError


class Preview(NamedTuple):
    state: State | None = None  # `None` if the pointer is where letting go would change nothing
    carried: str | None = None  # the item that is being dragged
    is_dragged: bool = False


def preview_moves(game: Game, moves: tuple[Action, ...]) -> State | None:
    """Return the state after these moves, or `None` if they cannot be made."""
    if not moves or any(move.cell in game.pins for move in moves):
        return None
    try:
        return game.rehearse(moves)[-1][1]
    except (RefusedError, BudgetSpentError):
        return None


def preview_hint(game: Game) -> Preview | None:
    """Return a preview of the move that the hint shows, unless the player has left its piece."""
    moves = game.hinter.revealed_moves
    is_at_hand = moves and (game.is_open or moves[0].cell == game.selected)
    state = preview_moves(game, moves) if is_at_hand else None
    return Preview(state) if state else None
