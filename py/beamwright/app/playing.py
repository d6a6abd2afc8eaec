"""The board screen's behaviour: commands in; moves, records, sounds and announcements out."""

from collections.abc import Callable

from beamwright.app import speech
from beamwright.app.context import Context
from beamwright.app.elements import Element
from beamwright.app.game import TAKE, Game
from beamwright.app.history import History
from beamwright.app.looks import looks_to_come
from beamwright.app.progress.records import FirstWin, Record, timestamp
from beamwright.app.scene import Scene, scene_of
from beamwright.app.screens.base import Screen
from beamwright.app.screens.board import board_screen, clear_headline
from beamwright.app.screens.grid import CURSOR_ID, Grid
from beamwright.app.sounds import notes_for
from beamwright.app.view import View
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action
from beamwright.world.outcome import Outcome

_ADVICE = {
    "turn": "Turn the marked piece.",
    "place": "The marked slot needs a {}.",
    "take": "Take the marked piece out.",
}


class Playing(Screen):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.title = level.title
        self._key = context.campaign.key(level)
        self._unsaved_seconds = 0.0
        self._note = ""
        self._beat_record = False
        self._unreported: tuple[Outcome, Action | str] | None = None
        self.game = self._resume(level)
        self._grid = Grid(self.game, self.view)
        self._looks = looks_to_come(level.opening)
        if self.game.outcome.cleared:
            context.status = f"{clear_headline(self.game)}."

    @property
    def view(self) -> View:
        return View.of(self.game.state.board.size, self.context.window)

    @property
    def _record(self) -> Record:
        return self.context.store.record(self._key)

    def render(self) -> Element:
        if (self._grid.game, self._grid.view) != (self.game, self.view):
            self._grid = Grid(self.game, self.view)
        return board_screen(
            self.context, self._grid, self._looks, note=self._note, beat_record=self._beat_record
        )

    def scene(self) -> Scene:
        game, setting = self.game, self.context.setting
        scene = scene_of(game.state.board, game.outcome, self.view, patterns=setting("patterns"))
        scene.update(level=game.level.id, cleared=game.outcome.cleared, motion=setting("motion"))
        return scene

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def commands(self) -> dict[str, Callable[[str], None]]:
        history = self.game.history
        return {
            "cell": self._click,
            "take": lambda text: self._take(_cell(text)),
            "take-here": lambda _: self._take(self.game.cursor),
            "cursor": self._move_cursor,
            "tool": self._choose,
            "tool-number": self._choose_number,
            "undo": lambda _: self._travel(history.undo, "Undone."),
            "redo": lambda _: self._travel(history.redo, "Redone."),
            "reset": lambda _: self._travel(history.reset, "Reset."),
            "again": self._play_again,
            "hint": self._hint,
            "work": self._work,
            "next": self._next,
        }

    def spend(self, seconds: float) -> None:
        self._unsaved_seconds += seconds

    def pause(self) -> None:
        store = self.context.store
        # A look at a level is no reason to displace a text that we cannot read.
        if self._unsaved_seconds and not self._record.first_win and not store.unreadable:
            store.save_record(self._key, self._with_effort(self._record, actions=0))

    def follow_store(self) -> None:
        record, history = self._record, self.game.history
        if (record.history, record.undone) != (history.text, history.undone):
            self.game, self._note = self._resume(self.game.level), ""

    def report(self) -> str:
        return (
            f"level: {self._key.level} ({self._key.board})\nmoves: {self.game.history.moves_text}"
        )

    def _resume(self, level: Level) -> Game:
        records = self.context.store.records()
        try:
            history = History.restore(level.opening, self._record.history, self._record.undone)
        except BeamwrightError:
            history = None
        edited = not self._record.history and any(
            key.level == level.id and record.history for key, record in records.items()
        )
        if history is None or edited:
            self.context.notice = "Your saved moves no longer fit this level, so it starts afresh."
        return Game(level, history)

    def _click(self, text: str) -> None:
        cell = self.game.cursor = _cell(text)
        if action := self.game.click_action(cell):
            self._make(action)
        elif (reading := self.game.outcome.readings.get(cell)) is not None:
            label = self.game.state.board.pieces[cell].label
            needs = f"needs {speech.primaries_named(reading.wants)} light"
            self._say(f"That {label} {speech.verdict(reading) if reading.sees else needs}.")
        else:
            self._say(self.game.refusal(cell))

    def _take(self, cell: Cell) -> None:
        if action := self.game.take_action(cell):
            self._make(action)

    def _move_cursor(self, offsets: str) -> None:
        self.game.cursor = self.view.moved(self.game.cursor, *map(int, offsets.split()))
        self.take_focus()

    def _choose(self, tool: str) -> None:
        if tool not in self.game.tools:
            return
        if tool == TAKE or self.game.state.tray[tool]:
            self.game.choose(tool)
            self._note = "Pick a piece in a slot to take it back." if tool == TAKE else ""
            self.context.status = speech.sentence(f"{tool} chosen")
        else:
            self._say(f"No {tool} is left. Take one back from its slot.")

    def _choose_number(self, number: str) -> None:
        for tool in self.game.tools[int(number) - 1 : int(number)]:
            self._choose(tool)

    def _make(self, action: Action) -> None:
        before = self.game.outcome
        self.game.make(action)
        self._unreported = (before, action)

    def _travel(self, go: Callable[[], bool], word: str) -> None:
        before = self.game.outcome
        if go():
            self.game.retrace()
            self._unreported = (before, word)

    def _play_again(self, _: str) -> None:
        self._travel(self.game.history.reset, "Reset.")
        self.take_focus()

    def catch_up(self) -> None:
        """Save, announce and sound a move, or an undo, a redo or a reset, which come as a word."""
        if self._unreported is None:
            return
        (before, change), self._unreported = self._unreported, None
        context, game = self.context, self.game
        what = change if isinstance(change, str) else speech.move_made(game.state.board, change)
        best = self._record.best
        self._beat_record = best is not None and game.state.moves < best
        spoilt = before.cleared and not game.outcome.cleared and isinstance(change, Action)
        self._note = "Your clear is recorded. Undo brings it back." if spoilt else ""
        self._save(actions=int(isinstance(change, Action)))
        if game.outcome.cleared:
            context.status = f"{clear_headline(game)}. Press N for the next level."
        else:
            context.status = f"{what} {speech.light_changes(before, game.outcome, self.view)}"
        if context.setting("sound"):
            context.effect("sound", notes=notes_for(before, game.outcome))

    def _save(self, actions: int) -> None:
        store, game = self.context.store, self.game
        record = self._with_effort(self._record, actions)
        record = record._replace(history=game.history.text, undone=game.history.undone)
        if game.outcome.cleared:
            now = timestamp(self.context.clock.calendar())
            win = FirstWin(record.seconds, record.actions, game.history.moves_text, now)
            record = record.with_clear(game.state.moves)._replace(first_win=record.first_win or win)
        store.save_record(self._key, record)
        if store.player.last_level != game.level.id:
            store.save_player(store.player._replace(last_level=game.level.id))

    def _with_effort(self, record: Record, actions: int) -> Record:
        seconds, self._unsaved_seconds = self._unsaved_seconds, 0
        if record.first_win:
            return record
        return record._replace(
            seconds=round(record.seconds + seconds, 2), actions=record.actions + actions
        )

    def _hint(self, _: str) -> None:
        if self.game.hint_states is not None:
            self.game.drop_hint()
        elif not self.game.outcome.cleared:
            self.game.ask_for_hint()
            self._work("")

    def _work(self, _: str) -> None:
        game = self.game
        if (advice := game.work_on_hint()) is None:
            if game.hint_states is not None:
                self.context.effect("continue", command="work")
        elif game.hint is None:
            self._say("No way to clear this level was found.")
        else:
            distance = speech.count(len(advice.moves), "move")
            move = advice.moves[0]
            self._note = f"{_ADVICE[move.verb].format(move.option)} {distance} to go."
            self.context.status = f"Hint: {speech.position(self.view, game.hint)}. {self._note}"

    def _next(self, _: str) -> None:
        if self.game.outcome.cleared:
            level = self.context.campaign.after(self.context.store.records(), self.game.level)
            self.context.go(f"#play/{level.id}" if level else "#levels")

    def _say(self, text: str) -> None:
        self._note = text
        if not self.game.outcome.cleared:
            self.context.status = text


def _cell(text: str) -> Cell:
    x, y, z = map(int, text.split(","))
    return x, y, z
