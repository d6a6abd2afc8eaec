"""Follows all the light on a board.

Rays wait in a queue, so light reaches each place first by the way with the fewest segments.
That makes the repeat check and the segment limit independent of the order of the pieces.
"""

from collections.abc import Collection, Container, Mapping
from typing import NamedTuple

from beamwright.optics.board import Board
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import SIDE_STEPS, Cell, Direction, add

# Plain tuples, since the solver and the generator make millions of them.
Beam = tuple[Cell, Direction, Color]  # as it arrives in the cell
Segment = tuple[Cell, Cell, Direction, Color]  # start, end (off the board if it left), ...
_Ray = tuple[Cell, Direction, Color, int]  # a segment to follow, and its number from the sender
Mark = tuple[int, int, int, int, int, Cell | None]


class Light(NamedTuple):
    beams: Collection[Beam]
    colors: Mapping[Cell, Color]  # the union of what arrives in each lit cell
    segments: list[Segment]
    cuts: list[Cell]  # pieces that the segment limit kept from sending light on


class Tracer:
    """A trace that can pause at a cell and be wound back, so that the solver can share it."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._twins = board.twins()
        self._rays: list[_Ray] = [
            (cell, heading, color, 1)
            for cell, piece in board.pieces.items()
            for heading, color in piece.emit()
        ]
        self._followed = 0
        self._paused_in: Cell | None = None
        # Each beam with the colour that its cell had before it, which is what `rewind` needs.
        self._beams: dict[Beam, Color] = {}
        self._colors: dict[Cell, Color] = {}
        self.light = Light(self._beams, self._colors, [], [])

    def run(self, undecided: Container[Cell] = ()) -> Cell | None:
        """Follow the light to its end, or until it depends on an undecided cell: return that."""
        while self._followed < len(self._rays):
            if (waits_for := self._follow(self._rays[self._followed], undecided)) is not None:
                return waits_for
            self._followed += 1
            self._paused_in = None
        return None

    def mark(self) -> Mark:
        counts = len(self._beams), len(self._rays), len(self.light.segments), len(self.light.cuts)
        return (*counts, self._followed, self._paused_in)

    def rewind(self, mark: Mark) -> None:
        beams, rays, segments, cuts, self._followed, self._paused_in = mark
        while len(self._beams) > beams:
            (cell, _, _), before = self._beams.popitem()
            if before:
                self._colors[cell] = before
            else:
                del self._colors[cell]
        del self._rays[rays:], self.light.segments[segments:], self.light.cuts[cuts:]

    def _follow(self, ray: _Ray, undecided: Container[Cell]) -> Cell | None:
        start, heading, color, number = ray
        (width, depth, height), pieces, _ = self._board
        beams, colors = self._beams, self._colors
        dx, dy, dz = heading
        side_steps = SIDE_STEPS.get(heading)
        x, y, z = cell = self._paused_in or start
        while True:
            x, y, z = ahead = (x + dx, y + dy, z + dz)
            if not (0 <= x < width and 0 <= y < depth and 0 <= z < height):
                cell = ahead
                break
            if side_steps:
                sides = [add(cell, step) for step in side_steps]
                if waits_for := [side for side in sides if side in undecided]:
                    self._paused_in = cell
                    return waits_for[0]
                if all(side in pieces and pieces[side].opaque for side in sides):
                    break
            if ahead in undecided:
                self._paused_in = cell
                return ahead
            beam = (ahead, heading, color)
            if beam in beams:
                break
            cell = ahead
            beams[beam] = before = colors.get(cell, BLACK)
            colors[cell] = before | color
            piece = pieces.get(cell)
            if piece is not None and not piece.transparent:
                self._send_on(cell, piece.redirect(heading, color), number)
                break
        if cell != start:
            self.light.segments.append((start, cell, heading, color))
        return None

    def _send_on(self, cell: Cell, beams: Collection[tuple[Direction, Color]], number: int) -> None:
        if number < self._board.segments:
            start = self._twins.get(cell, cell)
            for heading, color in beams:
                self._rays.append((start, heading, color, number + 1))
        elif beams:
            self.light.cuts.append(cell)


def trace(board: Board) -> Light:
    tracer = Tracer(board)
    tracer.run()
    return tracer.light
