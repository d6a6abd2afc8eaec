"""Strips from a move the details that do not make one solution differ from another.

`turn 3,2` and `turn 3,2 back` have one canonical move, and so do the shots of ends `a` and `b`.
"""

from collections.abc import Iterable

from beamwright.world.actions import Action

MoveSet = frozenset[Action]

NO_MOVES: MoveSet = frozenset()


def canonical_moves(actions: Iterable[Action]) -> MoveSet:
    return frozenset(canonical_move(action) for action in actions if action.is_move)


def canonical_move(move: Action) -> Action:
    if move.verb == "fire":
        return move._replace(option=move.option.split()[1])
    return move._replace(option="") if move.option == "back" else move
