"""The moves made in one level, with unlimited undo and redo. It is also the saved game."""

from beamwright.errors import BeamwrightError
from beamwright.world.actions import Action, parse_action
from beamwright.world.state import State, step

_RESET = "reset"
_SEPARATOR = "; "
# Keeping every position would cost far more memory than the moves; undo replays from the last one.
_CHECKPOINT_EVERY = 32


class History:
    def __init__(self, opening: State) -> None:
        self.state = opening
        self._entries: list[str] = []
        self._done = 0
        self._checkpoints = [opening]

    @classmethod
    def restore(cls, opening: State, text: str, undone: int) -> "History":
        """The history with this `text` and `undone`. Raises `BeamwrightError` on a misfit."""
        history = cls(opening)
        for entry in text.split(_SEPARATOR) if text else ():
            history._push(_RESET if entry == _RESET else str(parse_action(entry)))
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
        return done.rpartition(_RESET)[2].removeprefix(_SEPARATOR)

    def make(self, action: Action) -> None:
        self._push(str(action))

    def reset(self) -> bool:
        if not self.state.moves:
            return False
        self._push(_RESET)
        return True

    def undo(self) -> bool:
        return self.can_undo and self._go_to(self._done - 1)

    def redo(self) -> bool:
        return self.undone > 0 and self._go_to(self._done + 1)

    def _after(self, state: State, entry: str) -> State:
        return self._checkpoints[0] if entry == _RESET else step(state, parse_action(entry))

    def _push(self, entry: str) -> None:
        self.state = self._after(self.state, entry)
        del self._entries[self._done :], self._checkpoints[self._done // _CHECKPOINT_EVERY + 1 :]
        self._entries.append(entry)
        self._done += 1
        if self._done % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(self.state)

    def _go_to(self, done: int) -> bool:
        checkpoint = done // _CHECKPOINT_EVERY
        self.state = self._checkpoints[checkpoint]
        for entry in self._entries[checkpoint * _CHECKPOINT_EVERY : done]:
            self.state = self._after(self.state, entry)
        self._done = done
        return True
