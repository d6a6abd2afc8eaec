"""What a search finds."""

from typing import Literal, NamedTuple

from beamwright.world.actions import Action, count_moves


class Answer(NamedTuple):
    status: Literal["solved", "unsolvable", "unknown"]
    moves: tuple[Action, ...] = ()  # with any waits between them

    @property
    def cost(self) -> int:
        return count_moves(self.moves)


UNKNOWN = Answer("unknown")
UNSOLVABLE = Answer("unsolvable")
