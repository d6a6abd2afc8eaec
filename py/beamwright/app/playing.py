"""The board screen's behaviour: commands in; moves, records, sounds and announcements out."""

from collections.abc import Callable

from beamwright.app import speech
from beamwright.app.context import Context
from beamwright.app.elements import Element
from beamwright.app.game import TAKE
from beamwright.app.looks import looks_to_come
from beamwright.app.recorder import Recorder
from beamwright.app.scene import Scene, scene_of
from beamwright.app.screens.base import Screen
from beamwright.app.screens.board import board_screen, clear_headline
from beamwright.app.screens.grid import CURSOR_ID, Grid
from beamwright.app.sounds import notes_for
from beamwright.app.view import View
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
        self._recorder = Recorder(context, level)
        self._note = ""
        self._beat_record = False
        self._unreported: tuple[Outcome, Action | str] | None = None
        self.game = self._recorder.resume()
        self._grid = Grid(self.game, self.view)
        self._looks = looks_to_come(level.opening)
        if self.game.outcome.cleared:
            context.status = f"{clear_headline(self.game)}."

    @property
    def view(self) -> View:
        return View.of(self.game.state.board.size, self.context.window)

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
        self._recorder.unsaved_seconds += seconds

    def pause(self) -> None:
        self._recorder.save_time()

    def follow_store(self) -> None:
        if not self._recorder.holds(self.game):
            self.game, self._note = self._recorder.resume(), ""

    def report(self) -> str:
        level, board = self._recorder.key
        return f"level: {level} ({board})\nmoves: {self.game.history.moves_text}"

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
        best = self._recorder.record.best
        self._beat_record = best is not None and game.state.moves < best
        spoilt = before.cleared and not game.outcome.cleared and isinstance(change, Action)
        self._note = "Your clear is recorded. Undo brings it back." if spoilt else ""
        self._recorder.save(game, actions=int(isinstance(change, Action)))
        if game.outcome.cleared:
            context.status = f"{clear_headline(game)}. Press N for the next level."
        else:
            context.status = f"{what} {speech.light_changes(before, game.outcome, self.view)}"
        if context.setting("sound"):
            context.effect("sound", notes=notes_for(before, game.outcome))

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
