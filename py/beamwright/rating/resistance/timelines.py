"""Lets the simulated players try a level in which the order of moves matters, tick by tick."""

from collections.abc import Collection, Hashable, Sequence
from functools import partial
from math import lcm

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell, cell_text
from beamwright.rating.resistance.light_trial import WORK_PER_ATTEMPT, LightPuzzle, LightTrial
from beamwright.rating.resistance.trial import TICKS_WATCHED, Attempt, Trial
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import (
    Position,
    State,
    apply_action,
    find_scheduled,
    legal_moves_at,
    settle,
)
from beamwright.world.tray import RefusedError


def start_timeline_trial(opening: Position, budget: Budget) -> Trial:
    return _Timelines(opening, budget).get_trial(opening)


class _Timelines(LightPuzzle):
    """Makes the trials of one level, and settles each position only once."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        super().__init__(opening, budget)
        scheduled = find_scheduled(opening.board.pieces).values()
        self.is_timed = bool(scheduled)
        self._period = lcm(*(len(piece.schedule) for piece in scheduled))
        self._trials: dict[Hashable, _TimelineTrial] = {}

    def get_trial(self, position: Position) -> "_TimelineTrial":
        first, pieces = self.opening.board.pieces, position.board.pieces
        self.budget.spend(len(pieces))
        key = (
            tuple([(c, p) for c, p in pieces.items() if p is not first[c] and p != first[c]]),
            frozenset(entry for entry in position.tray.items() if entry[1]),
            position.tick % self._period,
        )
        if (trial := self._trials.get(key)) is None:
            trial = self._trials[key] = _TimelineTrial(self, settle(position, self.budget))
        return trial


class _TimelineTrial(LightTrial):
    looks_before_reset = 40

    def __init__(self, timelines: _Timelines, state: State) -> None:
        super().__init__(timelines, state.outcome, state.tray)
        self._timelines, self._state = timelines, state
        self._after: dict[Action, _TimelineTrial] = {}
        self.is_timed = timelines.is_timed

    def list_clicks(self, cell: Cell) -> Sequence[Attempt]:
        return [partial(self._play, [move]) for move in legal_moves_at(self._state, cell)]

    def list_changes(self, cell: Cell) -> Sequence[Attempt]:
        return [
            partial(self._play, [Action(*change, cell) for change in setting.changes])
            for setting in self._find_settings(cell)
        ]

    def list_carries(self, cell: Cell) -> Sequence[Attempt]:
        moves = (Action("move", cell_text(cell), source) for source in self._find_sources(cell))
        return [partial(self._play, [move]) for move in moves]

    def wait(self) -> Trial:
        return self._play([WAIT])

    def _list_lit_cells(self) -> Collection[Cell]:
        """Return the lit cells. On an open board, those that are about to be lit count too."""
        trials = [self]
        for _ in range(TICKS_WATCHED if self.is_timed and self._state.board.is_open else 0):
            trials.append(trials[-1]._step(WAIT))
        return dict.fromkeys(cell for each in trials for cell in each._outcome.light.colors)

    def _play(self, actions: Sequence[Action]) -> Trial:
        trial = self
        for action in actions:
            try:
                trial = trial._step(action)
            except RefusedError:  # a schedule has changed the piece on the way
                break
            if trial.is_cleared:
                break
        return trial

    def _step(self, action: Action) -> "_TimelineTrial":
        budget = self._timelines.budget
        budget.spend(WORK_PER_ATTEMPT // 2)
        if action not in self._after:
            position = apply_action(self._state, action, budget)
            self._after[action] = self._timelines.get_trial(position)
        return self._after[action]
