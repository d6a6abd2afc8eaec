"""Long work in the page, done a few milliseconds at a time."""

from collections.abc import Callable, Iterator

_SECONDS_PER_FRAME = 0.008
_MOST_STEPS_PER_FRAME = 100  # some browsers coarsen their clock to far more than a frame


def one_frame(clock: Callable[[], float], shares: int = 1) -> Iterator[None]:
    """Yields once for each step of a job that fits in this frame.

    A screen with no board to keep moving can afford several `shares` of time.
    """
    deadline = clock() + shares * _SECONDS_PER_FRAME
    for _ in range(shares * _MOST_STEPS_PER_FRAME):
        yield
        if clock() > deadline:
            return
