"""Finds solutions where order matters, by solving again with some moves barred.

A solution that the cheapest does not cover lacks one of its workings. So each of those is barred
in turn, and so on from each solution that is then the cheapest.
"""

from collections import deque

from beamwright.jobs import Job, counting_from
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_moves
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.solutions.solution import GoesOn, Run
from beamwright.search.timelines import TimelineSearch
from beamwright.world.state import State

_WORK_PER_BRANCH = 8


class Runs:
    """One search serves throughout, since what it has settled stays true."""

    def __init__(self, opening: State, search: ChamberSearch | TimelineSearch) -> None:
        self._opening, self._search = opening, search
        # What each search had barred, its answer, and the workings of that.
        self._answers: list[tuple[MoveSet, Answer, MoveSet]] = []

    def solving(self, barred: MoveSet = NO_MOVES) -> Job[Answer]:
        self._search.effort.work += len(self._answers) // 4
        for fewer, answer, workings in self._answers:
            if fewer <= barred and workings.isdisjoint(barred):
                return answer
        answer = yield from self._search.solving(self._opening, barred)
        self._answers.append((barred, answer, canonical_moves(answer.moves)))
        return answer

    def offering(self, goes_on: GoesOn) -> Job[bool]:
        """Offers solutions while `goes_on`. Returns whether those cover every clear."""
        return counting_from(-self._search.effort.count, self._offering(goes_on))

    def _offering(self, goes_on: GoesOn) -> Job[bool]:
        effort, queue, queued = self._search.effort, deque([NO_MOVES]), {NO_MOVES}
        while queue:
            barred = queue.popleft()
            answer = yield from self.solving(barred)
            run = Run(answer.moves)
            if answer == UNKNOWN or (answer != UNSOLVABLE and not goes_on(run)):
                return False
            for working in sorted(run.workings):
                if (more := barred | {working}) not in queued:
                    queued.add(more)
                    queue.append(more)
            effort.work += _WORK_PER_BRANCH * (1 + len(run.moves))
            yield effort.count
        return True
