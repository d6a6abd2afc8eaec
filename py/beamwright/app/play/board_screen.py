"""Controls the board screen, turning the player's commands into changes of the game.

An event is answered in two parts. Its command changes the game, and the board is painted at once.
Then `catch_up` saves and announces the change, and `render` makes the panels.

Every action reaches the game through `_commit`, and every undo, redo or reset ends in
`_finish_jump`. A new kind of input needs only an entry in `_list_commands` that leads to one.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from beamwright.app.context import Context
from beamwright.app.play import keys
from beamwright.app.play.aiming import can_aim
from beamwright.app.play.cues import list_audible_cells, list_cues
from beamwright.app.play.dragging import Drag, make_move_action, resolve_drag
from beamwright.app.play.forecast import forecast_path
from beamwright.app.play.game import MOVE, PENCIL, PIN, TAKE, Game, Steps
from beamwright.app.play.gun import find_loaded_end, find_other_end, make_shot
from beamwright.app.play.history import History
from beamwright.app.play.pencil import MEANINGS
from beamwright.app.play.preview import (
    Preview,
    preview_actions,
    preview_hint,
    preview_moves,
    preview_walk,
)
from beamwright.app.play.series import Series
from beamwright.app.play.sight_lines import list_lined_up_cells
from beamwright.app.play.slice_taps import resolve_slice_tap
from beamwright.app.play.sounds import play_sounds
from beamwright.app.play.stage_size import StageSize, estimate_stage
from beamwright.app.play.tools import drop_tool, explain_classic_click, explain_pin, pick_tool
from beamwright.app.play.viewport import Viewport
from beamwright.app.play.views.actions import FIRST_ACTION_ID
from beamwright.app.play.views.board import render_board_screen
from beamwright.app.play.views.clear_panel import describe_clear
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.inspector import inspect_piece
from beamwright.app.play.views.share_menu import ShareMenu
from beamwright.app.play.views.step_pad import HINTED_STEP_ID
from beamwright.app.play.walking import (
    Walk,
    explain_failed_call,
    resolve_click,
    step_towards,
    walk_for_click,
    walk_into,
)
from beamwright.app.ui.elements import Element, read_cell
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.task_screen import run_task
from beamwright.app.work.limits import NOT_MADE, open_within_limits, step_within_limits
from beamwright.app.work.tasks import Task
from beamwright.budget import BudgetSpentError
from beamwright.optics.geometry import FACING_NAMES, Cell
from beamwright.pieces import MIRROR_ITEMS, item_name
from beamwright.scene.types import Scene
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.world.actions import SWITCH, WAIT, Action, count_moves, parse_action
from beamwright.world.settling import Outcome
from beamwright.world.state import State
from beamwright.world.tray import RefusedError
from beamwright.world.walkers import Trail

_Command = Callable[[str], object]

_WALK_OUT = "The light is right. It must be so when you reach the exit."
_GUN_TAKEN = "You have the gun. Tap a marked face to fire."
_PHONE_WIDTH = 960  # CSS pixels, held either way up

# Each key is a command that runs the one named by its value, and then focuses the board's cursor.
_FOCUSING_COMMANDS = {
    "step": "step",
    "cursor": "cursor",
    "climb": "climb",
    "cut-here": "cut-here",
    "switch-here": "switch",
    "swing-here": "swing",
    "orbit-here": "orbit",
    "view-here": "view",
    "again": "reset",
}


class _Change(NamedTuple):
    """Records what an event did to the position: some actions, or an undo, a redo or a reset."""

    before: Outcome
    actions: tuple[Action, ...] = ()
    announcement: str = ""  # for a change without actions
    trails: tuple[Trail, ...] = ()  # of every walker, in every tick


class _Spin(NamedTuple):
    """Records one spin of the wheel so far, which counts as a single gesture."""

    cell: Cell
    start: State
    notches: int = 0


def _has_just_met_goals(before: Outcome, after: Outcome) -> bool:
    return all(goal.met for goal in after.goals) and not all(goal.met for goal in before.goals)


class BoardScreen(Screen):
    """Plays one level of a series. It raises `BudgetSpentError` if the page cannot show it."""

    is_way_back = True

    def __init__(self, context: Context, series: Series) -> None:
        super().__init__(context)
        self._series, self._recorder = series, series.recorder
        level = series.recorder.level
        self._opening = open_within_limits(level.opening)
        self._audible_cells = list_audible_cells(self._opening.board)
        self.title = level.title
        self._has_beaten_record = False
        self._start_game(Game(level, History(self._opening)))
        self._restore_saved_game()
        if self.game.outcome.cleared:
            context.status = f"{describe_clear(self.game)}."
        elif series.lesson:
            context.status = series.lesson.spoken

    def _start_game(self, game: Game) -> None:
        self.game = game
        self._viewport = Viewport(self.context, game, self._series.board_name)
        self._menu = ShareMenu(self.context, game)
        self._note = ""  # the line under the board that answers the last press
        self._unreported: _Change | None = None
        self._pointer_preview: Preview | None = None
        self._spin: _Spin | None = None
        self._commands = self._list_commands()

    def _restore_saved_game(self) -> None:
        def restore() -> Task[None]:
            self._start_game((yield from self._recorder.restore_game(self._opening)))

        run_task(self.context, restore(), "Restoring your game", "Start afresh")

    # What the app asks of a screen

    @property
    def view(self) -> View:
        return self._viewport.view

    @property
    def _preview(self) -> Preview | None:
        return self._pointer_preview or preview_hint(self.game)

    @property
    def _stage(self) -> StageSize:
        camera = self._viewport.camera.camera
        return estimate_stage(self.game, self.view, camera, self.context.window)

    def scene(self) -> Scene:
        game, view, preview = self.game, self.view, self._preview or Preview()
        if preview.state:
            scene = self._viewport.build_preview_scene(preview.state)
        else:
            scene = self._viewport.build_play_scene()
        if self._series.place:
            scene["place"] = self._series.place
        if view.tall and (cell := preview.aimed[0] if preview.aimed else game.selected):
            ends = filter(view.shows, list_lined_up_cells(game, cell))
            scene["guides"] = [(view.to_picture_cell(cell), view.to_picture_cell(e)) for e in ends]
        if game.chamber:
            path = forecast_path(preview.state) if preview.state else preview.path or game.forecast
            if path:
                scene["chamber"]["forecast"] = [at and view.to_picture_cell(at) for at in path]
        return scene

    def render(self) -> Element:
        return render_board_screen(
            self._series,
            self._viewport,
            self._menu if self._series.shareable else None,
            stage=self._stage,
            note=self._note,
            preview=self._preview,
            beat_record=self._has_beaten_record,
        )

    def commands(self) -> dict[str, Callable[[str], None]]:
        return self._commands

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        if self._menu.is_open:
            return "share-menu" if key["key"] == "Escape" else None
        return keys.find_command(key, walking=self.game.chamber)

    def has_room_to_spare(self) -> bool:
        return self.game.outcome.cleared or self.context.window[0] > _PHONE_WIDTH

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def wanted_search(self) -> str | None:
        return self.game.hinter.request

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        if done:
            self.game.hinter.take_result(message)
            self._show_hint()

    def catch_up(self) -> None:
        change, self._unreported = self._unreported, None
        if change:
            self._save(change)
            self._play_sounds(change)
            self._announce(change)

    def add_time(self, seconds: float) -> None:
        self._recorder.add_time(seconds)

    def pause(self) -> None:
        self._recorder.save_time()

    def wake(self) -> None:
        if self.game.outcome.cleared and (news := self._series.celebration.show()):
            self.context.status = f"{describe_clear(self.game)}. {news}"

    def follow_store(self) -> None:
        if not self._recorder.is_up_to_date(self.game):
            self._restore_saved_game()

    def report(self) -> str:
        level, board = self._recorder.key
        return f"level: {level} ({board})\nmoves: {self.game.history.moves_text}"

    # Commands

    def _list_commands(self) -> dict[str, Callable[[str], None]]:
        viewport, hinter = self._viewport, self.game.hinter
        commands: dict[str, _Command] = {
            "cell": lambda cell: self._tap_cell(read_cell(cell)),
            "at-hand": lambda _: self._select_next_in_reach(),
            "tool": self._choose_tool,
            "tool-number": lambda number: self._choose_tool_by_number(int(number)),
            "act": lambda action: self._act(parse_action(action)),
            "aim": lambda text: self._make_moves(self._read_aim(text)),
            "drop": lambda text: self._drop(Drag.read(text)),
            "pin": lambda cell: self._toggle_pin(read_cell(cell) if cell else self.game.cursor),
            "pencil-here": lambda _: self._pencil(self.game.cursor),
            "lift-here": lambda _: self._lift_at_cursor(),
            "here": self._act_at_cursor,
            "wait": lambda _: self._wait(),
            "step": lambda offsets: self._step(*map(int, offsets.split())),
            "enter": lambda text: self._walk(self._read_entry(text)),
            "shoot": lambda text: self._shoot(self._read_shot(text)),
            "load": lambda _: self._load_other_end(),
            "switch": lambda _: self._act(SWITCH),
            "undo": lambda _: self._jump(-1, "Undone.", hinter.follow_undo),
            "redo": lambda _: self._jump(1, "Redone.", hinter.drop),
            "reset": lambda _: self._reset(),
            "hint": lambda _: self._toggle_hint(),
            "cursor": lambda offsets: viewport.move_cursor(*map(int, offsets.split())),
            "climb": lambda layers: viewport.change_slice(int(layers)),
            "cut-here": lambda _: viewport.toggle_cut_at_cursor(),
            "deselect": lambda _: self.game.place_cursor(self.game.cursor),
            **viewport.commands(),
            "next": lambda _: self._go_to_next_level(),
            "show-board": lambda _: self.take_focus(),
            **self._menu.commands(),
        }
        commands |= {
            name: partial(self._run_and_focus, commands[plain])
            for name, plain in _FOCUSING_COMMANDS.items()
        }
        return {name: partial(self._end_gesture_and_run, run) for name, run in commands.items()} | {
            "preview": self._preview_command,
            "drag": lambda text: self._preview_drag(Drag.read(text)),
            "wheel": self._turn_by_wheel,
            "escape": lambda _: self._let_go_or_leave(),
        }

    def _end_gesture_and_run(self, command: _Command, argument: str) -> None:
        self._pointer_preview = self._spin = None
        self._series.celebration.close()
        command(argument)

    def _run_and_focus(self, command: _Command, argument: str) -> None:
        self._note = ""
        command(argument)
        self.take_focus()

    def _go_to_next_level(self) -> None:
        if self.game.outcome.cleared:
            self.context.go(self._series.find_next().route)

    def _let_go_or_leave(self) -> None:
        """Drop a preview, or else the tool, the selection and the hint, or else leave the level."""
        game, hinter = self.game, self.game.hinter
        if self._series.celebration.is_shown:
            self._series.celebration.close()
            self.take_focus()
        elif self._pointer_preview:
            self._pointer_preview = None
        elif game.selected or game.has_chosen_tool or hinter.request or hinter.describe(self.view):
            game.place_cursor(game.cursor)
            game.choose_tool(None)
            hinter.drop()
            self._note = ""
            self.take_focus()
        else:
            self.context.go(self._series.way_out.route)

    # Picking a cell or a tool

    def _tap_cell(self, cell: Cell) -> None:
        """Answer a press on a cell. In a slice, a pointer may mean what shows through that cell."""
        is_plain = self.context.last_input_was_key or self.game.tool == PIN
        tap = None if is_plain else resolve_slice_tap(self.game, self.view, cell)
        if tap is None:
            self._click_cell(cell)
        elif tap.selects is None:
            self._walk(tap)
        else:
            self.game.select(tap.selects)
            self.take_focus()
            self._inspect_selection()

    def _click_cell(self, clicked: Cell) -> None:
        game, cell = self.game, resolve_click(self.game, clicked)
        if cell[2] != game.cursor[2]:
            self.take_focus()  # another layer's grid is about to replace what was clicked
        # The keyboard's cursor selects whatever it is on, so Enter goes to the buttons instead.
        is_second_tap = cell == game.selected and not self.context.last_input_was_key
        game.select(cell)
        if game.tool == PIN:
            game.choose_tool(None)
            self._toggle_pin(cell)
        elif game.tool == PENCIL:
            self._pencil(cell)
        elif game.tool == MOVE:
            self._lift_or_carry(cell)
        elif action := game.find_click_action(cell):
            self._make_click_action(action)
        elif game.classic:
            self._say(explain_classic_click(game, cell))
        elif game.chamber and cell not in game.surroundings.in_reach:
            self._walk_towards(cell)
        elif game.tool == TAKE or game.tool in MIRROR_ITEMS:
            self._say(drop_tool(game))
        elif is_second_tap and (moves := game.find_first_moves(cell)):
            self._act(*moves)
        else:
            self._inspect_selection()

    def _make_click_action(self, action: Action) -> None:
        """Make a tap's move. If a hint shows a piece placed and turned, the tap does both."""
        shown = self.game.hinter.revealed_moves if self.game.is_open else ()
        # A tap always turns forwards, so it also stands for a hinted turn back.
        if shown and shown[0] in (action, action._replace(option="back")):
            self._make_moves(shown)
            return
        assert action.cell
        piece, meant_to_take = self.game.state.board.pieces[action.cell], self.game.tool == TAKE
        if self._try_action(action) and action.verb == TAKE and not meant_to_take:
            self._note = f"The {piece.occupant.noun} does not turn, so it is back in the tray."

    def _select_next_in_reach(self) -> None:
        """Select the next piece that the walker can work or fire at."""
        game, cells = self.game, self.game.surroundings.cells
        if cells:
            place = cells.index(game.cursor) + 1 if game.selected in cells else 0
            game.select(cells[place % len(cells)])
            self._viewport.reveal(game.cursor)
            self._inspect_selection()
        elif game.chamber:
            self._say("Nothing is in reach, or in the gun's sight.")

    def _inspect_selection(self) -> None:
        game, context = self.game, self.context
        self._note = ""
        if game.selected:
            context.status = inspect_piece(game, self.view).spoken
            if context.last_input_was_key:
                context.focus(FIRST_ACTION_ID if game.list_moves_at(game.cursor) else CURSOR_ID)

    def _choose_tool(self, tool: str) -> None:
        game = self.game
        if tool in (*game.tools, PIN, PENCIL):
            self._say(pick_tool(game, tool))
            if not self._note and game.tool:
                self.context.status = speech.punctuate(f"{item_name(game.tool)} chosen")

    def _choose_tool_by_number(self, number: int) -> None:
        if 1 <= number <= len(self.game.tools):
            self._choose_tool(self.game.tools[number - 1])

    def _toggle_pin(self, cell: Cell) -> None:
        game = self.game
        if cell not in game.state.board.open_cells() or game.is_free(cell):
            self._say("Only a piece that you can change takes a pin.")
            return
        game.pins ^= {cell}
        self._recorder.save(game, actions=0)
        self._say(
            "Pinned. It stays as it is until you unpin it." if cell in game.pins else "Unpinned."
        )

    def _pencil(self, cell: Cell) -> None:
        game = self.game
        if game.is_free(cell):
            mark = game.pencil_marks.cycle(cell)
            self._recorder.save(game, actions=0)
            self._say(f"Marked: {MEANINGS[mark]}." if mark else "Mark rubbed out.")
        elif game.is_open:
            self._say("Only a free cell takes a pencil mark.")

    def _lift_at_cursor(self) -> None:
        if self.game.is_open:
            if not self.game.lifted:
                self.game.choose_tool(MOVE)
            self._lift_or_carry(self.game.cursor)

    def _lift_or_carry(self, cell: Cell) -> None:
        """Answer a tap with the Move tool, which first picks a piece and then a cell for it."""
        game = self.game
        if game.can_carry(cell):
            game.lifted = cell
            self._say(f"Now tap a free cell for the {game.state.board.pieces[cell].noun}.")
        elif game.lifted:
            self._try_action(make_move_action(game.lifted, cell))
        else:
            self._say("Only a piece that you have placed can be moved.")

    # Gestures

    def _read_aim(self, text: str) -> tuple[Action, ...]:
        """Return the turns for a handle's text, such as `3,2,0 NE`."""
        cell, name = text.split()
        aims = self.game.list_aims(read_cell(cell))
        return next((aim.turns for aim in aims if FACING_NAMES[aim.facing] == name), ())

    def _read_shot(self, text: str) -> Action:
        """Return the shot for a face's text, such as `3,2,0 0,1,0`."""
        return make_shot(find_loaded_end(self.game), *map(read_cell, text.split()))

    def _read_entry(self, text: str) -> Walk:
        """Return the walk for a cell's text, or for that of a face with a portal."""
        return walk_into(self.game, *map(read_cell, text.split()))

    def _preview_command(self, command: str) -> None:
        """Show what a handle, a face, a cell or a button would do. No command shows nothing."""
        game, (name, _, text) = self.game, command.partition(" ")
        preview = None
        if name == "act":
            preview = preview_actions(game, (parse_action(text),))
        elif name == "aim":
            preview = preview_actions(game, self._read_aim(text))
        elif game.chamber and not game.outcome.cleared:  # a held element may outlive its level
            if name == "shoot":
                preview = preview_actions(game, (self._read_shot(text),))
            elif name == "wait":
                preview = preview_actions(game, (WAIT,))
            elif name == "enter":
                preview = preview_walk(game, self._read_entry(text).steps)
            elif name == "cell" and read_cell(text) not in game.surroundings.in_reach:
                cell = read_cell(text)
                walk = resolve_slice_tap(game, self.view, cell)
                walk = walk or walk_for_click(game, resolve_click(game, cell))
                preview = preview_walk(game, walk.steps)
        self._pointer_preview = preview

    def _preview_drag(self, drag: Drag) -> None:
        moves, carried, aimed = resolve_drag(self.game, self.view, self._stage, drag)
        state = preview_moves(self.game, moves)
        self._pointer_preview = Preview(state, carried, is_dragged=True, aimed=aimed)

    def _drop(self, drag: Drag) -> None:
        game, (moves, carried, _) = self.game, resolve_drag(self.game, self.view, self._stage, drag)
        if carried and not moves and drag.over not in (None, drag.source):
            self._say("It does not go there. Off the board, it goes back to the tray.")
        if self._make_moves(moves) and (cell := moves[-1].cell) and cell != game.selected:
            game.place_cursor(cell)

    def _turn_by_wheel(self, text: str) -> None:
        """Turn a piece by a notch. A text such as `3,2,0 -1 more` goes on with the last spin."""
        game, (at, notch, *more) = self.game, text.split()
        cell, spin, self._pointer_preview = read_cell(at), self._spin, None
        piece = game.outcome.board.pieces[cell]
        if game.outcome.cleared or not can_aim(piece, has_height=game.has_height):
            return
        if not (more and spin and spin.cell == cell):
            spin = _Spin(cell, game.state)
        elif game.state is not spin.start:
            self._unreported = _Change(game.outcome, announcement="Turned back.")
            game.history.retract(spin.start)
        self._spin = spin = spin._replace(notches=spin.notches + int(notch))
        self._make_moves(game.plan_turning(cell, spin.notches))

    # Making actions

    def _act(self, action: Action, *more: Action) -> None:
        """Make an action, and move the cursor to the piece or the walker that it concerns."""
        game, before = self.game, self.game.outcome
        is_ride = game.chamber and action.cell == game.walker.cell
        if not (self._make_moves((action, *more)) if more else self._try_action(action)):
            return
        if action.cell and not is_ride:
            game.select(action.cell)
            self._note = explain_failed_call(before, action.cell) if game.chamber else ""
            if game.chamber and game.walker.gun > before.walkers[game.state.active].gun:
                self._note = "" if game.hinter.describe(self.view) else _GUN_TAKEN
        elif game.chamber and action != WAIT:
            self._viewport.follow_walker()
        if action.cell and action not in game.list_moves_at(action.cell):
            self.take_focus()  # its button is about to go
        self._prepare_hinted_move()

    def _act_at_cursor(self, text: str) -> None:
        """Make the first legal action that fits a text such as `turn,resize back`."""
        names, _, option = text.partition(" ")
        game, verbs = self.game, names.split(",")
        self._act(game.find_legal_move(verbs, option) or Action(verbs[0], option, game.cursor))

    def _shoot(self, shot: Action) -> None:
        """Fire at a face that was tapped. Its surface is not selected, so no buttons come up."""
        if self._try_action(shot) and not self.game.hinter.revealed_moves:
            self._viewport.follow_walker()

    def _load_other_end(self) -> None:
        game = self.game
        if game.walker.gun:
            game.chosen_end = find_other_end(find_loaded_end(game))
            self._say(f"End {game.chosen_end} is loaded. Tap a marked face to fire it.")
        else:
            self._say("The walker has no portal gun yet.")

    def _wait(self) -> None:
        if self.game.can_wait:
            self._act(WAIT)

    def _step(self, across: int, down: int) -> None:
        if not self.game.outcome.cleared:  # or a key held down would walk on past the exit
            self._act(step_towards(self.view, across, down))

    def _walk_towards(self, cell: Cell) -> None:
        walk = walk_for_click(self.game, cell)
        self._walk(walk)
        if not (walk.steps or walk.remark):
            self._inspect_selection()

    def _walk(self, walk: Walk) -> None:
        if walk.steps:
            self._commit(walk.steps)
            self.take_focus()
            if walk.selects is None:
                self._viewport.follow_walker()
            self._prepare_hinted_move()
        self._say(walk.remark)

    def _try_action(self, action: Action) -> bool:
        """Make an action from where the walker stands, if there is one."""
        state = self.game.state
        return self._try_steps((action,), lambda: [(action, step_within_limits(state, action))])

    def _make_moves(self, moves: tuple[Action, ...]) -> bool:
        """Make all the moves of one gesture, walking up to their pieces if need be."""
        return bool(moves) and self._try_steps(moves, lambda: self.game.rehearse(moves))

    def _try_steps(self, actions: tuple[Action, ...], play: Callable[[], Steps]) -> bool:
        """Commit what `play` returns or tell the player why not, and return whether it was done."""
        game = self.game
        if any(action.cell in game.pins for action in actions):
            self._say(explain_pin(game))
            return False
        try:
            steps = play()
        except RefusedError as refusal:
            self._say(game.explain_refusal(refusal.action, refusal))
            return False
        except BudgetSpentError:
            self._say(NOT_MADE)
            return False
        self._commit(steps)
        return True

    def _commit(self, steps: Steps) -> None:
        """Add the actions of one click to the game. One undo takes them all back."""
        actions = tuple(action for action, _ in steps)
        trails = tuple(trail for _, state in steps for trail in state.trails)
        self._unreported = _Change(self.game.outcome, actions, trails=trails)
        self._note = ""
        self.game.commit(steps)
        self._prepare_hinted_move()

    # Undo, redo and reset

    def _jump(self, clicks: int, announcement: str, update_hint: Callable[[], None]) -> None:
        """Go so many clicks forward or back in the history, if it reaches that far."""
        history, before = self.game.history, self.game.state

        def jump() -> Task[None]:
            if (yield from history.go_to(history.done + clicks)):
                update_hint()
                # A pin vouches for a piece as it was, so it comes out when the piece changes.
                self.game.pins -= set(history.list_cells_changed(history.done - (clicks > 0)))
                self._finish_jump(before, announcement)

        run_task(self.context, jump(), "Finding that position")

    def _reset(self) -> None:
        before = self.game.state
        if self.game.history.reset():
            self.game.hinter.drop()
            self.game.pins.clear()
            self._finish_jump(before, "Reset.")

    def _finish_jump(self, before: State, announcement: str) -> None:
        game = self.game
        game.lifted = None
        if game.chamber and before.outcome.walkers[before.active].cell != game.walker.cell:
            self._viewport.follow_walker()
        self._unreported = _Change(before.outcome, announcement=announcement)
        self._note = ""

    # Hints

    def _toggle_hint(self) -> None:
        """Ask for a hint, or stop the search for one."""
        hinter = self.game.hinter
        if hinter.request:
            hinter.drop()
        elif not self.game.outcome.cleared:
            hinter.ask()
            self._show_hint()

    def _show_hint(self) -> None:
        game, hinter = self.game, self.game.hinter
        if not hinter.describe(self.view):
            return
        self._recorder.note_hint()
        self._prepare_hinted_move()
        if self.context.last_input_was_key and hinter.press and not game.classic:
            self._focus_hinted_button(hinter.press)
        self._note = ""
        self.context.status = self._describe_hint()

    def _prepare_hinted_move(self) -> None:
        """Select the piece of a move that is revealed, and bring back any layer that is needed."""
        game, hinter = self.game, self.game.hinter
        if hinter.revealed_moves:
            game.prepare_move(hinter.revealed_moves[0])
        elif hinter.stand or hinter.cell not in (None, game.selected):
            game.place_cursor(game.cursor)  # so that no handle or button lies over the hint
        if hinter.cell:
            self._viewport.reveal(game.cursor, hinter.cell, hinter.stand)

    def _focus_hinted_button(self, press: str) -> None:
        if self.game.hinter.revealed_moves:
            self.context.focus(FIRST_ACTION_ID)
        else:
            self.context.focus(HINTED_STEP_ID if press.startswith("step") else CURSOR_ID)

    def _describe_hint(self) -> str:
        hinter, parts = self.game.hinter, ["Hint:"]
        if hinter.cell:
            parts.append(f"{speech.name_cell(self.view, hinter.cell)}.")
        if lit := [speech.name_cell(self.view, cell) for cell in hinter.lit_cells]:
            parts.append(f"Marked: {'; '.join(lit)}.")
        if hinter.stand:
            parts.append(f"Footprints at {speech.name_cell(self.view, hinter.stand)}.")
        return " ".join((*parts, hinter.describe(self.view)))

    # Saving and telling the player

    def _say(self, note: str) -> None:
        """Show a note, and announce it unless that would displace the news of a clear."""
        self._note = note
        if not self.game.outcome.cleared:
            self.context.status = note

    def _save(self, change: _Change) -> None:
        best = self._recorder.record.best
        self._has_beaten_record = best is not None and self.game.state.moves < best
        self._menu.forget_replay()
        if self.game.outcome.cleared:
            self.game.pencil_marks.clear()
        self._recorder.save(self.game, actions=count_moves(change.actions))
        if best is None and self.game.outcome.cleared:
            self._series.note_first_clear()

    def _play_sounds(self, change: _Change) -> None:
        after = self.game.outcome
        cues = list_cues(change.before, after, change.actions, change.trails, self._audible_cells)
        lit = sum(reading.active and reading.met for reading in after.readings.values())
        play_sounds(self.context, *cues, lit=lit)

    def _announce(self, change: _Change) -> None:
        game, context = self.game, self.context
        if game.outcome.cleared:
            context.status = f"{describe_clear(game)}. Press N for the next level."
            if not game.classic:
                self.take_focus()  # the piece's buttons are about to go
        elif change.before.cleared and change.actions:
            context.status = self._describe_change(change)
            self._note = "Your clear is recorded. Undo brings it back."
        else:
            is_unguided = game.chamber and not game.hinter.describe(self.view)
            if is_unguided and _has_just_met_goals(change.before, game.outcome):
                self._note = self._note or _WALK_OUT
            context.status = " ".join(filter(None, (self._describe_change(change), self._note)))

    def _describe_change(self, change: _Change) -> str:
        game, outcome, view = self.game, self.game.outcome, self.view
        parts = [change.announcement]
        if change.actions:
            parts.append(speech.describe_action(outcome.board, change.actions[-1], view))
        if outcome.walkers:
            place = chamber_speech.describe_walker(outcome, game.state.active, view)
            parts.append(speech.punctuate(place))
        parts.append(speech.describe_changes(change.before, outcome, view))
        parts.append(game.hinter.describe(view))
        return " ".join(filter(None, parts))
