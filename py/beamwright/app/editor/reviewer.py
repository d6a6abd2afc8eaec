"""Has the worker review a draft, and begins again when the puzzle changes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from beamwright.level.model import Level
from beamwright.level.writer import write_level
from beamwright.rating.review import Review
from beamwright.rating.review.findings import Stage
from beamwright.worker import write_request

_PATIENCE_FACTOR = 5
_MOST_PATIENCE = _PATIENCE_FACTOR**2
_MOST_PATIENCE_IN_PAGE = _PATIENCE_FACTOR  # the page stands still for as long as it searches
_STAGES = get_args(Stage)


class Reviewer:
    def __init__(self, *, par_only: bool = False) -> None:
        self.review: Review | None = None  # `None` while the draft cannot be played
        self.request: str | None = None  # for the worker, until the review is over
        self.is_in_page = False  # whether the last answer came from the page, for want of a worker
        self._patience = 1
        self._level: Level | None = None
        self._par_only = par_only

    @property
    def is_busy(self) -> bool:
        return self.request is not None

    @property
    def is_undecided(self) -> bool:
        """Tell whether the search for a first solution, and so for the par, is still under way."""
        return self.is_busy and self.review is not None and self.review.verdict == "pending"

    @property
    def can_search_longer(self) -> bool:
        was_stopped = self.review is not None and self.review.stage != "done"
        return was_stopped or self._patience < self._most_patience

    @property
    def _most_patience(self) -> int:
        return _MOST_PATIENCE_IN_PAGE if self.is_in_page else _MOST_PATIENCE

    def set_level(self, level: Level | None) -> None:
        """Begin to review this level, unless the present review holds for it too."""
        if not (level and self._holds_for(level)):
            self._level, self._patience = level, 1
            self._begin()

    def search_longer(self) -> None:
        self._patience = min(self._patience * _PATIENCE_FACTOR, self._most_patience)
        self._begin()

    def stop(self) -> None:
        self.request = None

    def receive(self, message: Mapping[str, Any], *, done: bool) -> None:
        if not (self.review and self.is_busy):
            return
        values = dict(message)
        self.is_in_page = values.pop("in_page", False)
        review = Review.from_json(values) if values else _end_early(self.review)
        # A search that another screen interrupted starts over. What it had found stays in view.
        if done or _measure_progress(review) >= _measure_progress(self.review):
            self.review = review
        if done:
            self.stop()

    def _holds_for(self, level: Level) -> bool:
        """Tell whether the review still holds: the puzzle is the same and its solution is known."""
        if not (self._level and self.review):
            return False
        known = level.solution == self._level.solution or level.solution in self.review.solutions
        return known and level.opening == self._level.opening

    def _begin(self) -> None:
        self.review = self.request = None
        if self._level:
            self.review, level = Review(), write_level(self._level)
            self.request = write_request(
                "review", level=level, patience=self._patience, par_only=self._par_only
            )


def _end_early(review: Review) -> Review:
    """Return what stands of a review that the worker could not finish."""
    verdict = "unknown" if review.verdict == "pending" else review.verdict
    return replace(review, stage="done", verdict=verdict)


def _measure_progress(review: Review) -> tuple[int, int]:
    return _STAGES.index(review.stage), len(review.solutions)
