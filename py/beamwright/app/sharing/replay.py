"""Holds a run for the replay screen, and plays it only as far as is needed."""

from collections.abc import Sequence
from itertools import count

from beamwright.app.play.history import History
from beamwright.app.work.limits import (
    TOO_MUCH_LIGHT,
    open_within_limits,
    settle_within_limits,
    step_within_limits,
)
from beamwright.app.work.tasks import Task
from beamwright.budget import BudgetSpentError
from beamwright.errors import IllegalMoveError
from beamwright.level.model import Level
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.world.actions import Action
from beamwright.world.walkers import STEPS

_numbers = count()


class Replay:
    def __init__(self, level: Level, actions: Sequence[Action]) -> None:
        self.history = History(open_within_limits(level.opening))
        self.name = f"replay {next(_numbers)}"  # each gets a canvas of its own
        self.actions = actions
        self.length = len(actions)  # of the part that can be shown, as far as is known
        self.verdict = ""  # how it ends, once that is known
        self.clears = False

    @property
    def done(self) -> int:
        return self.history.done

    def describe_step(self, view: View) -> str:
        """Return a sentence on the action that led to the state in view."""
        if not self.done:
            return "The opening."
        action, state = self.actions[self.done - 1], self.history.state
        walker = chamber_speech.name_walker(state.outcome, state.active)
        if action.verb == "step":
            return speech.punctuate(
                f"{walker} stepped {speech.name_direction(view, STEPS[action.option])}"
            )
        if action.verb == "switch":
            return f"Switched to {walker}."
        words = speech.describe_action(state.outcome.board, action, view)
        cell = action.final_cell
        return f"{words} {speech.punctuate(speech.name_cell(view, cell))}" if cell else words

    def check(self) -> Task[None]:
        """Find out how the run ends, without changing which step is shown."""
        yield from self._play_up_to(self.length)

    def go_to(self, done: int) -> Task[None]:
        yield from self._play_up_to(done)
        yield from self.history.go_to(min(max(done, 0), self.length))

    def _play_up_to(self, until: int) -> Task[None]:
        """Extend the history to so many actions, with one entry for each."""
        history = self.history
        if self.verdict or until < (known := history.done + history.undone):
            return
        state = settle_within_limits((yield from history.find_position(known)))
        for number in range(known, min(until, self.length)):
            try:
                state = step_within_limits(state, self.actions[number])
            except IllegalMoveError as error:
                return self._end_at(number, f"is not a legal move. {error}")
            except BudgetSpentError:
                return self._end_at(number, f"brings {TOO_MUCH_LIGHT}.")
            history.extend([self.actions[number]], state)
            yield 100 * number // until
        if until >= self.length:
            self.clears = state.outcome.cleared
            cost = speech.count(state.moves, speech.name_unit(state.board))
            ending = f"clears the level {'with' if state.board.is_open else 'in'} {cost}"
            self.verdict = f"This run {ending if self.clears else 'does not clear the level'}."

    def _end_at(self, done: int, cause: str) -> None:
        self.length = done
        self.verdict = f"This run breaks off: step {done + 1} {cause}"
