"""Follows all the light on a board.

Rays wait in a queue, so light reaches each place first by the way with the fewest segments.
That makes the repeat check and the segment limit independent of the order of the pieces.
"""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.bounces import bounce
from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import SIDE_STEPS, Cell, Direction, add, opposite
from beamwright.optics.gravity import Field, Fields, fields_of
from beamwright.optics.light import Beam, Deflection, Light, Mouth
from beamwright.optics.optic import Optic, TraceableBoard, find_twins
from beamwright.optics.reflection import Outgoing

_STEPS_PER_PAYMENT = 512  # a huge trace pays as it goes, so that its budget can stop it

# A ray is a segment that has yet to be followed: its start, heading, colour, and number counted
# from the sender. After a bounce it starts behind the mirror, and the fifth entry is the cell that
# the light really came from.
_Ray = tuple[Cell, Direction, Color, int, Cell | None]
Mark = tuple[int, int, int, int, int, int, Cell | None]


class Survey(NamedTuple):
    """Lists a board's light sources, twin portals, mirror blocks and gravity fields.

    They do not move during a tick, so one survey serves all of the tick's traces.
    """

    sources: list[Cell]
    twins: dict[Cell, Cell]
    blocks: dict[Cell, Color]
    fields: Fields | None


def survey_board(board: TraceableBoard) -> Survey:
    sources, blocks, fields = [], {}, []
    far_reaching = {cell: each for cell, each in board.pieces.items() if each.acts_beyond_cell}
    for cell, optic in far_reaching.items():
        if type(optic).emit is not Optic.emit:
            sources.append(cell)
        if (color := optic.bounced_color) is not None:
            blocks[cell] = color
        if gravity := optic.gravity:
            fields.append(Field(cell, *gravity))
    twins = find_twins(far_reaching)
    return Survey(sources, twins, blocks, fields_of(tuple(fields)) if fields else None)


