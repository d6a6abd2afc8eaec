"""The board screen's behaviour: commands in; moves, notes and the focus out."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.play import keys
from beamwright.app.play.game import TAKE, Game
from beamwright.app.play.hinter import advice_text
from beamwright.app.play.looking import Looking
from beamwright.app.play.reporter import Change, report
from beamwright.app.play.series import Series
from beamwright.app.play.tools import classic_remark, drop_tool, pick_tool
from beamwright.app.play.views.board import board_screen
from beamwright.app.play.views.dock import FIRST_ACTION_ID, HINTED_STEP_ID
from beamwright.app.play.views.grid import CURSOR_ID, Grid
from beamwright.app.play.views.inspector import inspection
from beamwright.app.play.views.share_menu import ShareMenu
from beamwright.app.play.views.verdict import clear_headline
from beamwright.app.play.walking import (
    Walk,
    meant_cell,
    step_towards,
    unanswered,
    walk_for_click,
    walk_to,
)
from beamwright.app.scene.board import Scene, scene_of
from beamwright.app.scene.chamber import in_play
from beamwright.app.scene.looks import Looks
from beamwright.app.scene.view import View
from beamwright.app.ui.elements import Element, read_cell
from beamwright.app.ui.screen import Screen
from beamwright.app.words import speech
from beamwright.app.work.limits import NOT_MADE, admitted, afforded
from beamwright.app.work.tasks import carry_out
from beamwright.optics.pieces import MIRROR_ITEMS, item_name
from beamwright.search.jobs import Job
from beamwright.world.actions import SWITCH, WAIT, Action, parse_action
from beamwright.world.meter import TooHeavyError
from beamwright.world.state import State, offered, step
from beamwright.world.tray import RefusedError


class Playing(Screen):
    """Raises `TooHeavyError` for a level that the page cannot show, and the app then says so."""

    is_way_back = True

    def __init__(self, context: Context, series: Series) -> None:
        super().__init__(context)
        self._series, self._recorder = series, series.recorder
        level = series.recorder.level
        admitted(level.opening)
        self.title = level.title
        self._beat_record = False
        self._unreported: Change | None = None
        self._grid: Grid | None = None
        self._begin(Game(level))
        self._looks = Looks(self.view)
        self._resume()
        if self.game.outcome.cleared:
            context.status = f"{clear_headline(self.game)}."
        elif series.lesson:
            context.status = series.lesson.spoken

    @property
    def view(self) -> View:
        return self._looking.view

    def render(self) -> Element:
        grid = self._grid
        if grid is None or (grid.game, grid.view) != (self.game, self.view):
            grid = self._grid = Grid(self.game, self.view)
        menu = self._menu if self._series.shareable else None
        return board_screen(
            self._series, grid, menu, note=self._note, beat_record=self._beat_record
        )

    def scene(self) -> Scene:
        game, setting = self.game, self.context.setting
        view, patterns = self.view, setting("patterns")
        chamber = in_play(game.state, game.near, game.trails, view) if game.chamber else None
        if self._looks.view != view:
            self._looks = Looks(view)
        scene = scene_of(
            game.outcome, self._looks, patterns=patterns, coming=game.coming, chamber=chamber
        )
        name = self._series.board_name
        scene.update(level=name, cleared=game.outcome.cleared, motion=setting("motion"))
        return scene

    def command_for(self, key: Mapping[str, Any]) -> str | None:
        if self._menu.is_open:
            return "share-menu" if key["key"] == "Escape" else None
        return keys.command_for(key, walking=self.game.chamber)

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return self._commands

    def _list_commands(self) -> dict[str, Callable[[str], None]]:
        hinter = self.game.hinter
        return {
            "cell": self._click,
            "act": lambda text: self._act(parse_action(text)),
            "here": self._act_here,
            "wait": self._wait,
            "step": self._steering(self._step),
            "enter": lambda text: self._walk(walk_to(self.game, read_cell(text))),
            "switch": lambda _: self._act(SWITCH),
            "switch-here": self._steering(lambda _: self._act(SWITCH)),
            "at-hand": self._next_at_hand,
            "cursor": self._steering(self._looking.move_cursor),
            "climb": self._steering(self._looking.climb),
            "cut-here": self._steering(self._looking.cut_here),
            "cut": self._looking.cut,
            "swing": self._looking.swing,
            "swing-here": self._steering(self._looking.swing),
            "tool": self._choose,
            "tool-number": self._choose_number,
            "undo": lambda _: self._travel(-1, "Undone.", hinter.follow_undo),
            "redo": lambda _: self._travel(1, "Redone.", hinter.drop),
            "reset": self._reset,
            "again": self._steering(self._reset),
            "hint": self._hint,
            "next": self._next,
            "escape": self._escape,
            "lesson": self._turn_lesson,
            "close-lesson": self._steering(self._close_lesson),
            **self._menu.commands(),
        }

    def spend(self, seconds: float) -> None:
        self._recorder.unsaved_seconds += seconds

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
        if (change := self._unreported) is None:
            return
        game, best, self._unreported = self.game, self._recorder.record.best, None
        self._beat_record = best is not None and game.state.moves < best
        self._menu.forget_replay()
        report(self.context, self._recorder, game, self.view, change)
        if change.before.cleared and not game.outcome.cleared and change.actions:
            self._note = "Your clear is recorded. Undo brings it back."
        elif self._note and not game.outcome.cleared:
            self.context.status += f" {self._note}"
        if game.outcome.cleared and not game.classic:
            self.take_focus()  # the piece's buttons are about to go

    def _begin(self, game: Game) -> None:
        self.game: Game = game
        self._looking: Looking = Looking(self.context, game)
        self._menu: ShareMenu = ShareMenu(self.context, game)
        self._note = ""
        self._commands: dict[str, Callable[[str], None]] = self._list_commands()

    def _resume(self) -> None:
        def resuming() -> Job[None]:
            self._begin((yield from self._recorder.resuming()))

        carry_out(self.context, resuming(), "Restoring your game", "Start afresh")

    def _steering(self, command: Callable[[str], None]) -> Callable[[str], None]:
        """The command, after which the keyboard is at the board's cursor."""

        def steered(argument: str) -> None:
            self._note = ""
            command(argument)
            self.take_focus()

        return steered

    def _click(self, text: str) -> None:
        game, cell = self.game, meant_cell(self.game, read_cell(text))
        if cell[2] != game.cursor[2]:
            self.take_focus()  # another layer's grid is about to replace what was clicked
        game.point_at(cell)
        if action := game.click_action(cell):
            self._attempt(action)
        elif game.classic:
            self._say(classic_remark(game, cell))
        elif game.chamber and cell not in game.near.in_reach:
            walk = walk_for_click(game, cell)
            self._walk(walk)
            if not (walk.steps or walk.remark):
                self._inspect()
        elif game.tool == TAKE or game.tool in MIRROR_ITEMS:
            self._say(drop_tool(game))
        else:
            self._inspect()

    def _act(self, action: Action) -> None:
        game = self.game
        riding, before = game.chamber and action.cell == game.walker.cell, game.outcome
        if not self._attempt(action):
            return
        if action.cell and not riding:
            game.point_at(action.cell)
            self._note = unanswered(before, action.cell) if game.chamber else ""
        elif riding or (game.chamber and action != WAIT):
            self._looking.follow_walker()
        if action.cell and action not in offered(game.state, action.cell):
            self.take_focus()  # its button is about to go
        self._take_up_hint()

    def _act_here(self, text: str) -> None:
        verbs, _, option = text.partition(" ")
        game, wanted = self.game, verbs.split(",")
        self._act(game.first_offered(wanted, option) or Action(wanted[0], option, game.cursor))

    def _wait(self, _: str) -> None:
        if self.game.can_wait:
            self._act(WAIT)

    def _step(self, offsets: str) -> None:
        if not self.game.outcome.cleared:  # or a key held down would walk on past the exit
            self._act(step_towards(self.view, *map(int, offsets.split())))

    def _walk(self, walk: Walk) -> None:
        if walk.steps:
            self._make(walk.steps)
            self.take_focus()
            if walk.selects is None:
                self._looking.follow_walker()
            self._take_up_hint()
        self._say(walk.remark)

    def _next_at_hand(self, _: str) -> None:
        if self._looking.next_at_hand():
            self._inspect()
        elif self.game.chamber:
            self._say("Nothing is in reach, or in the gun's sight.")

    def _inspect(self) -> None:
        game, self._note = self.game, ""
        if game.selected:
            self.context.status = inspection(game, self.view).spoken
            if self.context.keyed:
                self.context.focus(
                    FIRST_ACTION_ID if offered(game.state, game.cursor) else CURSOR_ID
                )

    def _choose(self, tool: str) -> None:
        if tool in self.game.tools:
            self._say(pick_tool(self.game, tool))
            if not self._note and self.game.tool:
                self.context.status = speech.sentence(f"{item_name(self.game.tool)} chosen")

    def _choose_number(self, number: str) -> None:
        for tool in self.game.tools[int(number) - 1 : int(number)]:
            self._choose(tool)

    def _attempt(self, action: Action) -> bool:
        """Make it, or say why not."""
        try:
            self._make([(action, afforded(step(self.game.state, action)))])
        except RefusedError as refusal:
            self._say(self.game.objection(action, refusal))
        except TooHeavyError:
            self._say(NOT_MADE)
        else:
            return True
        return False

    def _make(self, steps: list[tuple[Action, State]]) -> None:
        self._unreported = Change(self.game.outcome, tuple(action for action, _ in steps))
        self._note = ""
        self.game.make(steps)

    def _travel(self, entries: int, word: str, then: Callable[[], None]) -> None:
        history, before = self.game.history, self.game.state

        def travelling() -> Job[None]:
            if (yield from history.going_to(history.done + entries)):
                then()
                self._arrive(before, word)

        carry_out(self.context, travelling(), "Finding that position")

    def _reset(self, _: str) -> None:
        before = self.game.state
        if self.game.history.reset():
            self.game.hinter.drop()
            self._arrive(before, "Reset.")

    def _arrive(self, before: State, word: str) -> None:
        game = self.game
        if game.chamber and before.outcome.walkers[before.active].cell != game.walker.cell:
            self._looking.follow_walker()
        self._unreported, self._note = Change(before.outcome, word=word), ""

    def _hint(self, _: str) -> None:
        hinter = self.game.hinter
        if hinter.searched is not None:
            hinter.drop()
        elif not self.game.outcome.cleared:
            hinter.ask()
            self.work()

    def work(self) -> None:
        game, context = self.game, self.context
        if advice := game.hinter.work(context.clock.steady):
            self._take_up_hint()
            if context.keyed and not game.classic:
                first = advice.moves[0] if advice.moves else WAIT
                target = HINTED_STEP_ID if first.verb == "step" else CURSOR_ID
                context.focus(FIRST_ACTION_ID if first.is_move else target)
            where = f" {speech.position(self.view, cell)}." if (cell := game.hinter.cell) else ""
            if stand := game.hinter.stand:
                where += f" Footprints at {speech.position(self.view, stand)}."
            self._note, context.status = "", f"Hint:{where} {advice_text(advice)}"
        elif game.hinter.searched is not None:
            context.next_frame()

    def _take_up_hint(self) -> None:
        """Select the hinted piece, and bring back any layer that the hint needs."""
        game, advice = self.game, self.game.hinter.advice
        if not advice or not advice.moves:
            return
        if advice.move:
            game.take_up(advice.move)
        self._looking.reveal(game.cursor, game.hinter.cell, game.hinter.stand)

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

    def _say(self, text: str) -> None:
        self._note = text
        if not self.game.outcome.cleared:
            self.context.status = text
