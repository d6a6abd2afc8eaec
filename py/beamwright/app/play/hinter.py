"""A hint in the page: worked out a little in each frame, then shown until its move is made."""

from collections.abc import Callable, Iterator

from beamwright.app.play.history import History
from beamwright.app.work.slices import SECONDS_PER_SHARE, one_frame, rare_collections
from beamwright.jobs import Job
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.search.hints import Advice, hinting
from beamwright.world.meter import TooHeavyError
from beamwright.world.state import State, scheduled, step

_FRAMES_PER_COUNT = 15  # each new count has the browser lay out and paint the panel


class Hinter:
    def __init__(self, level: Level, history: History) -> None:
        self._level, self._history = level, history
        self._job: Job[Advice] | None = None
        self._frames = 0
        self._found: Advice | None = None  # to be shown in the next frame
        # The last advice, and the positions on its way as far as they have been needed. A player
        # who keeps to it needs no search.
        self._plan: tuple[Advice, list[State]] | None = None
        self.searched: int | None = None  # states so far, while it is being worked out
        self.advice: Advice | None = None
        self.stand: Cell | None = None  # where the walker is to go first

    @property
    def cell(self) -> Cell | None:
        move = self.advice and self.advice.move
        return move.cell if move else self.stand

    @property
    def press(self) -> str | None:
        """What to press next: `undo`, or an action's text."""
        if self.advice and self.advice.undo:
            return "undo"
        return str(self.advice.moves[0]) if self.advice and self.advice.moves else None

    def ask(self) -> None:
        self.drop()
        self._job, self.searched, self._frames = self._hinting(), 0, 0

    def drop(self) -> None:
        self._job = self._found = self.searched = self.advice = self.stand = None

    def follow(self, *, moved: bool) -> None:
        """Advice outlasts the waits and steps that keep to it."""
        shown = self.advice is not None
        self.drop()
        if shown and not moved:
            self._show(self._rest_of_plan())

    def follow_undo(self) -> None:
        advice = self.advice
        self.drop()
        if advice and advice.undo > 1:
            self.advice = advice._replace(undo=advice.undo - 1)

    def work(self, clock: Callable[[], float], shares: float) -> Advice | None:
        """Search for a few milliseconds. Returns the advice once it is to be shown."""
        start = clock()
        if self._job:
            self._search(self._job, one_frame(clock, shares))
        # Showing it takes much of a frame, so after a long turn it waits for the next.
        if (found := self._found) is None or clock() - start > SECONDS_PER_SHARE / 2:
            return None
        self.drop()
        self._show(found)
        return found

    def _search(self, job: Job[Advice], steps: Iterator[None]) -> None:
        try:
            counts = [next(job) for _ in steps]
        except StopIteration as done:
            self._job, self._found = None, done.value
        except TooHeavyError:
            self._job, self._plan, self._found = None, None, Advice(nearest=False)
        else:
            if self._frames % _FRAMES_PER_COUNT == 0:
                self.searched = max(self.searched or 0, *counts)
            self._frames += 1

    def _show(self, advice: Advice | None) -> None:
        self.advice = advice
        if advice and advice.moves and not advice.moves[0].is_move and self._plan:
            # From the plan's positions: to play a long walk again would take too long.
            whole, way = self._plan
            there = way[len(whole.moves) - len(advice.moves) + advice.free_actions]
            self.stand = there.outcome.walkers[there.active].cell if there.walkers else None

    def _hinting(self) -> Job[Advice]:
        yield from self._playing_ahead()
        if advice := self._rest_of_plan():
            return advice
        state = self._history.state
        with rare_collections():
            advice = yield from hinting(self._level, state, self._history.past)
        self._plan = advice, [state]
        yield from self._playing_ahead()
        return advice

    def _playing_ahead(self) -> Job[None]:
        """Along the plan, up to the first move that the player has yet to make."""
        advice, way = self._plan or (Advice(), [])
        for action in advice.moves[len(way) - 1 :]:
            if way[-1].moves + action.is_move > self._history.state.moves:
                return
            way.append(step(way[-1], action))
            yield 0

    def _rest_of_plan(self) -> Advice | None:
        advice, way = self._plan or (Advice(), [])
        ahead = enumerate(way[: len(advice.moves)])
        done = [count for count, each in ahead if _alike(each, self._history.state)]
        return advice._replace(moves=advice.moves[done[-1] :]) if done else None


def _alike(one: State, other: State) -> bool:
    return (
        (one.walkers, one.active, one.tray) == (other.walkers, other.active, other.tray)
        and one.board.pieces == other.board.pieces
        and (one.tick == other.tick or not scheduled(one.board.pieces))
    )
