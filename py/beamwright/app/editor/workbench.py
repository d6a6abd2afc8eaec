"""One draft under the author's hands: its undo history, its light, its check and its saving."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from beamwright.app.context import Context
from beamwright.app.editor import drafts, edits, references
from beamwright.app.editor.checker import Checker
from beamwright.app.editor.draft import Draft, Run
from beamwright.app.editor.hand import Hand
from beamwright.app.editor.lighting import Lighting, lighting_of
from beamwright.errors import BeamwrightError, LevelError, quote
from beamwright.level.faults import Fault
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, TOO_LARGE, completed
from beamwright.level.warnings import warnings_about
from beamwright.progress.store import Store
from beamwright.words.speech import sentence
from beamwright.world.board import Board

MOST_UNDOS = 200


class Sight:
    """What follows from one version of a draft, each part worked out when it is first wanted."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    def annotated(self, draft: Draft) -> "Sight":
        """Of a draft with the same board, whose light need not be traced again."""
        sight = Sight(draft)
        vars(sight).update(faults=self.faults, lighting=self.lighting)
        return sight

    @cached_property
    def faults(self) -> list[Fault]:
        return self.draft.faults

    @cached_property
    def lighting(self) -> Lighting:
        return lighting_of(self.draft.level.opening, sound=not self.faults)

    @property
    def playable(self) -> Level | None:
        """The level, unless it has a fault or too much light for the page."""
        return completed(self.draft.level) if not self.faults and self.lighting.traced else None

    @cached_property
    def warnings(self) -> list[str]:
        return [] if self.draft.typed is None else warnings_about(self.draft.typed)

    @cached_property
    def text(self) -> str:
        return self.draft.text

    @cached_property
    def text_error(self) -> LevelError | None:
        return self.draft.text_error() if self.faults or self.draft.typed is not None else None


class _LastOpened:
    def __init__(self, _: Context) -> None:
        self.bench: Workbench | None = None


class Workbench:
    def __init__(self, context: Context, key: str, stored: str) -> None:
        self._context, self.key = context, key
        self._stored: str = stored
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._gesture = ""
        self.sight = Sight(drafts.read(stored))
        self.hand = Hand()
        self.hand.solid = any(z for _, _, z in self.level.opening.board.pieces)
        self.trial: Store | None = None  # the test play, so that it outlasts a look at the help
        self.news = ""  # about the file that it came from, shown when the editor opens
        self.checker = Checker()
        self._check()

    @classmethod
    def open(cls, context: Context, key: str) -> "Workbench":
        """The last one stays open, so that a test play costs neither the undos nor the check."""
        if (stored := drafts.stored_text(context, key)) is None:
            raise BeamwrightError("it is not in this browser")
        last = context.shared(_LastOpened)
        bench = last.bench
        if bench is None or bench.key != key:
            bench = last.bench = cls(context, key, stored)
        bench.follow_store()
        return bench

    @property
    def draft(self) -> Draft:
        return self.sight.draft

    @property
    def level(self) -> Level:
        return self.sight.draft.level

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def draw(self, level: Level, gesture: str = "") -> None:
        """Changes in a row that belong to one `gesture`, such as a stroke, are undone as one."""
        before, board = self.level.opening.board, level.opening.board
        if board != before:
            level = edits.with_board(level, references.follow_edit(before, board))
        self._enter(self.draft.drawn(level), gesture)

    def board_before(self, gesture: str) -> Board:
        """Return the board as it was when this gesture began, or as it is if it begins now."""
        begun = gesture == self._gesture and self._past
        return (self._past[-1].level if begun else self.level).opening.board

    def retype(self, text: str) -> None:
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise BeamwrightError(sentence(TOO_LARGE))
        draft, own = self.draft.retyped(text), self.level.id
        if (wanted := draft.level.id) == own or not self._is_taken(wanted):
            self._enter(draft, "text")
            return
        self._enter(draft._replace(level=replace(draft.level, id=own)), "text")
        clash = f"Another draft has the id {quote(wanted)}, so this one keeps {quote(own)}."
        self.sight.warnings = [clash, *warnings_about(text)]

    def _is_taken(self, level_id: str) -> bool:
        return level_id in drafts.other_ids(self._context, self.key)

    def end_gesture(self) -> None:
        self._gesture = ""

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def take_findings(self) -> None:
        found = self.checker.review
        if found and (draft := self.draft.reviewed(found)) != self.draft:
            with suppress(BeamwrightError):  # a solution may take the file past its limit
                self._save(draft)
                self.sight = self.sight.annotated(draft)

    def take_clear(self, run: Run, *, with_bonuses: bool) -> bool:
        """Returns whether it has become the solution."""
        before = self.level.solution
        with suppress(BeamwrightError):  # as above
            self._enter(self.draft.cleared_by(run, with_bonuses=with_bonuses), "")
        return self.level.solution == run != before

    def follow_store(self) -> None:
        """Another tab's version comes on top of this one, which an undo brings back."""
        stored = drafts.stored_text(self._context, self.key)
        if stored is not None and stored != self._stored:
            with suppress(BeamwrightError):
                draft, self._stored = drafts.read(stored), stored
                self._remember()
                self._show(draft)

    def _enter(self, draft: Draft, gesture: str) -> None:
        if draft == self.draft:
            return
        self._save(draft)
        if not gesture or gesture != self._gesture:
            self._remember()
        self._gesture = gesture
        self._show(draft)

    def _remember(self) -> None:
        self._past, self._future = [*self._past[1 - MOST_UNDOS :], self.draft], []
        self.end_gesture()

    def _travel(self, source: list[Draft], target: list[Draft]) -> bool:
        if not source:
            return False
        if source[-1].level.id != self.level.id and self._is_taken(source[-1].level.id):
            source[-1] = source[-1].with_id(self.level.id)
        self._save(source[-1])
        target.append(self.draft)
        self.end_gesture()
        self._show(source.pop())
        return True

    def _save(self, draft: Draft) -> None:
        self._stored = drafts.save(self._context, self.key, draft, replacing=self._stored)

    def _show(self, draft: Draft) -> None:
        self.sight = Sight(draft)
        self._check()

    def _check(self) -> None:
        self.checker.follow(self.sight.playable)
        self.take_findings()
