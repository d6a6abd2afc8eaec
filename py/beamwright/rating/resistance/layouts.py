"""Lets the simulated players try a level in which the order of moves does not matter.

There a position is only a layout, so it is quicker to set the pieces than to play the moves.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.rating.resistance.light_trial import (
    WORK_PER_ATTEMPT,
    LightPuzzle,
    LightTrial,
    is_empty_spot,
)
from beamwright.rating.resistance.trial import Attempt, Trial
from beamwright.world.settling import Outcome
from beamwright.world.state import Position
from beamwright.world.tray import Tray, is_in_stock, update_tray

_Layout = Mapping[Cell, Piece]  # the pieces that differ from the opening's


def start_layout_trial(opening: Position, budget: Budget) -> Trial:
    return _Layouts(opening, budget).get_trial({}, opening.tray)


class _Layouts(LightPuzzle):
    """Makes the trials of one level, and settles each layout only once."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        super().__init__(opening, budget)
        # Light passes through an empty spot, and a board settles faster without them.
        spots = (cell for cell, piece in opening.board.pieces.items() if is_empty_spot(piece))
        self._board = opening.board.without(*spots)
        self._trials: dict[Hashable, _LayoutTrial] = {}

    def get_trial(self, layout: _Layout, tray: Tray) -> Trial:
        self.budget.spend(WORK_PER_ATTEMPT + len(self.cells) // 8)
        if (trial := self._trials.get(key := frozenset(layout.items()))) is None:
            board = self._board.with_pieces(layout)
            outcome = self.opening.rules.settle_board(board, self.budget, ())
            trial = self._trials[key] = _LayoutTrial(self, outcome, tray, layout)
        return trial


class _LayoutTrial(LightTrial):
    def __init__(self, layouts: _Layouts, outcome: Outcome, tray: Tray, layout: _Layout) -> None:
        super().__init__(layouts, outcome, tray)
        self._layouts, self._layout = layouts, layout

    def get_piece(self, cell: Cell) -> Piece:
        return self._layout.get(cell) or self._layouts.opening.board.pieces[cell]

    def list_clicks(self, cell: Cell) -> Sequence[Attempt]:
        piece = self.get_piece(cell)
        results = (each for each in piece.changes().values() if is_in_stock(self.tray, piece, each))
        return [partial(self._set_pieces, {cell: each}) for each in results]

    def list_changes(self, cell: Cell) -> Sequence[Attempt]:
        return [partial(self._set_pieces, {cell: each.piece}) for each in self._find_settings(cell)]

    def list_carries(self, cell: Cell) -> Sequence[Attempt]:
        empty = self.get_piece(cell)
        return [
            partial(self._set_pieces, {source: empty, cell: self.get_piece(source)})
            for source in self._find_sources(cell)
        ]

    def _set_pieces(self, pieces: _Layout) -> Trial:
        layout, tray = {**self._layout, **pieces}, self.tray
        for cell, piece in pieces.items():
            tray = update_tray(tray, self.get_piece(cell), piece)
            if piece == self._layouts.opening.board.pieces[cell]:
                del layout[cell]
        return self._layouts.get_trial(layout, tray)
