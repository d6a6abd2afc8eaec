"""The actions taken in one level, with unlimited undo and redo. It is also the saved game."""

from collections.abc import Sequence
from dataclasses import replace

from beamwright.errors import BeamwrightError
from beamwright.world.actions import Action, parse_action
from beamwright.world.state import State, play

_RESET = "reset"
_SEPARATOR = "; "
_TOGETHER = " + "  # between the actions of one click, which are undone as one
# Keeping every position and its light would cost far more memory than the actions. So only those
# last visited are kept, and any other is replayed from a checkpoint.
_CHECKPOINT_EVERY = 16
_RECENT = 48


def _actions(entry: str) -> list[Action]:
    return [parse_action(text) for text in entry.split(_TOGETHER)]


class History:
    def __init__(self, opening: State) -> None:
        self.state = opening
        self._entries: list[str] = []
        self._done = 0
        self._checkpoints = [opening]
        self._recent: dict[int, State] = {}

    @classmethod
    def restore(cls, opening: State, text: str, undone: int) -> "History":
        """The history with this `text` and `undone`. Raises `BeamwrightError` on a misfit."""
        history = cls(opening)
        for entry in text.split(_SEPARATOR) if text else ():
            clean = _RESET if entry == _RESET else _TOGETHER.join(map(str, _actions(entry)))
            history._push(clean, history._after(history.state, clean))
        if undone > history._done:
            raise BeamwrightError("More moves are undone than were made.")
        history._go_to(history._done - undone)
        return history

    @property
    def text(self) -> str:
        return _SEPARATOR.join(self._entries)

    @property
    def undone(self) -> int:
        return len(self._entries) - self._done

    @property
    def can_undo(self) -> bool:
        return self._done > 0

    @property
    def moves_text(self) -> str:
        """The moves that lead from the opening to the present position."""
        done = _SEPARATOR.join(self._entries[: self._done])
        return done.rpartition(_RESET)[2].removeprefix(_SEPARATOR).replace(_TOGETHER, _SEPARATOR)

    @property
    def can_reset(self) -> bool:
        return bool(self.state.tick or self.state.active)

    def make(self, *actions: Action) -> None:
        self.enter(actions, play(self.state, actions))

    def enter(self, actions: Sequence[Action], result: State) -> None:
        """Actions that have been played already."""
        self._push(_TOGETHER.join(map(str, actions)), result)

    def reset(self) -> bool:
        if not self.can_reset:
            return False
        self._push(_RESET, self._checkpoints[0])
        return True

    def undo(self) -> bool:
        return self.can_undo and self._go_to(self._done - 1)

    def redo(self) -> bool:
        return self.undone > 0 and self._go_to(self._done + 1)

    def past(self, undos: int) -> State | None:
        """The position that so many undos would bring."""
        return self._state_at(self._done - undos) if undos <= self._done else None

    def _after(self, state: State, entry: str) -> State:
        return self._checkpoints[0] if entry == _RESET else play(state, _actions(entry))

    def _push(self, entry: str, result: State) -> None:
        self.state = result
        if self.undone:
            del self._entries[self._done :]
            del self._checkpoints[self._done // _CHECKPOINT_EVERY + 1 :]
            self._recent = {done: each for done, each in self._recent.items() if done <= self._done}
        self._entries.append(entry)
        self._done += 1
        self._remember(self._done, self.state)
        if self._done % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(replace(self.state))  # a copy, without its light

    def _go_to(self, done: int) -> bool:
        self.state, self._done = self._state_at(done), done
        return True

    def _state_at(self, done: int) -> State:
        if (state := self._recent.get(done)) is None:
            if done % _CHECKPOINT_EVERY:
                state = self._after(self._state_at(done - 1), self._entries[done - 1])
            else:
                state = replace(self._checkpoints[done // _CHECKPOINT_EVERY])
            self._remember(done, state)
        return state

    def _remember(self, done: int, state: State) -> None:
        self._recent[done] = state
        if len(self._recent) > _RECENT:
            del self._recent[next(iter(self._recent))]
