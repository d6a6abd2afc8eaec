"""Keeps the hint on one board. It is found in the page if that is quick, else by the worker."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from beamwright.app.play.history import History
from beamwright.app.work.limits import MOST_WORK, step_within_limits
from beamwright.budget import Budget, BudgetSpentError
from beamwright.level.model import Level
from beamwright.level.writer import write_level
from beamwright.optics.geometry import Cell
from beamwright.scene.view import View
from beamwright.search.hints import Advice, search_for_hint
from beamwright.words.advice import describe_advice
from beamwright.worker import write_request
from beamwright.world.actions import Action, parse_actions
from beamwright.world.state import Position, State, find_scheduled

_WORK_IN_PAGE = 1000  # about half a frame, which leaves the rest for the panels
_WORK_ON_PLAN = MOST_WORK  # for following the last advice, which saves a new search
_NOT_FOUND = Advice(nearest=False)


class Hinter:
    def __init__(self, level: Level, history: History) -> None:
        self._level, self._history = level, history
        # The last advice, and the states on its way as far as they have been needed. A player
        # who keeps to it needs no search.
        self._plan: tuple[Advice, list[State]] | None = None
        self.request: str | None = None  # for the worker, while a hint is being searched for
        self.advice: Advice | None = None
        self.stand: Cell | None = None  # where the walker is to go first

    @property
    def cell(self) -> Cell | None:
        move = self.advice and self.advice.move
        return move.cell if move else self.stand

    @property
    def press(self) -> str | None:
        """What the player should press next, which is `undo` or the text of an action."""
        if self.advice and self.advice.undo:
            return "undo"
        return str(self.advice.moves[0]) if self.advice and self.advice.moves else None

    @property
    def revealed_moves(self) -> tuple[Action, ...]:
        """The moves on one piece that the hint shows in full, and that can be made now."""
        moves = self.advice.moves[:1] if self.advice else ()
        return moves if moves and moves[0].is_move else ()

    def describe(self, view: View) -> str:
        """Return the words of the hint that is showing, or nothing if none is."""
        return describe_advice(self.advice) if self.advice else ""

    def ask(self) -> Advice | None:
        """Return the advice if it can be had at once. If not, leave a `request` for the worker."""
        self.drop()
        state, budget = self._history.state, Budget(_WORK_IN_PAGE)
        try:
            if rest := self._find_rest_of_plan():
                return self._begin_plan(rest, rest.find_walker_target(state, Budget(_WORK_ON_PLAN)))
            advice = search_for_hint(self._level, state, _leave_to_worker, budget)
            return self._begin_plan(advice, advice.find_walker_target(state, budget))
        except BudgetSpentError:
            level, clicks = write_level(self._level), self._history.clicks
            self.request = write_request("hint", level=level, clicks=clicks)
            return None

    def take_result(self, result: Mapping[str, Any]) -> Advice:
        """Show the worker's answer to the request, and return it as advice."""
        if not result:
            return self._begin_plan(_NOT_FOUND, None)
        advice = Advice(parse_actions(result["moves"]), result["undo"], result["nearest"])
        return self._begin_plan(advice, result["stand"] and tuple(result["stand"]))

    def drop(self) -> None:
        """Hide the advice, and cancel any search."""
        self.request = self.advice = self.stand = None

    def follow_click(self, *, is_move: bool) -> None:
        """Drop the advice, unless the click was a wait or a walk that keeps to it."""
        shown, stand = self.advice is not None, self.stand
        self.drop()
        if shown and not is_move and (advice := self._find_rest_of_plan()):
            self._show(advice, stand)

    def follow_undo(self) -> None:
        advice = self.advice
        self.drop()
        if advice and advice.undo > 1:
            self.advice = advice._replace(undo=advice.undo - 1)

    def _begin_plan(self, advice: Advice, stand: Cell | None) -> Advice:
        states = [self._history.state]
        try:
            states += [step_within_limits(states[0], action) for action in advice.moves[:1]]
        except BudgetSpentError:  # a search does not know the page's limits
            advice = _NOT_FOUND
        self._plan, self.request = (advice, states), None
        self._show(advice, stand)
        return advice

    def _show(self, advice: Advice, stand: Cell | None) -> None:
        self.advice, self.stand = advice, stand if advice.free_actions else None

    def _find_rest_of_plan(self) -> Advice | None:
        """Return what is left of the last advice, if the player is still on its way."""
        (advice, states), present = self._plan or (Advice(), []), self._history.state
        budget = Budget(_WORK_ON_PLAN)
        with suppress(BudgetSpentError):
            for action in advice.moves[len(states) - 1 : -1]:
                last = states[-1]
                # A plan wastes no tick, so the player cannot be further along it than this.
                if last.tick > present.tick or last.moves + action.is_move > present.moves:
                    break
                budget.spend(len(present.board.pieces))
                states.append(step_within_limits(last, action, budget))
        done = [n for n, s in enumerate(states[: len(advice.moves)]) if _are_alike(s, present)]
        return advice._replace(moves=advice.moves[done[-1] :]) if done else None


def _leave_to_worker(_: int) -> Position | None:
    """Stand in for the game's past, which takes too long to search here."""
    raise BudgetSpentError


def _are_alike(one: State, other: State) -> bool:
    return (
        (one.walkers, one.active, one.tray) == (other.walkers, other.active, other.tray)
        and one.board.pieces == other.board.pieces
        and (one.tick == other.tick or not find_scheduled(one.board.pieces))
    )
