"""Checks the drafts in the list one after another, as far as each one's verdict and par."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from beamwright.app.context import Context
from beamwright.app.editor import drafts
from beamwright.app.editor.checker import Checker
from beamwright.app.editor.draft import Draft
from beamwright.app.editor.verdict import CHECKING, Verdict, verdict_on
from beamwright.app.editor.workbench import Sight
from beamwright.errors import BeamwrightError


class Checked(NamedTuple):
    verdict: Verdict
    draft: Draft | None  # with the par and the solution that were found; `None` if it is unreadable


class _Running(NamedTuple):
    key: str
    text: str
    sight: Sight
    checker: Checker


class Survey:
    """It stores nothing, so a look at the list changes no draft."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._results: dict[str, tuple[str, Checked]] = {}  # by key, with the text that was checked
        self._running: _Running | None = None

    def result(self, key: str) -> Checked | None:
        text, checked = self._results.get(key, (None, None))
        return checked if text == drafts.stored_text(self._context, key) else None

    def verdict(self, key: str) -> Verdict:
        return checked.verdict if (checked := self.result(key)) else CHECKING

    def first_unchecked(self, keys: Iterable[str]) -> str | None:
        return next((key for key in keys if self.result(key) is None), None)

    @property
    def request(self) -> str | None:
        """The worker's request for the draft whose check has been begun."""
        return self._running.checker.request if self._running else None

    def begin(self, key: str) -> None:
        """Begin to check a draft. One that needs no search has its result at once."""
        text = drafts.stored_text(self._context, key) or ""
        try:
            sight = Sight(drafts.read(text))
        except BeamwrightError as error:
            verdict = Verdict("flawed", "Cannot be read", f"The cause: {error}")
            self._results[key] = text, Checked(verdict, None)
            return
        self._running = _Running(key, text, sight, Checker(par_only=True))
        self._running.checker.follow(sight.playable)
        self._end_if_decided()

    def receive(self, message: Mapping[str, Any], *, done: bool) -> None:
        if self._running:
            self._running.checker.receive(message, done=done)
            self._end_if_decided()

    def _end_if_decided(self) -> None:
        if self._running and not self._running.checker.busy:
            (key, text, sight, checker), self._running = self._running, None
            draft = sight.draft.reviewed(checker.review) if checker.review else sight.draft
            self._results[key] = text, Checked(verdict_on(sight, checker), draft)
