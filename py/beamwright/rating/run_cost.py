"""Counts a run as par does."""

from collections.abc import Sequence

from beamwright.world.actions import Action, count_moves
from beamwright.world.board import Board


def count_run_cost(board: Board, run: Sequence[Action]) -> int:
    """Return a run's moves or, if the board is open, the pieces that it leaves on the board."""
    if not board.is_open:
        return count_moves(run)
    verbs = [action.verb for action in run]
    return board.count_items() + verbs.count("place") - verbs.count("take")
