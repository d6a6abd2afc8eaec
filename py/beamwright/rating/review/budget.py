"""Shares out a review's work, and keeps one count of it."""

from beamwright.search.jobs import Job, T


class Budget:
    """So many states, to be spent on one job after another."""

    def __init__(self) -> None:
        self.spent = 0
        self.left = 0

    def on(self, job: Job[T], most: int | None = None) -> Job[T | None]:
        """The job, giving up with `None` once it has taken all that is left, or `most`."""
        stop, last = self.spent + (self.left if most is None else min(most, self.left)), 0
        while self.spent < stop:
            try:
                count = next(job)
            except StopIteration as done:
                result: T = done.value
                return result
            # A job made of several may count each from zero, and no pause comes for nothing.
            step, last = max(1, count - last if count >= last else count), count
            self.spent += step
            self.left -= step
            yield self.spent
        return None
