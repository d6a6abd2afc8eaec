"""Keeps the hint on an open board, whose steps are the reason, the cell and the piece."""

from collections.abc import Mapping, Sequence
from typing import Any

from beamwright.app.play.history import History
from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.level.writer import write_level
from beamwright.optics.geometry import Cell
from beamwright.scene.view import View
from beamwright.search.open_hints import OpenAdvice, OpenAdviser
from beamwright.search.settings import find_moves_to
from beamwright.words.open_hints import HintStep, write_hint_steps
from beamwright.worker import write_request
from beamwright.world.actions import Action, actions_text, parse_actions
from beamwright.world.state import Position

# Several frames, but once for a level, and far less than it takes to start the worker.
_WORK_IN_PAGE = 40_000


class OpenHinter:
    """Offers the board screen what `Hinter` does."""

    stand: Cell | None = None  # an open board has no walker

    def __init__(self, level: Level, history: History) -> None:
        self._level, self._history = level, history
        self._adviser = OpenAdviser(level)
        self._is_too_hard_for_page = False
        self._steps: list[HintStep] = []  # the one that is showing, and those still to come
        self.request: str | None = None

    @property
    def cell(self) -> Cell | None:
        return self._steps[0].marked_cell if self._steps else None

    @property
    def lit_cells(self) -> Sequence[Cell]:
        """The cells that the reason speaks of."""
        return self._steps[0].lit_cells if self._steps else ()

    @property
    def revealed_moves(self) -> tuple[Action, ...]:
        return parse_actions(self._steps[0].moves) if self._steps else ()

    @property
    def press(self) -> str | None:
        return next(map(str, self.revealed_moves), None)

    @property
    def has_more(self) -> bool:
        return len(self._steps) > 1

    def describe(self, view: View) -> str:
        return self._steps[0].texts[view.quarter] if self._steps else ""

    def ask(self) -> None:
        """Show the next step of the hint. If that takes a long search, leave a `request`."""
        state = self._history.state
        if self._steps:
            self._steps = self._steps[1:] or self._steps
        elif advice := self._advise_in_page(state):
            self._steps = write_hint_steps(advice, state)
        else:
            layout = {cell: state.board.pieces[cell] for cell in state.board.open_cells()}
            moves = actions_text(find_moves_to(self._level.opening, layout))
            self.request = write_request("open-hint", level=write_level(self._level), moves=moves)

    def take_result(self, result: Mapping[str, Any]) -> None:
        self.request = None
        self._steps = [
            HintStep(texts, list(map(tuple, lit)), marked and tuple(marked), moves)
            for texts, lit, marked, moves in result.get("steps", ())
        ] or write_hint_steps(OpenAdvice(), self._history.state)

    def drop(self) -> None:
        self._steps, self.request = [], None

    def follow_click(self, *, is_move: bool) -> None:
        self.drop()

    def follow_undo(self) -> None:
        self.drop()

    def _advise_in_page(self, state: Position) -> OpenAdvice | None:
        if self._is_too_hard_for_page:
            return None
        budget = Budget(_WORK_IN_PAGE)
        advice = budget.attempt(lambda: self._adviser.deduce_advice(state, budget))
        self._is_too_hard_for_page = budget.left < 0
        return advice
