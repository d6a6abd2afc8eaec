"""Runs the review of a draft a little in each frame, and begins again when the puzzle changes."""

from collections.abc import Callable

from beamwright.app.work.slices import one_frame
from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.rating.review import Review, reviewing
from beamwright.world.meter import TooHeavyError

_LONGER = 5
MOST_PATIENCE = _LONGER**2


class Checker:
    def __init__(self) -> None:
        self.review: Review | None = None  # `None` while the draft cannot be played
        self.searched = 0
        self.patience = 1
        self._level: Level | None = None
        self._job: Job[None] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def undecided(self) -> bool:
        """Whether the search for a first solution, and so for the par, is still under way."""
        return self.busy and self.review is not None and self.review.verdict == "pending"

    def follow(self, level: Level | None) -> None:
        if not (level and self._level and self._covers(level, self._level)):
            self._level, self.patience = level, 1
            self._begin()

    def search_longer(self) -> None:
        self.patience = min(self.patience * _LONGER, MOST_PATIENCE)
        self._begin()

    def stop(self) -> None:
        self._job = None

    def work(self, clock: Callable[[], float]) -> None:
        try:
            for _ in one_frame(clock):
                if self._job is None:
                    return
                self.searched = next(self._job)
        except (StopIteration, TooHeavyError):  # what has been found so far stands either way
            self._job = None

    def _covers(self, level: Level, reviewed: Level) -> bool:
        """Whether only words have changed, or the solution to one that the review itself found."""
        found = self.review.solutions if self.review else []
        known = level.solution == reviewed.solution or level.solution in found
        return known and level.opening == reviewed.opening

    def _begin(self) -> None:
        self.review, self.searched, self._job = None, 0, None
        if self._level:
            self.review = Review()
            self._job = reviewing(self._level, self.review, self.patience)
