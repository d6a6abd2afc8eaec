"""Long work is a generator that yields the count of states searched, and returns its result.

The page cannot interrupt Python, so it advances such a job a little in each frame.
"""

import time
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[int, None, T]


def finish(job: Job[T]) -> T:
    while True:
        try:
            next(job)
        except StopIteration as done:
            result: T = done.value
            return result


def within_states(job: Job[T], budget: int) -> Job[T | None]:
    """The job, giving up with `None` once it has searched `budget` states."""
    return until(job, lambda states: states >= budget)


def within_seconds(job: Job[T], seconds: float) -> Job[T | None]:
    """The job, giving up with `None` once `seconds` have passed."""
    deadline = time.monotonic() + seconds
    return until(job, lambda _: time.monotonic() >= deadline)


def counting_from(start: int, job: Job[T]) -> Job[T]:
    """The job as a later part of another, so that the count shown never goes down."""
    shown = start
    while True:
        try:
            shown = max(shown, start + next(job))
        except StopIteration as done:
            result: T = done.value
            return result
        yield shown


def until(job: Job[T], spent: Callable[[int], bool]) -> Job[T | None]:
    """The job, giving up with `None` at the first pause at which it has `spent` too much."""
    while True:
        try:
            states = next(job)
        except StopIteration as done:
            result: T = done.value
            return result
        if spent(states):
            return None
        yield states
