"""Counts the work of ticks and settlings, and lets a caller put a limit on each settling.

A position settles when it is first looked at, wherever that is. So the limit cannot be an argument.
"""

from collections.abc import Iterator
from contextlib import contextmanager


class TooHeavyError(Exception):
    """A position needs more work than it is allowed. It may well be legal."""


class Meter:
    def __init__(self) -> None:
        self.spent = 0  # in the tracer's steps, or what takes about as long
        self.limit = float("inf")

    @contextmanager
    def limited_to(self, work: int) -> Iterator[None]:
        before, self.limit = self.limit, work
        try:
            yield
        finally:
            self.limit = before


METER = Meter()
