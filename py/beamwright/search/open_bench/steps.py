"""Works out where light goes from one cell to the next, past the board's fixed optics."""

from typing import NamedTuple

from beamwright.optics.bounces import bounce
from beamwright.optics.colors import Color
from beamwright.optics.geometry import SIDE_STEPS, Cell, Direction, add
from beamwright.optics.tracer import survey_board
from beamwright.search.open_bench.options import Options


class Arrival(NamedTuple):
    """Holds a beam as the piece in its cell meets it, which is after any bounce or bend."""

    cell: Cell
    heading: Direction
    color: Color
    gap: tuple[int, ...]  # the vacant cells that would pinch it off if each held a blocker


class Stepper:
    """Takes the steps that the tracer would take, whatever the vacant cells come to hold."""

    def __init__(self, options: Options) -> None:
        self._options, self._board = options, options.board
        self.sources, self._twins, self._blocks, self._fields = survey_board(options.board)
        self.bounces_light, self.bends_light = bool(self._blocks), self._fields is not None

    def step_from(self, cell: Cell, heading: Direction, color: Color) -> Arrival | None:
        """Return where the light that a cell sends out arrives, or `None` if it is lost."""
        cell = self._twins.get(cell, cell)
        ahead = add(cell, heading)
        if not self._board.contains(ahead):
            return None
        gap = self._find_gap(cell, heading) if heading in SIDE_STEPS else ()
        if gap is None:
            return None
        if self._blocks and (bounced := bounce(self._blocks, cell, heading)):
            touched, ahead, heading = bounced
            for block in touched:
                color &= self._blocks[block]
        if self._fields and (bend := self._fields.bend(cell, ahead, heading)):
            heading = bend.heading
        return Arrival(ahead, heading, color, gap) if color else None

    def _find_gap(self, cell: Cell, heading: Direction) -> tuple[int, ...] | None:
        """Return the cells that could pinch a diagonal step, or `None` if it is always pinched."""
        options, gap = self._options, []
        sides = [add(cell, step) for step in SIDE_STEPS[heading]]
        for side in sides:
            number, piece = options.number_of(side), self._board.pieces.get(side)
            if options.at[number] & options.opaque:
                gap.append(number)
            elif not (piece and piece.opaque):
                return ()
        return tuple(gap) if gap or all(side in self._blocks for side in sides) else None
