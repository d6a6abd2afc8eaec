"""Keeps the hint on one board, and tells a little more of it with each press.

In Classic the steps are a marked cell, the reason and the move. In Enigma they are a nudge, the
marked piece and the move. The way to a clear is found in the page if that is quick, and otherwise
by the worker.
"""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from beamwright.app.play.footprints import count_steps_to_footprints
from beamwright.app.play.history import History
from beamwright.app.play.plan import Plan
from beamwright.app.work.limits import MOST_WORK
from beamwright.budget import Budget, BudgetSpentError
from beamwright.level.model import Level
from beamwright.level.writer import write_level
from beamwright.optics.geometry import Cell
from beamwright.scene.view import View, is_classic
from beamwright.search.hints import Advice, search_for_hint
from beamwright.words import advice as wording
from beamwright.worker import write_request
from beamwright.world.actions import Action, parse_actions
from beamwright.world.state import Position, find_scheduled, legal_moves_at

_WORK_IN_PAGE = 1000  # about half a frame, which leaves the rest for the panels


class _Hint(NamedTuple):
    """Holds all that one step of a hint shows."""

    step: Literal["none", "nudge", "mark", "reason", "move", "undo"]
    describe: Callable[[View], str]
    piece: Cell | None = None  # the cell of the next move
    footprints: Cell | None = None
    press: str | None = None
    moves: tuple[Action, ...] = ()


_NO_HINT = _Hint("none", lambda _: "")
_NOT_FOUND = _Hint("none", lambda _: wording.NOT_FOUND)


