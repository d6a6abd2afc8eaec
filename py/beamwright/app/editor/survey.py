"""Checks the drafts in the list one after another, as far as each one's verdict and par."""

from collections.abc import Iterable
from typing import NamedTuple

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


class Survey:
    """It stores nothing, so a look at the list changes no draft."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._results: dict[str, tuple[str, Checked]] = {}  # by key, with the text that was checked
        self._running: tuple[str, Sight, Checker] | None = None

    def result(self, key: str) -> Checked | None:
        text, checked = self._results.get(key, (None, None))
        return checked if text == drafts.stored_text(self._context, key) else None

    def verdict(self, key: str) -> Verdict:
        return checked.verdict if (checked := self.result(key)) else CHECKING

    def first_unchecked(self, keys: Iterable[str]) -> str | None:
        return next((key for key in keys if self.result(key) is None), None)

    def check(self, key: str) -> None:
        """Spend one frame's work on this draft."""
        text = drafts.stored_text(self._context, key) or ""
        if self._running is None or self._running[0] != text:
            try:
                sight = Sight(drafts.read(text))
            except BeamwrightError as error:
                verdict = Verdict("flawed", "Cannot be read", f"The cause: {error}")
                self._results[key] = text, Checked(verdict, None)
                return
            self._running = text, sight, Checker()
            self._running[2].follow(sight.playable)
        _, sight, checker = self._running
        checker.work(self._context.clock.steady)
        if not checker.undecided:
            checker.stop()
            draft = sight.draft.reviewed(checker.review) if checker.review else sight.draft
            self._results[key] = text, Checked(verdict_on(sight, checker), draft)
            self._running = None
