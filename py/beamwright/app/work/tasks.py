"""Runs work that must stay in the page, such as restoring a long game, a little in each frame."""

from collections.abc import Callable, Generator, Iterator
from typing import TypeVar

T = TypeVar("T")
# A task yields its progress in percent wherever it can pause, and may be abandoned at any pause.
Task = Generator[int, None, T]

SECONDS_PER_FRAME = 0.03  # while a task runs there is no board to keep moving
# The least time that a step is taken to need. This caps the steps in a frame, since some browsers'
# clocks are too coarse to time one.
_SECONDS_PER_STEP = 0.00008


def time_slice(clock: Callable[[], float], seconds: float = SECONDS_PER_FRAME) -> Iterator[None]:
    """Yield once for each step of work that fits in so many seconds."""
    deadline = clock() + seconds
    for _ in range(round(seconds / _SECONDS_PER_STEP)):
        yield
        if clock() > deadline:
            return


class TaskRunner:
    def __init__(self, task: Task[None], clock: Callable[[], float]) -> None:
        self._task, self._clock = task, clock
        self.percent = 0
        self.done = False

    def advance(self, seconds: float = SECONDS_PER_FRAME) -> None:
        for _ in time_slice(self._clock, seconds):
            if (percent := next(self._task, None)) is None:
                self.done = True
                return
            self.percent = percent
