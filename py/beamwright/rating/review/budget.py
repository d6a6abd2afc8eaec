"""Shares out a review's work, and keeps one count of it."""

from beamwright.jobs import Job, T
from beamwright.search.solver import only_adds_light
from beamwright.world.state import State

# What a state costs, against one of a search that follows beams.
_SETTLING_PRICE, _CHAMBER_PRICE = 8, 13
_PIECES_PER_STATE = 32  # every job starts with a few passes over the pieces


class Budget:
    """So much to spend on one job after another, in states of the cheapest sort."""

    def __init__(self, opening: State) -> None:
        self.left = 0
        self._states = 0
        self._overhead = 1 + len(opening.board.pieces) // _PIECES_PER_STATE

    def on(self, job: Job[T], shares: int = 1) -> Job[T | None]:
        """The job, giving up with `None` once it has had one share of what is left."""
        return self._spending(job, _SETTLING_PRICE, self.left // shares)

    def on_search(self, opening: State, job: Job[T], shares: int = 1) -> Job[T | None]:
        """As `on`, for a search from this position."""
        return self._spending(job, _price(opening), self.left // shares)

    def _spending(self, job: Job[T], price: int, most: int) -> Job[T | None]:
        floor, last = self.left - most, 0
        yield self._spend(self._overhead, _SETTLING_PRICE)
        while self.left > floor:
            try:
                count = next(job)
            except StopIteration as done:
                result: T = done.value
                return result
            # A job made of several may count each from zero, and no pause comes for nothing.
            yield self._spend(max(1, count - last if count >= last else count), price)
            last = count
        return None

    def _spend(self, states: int, price: int) -> int:
        self.left -= states * price
        self._states += states
        return self._states


def _price(opening: State) -> int:
    if opening.walkers:
        return _CHAMBER_PRICE
    return 1 if only_adds_light(opening.board) else _SETTLING_PRICE
