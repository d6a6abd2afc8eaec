"""Keeps a level's actions, with unlimited undo and redo. Their text is also the saved game."""

from collections.abc import Sequence

from beamwright.app.work.limits import MOST_WORK, settle_within_limits
from beamwright.app.work.tasks import Task
from beamwright.budget import Budget
from beamwright.errors import BeamwrightError
from beamwright.optics.geometry import Cell
from beamwright.world.actions import Action, parse_action
from beamwright.world.state import Position, State, replay

_RESET = "reset"
_SEPARATOR = "; "
_TOGETHER = " + "  # between the actions of one click, which are undone as one
# Keeping every position and its light would cost far more memory than the actions. So only those
# last visited are kept, and any other is replayed from a checkpoint.
_CHECKPOINT_EVERY = 16
_RECENT = 48


def _parse_entry(entry: str) -> list[Action]:
    return [parse_action(text) for text in entry.split(_TOGETHER)]


def _write_entry(actions: Sequence[Action]) -> str:
    return _TOGETHER.join(map(str, actions))


class History:
    def __init__(self, opening: State) -> None:
        self.opening = self.state = opening
        self._entries: list[str] = []
        self.done = 0
        self._checkpoints: list[Position] = [opening]
        self._recent: dict[int, Position] = {}

    @classmethod
    def restore(cls, opening: State, text: str, undone: int) -> Task["History"]:
        """Rebuild a history from its `text` and `undone`, or raise `BeamwrightError`."""
        history, read = cls(opening), 0
        state: Position = opening
        for entry in text.split(_SEPARATOR) if text else ():
            read += len(entry) + len(_SEPARATOR)
            state = yield from history._replay_entry(state, entry, 100 * read // len(text))
            history._append(_RESET if entry == _RESET else _write_entry(_parse_entry(entry)), state)
        if undone > history.undone:
            raise BeamwrightError("More moves are undone than were made.")
        yield from history.go_to(history.undone - undone)
        return history

    @property
    def text(self) -> str:
        return _SEPARATOR.join(self._entries)

    @property
    def undone(self) -> int:
        return len(self._entries) - self.done

    @property
    def can_undo(self) -> bool:
        return self.done > 0

    @property
    def clicks(self) -> list[str]:
        """The actions of each click that leads from the opening to the present position."""
        done = _SEPARATOR.join(self._entries[: self.done]).rpartition(_RESET)[2]
        return [entry.replace(_TOGETHER, _SEPARATOR) for entry in done.split(_SEPARATOR) if entry]

    @property
    def moves_text(self) -> str:
        return _SEPARATOR.join(self.clicks)

    @property
    def can_reset(self) -> bool:
        return bool(self.state.tick or self.state.active)

    def push(self, actions: Sequence[Action], result: State) -> None:
        """Add the actions of one click and go to their result. What was undone is dropped."""
        self._push_entry(_write_entry(actions), result)

    def retract(self, before: State) -> None:
        """Forget the last click, which was made from this state."""
        self.state, self.done = before, self.done - 1
        self._drop_undone()

    def list_cells_changed(self, number: int) -> list[Cell]:
        """Return the cells of the moves in one click, counted from 0."""
        entry = self._entries[number]
        actions = [] if entry == _RESET else _parse_entry(entry)
        return [cell for each in actions for cell in (each.cell, each.destination) if cell]

    def reset(self) -> bool:
        if not self.can_reset:
            return False
        self._push_entry(_RESET, self.opening)
        return True

    def extend(self, actions: Sequence[Action], result: State) -> None:
        """Add a click to those that can be redone, without leaving the present state."""
        self._append(_write_entry(actions), result)

    def go_to(self, done: int) -> Task[bool]:
        """Go to the state after so many clicks, and return whether the history reaches that far.

        Raises `BudgetSpentError` if the page cannot show that state.
        """
        if not 0 <= done <= len(self._entries):
            return False
        self.state, self.done = settle_within_limits((yield from self.find_position(done))), done
        self._remember(done, self.state)
        return True

    def find_position(self, done: int) -> Task[Position]:
        """Return the position after so many clicks, replaying them if it was not kept."""
        start = done
        while start not in self._recent and start % _CHECKPOINT_EVERY:
            start -= 1
        if (state := self._recent.get(start)) is None:
            state = self._checkpoints[start // _CHECKPOINT_EVERY]
            self._remember(start, state)
        for number in range(start, done):
            percent = 100 * (number - start) // (done - start)
            state = yield from self._replay_entry(state, self._entries[number], percent)
            self._remember(number + 1, state)
        return state

    def _replay_entry(self, start: Position, entry: str, percent: int) -> Task[Position]:
        if entry == _RESET:
            return self.opening
        positions = replay(start, _parse_entry(entry), Budget(), MOST_WORK)
        end = next(positions)
        for position in positions:
            end = position
            yield percent
        return end

    def _drop_undone(self) -> None:
        if self.undone:
            del self._entries[self.done :]
            del self._checkpoints[self.done // _CHECKPOINT_EVERY + 1 :]
            self._recent = {done: each for done, each in self._recent.items() if done <= self.done}

    def _push_entry(self, entry: str, result: State) -> None:
        self._drop_undone()
        self._append(entry, result)
        self.state, self.done = result, self.done + 1

    def _append(self, entry: str, result: Position) -> None:
        self._entries.append(entry)
        self._remember(len(self._entries), result)
        if len(self._entries) % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(result.position if isinstance(result, State) else result)

    def _remember(self, done: int, state: Position) -> None:
        self._recent[done] = state
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
