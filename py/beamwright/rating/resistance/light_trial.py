"""Defines what a simulated player sees of a level that has no walkers."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces import Spot
from beamwright.pieces.piece import Piece
from beamwright.rating.resistance.trial import Trial
from beamwright.search.settings import (
    Setting,
    Settings,
    count_stock,
    is_empty_holder,
    list_settings,
)
from beamwright.world.settling import Outcome
from beamwright.world.state import Position
from beamwright.world.tray import Tray, is_in_stock

WORK_PER_ATTEMPT = 32
_BYTES_PER_TRIAL, _BYTES_PER_PIECE, _BYTES_PER_BEAM = 2000, 80, 250
_EMPTY_SPOT = Spot()


class LightPuzzle:
    """Holds what is the same in all of a level's trials."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self.opening, self.budget = opening, budget
        self.items = tuple(count_stock(opening))
        self.cells = dict.fromkeys(Settings(opening, budget).cells)  # those that can be changed
        self.unlit_cells = [c for c in self.cells if opening.board.pieces[c].matters_when_unlit]


class LightTrial(Trial):
    """Stands for a settled board. On an open board, pieces are put only on the light."""

    def __init__(self, puzzle: LightPuzzle, outcome: Outcome, tray: Tray) -> None:
        self._puzzle, self._outcome, self.tray = puzzle, outcome, tray
        self.is_cleared = outcome.cleared
        self.receivers_right = sum(reading.met for reading in outcome.goals)
        pieces, beams = len(outcome.board.pieces), len(outcome.light.beams)
        puzzle.budget.hold(_BYTES_PER_TRIAL + _BYTES_PER_PIECE * pieces + _BYTES_PER_BEAM * beams)

    def get_piece(self, cell: Cell) -> Piece:
        return self._outcome.board.pieces.get(cell, _EMPTY_SPOT)

    def rate_promise(self) -> int:
        lit = self._outcome.light.colors
        points = 2 * self.receivers_right + sum(cell in lit for cell in self._outcome.readings)
        if self._outcome.board.is_open:
            # A longer beam is no progress here, and a piece that gains nothing is better saved.
            return 2 * points + sum(self.tray.values())
        return points + len(self.reached_cells)

    @cached_property
    def cells(self) -> Sequence[Cell]:
        cells, lit, board = self._puzzle.cells, self._list_lit_cells(), self._outcome.board
        taken = {cell for cell, piece in board.pieces.items() if not is_empty_spot(piece)}
        return [cell for cell in cells if cell in lit or cell in taken]

    @cached_property
    def reached_cells(self) -> Sequence[Cell]:
        cells, unlit = self._puzzle.cells, self._puzzle.unlit_cells
        lit = [cell for cell in self._list_lit_cells() if cell in cells]
        return list(dict.fromkeys(unlit + lit)) if unlit else lit

    @cached_property
    def filled_cells(self) -> Sequence[Cell]:
        pieces = self._outcome.board.pieces
        return [cell for cell in self._puzzle.cells if cell in pieces and pieces[cell].item]

    def _list_lit_cells(self) -> Collection[Cell]:
        return self._outcome.light.colors

    def _find_settings(self, cell: Cell) -> Iterator[Setting]:
        """Yield the other things that the tray allows a piece to become."""
        piece = self.get_piece(cell)
        for setting in list_settings(piece, self._puzzle.items)[1:]:
            is_idle = is_empty_holder(piece) and is_empty_holder(setting.piece)
            if is_in_stock(self.tray, piece, setting.piece) and not is_idle:
                yield setting

    def _find_sources(self, cell: Cell) -> Sequence[Cell]:
        """Return the cells from which a piece can be carried to this one."""
        if not is_empty_spot(self.get_piece(cell)):
            return ()
        return [each for each in self.filled_cells if type(self.get_piece(each)) is Spot]


def is_empty_spot(piece: Piece) -> bool:
    return type(piece) is Spot and piece.content is None
