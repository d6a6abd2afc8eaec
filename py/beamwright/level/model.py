"""Defines a level: an opening position with its title, its par and its solutions."""

from dataclasses import dataclass

from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position

FORMAT = 2  # the newest; a level is written in the lowest that holds it
OPEN_FORMAT = 2


def find_lowest_format(board: Board) -> int:
    """Return the lowest format of level file that can hold a board."""
    formats = {piece.level_format for piece in board.pieces.values()}
    return max(OPEN_FORMAT if board.is_open else 1, max(formats, default=1))


@dataclass(frozen=True, kw_only=True)
class Level:
    """Holds one puzzle. `id`, `title`, `tip` and `par` are public, and the rest is internal."""

    id: str
    title: str
    tip: str = ""
    tip_cell: Cell | None = None  # of the piece that the tip is about
    nudge: str = ""  # the first hint, which points towards the level's idea
    par: int | None = None
    opening: Position
    solution: tuple[Action, ...] | None = None
    bonus_solution: tuple[Action, ...] | None = None  # a clear that picks up the bonuses
