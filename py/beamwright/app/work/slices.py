"""Long work in the page, done a few milliseconds at a time."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS_PER_SHARE = 0.008
_MOST_STEPS_PER_FRAME = 100  # some browsers coarsen their clock to far more than a frame
_OBJECTS_PER_COLLECTION = gc.get_threshold()[0]
_OBJECTS_PER_RARE_COLLECTION = 100_000


def one_frame(clock: Callable[[], float], shares: float = 1) -> Iterator[None]:
    """Yields once for each step of a job that fits in this frame.

    A screen with no board to keep moving can afford several `shares` of time.
    """
    deadline = clock() + shares * SECONDS_PER_SHARE
    for _ in range(round(shares * _MOST_STEPS_PER_FRAME)):
        yield
        if clock() > deadline:
            return


@contextmanager
def rare_collections() -> Iterator[None]:
    """For a job that builds up much and makes no cycles: to look it all over could take a frame.

    They do not stop, since it takes one to close a job that was left with its screen.
    """
    gc.set_threshold(_OBJECTS_PER_RARE_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
