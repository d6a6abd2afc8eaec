"""Finds solutions where the order of moves matters, by solving again with some moves barred.

A solution that really differs from the cheapest one lacks at least one of its canonical moves. So
each of those moves is barred in turn, and the same is done for each solution that this finds.
"""

from collections import deque
from collections.abc import Iterator

from beamwright.budget import Budget
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_moves
from beamwright.search.solutions.solution import OrderedSolution
from beamwright.search.solver import OrderedSearch
from beamwright.world.state import Position

_WORK_PER_BRANCH = 8


class OrderedSolutions:
    """Finds all the solutions with one search object, so that its caches are reused."""

    def __init__(self, opening: Position, search: OrderedSearch, budget: Budget) -> None:
        self._opening, self._search, self._budget = opening, search, budget
        # For each search so far: the barred moves, the answer, and the answer's canonical moves.
        self._answers: list[tuple[MoveSet, Answer, MoveSet]] = []

    def solve(self, barred: MoveSet = NO_MOVES) -> Answer:
        self._budget.spend(len(self._answers) // 4)
        for fewer, answer, used in self._answers:
            if fewer <= barred and used.isdisjoint(barred):
                return answer
        answer = self._search.solve(self._opening, barred)
        self._answers.append((barred, answer, canonical_moves(answer.moves)))
        return answer

    def enumerate_solutions(self) -> Iterator[OrderedSolution]:
        """Yield solutions, some more than once, until any other would only add needless moves."""
        queue, queued = deque([NO_MOVES]), {NO_MOVES}
        while queue:
            barred = queue.popleft()
            answer = self.solve(barred)
            run = OrderedSolution(answer.moves)
            if answer != UNSOLVABLE:
                yield run
            for move in sorted(run.canonical):
                if (more := barred | {move}) not in queued:
                    queued.add(more)
                    queue.append(more)
            self._budget.spend(_WORK_PER_BRANCH * (1 + len(run.moves)))
