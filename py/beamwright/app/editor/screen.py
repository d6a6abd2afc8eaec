"""Runs the editor's screen, turning commands into edits and redrawing only what has changed."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from beamwright.app.context import Context
from beamwright.app.drafts.draft import MEND_THE_TEXT, UNTITLED
from beamwright.app.drafts.draft_store import HOME, download, is_kept, route_of
from beamwright.app.editor import edits, keys, placement, wiring
from beamwright.app.editor.verdict import Verdict, describe_fault, judge_draft
from beamwright.app.editor.views.layout import editor_screen
from beamwright.app.editor.views.level_panel import level_panel
from beamwright.app.editor.views.piece_panel import piece_panel
from beamwright.app.editor.views.review_panel import review_panel
from beamwright.app.editor.views.share_panel import share_panel
from beamwright.app.editor.views.stage import stage, stage_scene
from beamwright.app.editor.views.text_panel import TEXT_ID, text_panel
from beamwright.app.editor.workspace import Workspace
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.view_bar import describe_slice
from beamwright.app.sharing.addresses import make_link
from beamwright.app.ui.elements import Child, Element, read_cell
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.level.reader import MAX_SEGMENTS
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change
from beamwright.scene.types import Scene
from beamwright.scene.view import View
from beamwright.words import speech

_Commands = dict[str, Callable[[str], None]]

_SAVING_SOON = "The file is saved as soon as the check ends."
_TYPING_COMMANDS = ("title", "write")
# A review in the page stops everything else, so it waits until the author has rested this long.
_REST_SECONDS = 1.0


class EditorScreen(Screen):
    levels_go_to = HOME
    hears_typing = True

    def __init__(self, context: Context, workspace: Workspace) -> None:
        super().__init__(context)
        self.workspace, self._document = workspace, workspace.document
        self._note = self._link = self._announced = ""
        self._awaited: set[str] = set()  # "share" and "save", asked for before the verdict
        self._is_waiting_for_rest = False
        self._scene: tuple[object, Scene] | None = None
        self._stage: Element | None = None
        self._rendered_view: tuple[View, bool] | None = None
        self._panel: list[Child] | None = None

    @property
    def title(self) -> str:  # type: ignore[override]
        return f"{self.workspace.level.title} · Editor"

    @property
    def _verdict(self) -> Verdict:
        return judge_draft(self._document.analysis, self.workspace.reviewer)

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        return keys.find_command(key)

    def take_focus(self) -> None:
        self.context.focus(CURSOR_ID)

    def pause(self) -> None:
        """Save any file that is waiting for the review now, since the screen is being left."""
        if "save" in self._awaited:
            self._save("now")

    def follow_store(self) -> None:
        self._document.follow_store()
        self._redraw()

    def report(self) -> str:
        return f"draft:\n{self._document.analysis.text}"

    def scene(self) -> Scene:
        workspace, view, selection = self.workspace, self.workspace.view, self.workspace.selection
        patterns, motion = map(self.context.setting, ("patterns", "motion"))
        outlined = (selection.layer, selection.single_cell) if view.is_3d else None
        key = (self._document.analysis, view, outlined, patterns, motion)
        if self._scene is None or self._scene[0] != key:
            self._scene = key, stage_scene(workspace, patterns=patterns, motion=motion)
        return self._scene[1]

    def render(self) -> Element:
        workspace, review = self.workspace, self.workspace.reviewer.review
        if self._rendered_view != (seen := (workspace.view, self.context.can_draw_3d)):
            self._rendered_view = seen  # which changes without a command when WebGL comes or goes
            self._redraw()
        self._stage = self._stage or stage(workspace, review.unneeded if review else [])
        if self._panel is None or workspace.tab in ("check", "share"):
            self._panel = self._render_panel()
        note = self._note or (_SAVING_SOON if "save" in self._awaited else "")
        kept = is_kept(self.context, self._document.key)
        return editor_screen(workspace, self._stage, self._panel, note, kept=kept)

    def catch_up(self) -> None:
        reviewer = self.workspace.reviewer
        if self._awaited and not reviewer.is_undecided:
            self._export_awaited()
        verdict = ". ".join(filter(None, self._verdict[1:]))
        if not reviewer.is_busy and verdict != self._announced:
            self._announced = verdict
            self.context.status = f"{self.context.status} {verdict}".strip()

    def wanted_search(self) -> str | None:
        """Ask for the review, but not during a stroke, which would restart it at every cell."""
        if self.workspace.is_in_stroke or (self._is_waiting_for_rest and not self._awaited):
            return None
        return self.workspace.reviewer.request

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        before = self._document.analysis
        self.workspace.receive_review(message, done=done)
        if done or self._document.analysis is not before:
            self._redraw()

    def wake(self) -> None:
        self._is_waiting_for_rest = False

    def commands(self) -> _Commands:
        workspace, reviewer = self.workspace, self.workspace.reviewer
        commands: _Commands = {
            **self._view_commands(),
            **self._board_commands(),
            **self._panel_commands(),
            "undo": lambda _: self._undo_or_redo(workspace.document.undo, "Undone."),
            "redo": lambda _: self._undo_or_redo(workspace.document.redo, "Redone."),
            "stop": lambda _: reviewer.stop(),
            "search": lambda _: reviewer.search_longer(),
            "test": self._playtest,
            "share": self._share,
            "save": self._save,
        }
        return {name: partial(self._run, name, each) for name, each in commands.items()}

    def _view_commands(self) -> _Commands:
        workspace, selection = self.workspace, self.workspace.selection

        def then_focus(command: Callable[[str], None]) -> Callable[[str], None]:
            def run(argument: str) -> None:
                command(argument)
                workspace.viewport.follow_cursor()
                self.take_focus()

            return run

        def find_cell(offsets: str) -> Cell:
            return workspace.view.shift(selection.cursor, *map(int, offsets.split()))

        camera = workspace.viewport.commands()

        def move_camera(command: str) -> None:
            name, _, argument = command.partition(" ")
            camera[name](argument)

        return {
            **camera,
            # A key that moves the camera may give the cursor's cell another element.
            "from-board": then_focus(move_camera),
            "deselect": lambda _: selection.clear(),
            "fold-panel": lambda _: self._toggle_panel(),
            "tool": self._choose_tool,
            "next-brush": lambda n: self._choose_tool(workspace.toolbox.find_next_tool(int(n))),
            "tab": self._open_panel,
            "deduction": lambda number: workspace.toggle_deduction(int(number)),
            "layer": self._change_layer,
            "line": lambda line: self.context.effect("select-line", id=TEXT_ID, line=int(line)),
            "cursor": then_focus(lambda offsets: selection.select(find_cell(offsets))),
            "extend": then_focus(lambda offsets: selection.extend_to(find_cell(offsets))),
            "select-all": then_focus(lambda _: selection.select_slice(workspace.view)),
            "show": then_focus(lambda at: workspace.inspect(read_cell(at))),
            "escape": then_focus(lambda _: workspace.let_go()),
        }

    def _board_commands(self) -> _Commands:
        workspace = self.workspace
        return {
            "cell": lambda at: workspace.click(read_cell(at)),
            "drag": lambda cells: workspace.drag(*map(read_cell, cells.split())),
            "build": lambda at: self._build(read_cell(at)),
            "drag-from-face": lambda cells: workspace.drag(
                *map(read_cell, cells.split()), is_from_face=True
            ),
            "drag-cancel": lambda _: workspace.cancel_drag(),
            "drag-end": lambda _: workspace.end_drag(),
            "erase": lambda at: workspace.erase(
                [read_cell(at)] if at else workspace.selection.cells_or_cursor
            ),
            "to-tray": self._move_to_tray,
            "pick-up": workspace.pick_up,
            "clip": lambda how: workspace.cut() if how == "cut" else workspace.copy(),
            "paste": lambda _: workspace.paste(),
            "aim": lambda change: workspace.aim(Change(*change.split())),
        }

    def _panel_commands(self) -> _Commands:
        workspace, edit = self.workspace, self._document.set_level
        level, cursor = workspace.level, workspace.selection.cursor

        def with_key(command: Callable[[str, str], None]) -> Callable[[str], None]:
            """Adapt a command whose argument is a key, a space and a value."""
            return lambda argument: command(*argument.partition(" ")[::2])

        return {
            "set": with_key(lambda key, value: workspace.set_property(key, json.loads(value))),
            "write": with_key(workspace.type_property),
            "append": with_key(workspace.append_entry),
            "drop-entry": with_key(lambda key, place: workspace.remove_entry(key, int(place))),
            "count": lambda at: edit(wiring.toggle_counted(level, cursor, read_cell(at))),
            "call": lambda at: edit(wiring.set_called_elevator(level, cursor, read_cell(at))),
            "title": lambda text: edit(replace(level, title=text or UNTITLED), "title"),
            "tip": lambda text: edit(replace(level, tip=text), "tip"),
            "nudge": lambda text: edit(replace(level, nudge=text), "nudge"),
            "size": lambda sides: self._resize(*map(int, sides.split())),
            "stock": with_key(lambda item, count: edit(edits.with_stock(level, item, int(count)))),
            "placement": lambda to: edit(
                placement.with_placement(level, anywhere=to == "anywhere")
            ),
            "segments": self._set_segments,
            "text": self._document.set_text,
        }

    def _run(self, name: str, command: Callable[[str], None], argument: str) -> None:
        workspace, before = self.workspace, self.workspace.level
        if name != "drag-end":
            self._note = self.context.status = ""
        key, _, typed = argument.partition(" ") if name == "write" else ("", "", argument)
        workspace.typing = (f"{name} {key}".strip(), typed) if name in _TYPING_COMMANDS else None
        self._attempt(command, argument)
        self._redraw()
        if workspace.board.size != before.opening.board.size:
            workspace.viewport.follow_cursor()
        if workspace.level != before:
            self._link = ""
            self._awaited.discard("share")
            self.context.status = self.context.status or self._describe_change(before)
        reviewer = workspace.reviewer
        self._is_waiting_for_rest = reviewer.is_in_page and reviewer.is_busy and name != "search"
        if self._is_waiting_for_rest:
            self.context.effect("wake", seconds=_REST_SECONDS)

    def _attempt(self, command: Callable[[str], None], argument: str) -> None:
        try:
            command(argument)
        except BeamwrightError as error:
            self._show_note(str(error))

    def _redraw(self) -> None:
        self.workspace.selection.keep_within(self.workspace.board.size)
        self._stage = self._panel = None

    def _render_panel(self) -> list[Child]:
        panels: dict[str, Callable[[Workspace], list[Child]]] = {
            "piece": piece_panel,
            "level": level_panel,
            "check": review_panel,
            "text": text_panel,
            "share": lambda each: share_panel(self.context, each, self._link, self._awaited),
        }
        return panels[self.workspace.tab](self.workspace)

    def _describe_change(self, before: Level) -> str:
        cell, view = self.workspace.selection.cursor, self.workspace.view
        piece = self.workspace.board.pieces.get(cell)
        if piece == before.opening.board.pieces.get(cell):
            return ""
        return speech.punctuate(speech.name_piece(piece, view) if piece else "erased")

    def _show_note(self, text: str) -> None:
        self._note = self.context.status = text

    def _choose_tool(self, tool: str) -> None:
        self.workspace.choose_tool(tool)
        self.context.status = f"{tool.replace('_', ' ').capitalize()} chosen."

    def _open_panel(self, name: str) -> None:
        self.workspace.tab, self.workspace.is_panel_folded = name, False

    def _toggle_panel(self) -> None:
        self.workspace.is_panel_folded = not self.workspace.is_panel_folded

    def _change_layer(self, step: str) -> None:
        """Move the cursor to the next layer or, in the side view, to the next row."""
        workspace, selection = self.workspace, self.workspace.selection
        selection.clear(workspace.view.shift(selection.cursor, 0, 0, int(step)))
        workspace.viewport.follow_cursor()
        view = workspace.view
        self.context.status = (
            f"{describe_slice(view)}."
            if view.is_side
            else f"Layer {selection.layer + 1} of {view.layers}."
        )

    def _build(self, cell: Cell) -> None:
        workspace = self.workspace
        workspace.build(cell)
        if piece := workspace.board.pieces.get(cell):
            name = speech.name_piece(piece, workspace.view)
            self.context.status = speech.punctuate(f"{name} at {workspace.name_place(cell)}")

    def _resize(self, width: int, depth: int, height: int) -> None:
        before = self.workspace.level
        self._document.set_level(after := edits.resize(before, (width, depth, height)))
        had, has = (
            len(each.opening.board.pieces) + len(each.opening.walkers) for each in (before, after)
        )
        if has < had:
            lost = speech.count(had - has, "piece")
            self._show_note(f"{lost} fell off the edge. Undo restores the board.")

    def _move_to_tray(self, _: str) -> None:
        level, cells = self.workspace.level, self.workspace.selection.cells_or_cursor
        moved = speech.count(len(placement.find_items_at(level, cells)), "piece")
        self._document.set_level(placement.move_to_tray(level, cells))
        self.context.status = f"{moved} put in the tray."
        self.take_focus()  # the button has gone with the pieces

    def _set_segments(self, text: str) -> None:
        board = self.workspace.board._replace(segments=min(max(int(text), 1), MAX_SEGMENTS))
        self._document.set_level(edits.with_board(self.workspace.level, board))

    def _undo_or_redo(self, step: Callable[[], bool], status: str) -> None:
        self.workspace.toolbox.carried = None
        self.context.status = status if step() else ""

    def _require_finished_level(self) -> Level:
        """Return the finished level, or else open the panel that shows what to mend and raise."""
        analysis = self._document.analysis
        if analysis.faults:
            self._open_panel("check")
            raise BeamwrightError(f"Mend this first. {describe_fault(analysis.faults[0])}")
        if analysis.text_error:
            self._open_panel("text")
            raise BeamwrightError(MEND_THE_TEXT)
        return analysis.draft.to_finished_level()

    def _playtest(self, _: str) -> None:
        self._require_finished_level()
        self.context.go(f"{route_of(self._document.key)}/test")

    def _share(self, when: str) -> None:
        level = self._require_finished_level()
        if not self._postpone_until_verdict("share", when):
            self._link = make_link(self.context, level)
            self.context.effect("copy", text=self._link)

    def _save(self, when: str) -> None:
        """Save the draft as a file even if it is flawed, since that may be its only copy."""
        if not self._postpone_until_verdict("save", when):
            download(self.context, self._document.draft)
            self.context.status = f"{self.context.status} {self._verdict.doubt}".strip()

    def _postpone_until_verdict(self, command: str, when: str) -> bool:
        """Put the command off if there is no verdict yet, and return whether it was put off."""
        waits = when != "now" and self.workspace.reviewer.is_undecided
        self._awaited = self._awaited | {command} if waits else self._awaited - {command}
        if waits:
            self.context.status = "Waiting for the check."
        return waits

    def _export_awaited(self) -> None:
        """Make the link or the file that has waited. After a bad verdict, no link is made."""
        awaited, self._awaited = self._awaited, set()
        if "share" in awaited and (doubt := self._verdict.doubt):
            self._show_note(f"No link was made. {doubt}")
        elif "share" in awaited:
            self.context.status = ""
            self._attempt(self._share, "")
        if "save" in awaited:
            self._save("")
