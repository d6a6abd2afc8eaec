"""Lets the simulated players try a level that has no walkers."""

from collections.abc import Hashable, Sequence
from functools import partial
from math import lcm

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell, cell_text
from beamwright.pieces import Holder, Spot
from beamwright.pieces.piece import Piece
from beamwright.rating.resistance.trial import Attempt, Trial
from beamwright.search.settings import Settings, count_stock, list_settings
from beamwright.search.solver import order_matters
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import (
    Position,
    State,
    apply_action,
    find_scheduled,
    legal_moves_at,
    settle,
)
from beamwright.world.tray import RefusedError, is_in_stock

_LOOKS_BEFORE_RESET = 40
_WORK_PER_ATTEMPT = 16
_BYTES_PER_TRIAL, _BYTES_PER_PIECE, _BYTES_PER_BEAM = 2000, 80, 250


def start_light_trial(opening: Position, budget: Budget) -> Trial:
    return _Trials(opening, budget).get_trial(opening)


class _Trials:
    """Makes the trials of one level, and settles each position only once."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._budget, self._first_pieces = budget, opening.board.pieces
        self.items = tuple(count_stock(opening))
        self.cells = dict.fromkeys(Settings(opening, budget).cells)
        self.unlit_cells = [c for c in self.cells if self._first_pieces[c].matters_when_unlit]
        self.order_matters = order_matters(opening.board)
        scheduled = find_scheduled(self._first_pieces).values()
        self.is_timed = bool(scheduled)
        self._period = lcm(*(len(piece.schedule) for piece in scheduled))
        self._kind = _OpenTrial if opening.board.is_open else _LightTrial
        self._trials: dict[Hashable, _LightTrial] = {}
        self._results: dict[tuple[_LightTrial, tuple[Action, ...]], _LightTrial] = {}

    def get_trial(self, position: Position) -> "_LightTrial":
        first, pieces = self._first_pieces, position.board.pieces
        key = (
            tuple([(c, p) for c, p in pieces.items() if p is not first[c] and p != first[c]]),
            frozenset(entry for entry in position.tray.items() if entry[1]),
            position.tick % self._period,
        )
        if (trial := self._trials.get(key)) is None:
            state = settle(position, self._budget)
            trial = self._trials[key] = self._kind(self, state)
            light_bytes = _BYTES_PER_BEAM * len(state.outcome.light.beams)
            self._budget.hold(_BYTES_PER_TRIAL + _BYTES_PER_PIECE * len(pieces) + light_bytes)
        return trial

    def play(self, trial: "_LightTrial", actions: tuple[Action, ...]) -> "_LightTrial":
        self._budget.spend(_WORK_PER_ATTEMPT + len(self.cells) // 8)
        if (result := self._results.get((trial, actions))) is None:
            result = self._results[trial, actions] = self.get_trial(self._apply(trial, actions))
        return result

    def _apply(self, trial: "_LightTrial", actions: tuple[Action, ...]) -> Position:
        position: Position = trial.state
        for action in actions:
            self._budget.spend(len(position.board.pieces))
            try:
                position = apply_action(position, action, self._budget)
            except RefusedError:  # a schedule has changed the piece on the way
                break
            if self.order_matters:
                position = (passed := self.get_trial(position)).state
                if passed.is_cleared:
                    break
        return position


class _LightTrial(Trial):
    def __init__(self, trials: _Trials, state: State) -> None:
        self._trials, self.state = trials, state
        self.is_cleared = state.outcome.cleared
        self.receivers_right = sum(reading.met for reading in state.outcome.goals)
        self.is_timed = trials.is_timed
        self.looks_before_reset = _LOOKS_BEFORE_RESET if trials.order_matters else None

    def rate_promise(self) -> int:
        return self._rate_receivers() + len(self.list_reached_cells())

    def list_cells(self) -> Sequence[Cell]:
        return list(self._trials.cells)

    def list_reached_cells(self) -> Sequence[Cell]:
        cells, unlit = self._trials.cells, self._trials.unlit_cells
        lit = [cell for cell in self.state.outcome.light.colors if cell in cells]
        return list(dict.fromkeys(unlit + lit)) if unlit else lit

    def list_filled_cells(self) -> Sequence[Cell]:
        pieces = self.state.board.pieces
        return [cell for cell in self._trials.cells if pieces[cell].item]

    def list_clicks(self, cell: Cell) -> Sequence[Attempt]:
        return [self._make_attempt(move) for move in legal_moves_at(self.state, cell)]

    def list_changes(self, cell: Cell) -> Sequence[Attempt]:
        piece = self.state.outcome.board.pieces[cell]
        return [
            self._make_attempt(*[Action(*change, cell) for change in setting.changes])
            for setting in list_settings(piece, self._trials.items)[1:]
            if is_in_stock(self.state.tray, piece, setting.piece)
            and not (_is_empty_holder(piece) and _is_empty_holder(setting.piece))
        ]

    def wait(self) -> Trial:
        return self._trials.play(self, (WAIT,))

    def _make_attempt(self, *actions: Action) -> Attempt:
        return partial(self._trials.play, self, actions)

    def _rate_receivers(self) -> int:
        """Return two points for each receiver that is right, and one for each that has light."""
        outcome = self.state.outcome
        lit = sum(cell in outcome.light.colors for cell in outcome.readings)
        return 2 * self.receivers_right + lit


class _OpenTrial(_LightTrial):
    """Puts pieces only on the light, as anybody would, and is loath to use one up for nothing."""

    def rate_promise(self) -> int:
        return 2 * self._rate_receivers() - self.state.moves

    def list_cells(self) -> Sequence[Cell]:
        pieces, lit = self.state.board.pieces, self.state.outcome.light.colors
        return [c for c in self._trials.cells if c in lit or not _is_empty_spot(pieces[c])]

    def list_carries(self, cell: Cell) -> Sequence[Attempt]:
        pieces = self.state.board.pieces
        if not _is_empty_spot(pieces[cell]):
            return ()
        sources = [each for each in self.list_filled_cells() if isinstance(pieces[each], Spot)]
        return [self._make_attempt(Action("move", cell_text(cell), each)) for each in sources]


def _is_empty_holder(piece: Piece) -> bool:
    return isinstance(piece, Holder) and piece.mirror is None


def _is_empty_spot(piece: Piece) -> bool:
    return type(piece) is Spot and piece.content is None
