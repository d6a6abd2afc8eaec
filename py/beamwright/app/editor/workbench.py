"""One draft under the author's hands: its undo history, its light, its check and its saving."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from beamwright.app.context import Context
from beamwright.app.editor import drafts
from beamwright.app.editor.checker import Checker
from beamwright.app.editor.draft import Draft
from beamwright.app.editor.hand import Hand
from beamwright.app.editor.lighting import Lighting, lighting_of
from beamwright.errors import BeamwrightError, LevelError
from beamwright.level.faults import Fault
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES, completed
from beamwright.world.actions import Action, count_moves

MOST_UNDOS = 200


class Sight:
    """What follows from one version of a draft, each part worked out when it is first wanted."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft

    @cached_property
    def faults(self) -> list[Fault]:
        return self.draft.faults

    @cached_property
    def lighting(self) -> Lighting:
        return lighting_of(self.draft.level.opening, sound=not self.faults)

    @cached_property
    def text(self) -> str:
        return self.draft.text

    @cached_property
    def text_error(self) -> LevelError | None:
        return self.draft.text_error() if self.faults or self.draft.typed is not None else None


class Workbench:
    def __init__(self, context: Context, draft_id: str, stored: str) -> None:
        self._context, self.id = context, draft_id
        self._stored: str | None = stored
        self._past: list[Draft] = []
        self._future: list[Draft] = []
        self._gesture = ""
        self.sight = Sight(drafts.read(stored))
        self.hand = Hand()
        self.hand.solid = any(z for _, _, z in self.level.opening.board.pieces)
        self.checker = Checker()
        self._check()

    @classmethod
    def open(cls, context: Context, draft_id: str) -> "Workbench":
        """The last one stays open, so that a test play costs neither the undos nor the check."""
        if (stored := drafts.stored_text(context, draft_id)) is None:
            raise BeamwrightError("it is not in this browser")
        bench = context.workbench
        if bench is None or bench.id != draft_id:
            bench = context.workbench = cls(context, draft_id, stored)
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
        self._enter(self.draft.drawn(level), gesture)

    def retype(self, text: str) -> None:
        if len(text.encode(errors="replace")) > MAX_BYTES:
            raise BeamwrightError(f"A level may be {MAX_BYTES // 1024} KiB at most.")
        self._enter(self.draft.retyped(text), "text")

    def end_gesture(self) -> None:
        self._gesture = ""

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def take_findings(self) -> None:
        """Write the par and a solution into the draft, once the check has them."""
        found, level = self.checker.review, self.level
        if not found or not found.solutions or found.verdict == "pending":
            return
        own = level.solution if found.own_clear else None
        if found.par is not None:
            best = own if own and count_moves(own) == found.par else found.solutions[0]
            level = replace(level, par=found.par, solution=best)
        elif own and level.par is not None and (self.draft.stale or count_moves(own) < level.par):
            level = replace(level, par=None)
        if (draft := self.draft._replace(level=level, stale=False)) != self.draft:
            lighting = self.sight.lighting
            self._keep(draft)
            vars(self.sight)["lighting"] = lighting

    def take_clear(self, run: tuple[Action, ...], *, with_bonuses: bool) -> bool:
        """The author's own clear is the solution, unless one in as few moves is known."""
        known = None if self.draft.stale else self.level.solution
        better = known is None or count_moves(run) < count_moves(known)
        level = replace(self.level, solution=run, par=None) if better else self.level
        if with_bonuses:
            level = replace(level, bonus_solution=run)
        self._enter(self.draft._replace(level=level, stale=False), "")
        return better

    def follow_store(self) -> None:
        """Another tab's version comes on top of this one, which an undo brings back."""
        stored = drafts.stored_text(self._context, self.id)
        if stored is not None and stored != self._stored:
            self._stored = stored
            with suppress(BeamwrightError):
                self._remember()
                self.sight = Sight(drafts.read(stored))
                self._check()

    def _enter(self, draft: Draft, gesture: str) -> None:
        if draft == self.draft:
            return
        if not gesture or gesture != self._gesture:
            self._remember()
        self._gesture = gesture
        self._keep(draft)
        self._check()

    def _remember(self) -> None:
        self._past, self._future = [*self._past[1 - MOST_UNDOS :], self.draft], []
        self.end_gesture()

    def _travel(self, source: list[Draft], target: list[Draft]) -> bool:
        if not source:
            return False
        target.append(self.draft)
        self.end_gesture()
        self._keep(source.pop())
        self._check()
        return True

    def _keep(self, draft: Draft) -> None:
        self.sight = Sight(draft)
        drafts.save(self._context, self.id, draft)
        self._stored = drafts.stored_text(self._context, self.id)

    def _check(self) -> None:
        sound = not self.sight.faults and self.sight.lighting.traced
        self.checker.follow(completed(self.level) if sound else None)
        self.take_findings()
