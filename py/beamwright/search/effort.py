"""What a search has spent, counted the same on every machine."""

from collections.abc import Generator

from beamwright.jobs import Job, T
from beamwright.optics.tracer import WORK_PER_PAUSE

MOST_BYTES = 256 * 1024 * 1024
# For the searches in order, whose work takes about four times as long as the tracer's.
SLOW_WORK_PER_PAUSE = WORK_PER_PAUSE // 4


class Effort:
    """A state on a huge board can cost a thousand ordinary ones, and must count as that many."""

    def __init__(self, work_per_state: int = 128, work_per_pause: int = WORK_PER_PAUSE) -> None:
        self.states = 0
        self.work = 0  # in the tracer's steps, or what takes about as long
        self.held = 0  # an estimate of the bytes that the search keeps
        self._work_per_state, self._work_per_pause = work_per_state, work_per_pause
        self._paused_at = 0

    @property
    def count(self) -> int:
        """The states, as budgets count them."""
        return max(self.states, self.work // self._work_per_state)

    @property
    def out_of_room(self) -> bool:
        return self.held > MOST_BYTES

    def pause_is_due(self) -> bool:
        due = self.work - self._paused_at >= self._work_per_pause
        if due:
            self._paused_at = self.work
        return due

    def on(self, steps: Generator[int, None, T]) -> Job[T]:
        """Spend it on steps that each yield the work that they took."""
        while True:
            try:
                self.work += next(steps)
            except StopIteration as done:
                result: T = done.value
                return result
            if self.pause_is_due():
                yield self.count
