"""Small boards that illustrate the menus. Their light is traced like any other."""

from beamwright.app.scene import Scene, scene_of
from beamwright.optics.board import Board
from beamwright.optics.colors import BLUE, CYAN, GREEN, MAGENTA, RED, YELLOW
from beamwright.optics.geometry import DIRECTIONS
from beamwright.optics.piece import Piece
from beamwright.optics.pieces import (
    Blocker,
    Brick,
    Mirror,
    Portal,
    Receiver,
    Sender,
    Slot,
    Splitter,
)
from beamwright.world.outcome import settle

_LEGEND: dict[str, Piece] = {
    "R": Sender(RED, facing=DIRECTIONS["E"]),
    "G": Sender(GREEN, facing=DIRECTIONS["E"]),
    "V": Sender(GREEN, facing=DIRECTIONS["S"]),
    "B": Sender(BLUE, facing=DIRECTIONS["N"]),
    "r": Receiver(RED, through=True),
    "g": Receiver(GREEN, through=True),
    "b": Receiver(BLUE, through=True),
    "y": Receiver(YELLOW, through=True),
    "c": Receiver(CYAN, through=True),
    "m": Receiver(MAGENTA, through=True),
    "/": Mirror("/", turn=True),
    "%": Mirror("\\", turn=True),
    "L": Mirror("\\"),
    "s": Splitter("\\", turn=True),
    "k": Brick(),
    "o": Portal("a"),
    "x": Blocker(),
    "_": Slot(),
    "=": Slot(Mirror("\\", turn=True)),
}


def sample(rows: str, *, patterns: bool) -> Scene:
    """The scene for rows of symbols, with spaces between the rows."""
    grid = rows.split()
    pieces = {
        (x, y, 0): _LEGEND[symbol]
        for y, row in enumerate(grid)
        for x, symbol in enumerate(row)
        if symbol != "."
    }
    board = Board((len(grid[0]), len(grid), 1), pieces)
    return scene_of(board, settle(board), patterns=patterns)