class Hinter:
    lit_cells: tuple[Cell, ...] = ()  # only an open board's hints light any

    def __init__(self, level: Level, history: History) -> None:
        self._level, self._history = level, history
        # An author who has written a nudge wants it shown, whatever pieces the board has.
        opening = level.opening
        self._is_classic = not (level.nudge or opening.walkers) and is_classic(opening.board)
        self._is_nudge_due = not self._is_classic
        self._plan = Plan(Advice(), history.state)
        self._shown = _NO_HINT
        self._shown_before_search = _NO_HINT
        self._undos_left = 0
        self.request: str | None = None  # for the worker, while a hint is being searched for

    @property
    def cell(self) -> Cell | None:
        """The marked cell: that of the next move or, if only walking is left, the footprints."""
        return self._shown.piece or self._shown.footprints

    @property
    def stand(self) -> Cell | None:
        """The cell with the footprints. A tap on it walks there, and keeps to the plan."""
        return self._shown.footprints

    @property
    def press(self) -> str | None:
        """The button to highlight, which is `undo` or the text of an action."""
        return self._shown.press

    @property
    def revealed_moves(self) -> tuple[Action, ...]:
        """The moves on one piece that the hint shows in full, and that can be made now."""
        return self._shown.moves

    @property
    def has_more(self) -> bool:
        """Whether a hint is showing of which another press would tell more."""
        return self._shown.step in ("nudge", "mark", "reason")

    def describe(self, view: View) -> str:
        """Return the words of the hint that is showing, or nothing if none is."""
        return self._shown.describe(view)

    def ask(self) -> None:
        """Show the next step of the hint. If that takes a long search, leave a `request`."""
        before, state = self._shown, self._history.state
        self.drop()
        if self._is_nudge_due and self._level.nudge:
            self._is_nudge_due, self._shown = False, _Hint("nudge", lambda _: self._level.nudge)
            return
        try:
            if not self._plan.advance_to(state):
                budget = Budget(_WORK_IN_PAGE)
                self._plan = Plan(search_for_hint(self._level, state, _give_up, budget), state)
        except BudgetSpentError:
            level, clicks = write_level(self._level), self._history.clicks
            self.request = write_request("hint", level=level, clicks=clicks)
            self._shown_before_search = before
        else:
            self._shown = self._make_next_step(before)

    def take_result(self, result: Mapping[str, Any]) -> None:
        """Show the step that was asked for, now that the worker has answered the request."""
        advice = Advice()
        if result:
            advice = Advice(parse_actions(result["moves"]), result["undo"], result["nearest"])
        self._plan, self.request = Plan(advice, self._history.state), None
        self._shown = self._make_next_step(self._shown_before_search)

    def drop(self) -> None:
        """Hide the hint, and cancel any search."""
        self._shown, self.request = _NO_HINT, None

    def follow_click(self, *, is_move: bool) -> None:
        """Bring the hint up to date after a click, or drop it if it is done with or untrue."""
        shown, state = self._shown, self._history.state
        self.drop()
        if state.outcome.cleared:
            return
        if shown.step == "move" and self._plan.advance_to(state):
            # A move that the player has not asked about is never revealed.
            if not is_move or (shown.moves and self._plan.rest.moves[0].cell == shown.piece):
                self._shown = self._make_move_step()
        elif shown.step in ("nudge", "mark") and not is_move:
            is_untimed_walk = state.walkers and not find_scheduled(state.board.pieces)
            if shown.step == "nudge" or is_untimed_walk:
                self._shown = shown  # so that the player can find their own way to the piece
            elif self._plan.advance_to(state):
                self._shown = self._make_mark_step()

    def follow_undo(self) -> None:
        """Count down advice to undo, and drop any other hint."""
        is_undoing = self._shown.step == "undo" and self._undos_left > 1
        self.drop()
        if is_undoing:
            self._shown = self._make_undo_step(self._undos_left - 1)

    def _make_next_step(self, before: _Hint) -> _Hint:
        advice = self._plan.rest
        if advice.undo:
            return self._make_undo_step(advice.undo)
        if not self._plan.look_ahead(1):  # a search does not know how much light the page can show
            return _NOT_FOUND
        if advice.move is None:
            return self._make_move_step()
        if self._is_nudge_due:
            self._is_nudge_due = False
            return self._make_nudge_step() or self._make_mark_step()
        if before.piece != advice.move.cell:
            return self._make_mark_step()
        if self._is_classic and before.step == "mark":
            return self._make_reason_step() or self._make_move_step()
        return self._make_move_step()

    def _make_undo_step(self, undos: int) -> _Hint:
        self._undos_left = undos
        text = wording.describe_undo(self._plan.rest._replace(undo=undos))
        return _Hint("undo", lambda _: text, press="undo")

    def _make_nudge_step(self) -> _Hint | None:
        from beamwright.search.clues import find_nudge  # noqa: PLC0415 - not for start-up
        from beamwright.words.clues import describe_nudge  # noqa: PLC0415 - not for start-up

        state, budget = self._history.state, Budget(MOST_WORK)
        nudge = budget.attempt(lambda: find_nudge(state, self._plan.rest.moves, budget))
        return nudge and _Hint("nudge", partial(describe_nudge, nudge, state.outcome))

    def _make_mark_step(self) -> _Hint:
        advice, pieces = self._plan.rest, self._history.state.outcome.board.pieces
        cell = advice.first_run[0].cell
        assert cell
        if self._is_classic:
            text = wording.describe_marked_cell(advice)
        else:
            state = self._history.state
            must_walk_first = advice.free_action_count and legal_moves_at(state, cell)
            is_early = bool(must_walk_first or (advice.wait_count and find_scheduled(pieces)))
            text = wording.describe_marked_piece(advice, pieces[cell], is_early=is_early)
        return _Hint("mark", lambda _: text, cell)

    def _make_reason_step(self) -> _Hint | None:
        from beamwright.search.clues import find_reason  # noqa: PLC0415 - not for start-up
        from beamwright.words.clues import describe_reason  # noqa: PLC0415 - not for start-up

        state, moves, budget = self._history.state, self._plan.rest.moves, Budget(MOST_WORK)
        if (reason := budget.attempt(lambda: find_reason(state, moves, budget))) is None:
            return None
        return _Hint("reason", partial(describe_reason, reason, state.outcome), moves[0].cell)

    def _make_move_step(self) -> _Hint:
        """Return the last step, which names the very next thing to do."""
        advice, state = self._plan.rest, self._history.state
        first, cell = advice.moves[0], advice.move.cell if advice.move else None
        if not self._plan.look_ahead(1):
            return _NOT_FOUND
        if first.is_move:
            moves = self._plan.list_moves_due()
            describe = partial(wording.describe_moves, advice, moves, state)
            return _Hint("move", describe, cell, press=str(first), moves=moves)
        steps = list(takewhile(lambda action: action.verb == "step", advice.moves))
        ahead = self._plan.look_ahead(len(steps))
        walked = count_steps_to_footprints(state, ahead) if ahead else 0
        footprints = ahead[walked - 1].outcome.walkers[state.active].cell if walked else None
        describe = partial(wording.describe_free_action, advice, state, walked)
        return _Hint("move", describe, cell, footprints, str(first))


def _give_up(_: int) -> Position | None:
    """Stand in for the game's past, which takes too long to search in the page."""
    raise BudgetSpentError
