"""A hint in the page: worked out a little in each frame, then shown until the position changes."""

from collections.abc import Callable

from beamwright.app.history import History
from beamwright.app.speech import count
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.optics.pieces import SLOT_ITEMS, item_name
from beamwright.search.hints import Advice, hinting
from beamwright.search.jobs import Job
from beamwright.world.actions import WAIT, Action, count_moves

_SECONDS_PER_FRAME = 0.008
_MOST_STEPS_PER_FRAME = 100  # some browsers coarsen their clock to far more than a frame
_DEEDS = {
    "turn": "turn the marked piece",
    "tilt": "tilt the marked piece",
    "resize": "resize the marked sphere",
    "use": "switch the marked lever",
    "take": "take the marked piece out",
}


class Hinter:
    def __init__(self, level: Level, history: History) -> None:
        self._level, self._history = level, history
        self._job: Job[Advice] | None = None
        self.searched: int | None = None  # states so far, while it is being worked out
        self.advice: Advice | None = None

    @property
    def cell(self) -> Cell | None:
        move = self.advice and self.advice.move
        return move.cell if move else None

    @property
    def press(self) -> str | None:
        """What to press next: `undo`, or an action's text."""
        if self.advice and self.advice.undo:
            return "undo"
        return str(self.advice.moves[0]) if self.advice and self.advice.moves else None

    def ask(self) -> None:
        history = self._history
        self._job, self.searched = hinting(self._level, history.state, history.past), 0
        self.advice = None

    def drop(self) -> None:
        self._job = self.searched = self.advice = None

    def follow(self, action: Action) -> None:
        """Advice to wait and then move outlasts the waits."""
        advice = self.advice
        self.drop()
        if advice and action == WAIT and advice.waits and advice.moves[1:]:
            self.advice = advice._replace(moves=advice.moves[1:])

    def follow_undo(self) -> None:
        advice = self.advice
        self.drop()
        if advice and advice.undo > 1:
            self.advice = advice._replace(undo=advice.undo - 1)

    def work(self, clock: Callable[[], float]) -> Advice | None:
        """Search for a few milliseconds. Returns the advice once there is some."""
        if self._job is None:
            return None
        deadline = clock() + _SECONDS_PER_FRAME
        try:
            for _ in range(_MOST_STEPS_PER_FRAME):
                self.searched = next(self._job)
                if clock() > deadline:
                    break
        except StopIteration as done:
            self.drop()
            self.advice = done.value
        return self.advice


def advice_text(advice: Advice) -> str:
    if advice.undo:
        why = "No clear can be reached from here" if advice.nearest else "This is far off the way"
        return f"{why}. Undo {count(advice.undo, 'time')}."
    if not advice.moves:
        return "No way to clear this level was found."
    move, wait = advice.move, f"Wait {count(advice.waits, 'tick')}"
    if move is None:
        return f"All is set. {wait}."
    if move.verb == "place":
        where = "slot" if move.option in SLOT_ITEMS else "holder"
        deed = f"the marked {where} needs a {item_name(move.option)}"
    else:
        deed = _DEEDS[move.verb] + (" back" if move.option and move.verb != "resize" else "")
    first = f"{wait}, then {deed}" if advice.waits else deed.capitalize()
    return f"{first}. {count(count_moves(advice.moves), 'move')} to go."
