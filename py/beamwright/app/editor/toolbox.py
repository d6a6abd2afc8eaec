"""Holds the author's chosen tool, and what it remembers from one use to the next."""

from dataclasses import replace
from typing import Literal, NamedTuple

from beamwright.app.editor import edits
from beamwright.app.editor.starters import WALKER, make_starter
from beamwright.app.editor.wiring import connect_piece
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import KINDS, Aimed
from beamwright.pieces.piece import Change, Piece

SELECT, ERASE = "select", "erase"  # any other tool is a kind of piece, or the walker

_PAINTING_TOOLS = [*KINDS, WALKER]


class Carried(NamedTuple):
    """Holds the cells that the next click moves or copies."""

    verb: Literal["move", "copy"]
    cells: list[Cell]


class Toolbox:
    def __init__(self) -> None:
        self.tool = SELECT
        self.brushes: dict[str, Piece] = {}  # by kind: the last one as the author set it
        self.carried: Carried | None = None
        self._last_aimed: Aimed | None = None

    @property
    def brush(self) -> Piece:
        """The piece that the tool paints. The tool must be a kind of piece."""
        return self.brushes.get(self.tool) or make_starter(self.tool)

    def choose(self, tool: str) -> None:
        self.tool, self.carried = tool, None

    def find_next_tool(self, step: int) -> str:
        """Return the palette's next tool, or with a step of -1 the one before."""
        tools = _PAINTING_TOOLS
        return tools[(tools.index(self.tool) + step) % len(tools) if self.tool in tools else 0]

    def remember_brush(self, piece: Piece) -> None:
        self.brushes[piece.kind] = replace(piece, name="")

    def paint(self, level: Level, cells: list[Cell]) -> Level:
        if self.tool == WALKER:
            return edits.with_walkers(level, dict.fromkeys([*edits.walker_cells(level), *cells]))
        brush = self.brush
        for cell in cells:
            piece = connect_piece(brush, cell, level.opening.board)
            level = edits.with_pieces(level, {cell: piece})
        return level

    def aim(self, piece: Piece, change: Change) -> Piece:
        """Return the piece turned, tilted or resized, whether or not a player may do that."""
        if not isinstance(piece, Aimed):
            return piece.after_editor_aim(change)
        # A level file cannot store a piece's bearing, so it is remembered here between tilts.
        last = self._last_aimed
        before = last if last and replace(last, bearing=None) == piece else piece
        self._last_aimed = before.after(change)
        return replace(self._last_aimed, bearing=None)
