"""The board screen's behaviour: commands in; moves, records, sounds and announcements out."""

from collections.abc import Callable
from typing import NamedTuple

from beamwright.app import speech
from beamwright.app.campaign import GAMES
from beamwright.app.context import Context
from beamwright.app.elements import Element
from beamwright.app.explanations import light_lines
from beamwright.app.game import TAKE
from beamwright.app.hinter import advice_text
from beamwright.app.looking import Looking
from beamwright.app.recorder import Recorder
from beamwright.app.scene import Scene, scene_of
from beamwright.app.screens.base import Screen
from beamwright.app.screens.board import board_screen, clear_headline
from beamwright.app.screens.dock import FIRST_ACTION_ID, inspection
from beamwright.app.screens.grid import CURSOR_ID, Grid
from beamwright.app.sounds import notes_for
from beamwright.app.view import View
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.optics.pieces import MIRROR_ITEMS, item_name
from beamwright.world.actions import WAIT, Action, parse_action
from beamwright.world.outcome import Outcome
from beamwright.world.state import offered


class _Change(NamedTuple):
    """What the last event did to the position: an action, or an undo, a redo or a reset."""

    before: Outcome
    action: Action | None = None
    word: str = ""


class Playing(Screen):
    def __init__(self, context: Context, level: Level) -> None:
        super().__init__(context)
        self.title = level.title
        self._recorder = Recorder(context, level)
        self._note = ""
        self._beat_record = False
        self._unreported: _Change | None = None
        self.game = self._recorder.resume()
        self._looking = Looking(context, self.game)
        self._grid = Grid(self.game, self.view)
        if self.game.outcome.cleared:
            context.status = f"{clear_headline(self.game)}."

    @property
    def view(self) -> View:
        return self._looking.view

    def render(self) -> Element:
        if (self._grid.game, self._grid.view) != (self.game, self.view):
            self._grid = Grid(self.game, self.view)
        return board_screen(
            self.context, self._grid, note=self._note, beat_record=self._beat_record
        )

    def scene(self) -> Scene:
        game, setting = self.game, self.context.setting
        scene = scene_of(game.outcome, self.view, patterns=setting("patterns"), coming=game.coming)
        scene.update(level=game.level.id, cleared=game.outcome.cleared, motion=setting("motion"))
        return scene

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def commands(self) -> dict[str, Callable[[str], None]]:
        history = self.game.history
        return {
            "cell": self._click,
            "act": self._act,
            "here": self._act_here,
            "wait": self._wait,
            "cursor": self._steering(self._looking.move_cursor),
            "climb": self._steering(self._looking.climb),
            "cut-here": self._steering(self._looking.cut_here),
            "cut": self._looking.cut,
            "swing": self._looking.swing,
            "swing-here": self._steering(self._looking.swing),
            "tool": self._choose,
            "tool-number": self._choose_number,
            "undo": lambda _: self._travel(history.undo, "Undone.", self.game.hinter.follow_undo),
            "redo": lambda _: self._travel(history.redo, "Redone.", self.game.hinter.drop),
            "reset": self._reset,
            "again": self._steering(self._reset),
            "hint": self._hint,
            "work": self._work,
            "next": self._next,
            "escape": self._escape,
        }

    def spend(self, seconds: float) -> None:
        self._recorder.unsaved_seconds += seconds

    def pause(self) -> None:
        self._recorder.save_time()
        self._looking.remember()

    def follow_store(self) -> None:
        if not self._recorder.holds(self.game):
            self.game, self._note = self._recorder.resume(), ""
            self._looking = Looking(self.context, self.game)

    def report(self) -> str:
        level, board = self._recorder.key
        return f"level: {level} ({board})\nmoves: {self.game.history.moves_text}"

    def catch_up(self) -> None:
        """Save, announce and sound the last change of position."""
        if self._unreported is None:
            return
        (before, action, word), self._unreported = self._unreported, None
        context, game, view = self.context, self.game, self.view
        outcome, best = game.outcome, self._recorder.record.best
        self._beat_record = best is not None and game.state.moves < best
        spoilt = before.cleared and not outcome.cleared and action
        self._note = "Your clear is recorded. Undo brings it back." if spoilt else ""
        self._recorder.save(game, actions=int(bool(action and action.is_move)))
        if outcome.cleared:
            context.status = f"{clear_headline(game)}. Press N for the next level."
            if not game.classic:
                self.take_focus()  # the piece's buttons are about to go
        else:
            what = speech.move_made(outcome.board, action, view) if action else word
            still = f" {advice_text(game.hinter.advice)}" if game.hinter.advice else ""
            context.status = f"{what} {speech.light_changes(before, outcome, view)}{still}"
        if context.setting("sound"):
            context.effect("sound", notes=notes_for(before, outcome))

    def _steering(self, command: Callable[[str], None]) -> Callable[[str], None]:
        """The command, after which the keyboard is at the board's cursor."""

        def steered(argument: str) -> None:
            self._note = ""
            command(argument)
            self.take_focus()

        return steered

    def _click(self, text: str) -> None:
        game, cell = self.game, _cell(text)
        if cell[2] != game.cursor[2]:
            self.take_focus()  # another layer's grid is about to replace what was clicked
        game.point_at(cell)
        if action := game.click_action(cell):
            self._make(action)
        elif game.classic:
            self._say(self._classic_remark(cell))
        elif game.tool == TAKE or game.tool in MIRROR_ITEMS:
            needs = "nothing to take" if game.tool == TAKE else "no empty holder"
            game.choose(None)
            self._say(f"There is {needs} there.")
        else:
            self._note = ""
            if game.selected:
                self.context.status = inspection(game, self.view).spoken
                if self.context.keyed and offered(game.state, cell):
                    self.context.focus(FIRST_ACTION_ID)

    def _classic_remark(self, cell: Cell) -> str:
        outcome = self.game.outcome
        piece = outcome.board.pieces.get(cell)
        if piece and (reading := outcome.readings.get(cell)):
            needs = f"needs {speech.primaries_named(reading.wants)} light"
            return f"That {piece.label} {speech.verdict(reading) if reading.sees else needs}."
        lines = light_lines(outcome, cell) if piece and not piece.changes() else []
        return " ".join((self.game.refusal(cell), *map(speech.sentence, lines[:1])))

    def _act(self, text: str) -> None:
        action, game = parse_action(text), self.game
        if action.cell and action in offered(game.state, action.cell):
            game.point_at(action.cell)
            self._make(action)
            if action not in offered(game.state, action.cell):
                self.take_focus()  # its button is about to go
        elif action.cell:
            self._say(game.objection(action))

    def _act_here(self, text: str) -> None:
        verbs, _, option = text.partition(" ")
        game, wanted = self.game, verbs.split(",")
        action = game.first_offered(game.cursor, wanted, option)
        self._act(str(action or Action(wanted[0], option, game.cursor)))

    def _wait(self, _: str) -> None:
        if self.game.coming:
            self._make(WAIT)

    def _choose(self, tool: str) -> None:
        game = self.game
        if tool not in game.tools:
            return
        name, place = item_name(tool), "holder" if tool in MIRROR_ITEMS else "slot"
        if tool == game.tool and not game.classic:
            game.choose(None)
            self._note = ""
        elif tool == TAKE:
            game.choose(tool)
            self._say(f"Pick a {'piece in a slot' if game.classic else 'piece'} to take it back.")
        elif game.state.tray.get(tool):
            game.choose(tool)
            self._note = f"Pick an empty holder for the {name}." if place == "holder" else ""
            self.context.status = speech.sentence(f"{name} chosen")
        else:
            self._say(f"No {name} is left. Take one back from its {place}.")

    def _choose_number(self, number: str) -> None:
        for tool in self.game.tools[int(number) - 1 : int(number)]:
            self._choose(tool)

    def _make(self, action: Action) -> None:
        self._unreported = _Change(self.game.outcome, action)
        self.game.make(action)

    def _travel(self, go: Callable[[], bool], word: str, then: Callable[[], None]) -> None:
        before = self.game.outcome
        if go():
            then()
            self._unreported = _Change(before, word=word)

    def _reset(self, _: str) -> None:
        self._travel(self.game.history.reset, "Reset.", self.game.hinter.drop)

    def _hint(self, _: str) -> None:
        hinter = self.game.hinter
        if hinter.searched is not None:
            hinter.drop()
        elif not self.game.outcome.cleared:
            hinter.ask()
            self._work("")

    def _work(self, _: str) -> None:
        game, context = self.game, self.context
        if advice := game.hinter.work(context.clock.steady):
            where = ""
            if advice.move and advice.move.cell:
                game.take_up(advice.move)
                self._looking.reveal_cursor()
                where = f" {speech.position(self.view, advice.move.cell)}."
            if context.keyed and not game.classic:
                at_once = advice.moves and not advice.waits and game.selected
                context.focus(FIRST_ACTION_ID if at_once else CURSOR_ID)
            self._note, context.status = "", f"Hint:{where} {advice_text(advice)}"
        elif game.hinter.searched is not None:
            context.effect("continue", command="work")

    def _next(self, _: str) -> None:
        if not self.game.outcome.cleared:
            return
        if level := self.context.campaign.after(self.context.store.records(), self.game.level):
            self.context.go(f"#play/{level.id}")
        else:
            self._leave()

    def _escape(self, _: str) -> None:
        if self.game.selected:
            self.game.rest_at(self.game.cursor)
            self.game.choose(None)
            self.take_focus()
        else:
            self._leave()

    def _leave(self) -> None:
        self.context.go(GAMES[self.context.campaign.game(self.game.level)])

    def _say(self, text: str) -> None:
        self._note = text
        if not self.game.outcome.cleared:
            self.context.status = text


def _cell(text: str) -> Cell:
    x, y, z = map(int, text.split(","))
    return x, y, z
