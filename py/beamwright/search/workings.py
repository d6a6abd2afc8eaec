"""What a move does to a piece, less the details that make no solution different from another."""

from collections.abc import Iterable

from beamwright.world.actions import Action

Workings = frozenset[Action]

NO_WORKINGS: Workings = frozenset()


def workings_of(actions: Iterable[Action]) -> Workings:
    return frozenset(working_of(action) for action in actions if action.is_move)


def working_of(move: Action) -> Action:
    """The same for a move made either way round, and for either end of a gun."""
    if move.verb == "fire":
        return move._replace(option=move.option.split()[1])
    return move._replace(option="") if move.option == "back" else move
