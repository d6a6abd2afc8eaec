"""Hints: the way to the nearest clear, or how far to undo where there is none."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from beamwright.jobs import Job, counting_from, within_states
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.search.canonical_moves import canonical_move
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.checks import replaying
from beamwright.search.precomputed.charts import Charted
from beamwright.search.precomputed.facts import facts_about
from beamwright.search.precomputed.nearest import nearest_listed
from beamwright.search.settings import moves_to
from beamwright.search.solver import make_ordered_search, only_adds_light, solving
from beamwright.search.timelines import TimelineSearch
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import State, play

# Counted in states, not seconds, so that every machine gives the same hint.
BEAM_BUDGET = 200_000
SETTLING_BUDGET = 30_000  # for the searches in which a state costs a whole settling
REPLAY_BUDGET = 10_000  # for the stored solution, which a level may make as long as it likes

# The position so many actions ago, or `None` if that is before the opening.
Past = Callable[[int], State | None]


class Advice(NamedTuple):
    moves: tuple[Action, ...] = ()  # all the way to a clear; none if there is nothing to suggest
    undo: int = 0
    nearest: bool = True

    @property
    def waits(self) -> int:
        """The ticks to wait before anything else."""
        return len(list(takewhile(lambda action: action == WAIT, self.moves)))

    @property
    def free_actions(self) -> int:
        """The steps, waits and switches before the first move."""
        return len(list(takewhile(lambda action: not action.is_move, self.moves)))

    @property
    def move(self) -> Action | None:
        return next((action for action in self.moves if action.is_move), None)

    def stand(self, state: State) -> Cell | None:
        """In a chamber, where the walker is to be for the next move, or for the clear."""
        if not (self.moves and state.walkers):
            return None
        there = play(state, self.moves[: self.free_actions])
        return there.outcome.walkers[there.active].cell


def hinting(
    level: Level, state: State, past: Past = lambda _: None, budget: int | None = None
) -> Job[Advice]:
    # From the opening: a block that has burnt since then has lost its schedule.
    ordered = make_ordered_search(level.opening)
    quick = not ordered and only_adds_light(state.board)
    budget = budget or (BEAM_BUDGET if quick else SETTLING_BUDGET)
    search = _in_order(level, ordered, state, past) if ordered else _nearest(level, state)
    if advice := (yield from within_states(search, budget)):
        return advice
    if level.solution is not None:
        stored = (
            _rejoining_solution(level, ordered, state, past)
            if ordered
            else _towards_solution(level, state)
        )
        advice = yield from counting_from(budget, within_states(stored, REPLAY_BUDGET))
    return advice or Advice(nearest=False)


def past_of(positions: Sequence[State]) -> Past:
    """For the positions of a game so far, the present one last."""
    return lambda ago: positions[-1 - ago] if ago < len(positions) else None


def _nearest(level: Level, state: State) -> Job[Advice | None]:
    if clears := facts_about(level).clears:
        return Advice((yield from nearest_listed(level.opening, state, clears)))
    answer = yield from solving(state)
    return None if answer.status == "unknown" else Advice(answer.moves)


def _in_order(
    level: Level, search: ChamberSearch | TimelineSearch, state: State, past: Past
) -> Job[Advice | None]:
    facts = facts_about(level)
    yield 0
    if isinstance(search, TimelineSearch):
        quickest = Charted(search, facts.chart) if facts.chart else search
        return (yield from _looking_back(quickest, state, past))
    # No game beats par. So if the rest of the stored moves make par from here, no clear is nearer.
    route = [canonical_move(action) for action in level.solution or () if action.is_move]
    if state.moves <= len(route) == facts.par:
        answer = yield from search.following(state, route[state.moves :])
        if answer.status == "solved":
            return Advice(answer.moves)
    return (yield from _looking_back(search, state, past))


def _looking_back(
    search: ChamberSearch | TimelineSearch | Charted, state: State, past: Past
) -> Job[Advice | None]:
    undo = 0
    position: State | None = state
    while position:
        answer = yield from search.solving(position)
        if answer.status == "unknown":
            return None
        if answer.status == "solved":
            return Advice(undo=undo) if undo else Advice(answer.moves)
        undo += 1
        position = past(undo)
    return Advice()


def _towards_solution(level: Level, state: State) -> Job[Advice | None]:
    last = deque[State](maxlen=1)
    if (yield from replaying(level, last.append)):
        return None
    solved = last[0].board
    # The solution's own cells come first: what the player changed elsewhere may do no harm.
    cells = [action.cell for action in level.solution or () if action.cell] + solved.open_cells()
    return Advice(moves_to(state, {cell: solved.pieces[cell] for cell in cells}), nearest=False)


def _rejoining_solution(
    level: Level, search: ChamberSearch | TimelineSearch, state: State, past: Past
) -> Job[Advice | None]:
    """On along the stored solution, or back to where the player left it."""
    key = search.exact_position if isinstance(search, ChamberSearch) else search.position
    way: list[object] = []
    if (yield from replaying(level, lambda each: way.append(key(each)))):
        return None
    done = {position: actions for actions, position in enumerate(way)}
    undo = 0
    position: State | None = state
    while position and key(position) not in done:
        undo += 1
        position = past(undo)
        yield 0  # no budget: the player's own game bounds this
    if position is None:
        return None
    rest = (level.solution or ())[done[key(position)] :]
    return Advice(() if undo else rest, undo, nearest=False)
