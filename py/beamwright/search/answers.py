"""Defines the answer that a search gives."""

from typing import Literal, NamedTuple

from beamwright.world.actions import Action, count_moves


class Answer(NamedTuple):
    status: Literal["solved", "unsolvable", "unknown"]
    moves: tuple[Action, ...] = ()  # with any waits, steps and switches between them

    @property
    def cost(self) -> int:
        return count_moves(self.moves)


UNKNOWN = Answer("unknown")  # what a caller uses when a search has run out of budget
UNSOLVABLE = Answer("unsolvable")
