"""Counts the work of a search or a tick, and stops it when it has had its share.

Work is counted in the tracer's steps, or what takes about as long, so a limit on it gives the
same result on every machine.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TypeVar

T = TypeVar("T")

MOST_BYTES = 256 * 1024 * 1024
_WORK_PER_CHECK = 256  # between two looks at the clock


class BudgetSpentError(Exception):
    """The work, the time or the memory has run out. The question may well have an answer."""


class MemorySpentError(BudgetSpentError):
    """A search would have to keep more than `MOST_BYTES`."""


class Budget:
    """Counts work and memory. Everything that one request sets off shares one budget."""

    def __init__(
        self,
        work: float = inf,
        *,
        seconds: float = inf,
        report: Callable[[int], None] | None = None,
    ) -> None:
        """Set the limits. `report` is called with the work spent, about every millisecond."""
        self.spent = 0
        self.held = 0  # an estimate of the bytes that searches keep
        self._limit, self._report = work, report
        self._deadline = inf if seconds == inf else time.monotonic() + seconds
        self._next_check: float = 0

    @property
    def left(self) -> float:
        return self._limit - self.spent

    def spend(self, work: int) -> None:
        """Count some work. Raises `BudgetSpentError` once the work or the time has run out."""
        self.spent += work
        if self.spent > self._next_check:
            self._check()

    def hold(self, size: int) -> None:
        """Count some bytes that are kept. Raises `MemorySpentError` once there are too many."""
        self.held += size
        if self.held > MOST_BYTES:
            raise MemorySpentError

    @contextmanager
    def limit(self, work: float) -> Iterator[None]:
        """Allow the block at most this much of the work that is left."""
        outer = self._limit
        self._limit, self._next_check = min(outer, self.spent + work), 0
        try:
            yield
        finally:
            self._limit = outer

    def attempt(self, function: Callable[[], T], work: float = inf) -> T | None:
        """Return the function's result, or `None` if it runs out of budget or needs over `work`."""
        try:
            with self.limit(work):
                return function()
        except BudgetSpentError:
            return None

    @contextmanager
    def release_memory_after(self) -> Iterator[None]:
        """Stop counting the bytes that the block held once it ends, as its searches are gone."""
        held = self.held
        try:
            yield
        finally:
            self.held = held

    def _check(self) -> None:
        if self.spent > self._limit or (
            self._deadline < inf and time.monotonic() >= self._deadline
        ):
            raise BudgetSpentError
        self._next_check = min(self._limit, self.spent + _WORK_PER_CHECK)
        if self._report:
            self._report(self.spent)
