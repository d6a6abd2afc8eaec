"""What a move does to a piece, less the details that make no solution different from another."""

from beamwright.world.actions import Action

Workings = frozenset[Action]


def working_of(move: Action) -> Action:
    """The same for a move made either way round, and for either end of a gun."""
    if move.verb == "fire":
        return move._replace(option=move.option[2:])
    return move._replace(option="") if move.option == "back" else move


def is_barred(action: Action, barred: Workings) -> bool:
    return bool(barred) and working_of(action) in barred
