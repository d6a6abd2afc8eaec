"""Reviews the drafts in the list one after another, as far as each one's verdict and par."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.drafts.draft import Draft
from beamwright.app.editor.analysis import Analysis
from beamwright.app.editor.reviewer import Reviewer
from beamwright.app.editor.verdict import CHECKING, Verdict, judge_draft
from beamwright.app.work.tasks import Task
from beamwright.errors import BeamwrightError


class SurveyResult(NamedTuple):
    verdict: Verdict
    draft: Draft | None  # with the par and the solution that were found; `None` if it is unreadable


class _UnderReview(NamedTuple):
    key: str
    text: str
    analysis: Analysis
    reviewer: Reviewer


class ReviewQueue:
    """Reviews stored drafts without saving the results, so looking at the list changes none."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._results: dict[str, tuple[str, SurveyResult]] = {}  # by key, with the text reviewed
        self._queue: list[str] = []
        self._current: _UnderReview | None = None

    @property
    def request(self) -> str | None:
        """The request to the worker for the draft that is under review, if any."""
        return self._current.reviewer.request if self._current else None

    @property
    def has_work_in_page(self) -> bool:
        return bool(self._queue) and self._current is None

    def result(self, key: str) -> SurveyResult | None:
        """Return what is known of the draft as it is stored now, if anything."""
        text, result = self._results.get(key, (None, None))
        return result if text == draft_store.stored_text(self._context, key) else None

    def verdict(self, key: str) -> Verdict:
        return result.verdict if (result := self.result(key)) else CHECKING

    def find_unreviewed(self, keys: Iterable[str]) -> list[str]:
        return [key for key in keys if self.result(key) is None]

    def prioritize(self, *groups: Sequence[str]) -> None:
        """Work on the first of these groups of keys that has any draft left to review.

        The review under way is dropped if its draft is not in that group, or has changed.
        """
        self._queue = next(filter(None, map(self.find_unreviewed, groups)), [])
        if current := self._current:
            is_unchanged = current.text == draft_store.stored_text(self._context, current.key)
            self._current = current if is_unchanged and current.key in self._queue else None

    def begin_next(self) -> Task[None]:
        """Read drafts until one needs the worker. The others have their results at once."""
        while self.has_work_in_page:
            self._begin(self._queue.pop(0))
            yield 0

    def receive(self, message: Mapping[str, Any], *, done: bool) -> None:
        if self._current:
            self._current.reviewer.receive(message, done=done)
            self._finish_if_done()

    def _begin(self, key: str) -> None:
        text = draft_store.stored_text(self._context, key) or ""
        try:
            analysis = Analysis(draft_store.read(text))
        except BeamwrightError as error:
            verdict = Verdict("flawed", "Cannot be read", f"The cause: {error}")
            self._results[key] = text, SurveyResult(verdict, None)
            return
        self._current = _UnderReview(key, text, analysis, Reviewer(par_only=True))
        self._current.reviewer.set_level(analysis.playable_level)
        self._finish_if_done()

    def _finish_if_done(self) -> None:
        if self._current and not self._current.reviewer.is_busy:
            (key, text, analysis, reviewer), self._current = self._current, None
            review = reviewer.review
            draft = analysis.draft.with_review(review) if review else analysis.draft
            self._results[key] = text, SurveyResult(judge_draft(analysis, reviewer), draft)
