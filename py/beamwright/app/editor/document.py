"""Holds the draft that is open in the editor, with its undo history, and saves every change."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.drafts.draft import Draft, Run
from beamwright.app.editor import edits, references
from beamwright.app.editor.analysis import Analysis
from beamwright.errors import BeamwrightError, quote
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, TOO_LARGE
from beamwright.rating.review import Review
from beamwright.words.speech import punctuate
from beamwright.world.board import Board

MOST_UNDOS = 200


class Document:
    """Applies changes to a draft. Those of one gesture, such as a drag, are undone together."""

    def __init__(
        self, context: Context, key: str, stored: str, on_change: Callable[[], None]
    ) -> None:
        """Open a stored draft. `on_change` is called after any change but `take_review`'s."""
        self._context, self.key, self._stored, self._on_change = context, key, stored, on_change
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._gesture = ""
        self._history_before_gesture = self._past, self._future
        self.analysis = Analysis(draft_store.read(stored))

    @property
    def draft(self) -> Draft:
        return self.analysis.draft

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def set_level(self, level: Level, gesture: str = "") -> None:
        """Take an edited level, and mend the references between pieces that the edit broke."""
        before, board = self.level.opening.board, level.opening.board
        if board != before:
            level = edits.with_board(level, references.follow_edit(before, board))
        self._change(self.draft.with_level(level), gesture)

    def set_text(self, text: str) -> None:
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise BeamwrightError(punctuate(TOO_LARGE))
        draft, own, remark = self.draft.with_text(text), self.level.id, ""
        if (wanted := draft.level.id) != own and self._is_id_taken(wanted):
            draft = draft._replace(level=replace(draft.level, id=own))
            remark = f"Another draft has the id {quote(wanted)}, so this one keeps {quote(own)}."
        self._change(draft, "text", remark)

    def board_before(self, gesture: str) -> Board:
        """Return the board as it was when this gesture began, or as it is if it begins now."""
        begun = gesture == self._gesture and self._past
        return (self._past[-1].level if begun else self.level).opening.board

    def end_gesture(self) -> None:
        self._gesture = ""

    def cancel_gesture(self) -> None:
        """Take back the gesture that is under way, and leave no trace of it in the history."""
        if self._gesture:
            self._save(draft := self._past[-1])
            self._past, self._future = self._history_before_gesture
            self.end_gesture()
            self._show(draft)

    def undo(self) -> bool:
        """Undo the last change, and return whether there was one."""
        return self._restore(self._past, self._future)

    def redo(self) -> bool:
        return self._restore(self._future, self._past)

    def take_review(self, review: Review) -> None:
        """Store the par and the solution that a review found, without adding an undo step."""
        if (draft := self.draft.with_review(review)) != self.draft:
            with suppress(BeamwrightError):  # a solution may take the file past its limit
                self._save(draft)
                self.analysis = self.analysis.with_same_board(draft)

    def take_clear(self, run: Run, *, with_bonuses: bool) -> bool:
        """Store the author's own clear, and return whether it has become the solution."""
        before = self.level.solution
        with suppress(BeamwrightError):  # a solution may take the file past its limit
            self._change(self.draft.with_clear(run, with_bonuses=with_bonuses), "")
        return self.level.solution == run != before

    def follow_store(self) -> None:
        """Take another tab's version of the draft. An undo brings this tab's back."""
        stored = draft_store.stored_text(self._context, self.key)
        if stored is not None and stored != self._stored:
            with suppress(BeamwrightError):
                draft, self._stored = draft_store.read(stored), stored
                self._add_undo_step()
                self._show(draft)

    def _is_id_taken(self, level_id: str) -> bool:
        return level_id in draft_store.other_ids(self._context, self.key)

    def _change(self, draft: Draft, gesture: str, remark: str = "") -> None:
        if draft == self.draft:
            return
        self._save(draft)
        if not gesture or gesture != self._gesture:
            self._history_before_gesture = self._past, self._future
            self._add_undo_step()
        self._gesture = gesture
        self._show(draft, remark)

    def _add_undo_step(self) -> None:
        self._past, self._future = [*self._past[1 - MOST_UNDOS :], self.draft], []
        self.end_gesture()

    def _restore(self, source: list[Draft], target: list[Draft]) -> bool:
        if not source:
            return False
        if source[-1].level.id != self.level.id and self._is_id_taken(source[-1].level.id):
            source[-1] = source[-1].with_id(self.level.id)
        self._save(source[-1])
        target.append(self.draft)
        self.end_gesture()
        self._show(source.pop())
        return True

    def _save(self, draft: Draft) -> None:
        self._stored = draft_store.save(self._context, self.key, draft, replacing=self._stored)

    def _show(self, draft: Draft, remark: str = "") -> None:
        self.analysis = Analysis(draft, remark)
        self._on_change()
