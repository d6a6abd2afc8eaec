"""The board screen: it hands commands to its parts, and shows and reports the result."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.play import keys
from beamwright.app.play.game import Game
from beamwright.app.play.hinting import Hinting
from beamwright.app.play.history import History
from beamwright.app.play.looking import Looking
from beamwright.app.play.moving import Moving
from beamwright.app.play.note import Note
from beamwright.app.play.pointing import Pointing
from beamwright.app.play.reporter import report
from beamwright.app.play.series import Series
from beamwright.app.play.showing import Showing
from beamwright.app.play.views.board import board_screen
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.share_menu import ShareMenu
from beamwright.app.play.views.verdict import clear_headline
from beamwright.app.ui.elements import Element
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.waiting import run_task
from beamwright.app.work.limits import open_within_limits
from beamwright.app.work.tasks import Task
from beamwright.scene.board import Scene
from beamwright.scene.view import View

# Commands after which the keyboard is at the board's cursor, each with the plain one that it runs.
_STEERING = {
    "step": "step",
    "cursor": "cursor",
    "climb": "climb",
    "cut-here": "cut-here",
    "close-lesson": "close-lesson",
    "switch-here": "switch",
    "swing-here": "swing",
    "again": "reset",
}


class Playing(Screen):
    """Raises `BudgetSpentError` for a level that the page cannot show, and the app then says so."""

    is_way_back = True

    def __init__(self, context: Context, series: Series) -> None:
        super().__init__(context)
        self._series, self._recorder = series, series.recorder
        level = series.recorder.level
        self._opening = open_within_limits(level.opening)
        self.title = level.title
        self._beat_record = False
        self._begin(Game(level, History(self._opening)))
        self._resume()
        if self.game.outcome.cleared:
            context.status = f"{clear_headline(self.game)}."
        elif series.lesson:
            context.status = series.lesson.spoken

    @property
    def view(self) -> View:
        return self._looking.view

    def render(self) -> Element:
        grid, menu = self._showing.grid, self._menu if self._series.shareable else None
        return board_screen(
            self._series, grid, menu, note=self._note.text, beat_record=self._beat_record
        )

    def scene(self) -> Scene:
        return self._showing.in_play()

    def command_for(self, key: Mapping[str, Any]) -> str | None:
        if self._menu.is_open:
            return "share-menu" if key["key"] == "Escape" else None
        return keys.command_for(key, walking=self.game.chamber)

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return self._commands

    def wanted_search(self) -> str | None:
        return self.game.hinter.request

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        self._hinting.show(self.game.hinter.take_result(message))

    def spend(self, seconds: float) -> None:
        self._recorder.add_time(seconds)

    def pause(self) -> None:
        self._recorder.save_time()
        self._looking.remember()

    def follow_store(self) -> None:
        if not self._recorder.holds(self.game):
            self._resume()

    def report(self) -> str:
        level, board = self._recorder.key
        return f"level: {level} ({board})\nmoves: {self.game.history.moves_text}"

    def catch_up(self) -> None:
        if (happening := self._moving.take_happening()) is None:
            return
        game, best, note = self.game, self._recorder.record.best, self._note
        self._beat_record = best is not None and game.state.moves < best
        self._menu.forget_replay()
        report(self.context, self._recorder, game, self.view, happening)
        if happening.before.cleared and not game.outcome.cleared and happening.actions:
            note.text = "Your clear is recorded. Undo brings it back."
        elif note.text and not game.outcome.cleared:
            self.context.status += f" {note.text}"
        if game.outcome.cleared and not game.classic:
            self.take_focus()  # the piece's buttons are about to go

    def _begin(self, game: Game) -> None:
        context = self.context
        self.game: Game = game
        self._looking: Looking = Looking(context, game)
        self._showing: Showing = Showing(context, game, self._looking, self._series.board_name)
        self._note: Note = Note(context, game)
        self._menu: ShareMenu = ShareMenu(context, game)
        shared = (context, game, self._looking, self._note)
        self._hinting: Hinting = Hinting(*shared)
        self._moving: Moving = Moving(*shared, self._hinting)
        self._pointing: Pointing = Pointing(*shared, self._moving)
        self._commands: dict[str, Callable[[str], None]] = self._list_commands()

    def _list_commands(self) -> dict[str, Callable[[str], None]]:
        plain = {
            **self._pointing.commands(),
            **self._moving.commands(),
            **self._looking.commands(),
            **self._hinting.commands(),
            **self._menu.commands(),
            "next": self._next,
            "escape": self._escape,
            "lesson": self._turn_lesson,
            "close-lesson": self._close_lesson,
        }
        return plain | {name: self._steering(plain[runs]) for name, runs in _STEERING.items()}

    def _resume(self) -> None:
        def resuming() -> Task[None]:
            self._begin((yield from self._recorder.resuming(self._opening)))

        run_task(self.context, resuming(), "Restoring your game", "Start afresh")

    def _steering(self, command: Callable[[str], None]) -> Callable[[str], None]:
        def steered(argument: str) -> None:
            self._note.clear()
            command(argument)
            self.take_focus()

        return steered

    def _next(self, _: str) -> None:
        if self.game.outcome.cleared:
            self.context.go(self._series.onward().route)

    def _turn_lesson(self, _: str) -> None:
        if lesson := self._series.lesson:
            lesson.turn()
            self.context.status = lesson.spoken

    def _close_lesson(self, _: str) -> None:
        self._series.lesson = None

    def _escape(self, _: str) -> None:
        if self.game.selected:
            self.game.rest_at(self.game.cursor)
            self.game.choose(None)
            self.take_focus()
        else:
            self.context.go(self._series.way_out.route)
