"""Finds a hint on an open board: by deduction where that goes far enough, and else by search."""

from typing import NamedTuple

from beamwright import deduction
from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import Spot
from beamwright.search.hints import SEARCH_WORK, find_hint, make_past
from beamwright.search.settings import find_moves_to
from beamwright.world.actions import Action
from beamwright.world.state import Position

_LOOK_AHEAD = 2
_DEDUCTION_SHARE = 0.5  # of the work, which leaves the rest for a search


class OpenAdvice(NamedTuple):
    moves: tuple[Action, ...] = ()  # all on one cell; none if no way to a clear was found
    reason: deduction.Hint | None = None  # none if only a search says so

    @property
    def cell(self) -> Cell | None:
        return self.moves[0].cell if self.moves else None


class OpenAdviser:
    """Advises on one level. It keeps the level's chain of deductions, which serves every hint."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self._chain: deduction.Chain | None = None

    def deduce_advice(self, present: Position, budget: Budget) -> OpenAdvice | None:
        """Return advice with a reason, if the deductions have one for this position."""
        if self._chain is None:
            self._chain = deduction.deduce(self.level.opening, budget, look_ahead=_LOOK_AHEAD)
        hint = deduction.find_hint(self._chain, present.board.pieces, budget)
        if hint is None:
            return None
        item, held = hint.piece and hint.piece.item, present.board.pieces[hint.cell].item
        if hint.is_misplaced and item != held:
            return OpenAdvice(find_moves_to(present, {hint.cell: Spot()}), hint)
        if hint.piece and item and (item == held or present.tray.get(item)):
            return OpenAdvice(find_moves_to(present, {hint.cell: hint.piece}), hint)
        return None

    def advise(self, present: Position, budget: Budget, share: float = 1) -> OpenAdvice:
        """Return the best advice that this share of the usual work can find."""
        work = share * SEARCH_WORK
        advice = budget.attempt(
            lambda: self.deduce_advice(present, budget), work * _DEDUCTION_SHARE
        )
        if advice:
            return advice
        self._chain = self._chain or deduction.Chain()  # so that no later hint runs out again
        return OpenAdvice(
            find_hint(self.level, present, make_past([present]), budget, work).first_run
        )
