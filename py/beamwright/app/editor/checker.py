"""Has the worker review a draft, and begins again when the puzzle changes."""

from collections.abc import Mapping
from typing import Any

from beamwright.level.model import Level
from beamwright.level.writer import write_level
from beamwright.rating.review import Review
from beamwright.worker import write_request

_LONGER = 5
MOST_PATIENCE = _LONGER**2


class Checker:
    def __init__(self, *, par_only: bool = False) -> None:
        self.review: Review | None = None  # `None` while the draft cannot be played
        self.request: str | None = None  # for the worker, until the review is over
        self.patience = 1
        self._level: Level | None = None
        self._par_only = par_only

    @property
    def busy(self) -> bool:
        return self.request is not None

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
        self.request = None

    def receive(self, message: Mapping[str, Any], *, done: bool) -> None:
        self.review = Review.from_json(message) if message else Review("done", "unknown")
        if done:
            self.stop()

    def _covers(self, level: Level, reviewed: Level) -> bool:
        """Whether only words have changed, or the solution to one that the review itself found."""
        found = self.review.solutions if self.review else []
        known = level.solution == reviewed.solution or level.solution in found
        return known and level.opening == reviewed.opening

    def _begin(self) -> None:
        self.review = self.request = None
        if self._level:
            self.review, level = Review(), write_level(self._level)
            self.request = write_request(
                "review", level=level, patience=self.patience, par_only=self._par_only
            )
