"""Commands that change only where the author is looking, and what they hold."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.editor.hand import SELECT
from beamwright.app.editor.views.palette import TOOLS
from beamwright.app.editor.views.stage import view_of
from beamwright.app.editor.workbench import Workbench
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.ui.elements import read_cell
from beamwright.scene.view import clamped


class Looking:
    def __init__(self, context: Context, bench: Workbench) -> None:
        self._context, self._bench, self._hand = context, bench, bench.hand

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "tool": self._choose,
            "next-brush": self._next_brush,
            "tab": lambda name: setattr(self._hand, "tab", name),
            "cursor": lambda offsets: self._move(offsets, extend=False),
            "extend": lambda offsets: self._move(offsets, extend=True),
            "select-all": self._select_all,
            "layer": self._climb,
            "solid": lambda _: setattr(self._hand, "solid", not self._hand.solid),
            "swing": lambda way: setattr(self._hand, "quarter", self._hand.quarter + int(way)),
            "show": self._show,
            "escape": self._let_go,
        }

    def _choose(self, tool: str) -> None:
        hand = self._hand
        hand.tool, hand.carried = tool, None
        if tool != SELECT:
            hand.anchor = None
        self._context.status = f"{tool.replace('_', ' ').capitalize()} chosen."

    def _next_brush(self, way: str) -> None:
        tool = self._hand.tool
        self._choose(TOOLS[(TOOLS.index(tool) + int(way)) % len(TOOLS) if tool in TOOLS else 0])

    def _move(self, offsets: str, *, extend: bool) -> None:
        hand = self._hand
        cell = view_of(self._bench).moved(hand.cursor, *map(int, offsets.split()))
        hand.select(cell, (hand.anchor or hand.cursor) if extend else None)
        self._context.focus(CURSOR_ID)

    def _select_all(self, _: str) -> None:
        width, depth, _height = self._bench.level.opening.board.size
        layer = self._hand.layer
        self._hand.select((0, 0, layer), (width - 1, depth - 1, layer))
        self._context.focus(CURSOR_ID)

    def _climb(self, way: str) -> None:
        hand, layers = self._hand, self._bench.level.opening.board.size[2]
        x, y, z = hand.cursor
        hand.cursor, hand.anchor = (x, y, clamped(z + int(way), layers)), None
        self._context.status = f"Layer {hand.layer + 1} of {layers}."

    def _show(self, at: str) -> None:
        self._hand.select(read_cell(at))
        self._hand.tool, self._hand.tab = SELECT, "piece"
        self._context.focus(CURSOR_ID)

    def _let_go(self, _: str) -> None:
        """Of one thing at a time: what is carried, the tool, the selection."""
        hand = self._hand
        if hand.carried:
            hand.carried = None
        elif hand.tool != SELECT:
            hand.tool = SELECT
        else:
            hand.anchor = None
        self._context.focus(CURSOR_ID)
