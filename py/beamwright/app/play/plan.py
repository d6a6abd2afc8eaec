"""Follows a player along the last advice, so that one who keeps to it needs no new search."""

from contextlib import suppress

from beamwright.app.work.limits import MOST_WORK, step_within_limits
from beamwright.budget import Budget, BudgetSpentError
from beamwright.pieces.traits import Device
from beamwright.search.hints import Advice
from beamwright.world.actions import Action
from beamwright.world.state import State, find_scheduled


class Plan:
    """Holds some advice, the states on its way, and how far along it the player is."""

    def __init__(self, advice: Advice, start: State) -> None:
        self._advice = advice
        self._states = [start]  # only as many as have been needed
        self._done = 0

    @property
    def rest(self) -> Advice:
        """The advice without the actions that the player has made."""
        return self._advice._replace(moves=self._advice.moves[self._done :])

    def look_ahead(self, count: int) -> list[State]:
        """Return the state after each of the next actions, or fewer if they are too much work."""
        end, budget = min(self._done + count, len(self._advice.moves)), Budget(MOST_WORK)
        with suppress(BudgetSpentError):
            while len(self._states) <= end:
                self._add_state(budget)
        return self._states[self._done + 1 : end + 1]

    def list_moves_due(self) -> tuple[Action, ...]:
        """Return the next moves on one piece, as far as only their end result matters.

        A preview shows only that result, and a drag may reach it another way. So they stop at a
        move that leaves a lasting mark, such as a burn.
        """
        run, before = self.rest.first_run, self._states[self._done]
        states = self.look_ahead(len(run))
        for count, state in enumerate(states, 1):
            if _list_memories(state) != _list_memories(before):
                return run[:count]
        return run[: len(states)]

    def advance_to(self, present: State) -> bool:
        """Find the player's place in the plan, and return whether they are still on its way."""
        actions, budget = self._advice.moves, Budget(MOST_WORK)
        with suppress(BudgetSpentError):
            for action in actions[len(self._states) - 1 : -1]:
                last = self._states[-1]
                # A plan wastes no tick, so the player cannot be further along it than this.
                if last.tick > present.tick or last.moves + action.is_move > present.moves:
                    break
                self._add_state(budget)
        for done in reversed(range(min(len(self._states), len(actions)))):
            if have_same_future(self._states[done], present):
                self._done = done
                return True
        return False

    def _add_state(self, budget: Budget) -> None:
        last, action = self._states[-1], self._advice.moves[len(self._states) - 1]
        self._states.append(step_within_limits(last, action, budget))
        budget.spend(len(last.board.pieces))


def _list_memories(state: State) -> list[int]:
    """Return the value of each `hold` piece, and whether each burnable block still stands."""
    pieces = state.outcome.board.pieces.values()
    return [
        each.value if isinstance(each, Device) else each.opaque
        for each in pieces
        if each.has_memory
    ]


def have_same_future(one: State, other: State) -> bool:
    """Return whether any actions would have the same results in both states."""
    return (
        (one.outcome.walkers, one.active, one.tray)
        == (other.outcome.walkers, other.active, other.tray)
        and one.outcome.board.pieces == other.outcome.board.pieces
        and (one.tick == other.tick or not find_scheduled(one.outcome.board.pieces))
    )
