"""Defines walkers, and how they step, fall and fly."""

from typing import NamedTuple

from beamwright.optics.geometry import DIRECTIONS, Cell, Direction, add, opposite
from beamwright.optics.light import Mouth
from beamwright.pieces import Exit, Surface
from beamwright.pieces.gun_ends import End, find_open_mouths
from beamwright.world.board import Board

MOST_WALKERS = 8
TOP_SPEED = 8
STEPS = {name: DIRECTIONS[name] for name in "NESW"}
UP, DOWN = DIRECTIONS["U"], DIRECTIONS["D"]
HANGING: Direction = (0, 0, 0)  # the way of a walker at the top of a rise

Trail = tuple[Cell | None, ...]  # the cells that a walker passed, with `None` for a portal's jump


class Walker(NamedTuple):
    cell: Cell
    gun: bool = False
    speed: int = 0
    way: Direction | None = None  # where it is heading, while its motion is paused


def list_gun_ends(board: Board) -> list[tuple[Cell, End]]:
    """Return every portal gun's end on the board, each with the cell of its surface."""
    pieces = board.pieces.items()
    return [(cell, end) for cell, each in pieces if type(each) is Surface for end in each.ends]


class Terrain:
    """Answers where walkers can stand and go on one board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.mouths = find_open_mouths(list_gun_ends(board), board.pieces)

    def is_free(self, cell: Cell) -> bool:
        piece = self._board.pieces.get(cell)
        return self._board.contains(cell) if piece is None else piece.is_walkable

    def supports(self, cell: Cell) -> bool:
        """Return whether a walker in this cell has something to stand on."""
        piece = self._board.pieces.get(cell)
        return (piece is not None and piece.is_platform) or not (
            self.is_free(add(cell, DOWN)) or self.find_portal_exit(cell, DOWN)
        )

    def find_portal_exit(self, cell: Cell, way: Direction) -> Mouth | None:
        """Return where a walker who goes that way comes out, if there is an open end there."""
        return self.mouths.get((add(cell, way), opposite(way))) if self.mouths else None

    def is_at_rest(self, walker: Walker) -> bool:
        return walker.way is None and self.supports(walker.cell)

    def is_on_exit(self, walker: Walker) -> bool:
        """Return whether the walker is standing on an exit."""
        return type(self._board.pieces.get(walker.cell)) is Exit and self.is_at_rest(walker)

    def can_step(self, walker: Walker) -> bool:
        at_top = walker.way == HANGING or (walker.way == UP and not walker.speed)
        return at_top or self.is_at_rest(walker)

    def find_step_fault(self, walker: Walker, way: Direction) -> str:
        """Return why the walker cannot step that way, or no text if it can."""
        if not self.can_step(walker):
            return "the walker is in mid-air"
        ahead = add(walker.cell, way)
        if self.is_free(ahead) or self.find_portal_exit(walker.cell, way):
            return ""
        if (piece := self._board.pieces.get(ahead)) is None:
            return "the chamber ends there"
        if not piece.climbable:
            return f"the {piece.noun} is in the way, and cannot be climbed"
        if self.is_free(add(ahead, UP)) and self.is_free(add(walker.cell, UP)):
            return ""
        return f"the {piece.noun} is in the way, with no room to climb it"

    def move_walker(self, walker: Walker, step: Direction | None = None) -> tuple[Walker, Trail]:
        """Return the walker after one tick's motion, and its trail. A portal ends the motion."""
        trail, speed, way = [walker.cell], walker.speed, walker.way
        if step:
            if mouth := self.find_portal_exit(walker.cell, step):
                return self.pass_through(walker, trail, step, mouth, 0)
            if not self.is_free(add(walker.cell, step)):
                trail.append(add(walker.cell, UP))
            trail.append(add(trail[-1], step))
        elif way and way not in (DOWN, HANGING):
            for _ in range(speed):
                if mouth := self.find_portal_exit(trail[-1], way):
                    return self.pass_through(walker, trail, way, mouth, speed)
                if not self.is_free(ahead := add(trail[-1], way)):
                    break
                trail.append(ahead)
            if way == UP:
                return Walker(trail[-1], walker.gun, 0, HANGING), tuple(trail)
            speed = 0
        return self._fall(walker, trail, speed)

    def _fall(self, walker: Walker, trail: list[Cell], speed: int) -> tuple[Walker, Trail]:
        while not self.supports(trail[-1]):
            if mouth := self.find_portal_exit(trail[-1], DOWN):
                return self.pass_through(walker, trail, DOWN, mouth, speed)
            trail.append(add(trail[-1], DOWN))
            speed = min(speed + 1, TOP_SPEED)
        return Walker(trail[-1], walker.gun), tuple(trail)

    def pass_through(
        self, walker: Walker, trail: list[Cell], way: Direction, mouth: Mouth, speed: int
    ) -> tuple[Walker, Trail]:
        """Return the walker as it comes out of this mouth, and its trail with the jump added."""
        surface, face = mouth
        front = add(surface, face)
        # One who walks out onto firm ground has no motion left to pause.
        landed = not speed and not face[2] and self.supports(front)
        after = Walker(front, walker.gun, speed, None if landed else face)
        return after, (*trail, add(trail[-1], way), None, surface, front)
