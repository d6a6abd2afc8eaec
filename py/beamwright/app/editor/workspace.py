"""Applies the author's tool and selection to an open draft, and keeps its review up to date."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.editor import edits, references
from beamwright.app.editor.clipboard import PieceClipboard
from beamwright.app.editor.document import Document
from beamwright.app.editor.reviewer import Reviewer
from beamwright.app.editor.selection import Selection
from beamwright.app.editor.starters import WALKER
from beamwright.app.editor.toolbox import ERASE, SELECT, Carried, Toolbox
from beamwright.app.editor.viewport import Viewport
from beamwright.errors import BeamwrightError
from beamwright.level.legend import piece_entry
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell, add, opposite
from beamwright.pieces import Portal
from beamwright.pieces.piece import Change
from beamwright.pieces.properties import Written
from beamwright.progress.store import Store
from beamwright.rating.review.findings import Deduction
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.board import Board


class _Drag(NamedTuple):
    level: Level  # as it was when the pointer went down
    start: Cell
    corners: tuple[Cell, Cell] | None  # of what is being moved
    selected: tuple[Cell, Cell | None]  # the cursor and the anchor, as they were
    last: Cell
    spares_pieces: bool = False


class Workspace:
    """Holds the editor's state for one draft, which outlasts the editor's screen.

    An edit that cannot be made raises `BeamwrightError`.
    """

    def __init__(self, context: Context, key: str, stored: str) -> None:
        self.document = Document(context, key, stored, self._update_review)
        self.reviewer = Reviewer()
        self.selection = Selection()
        self.toolbox = Toolbox()
        self.viewport = Viewport(context, self.document, self.selection)
        self.tab = "piece"
        self.is_panel_folded = False  # on a phone, to leave more room for the board
        self.typing: tuple[str, str] | None = None  # a text field's command, and what is in it
        self.playtest_store: Store | None = None  # kept here to outlast a look at the help
        self.opening_notice = ""  # about the file that the draft came from
        self._deduction_number: int | None = None
        self._clipboard = PieceClipboard()
        self._drag: _Drag | None = None
        self._update_review()

    @property
    def level(self) -> Level:
        return self.document.level

    @property
    def board(self) -> Board:
        return self.level.opening.board

    @property
    def view(self) -> View:
        return self.viewport.view

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def is_in_stroke(self) -> bool:
        """Tell whether a drag is under way and has changed the board."""
        return self._drag is not None and self._drag.level.opening != self.level.opening

    @property
    def shown_deduction(self) -> Deduction | None:
        """The step of the review's chain whose cells are lit, while the Check panel is open."""
        review, number = self.reviewer.review, self._deduction_number
        steps = dict(enumerate(review.deductions if review and self.tab == "check" else ()))
        return None if number is None else steps.get(number)

    def toggle_deduction(self, number: int) -> None:
        self._deduction_number = None if number == self._deduction_number else number

    def name_place(self, cell: Cell) -> str:
        """Name a cell by its row, column and layer, as the rulers count them."""
        return speech.name_cell(self.view, cell)

    def receive_review(self, message: Mapping[str, Any], *, done: bool) -> None:
        self.reviewer.receive(message, done=done)
        self._store_review()

    def choose_tool(self, tool: str) -> None:
        self.toolbox.choose(tool)
        if tool != SELECT:
            self.selection.clear()

    def inspect(self, cell: Cell) -> None:
        """Select a cell, and show the properties of its piece."""
        self.selection.select(cell)
        self.toolbox.tool, self.tab = SELECT, "piece"

    def let_go(self) -> None:
        """Drop one thing at a time: what is carried, then the tool, then the selection."""
        if self.toolbox.carried or self.toolbox.tool != SELECT:
            self.toolbox.choose(self.toolbox.tool if self.toolbox.carried else SELECT)
        else:
            self.selection.clear()

    def click(self, cell: Cell) -> None:
        tool, piece = self.toolbox.tool, self.board.pieces.get(cell)
        if self.toolbox.carried:
            self._put_down(self.toolbox.carried, cell)
        elif tool == ERASE:
            self.erase([cell])
            self.selection.clear(cell)
        elif piece and tool in (SELECT, piece.kind) and self.selection.single_cell == cell:
            self.aim(Change("turn"))
        else:
            if tool != SELECT and not (piece and piece.kind == tool):
                self.document.set_level(self.toolbox.paint(self.level, [cell]))
            self.selection.select(cell)
            self.tab = "piece" if self.tab in ("level", "share") else self.tab

    def build(self, cell: Cell) -> None:
        """Use the tool on the empty cell beside a block's face.

        Blocks are stacked without leaving the working layer, so the next can go on it again.
        """
        layer, was_in_view = self.selection.layer, self.view.shows(cell)
        is_painting = not self.toolbox.carried
        self.click(cell)
        piece = self.board.pieces.get(cell)
        if is_painting and was_in_view and cell[2] != layer and piece and piece.is_building_block:
            self.selection.clear((*cell[:2], layer))

    def drag(self, start: Cell, cell: Cell, *, is_from_face: bool = False) -> None:
        """Follow the pointer to a cell, within one slice. The first call begins at `start`."""
        drag = self._drag or self._begin_drag(start)._replace(spares_pieces=is_from_face)
        if self.view.to_grid_cell(cell)[2] != self.view.to_grid_cell(drag.start)[2]:
            cell = drag.last
        self._drag, stroke = drag._replace(last=cell), edits.cells_on_line(drag.last, cell)
        if drag.spares_pieces:
            stroke = [each for each in stroke if each not in self.board.pieces]
        if drag.corners:
            cells, shift = edits.cells_in_box(*drag.corners), add(cell, opposite(drag.start))
            self.document.set_level(edits.move(drag.level, cells, drag.start, cell), "drag")
            self.selection.select(*(add(corner, shift) for corner in drag.corners))
        elif self.toolbox.tool == SELECT:
            self.selection.select(cell, drag.start)
        elif self.toolbox.tool == ERASE:
            self.document.set_level(edits.erase(self.level, stroke), "drag")
            self.selection.clear(cell)
        else:
            self.document.set_level(self.toolbox.paint(self.level, stroke), "drag")
            self.selection.select(cell)

    def end_drag(self) -> None:
        if self._drag:
            self._drag = None
            self.document.end_gesture()

    def cancel_drag(self) -> None:
        if drag := self._drag:
            self._drag = None
            self.document.cancel_gesture()
            self.selection.cursor, self.selection.anchor = drag.selected

    def erase(self, cells: list[Cell]) -> None:
        """Erase the cells. In a single cell, a walker goes first and leaves what it stood on."""
        walkers = edits.walker_cells(self.level)
        if len(cells) == 1 and cells[0] in walkers:
            walkers.remove(cells[0])
            self.document.set_level(edits.with_walkers(self.level, walkers))
        else:
            self.document.set_level(edits.erase(self.level, cells))

    def pick_up(self, verb: str) -> None:
        """Have the next click `move` or `copy` the selection."""
        cells = self.selection.cells_or_cursor
        if not edits.copy_cells(self.level, cells, cells[0]):
            raise BeamwrightError(f"There is nothing there to {verb}.")
        self.toolbox.carried = Carried("move" if verb == "move" else "copy", cells)

    def copy(self) -> None:
        self._clipboard.copy(self.level, self.selection.cells_or_cursor)

    def cut(self) -> None:
        cells, before = self.selection.cells_or_cursor, self.level
        self.copy()
        self.document.set_level(edits.erase(before, cells))
        self._clipboard.remember_cut(cells, before, self.level)

    def paste(self) -> None:
        target = self.selection.cells_or_cursor[0]
        self.document.set_level(self._clipboard.paste(self.level, target))

    def aim(self, change: Change) -> None:
        """Turn or tilt the piece at the cursor."""
        cell = self.selection.cursor
        if piece := self.board.pieces.get(cell):
            aimed = self.toolbox.aim(piece, change)
            self.document.set_level(edits.with_pieces(self.level, {cell: aimed}))
            self.selection.select(cell)

    def set_property(self, key: str, written: Written | None, gesture: str = "") -> None:
        """Set a property of the piece at the cursor, and of those that are painted after it."""
        cell = self.selection.cursor
        piece = edits.with_property(self.board.pieces[cell], key, written)
        self.document.set_level(edits.with_pieces(self.level, {cell: piece}), gesture)
        self.toolbox.remember_brush(piece)

    def type_property(self, key: str, text: str) -> None:
        """Set a property from all that its text field now holds."""
        cell = self.selection.cursor
        gesture = f"{key} {cell}"
        if key == "name":
            # Start from the name before the typing, which may pass through other pieces' names.
            board = references.rename(self.document.board_before(gesture), cell, text)
            self.document.set_level(edits.with_board(self.level, board), gesture)
        else:
            self.set_property(key, text or None, gesture)

    def append_entry(self, key: str, entry: str) -> None:
        if entry:
            self.set_property(key, [*self._list_entries(key), entry])

    def remove_entry(self, key: str, place: int) -> None:
        entries = [each for n, each in enumerate(self._list_entries(key)) if n != place]
        self.set_property(key, entries or None)

    def _list_entries(self, key: str) -> list[str]:
        entries = piece_entry(self.board.pieces[self.selection.cursor]).get(key, [])
        assert isinstance(entries, list)
        return list(map(str, entries))

    def _begin_drag(self, start: Cell) -> _Drag:
        """Start a drag. It moves what it starts on if the tool is Select, the walker or a portal.

        Other tools paint or erase along the drag, but nobody wants a row of walkers or portals.
        """
        selection, level, tool = self.selection, self.level, self.toolbox.tool
        self.document.end_gesture()
        self.toolbox.carried = None
        selected = selection.cursor, selection.anchor
        in_box = start in selection.cells and not selection.single_cell
        if tool == SELECT and selection.anchor and in_box:
            # The working layer is the cursor's, so the drag is measured from there.
            start = (*start[:2], selection.layer) if self.view.is_3d else start
            return _Drag(level, start, (selection.cursor, selection.anchor), selected, start)
        moves = tool in (SELECT, WALKER, Portal.kind) and edits.copy_cells(level, [start], start)
        return _Drag(level, start, (start, start) if moves else None, selected, start)

    def _put_down(self, carried: Carried, cell: Cell) -> None:
        (verb, cells), origin = carried, carried.cells[0]
        if verb == "move":
            level = edits.move(self.level, cells, origin, cell)
        else:
            level = edits.paste(self.level, edits.copy_cells(self.level, cells, origin), cell)
        self.document.set_level(level)
        self.toolbox.carried = None
        self.selection.select(cell, add(cell, add(cells[-1], opposite(origin))))

    def _update_review(self) -> None:
        self._deduction_number = None
        self.reviewer.set_level(self.document.analysis.playable_level)
        self._store_review()

    def _store_review(self) -> None:
        if self.reviewer.review:
            self.document.take_review(self.reviewer.review)


class LastWorkspace:
    """Keeps the last draft open, so that a test play loses neither its undos nor its review."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._workspace: Workspace | None = None

    def open(self, key: str) -> Workspace:
        if (stored := draft_store.stored_text(self._context, key)) is None:
            raise BeamwrightError("it is not in this browser")
        if self._workspace is None or self._workspace.document.key != key:
            self._workspace = Workspace(self._context, key, stored)
        self._workspace.end_drag()  # the pointer may have been down when the screen was left
        self._workspace.document.follow_store()
        return self._workspace
