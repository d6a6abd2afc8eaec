"""What clicks, strokes and keys do to the board. A command that cannot be done raises."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from beamwright.app.editor import edits
from beamwright.app.editor.hand import ERASE, SELECT, Carried
from beamwright.app.editor.starters import WALKER, starter
from beamwright.app.editor.wiring import fitted
from beamwright.app.editor.workbench import Workbench
from beamwright.app.ui.elements import read_cell
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell, add, opposite
from beamwright.pieces import Aimed, Gravity, Portal, UprightMirror
from beamwright.pieces.piece import Change
from beamwright.world.state import Position


class _Drag(NamedTuple):
    level: Level  # as it was when the pointer went down
    start: Cell
    corners: tuple[Cell, Cell] | None  # of what is being moved


class _Cut(NamedTuple):
    cells: list[Cell]
    before: Position
    after: Position


class Drawing:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._hand = bench, bench.hand
        self._drag: _Drag | None = None
        self._last_aimed: Aimed | None = None
        self._cut: _Cut | None = None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "cell": lambda text: self._click(read_cell(text)),
            "drag": lambda text: self._drag_on(*map(read_cell, text.split())),
            "drag-end": self._end_drag,
            "erase": lambda text: self._erase([read_cell(text)] if text else self._chosen()),
            "pick-up": self._pick_up,
            "clip": self._clip,
            "paste": lambda _: self._paste(),
            "aim": self._aim,
        }

    def _chosen(self) -> list[Cell]:
        return self._hand.selection or [self._hand.cursor]

    def _click(self, cell: Cell) -> None:
        hand, level = self._hand, self._bench.level
        piece = level.opening.board.pieces.get(cell)
        if hand.carried:
            self._put_down(hand.carried, cell)
        elif hand.tool == ERASE:
            self._erase([cell])
            hand.cursor, hand.anchor = cell, None
        elif piece and hand.tool in (SELECT, piece.kind) and hand.selected == cell:
            self._aim("turn")
        else:
            if hand.tool != SELECT and not (piece and piece.kind == hand.tool):
                self._bench.draw(self._painted(level, [cell]))
            hand.select(cell)
            hand.tab = "piece" if hand.tab in ("level", "share") else hand.tab

    def _painted(self, level: Level, cells: list[Cell]) -> Level:
        hand = self._hand
        if hand.tool == WALKER:
            return edits.with_walkers(level, dict.fromkeys([*edits.walker_cells(level), *cells]))
        brush = hand.brushes.get(hand.tool) or starter(hand.tool)
        for cell in cells:
            level = edits.with_pieces(level, {cell: fitted(brush, cell, level.opening.board)})
        return level

    def _erase(self, cells: list[Cell]) -> None:
        """In one cell, a walker goes first and leaves what it stood on."""
        level, walkers = self._bench.level, edits.walker_cells(self._bench.level)
        if len(cells) == 1 and cells[0] in walkers:
            walkers.remove(cells[0])
            self._bench.draw(edits.with_walkers(level, walkers))
        else:
            self._bench.draw(edits.erased(level, cells))

    def _drag_on(self, last: Cell, cell: Cell) -> None:
        bench, hand = self._bench, self._hand
        self._drag = drag = self._drag or self._begin_drag(last)
        if drag.corners:
            shift = add(cell, opposite(drag.start))
            moved = edits.moved(drag.level, edits.box(*drag.corners), drag.start, cell)
            bench.draw(moved, "drag")
            hand.select(*(add(corner, shift) for corner in drag.corners))
        elif hand.tool == SELECT:
            hand.select(cell, drag.start)
        elif hand.tool == ERASE:
            bench.draw(edits.erased(bench.level, edits.line(last, cell)), "drag")
            hand.cursor, hand.anchor = cell, None
        else:
            bench.draw(self._painted(bench.level, edits.line(last, cell)), "drag")
            hand.select(cell)

    def _begin_drag(self, start: Cell) -> _Drag:
        """Select moves what it starts on. So do tools of which nobody wants a row."""
        hand, level = self._hand, self._bench.level
        self._bench.end_gesture()
        hand.carried = None
        if hand.tool == SELECT and hand.anchor and start in hand.selection and not hand.selected:
            return _Drag(level, start, (hand.cursor, hand.anchor))
        moves = hand.tool in (SELECT, WALKER, Portal.kind) and edits.clip_of(level, [start], start)
        return _Drag(level, start, (start, start) if moves else None)

    def _end_drag(self, _: str) -> None:
        self._drag = None
        self._bench.end_gesture()

    def _pick_up(self, verb: str) -> None:
        cells = self._chosen()
        if not edits.clip_of(self._bench.level, cells, cells[0]):
            raise BeamwrightError(f"There is nothing there to {verb}.")
        self._hand.carried = Carried("move" if verb == "move" else "copy", cells, cells[0])

    def _put_down(self, carried: Carried, cell: Cell) -> None:
        (verb, cells, origin), level = carried, self._bench.level
        if verb == "move":
            self._bench.draw(edits.moved(level, cells, origin, cell))
        else:
            self._bench.draw(edits.pasted(level, edits.clip_of(level, cells, origin), cell))
        self._hand.carried = None
        self._hand.select(cell, add(cell, add(cells[-1], opposite(origin))))

    def _clip(self, how: str) -> None:
        cells = self._chosen()
        self._hand.clip = edits.clip_of(self._bench.level, cells, cells[0])
        self._cut = None
        if how == "cut":
            before = self._bench.level.opening
            self._bench.draw(edits.erased(self._bench.level, cells))
            self._cut = _Cut(cells, before, self._bench.level.opening)

    def _paste(self) -> None:
        if not self._hand.clip:
            raise BeamwrightError("Nothing has been copied yet.")
        level, cut, target = self._bench.level, self._cut, self._chosen()[0]
        if cut and cut.after == level.opening:  # a move, so what counted the pieces still does
            uncut = replace(level, opening=cut.before)
            self._bench.draw(edits.moved(uncut, cut.cells, cut.cells[0], target))
        else:
            self._bench.draw(edits.pasted(level, self._hand.clip, target))

    def _aimed(self, piece: Aimed, change: Change) -> Aimed:
        """A file has no word for the circle that a tilt follows, so the hand remembers it."""
        last = self._last_aimed
        before = last if last and replace(last, bearing=None) == piece else piece
        self._last_aimed = before.after(change)
        return replace(self._last_aimed, bearing=None)

    def _aim(self, text: str) -> None:
        """Turn or tilt the piece at the cursor, whether or not a player may."""
        hand, change = self._hand, Change(*text.split())
        piece = self._bench.level.opening.board.pieces.get(hand.cursor)
        if isinstance(piece, UprightMirror):
            piece = piece.turned()
        elif isinstance(piece, Aimed):
            piece = self._aimed(piece, change)
        elif isinstance(piece, Gravity):
            piece = piece.after(Change("resize", change.option))
        if piece:
            self._bench.draw(edits.with_pieces(self._bench.level, {hand.cursor: piece}))
            hand.select(hand.cursor)