class Tracer:
    """Traces light. It can pause at a cell and be wound back, so that a solver can branch there."""

    def __init__(
        self,
        board: TraceableBoard,
        survey: Survey | None = None,
        mouths: Mapping[Mouth, Mouth] | None = None,
        stored: Sequence[tuple[Mouth, Color]] = (),
    ) -> None:
        """Prepare a trace of the board.

        `mouths` maps each open end of a portal gun to the other end. `stored` is the light kept
        from the last tick, each colour with the end that it comes out of.
        """
        self._size, self._pieces, self._most_segments = board.size, board.pieces, board.segments
        sources, self._twins, self._blocks, self._fields = survey or survey_board(board)
        self._mouths = mouths
        self.emerged: set[tuple[Mouth, Color]] = set()  # the light that came out of each mouth
        self._rays: list[_Ray] = [
            (cell, heading, color, 1, None)
            for cell in sources
            for heading, color in board.pieces[cell].emit()
        ]
        self._rays += [_make_ray_out_of(mouth, color, 1) for mouth, color in stored]
        self._followed = 0
        self._step_cost = 1 + (self._fields.crowding if self._fields else 0)
        self._paused_in: Cell | None = None
        # Each beam with the colour that its cell had before it, which is what `rewind` needs.
        self._beams: dict[Beam, Color] = {}
        self._colors: dict[Cell, Color] = {}
        self.light = Light(self._beams, self._colors, [], [], [], stored)

    @property
    def pending_colors(self) -> Color:
        """The primaries of the light that has yet to be followed."""
        color = BLACK
        for ray in self._rays[self._followed :]:
            color |= ray[2]
        return color

    def run(
        self,
        budget: Budget,
        undecided: Container[Cell] = (),
        stop: Callable[[], bool] | None = None,
    ) -> Cell | None:
        """Follow the light until it depends on a cell in `undecided`, and return that cell.

        Returns `None` once all the light has been followed. A long trace also calls `stop` now and
        then, and ends early if that returns true.
        """
        rays, beams, waits_for = self._rays, self._beams, None
        paid = self._followed + len(beams)
        while self._followed < len(rays):
            if (waits_for := self._follow(rays[self._followed], undecided)) is not None:
                break
            self._followed += 1
            self._paused_in = None
            if (unpaid := self._followed + len(beams) - paid) >= _STEPS_PER_PAYMENT:
                paid += unpaid
                budget.spend(unpaid * self._step_cost)
                if stop and stop():
                    break
        budget.spend((self._followed + len(beams) - paid) * self._step_cost)
        return waits_for

    def mark(self) -> Mark:
        """Return how far the trace has got, in a form that only `rewind` needs to understand."""
        beams, _, segments, cuts, deflections, _ = self.light
        counts = len(beams), len(self._rays), len(segments), len(cuts), len(deflections)
        return (*counts, self._followed, self._paused_in)

    def rewind(self, mark: Mark) -> None:
        """Undo everything that was traced since the mark was made."""
        beams, rays, segments, cuts, deflections, self._followed, self._paused_in = mark
        while len(self._beams) > beams:
            (cell, _, _), before = self._beams.popitem()
            if before:
                self._colors[cell] = before
            else:
                del self._colors[cell]
        light = self.light
        del self._rays[rays:], light.segments[segments:]
        del light.cuts[cuts:], light.deflections[deflections:]

    def _follow(self, ray: _Ray, undecided: Container[Cell]) -> Cell | None:  # noqa: C901 - the hot loop, where a call for each step would show
        start, heading, color, number, bounced_from = ray
        (width, depth, height), pieces = self._size, self._pieces
        beams, colors, fields, blocks = self._beams, self._colors, self._fields, self._blocks
        dx, dy, dz = heading
        side_steps = SIDE_STEPS.get(heading, ())
        x, y, z = cell = self._paused_in or start
        ends_short = False
        while True:
            x, y, z = ahead = (x + dx, y + dy, z + dz)
            if not (0 <= x < width and 0 <= y < depth and 0 <= z < height):
                cell = ahead
                break
            source = bounced_from if bounced_from and cell == start else None
            if (side_steps or ahead in blocks) and not source:
                sides = side_steps and (add(cell, side_steps[0]), add(cell, side_steps[1]))
                for side in sides:
                    if side in undecided:
                        self._paused_in = cell
                        return side
                if ends_short := self._is_obstructed((cell, heading, color), sides, number):
                    cell = ahead
                    break
            if ahead in undecided:
                self._paused_in = cell
                return ahead
            beam = (ahead, heading, color)
            if beam in beams:
                break
            bend = fields and fields.bend(source or cell, ahead, heading)
            cell = ahead
            beams[beam] = before = colors.get(cell, BLACK)
            colors[cell] = before | color
            piece = pieces.get(cell)
            way = heading
            if bend:
                way = bend.heading
                self.light.deflections.append(Deflection(bend.spheres, beam, way, color, True))
            if piece is not None and not piece.transparent:
                if self._mouths and (mouth := self._mouths.get((cell, opposite(heading)))):
                    self._send_through(cell, mouth, color, number)
                else:
                    self._send_on(cell, piece.redirect(way, color), number)
                break
            if bend:
                self._send_on(cell, ((way, color),), number)
                break
        if cell != start:
            self.light.segments.append(
                (start, cell, heading, color, bool(bounced_from), ends_short)
            )
        return None

    def _is_obstructed(self, beam: Beam, sides: tuple[Cell, ...], number: int) -> bool:
        """Return whether blocks end the beam as it leaves its cell, and send on any bounce."""
        cell, heading, color = beam
        pieces, blocks = self._pieces, self._blocks
        if sides:
            one, other = pieces.get(sides[0]), pieces.get(sides[1])
            pinched = one and other and one.opaque and other.opaque
            if pinched and not (sides[0] in blocks and sides[1] in blocks):
                return True
        if not blocks or not (bounced := bounce(blocks, cell, heading)):
            return False
        touched, enters, heading = bounced
        for block in touched:
            color &= blocks[block]
        self.light.deflections.append(Deflection(touched, beam, heading, color, False))
        if color and number < self._most_segments:
            self._rays.append((add(enters, opposite(heading)), heading, color, number + 1, cell))
        elif color and (enters, heading, color) not in self._beams:
            self.light.cuts.append(touched[0])
        return True

    def _send_on(self, cell: Cell, beams: Outgoing, number: int) -> None:
        if number < self._most_segments:
            start = self._twins.get(cell, cell)
            for heading, color in beams:
                self._rays.append((start, heading, color, number + 1, None))
        elif beams:
            self.light.cuts.append(cell)

    def _send_through(self, cell: Cell, mouth: Mouth, color: Color, number: int) -> None:
        if number < self._most_segments:
            self.emerged.add((mouth, color))
            self._rays.append(_make_ray_out_of(mouth, color, number + 1))
        else:
            self.light.cuts.append(cell)


def _make_ray_out_of(mouth: Mouth, color: Color, number: int) -> _Ray:
    """Return a ray that leaves a mouth as if from the cell in front, so that no field bends it."""
    surface, face = mouth
    return surface, face, color, number, add(surface, face)


def trace(board: TraceableBoard) -> Light:
    tracer = Tracer(board)
    tracer.run(Budget())
    return tracer.light
