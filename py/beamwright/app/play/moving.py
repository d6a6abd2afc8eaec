"""Changing the position: moves, steps and walks, and the way back by undo or reset."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.hinting import Hinting
from beamwright.app.play.looking import Looking
from beamwright.app.play.note import Note
from beamwright.app.play.reporter import Happening
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.walking import Walk, step_towards, unanswered, walk_to
from beamwright.app.ui.elements import read_cell
from beamwright.app.ui.waiting import run_task
from beamwright.app.work.limits import NOT_MADE, step_within_limits
from beamwright.app.work.tasks import Task
from beamwright.budget import BudgetSpentError
from beamwright.world.actions import SWITCH, WAIT, Action, parse_action
from beamwright.world.state import State, legal_moves_at
from beamwright.world.tray import RefusedError


class Moving:
    def __init__(
        self, context: Context, game: Game, looking: Looking, note: Note, hinting: Hinting
    ) -> None:
        self._context, self._game, self._looking = context, game, looking
        self._note, self._hinting = note, hinting
        self._unreported: Happening | None = None

    def commands(self) -> dict[str, Callable[[str], None]]:
        hinter = self._game.hinter
        return {
            "act": lambda text: self._act(parse_action(text)),
            "here": self._act_here,
            "wait": self._wait,
            "step": self._step,
            "enter": lambda text: self.walk(walk_to(self._game, read_cell(text))),
            "switch": lambda _: self._act(SWITCH),
            "undo": lambda _: self._travel(-1, "Undone.", hinter.follow_undo),
            "redo": lambda _: self._travel(1, "Redone.", hinter.drop),
            "reset": self._reset,
        }

    def take_happening(self) -> Happening | None:
        """What has happened to the position since this was last asked."""
        happening, self._unreported = self._unreported, None
        return happening

    def attempt(self, action: Action) -> bool:
        """Make it, or say why not."""
        try:
            self._make([(action, step_within_limits(self._game.state, action))])
        except RefusedError as refusal:
            self._note.say(self._game.objection(action, refusal))
        except BudgetSpentError:
            self._note.say(NOT_MADE)
        else:
            return True
        return False

    def walk(self, walk: Walk) -> None:
        if walk.steps:
            self._make(walk.steps)
            self._context.focus(CURSOR_ID)
            if walk.selects is None:
                self._looking.follow_walker()
            self._hinting.take_up()
        self._note.say(walk.remark)

    def _act(self, action: Action) -> None:
        game = self._game
        riding, before = game.chamber and action.cell == game.walker.cell, game.outcome
        if not self.attempt(action):
            return
        if action.cell and not riding:
            game.point_at(action.cell)
            self._note.text = unanswered(before, action.cell) if game.chamber else ""
        elif riding or (game.chamber and action != WAIT):
            self._looking.follow_walker()
        if action.cell and action not in legal_moves_at(game.state, action.cell):
            self._context.focus(CURSOR_ID)  # its button is about to go
        self._hinting.take_up()

    def _act_here(self, text: str) -> None:
        verbs, _, option = text.partition(" ")
        game, wanted = self._game, verbs.split(",")
        self._act(game.first_offered(wanted, option) or Action(wanted[0], option, game.cursor))

    def _wait(self, _: str) -> None:
        if self._game.can_wait:
            self._act(WAIT)

    def _step(self, offsets: str) -> None:
        if not self._game.outcome.cleared:  # or a key held down would walk on past the exit
            self._act(step_towards(self._looking.view, *map(int, offsets.split())))

    def _make(self, steps: list[tuple[Action, State]]) -> None:
        self._unreported = Happening(self._game.outcome, tuple(action for action, _ in steps))
        self._note.clear()
        self._game.make(steps)

    def _travel(self, entries: int, word: str, then: Callable[[], None]) -> None:
        history, before = self._game.history, self._game.state

        def travelling() -> Task[None]:
            if (yield from history.going_to(history.done + entries)):
                then()
                self._arrive(before, word)

        run_task(self._context, travelling(), "Finding that position")

    def _reset(self, _: str) -> None:
        before = self._game.state
        if self._game.history.reset():
            self._game.hinter.drop()
            self._arrive(before, "Reset.")

    def _arrive(self, before: State, word: str) -> None:
        game = self._game
        if game.chamber and before.outcome.walkers[before.active].cell != game.walker.cell:
            self._looking.follow_walker()
        self._unreported = Happening(before.outcome, word=word)
        self._note.clear()
