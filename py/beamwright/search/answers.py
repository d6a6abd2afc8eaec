"""Defines the answer that a search gives."""

from typing import Literal, NamedTuple

from beamwright.world.actions import Action, count_moves


class Answer(NamedTuple):
    status: Literal["solved", "unsolvable", "unknown"]
    moves: tuple[Action, ...] = ()  # with any waits, steps and switches between them
    item_count: int | None = None  # on an open board, how many items are on it after these moves
    best_found: "Answer | None" = None  # with `unknown`: a clear that is not proved to be the best

    @property
    def cost(self) -> int:
        """What counts towards par: the moves or, on an open board, the pieces."""
        return count_moves(self.moves) if self.item_count is None else self.item_count


UNKNOWN = Answer("unknown")  # what a caller uses when a search has run out of budget
UNSOLVABLE = Answer("unsolvable")
