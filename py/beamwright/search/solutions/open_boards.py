"""Finds the solutions of an open board, which are its clears that have no idle piece."""

from collections.abc import Iterator

from beamwright.budget import Budget
from beamwright.search.answers import UNKNOWN, Answer
from beamwright.search.open_bench.clears import find_clears
from beamwright.search.open_bench.positions import find_moves_to_layout
from beamwright.search.settings import canonical_piece
from beamwright.search.solutions.solution import Solution
from beamwright.search.solver import solve
from beamwright.world.actions import Action
from beamwright.world.state import Position, play


class OpenSolution:
    """Holds a solution of an open board. The pieces that it leaves tell it apart from others."""

    def __init__(self, opening: Position, moves: tuple[Action, ...], budget: Budget) -> None:
        end, first = play(opening, moves, budget), opening.board.pieces
        self.moves, self.cost = moves, end.board.count_items()
        self._pieces = {
            (cell, canonical_piece(piece))
            for cell, piece in end.board.pieces.items()
            if piece.item or not (piece.transparent or piece == first[cell])
        }

    def covers(self, other: Solution) -> bool:
        """Return whether the other has all the same pieces, and perhaps some idle ones."""
        return isinstance(other, OpenSolution) and self._pieces <= other._pieces


class OpenSolutions:
    def __init__(self, opening: Position, budget: Budget) -> None:
        self._opening, self._budget, self._answer = opening, budget, UNKNOWN

    def solve(self) -> Answer:
        self._answer = solve(self._opening, self._budget)
        return self._answer

    def enumerate_solutions(self) -> Iterator[OpenSolution]:
        """Yield the solution that `solve` gave, if it has run, and then all, in no set order."""
        opening, budget = self._opening, self._budget
        if self._answer.status == "solved":
            yield OpenSolution(opening, self._answer.moves, budget)
        for layout in find_clears(opening, budget):
            yield OpenSolution(opening, find_moves_to_layout(opening, layout), budget)
