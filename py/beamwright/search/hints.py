"""Finds a hint: the way to the nearest clear or, where there is none, how far to undo."""

from collections.abc import Callable, Hashable, Sequence
from itertools import takewhile
from math import lcm
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.search.board_kinds import order_matters
from beamwright.search.canonical_moves import canonical_move
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.checks import is_clear
from beamwright.search.precomputed.charts import ChartSearch
from beamwright.search.precomputed.facts import find_facts
from beamwright.search.precomputed.nearest import find_nearest_clear
from beamwright.search.settings import find_moves_to
from beamwright.search.solver import OrderedSearch, make_ordered_search, solve
from beamwright.search.timelines import TimelineSearch
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import Position, find_scheduled, play, replay, settle

SEARCH_WORK = 3_200_000
REPLAY_WORK = 1_300_000  # for the stored solution, which a level may make as long as it likes

# Returns the position so many undos ago, or `None` if the history does not go back that far.
Past = Callable[[int], Position | None]


class Advice(NamedTuple):
    """Holds the actions that lead to a clear or, if there are none, how many clicks to undo."""

    moves: tuple[Action, ...] = ()  # all the way to a clear; none if there is nothing to suggest
    undo: int = 0
    nearest: bool = True  # false if the search gave up, and this follows the stored solution

    @property
    def wait_count(self) -> int:
        """The number of ticks to wait before anything else."""
        return len(list(takewhile(lambda action: action == WAIT, self.moves)))

    @property
    def free_action_count(self) -> int:
        """The number of steps, waits and switches before the first move."""
        return len(list(takewhile(lambda action: not action.is_move, self.moves)))

    @property
    def move(self) -> Action | None:
        """The first action that counts as a move."""
        return next((action for action in self.moves if action.is_move), None)

    @property
    def first_run(self) -> tuple[Action, ...]:
        """The first move, and those straight after it that carry on the change to its piece."""
        run: list[Action] = []
        for action in self.moves[self.free_action_count :]:
            if not all(_carries_on(earlier, action) for earlier in run):
                break
            run.append(action)
        return tuple(run)

    def find_walker_target(self, start: Position, budget: Budget) -> Cell | None:
        """Return where a chamber's walker is to be for the next move, or for the clear."""
        if not (self.moves and start.walkers):
            return None
        there = play(start, self.moves[: self.free_action_count], budget)
        return there.outcome.walkers[there.active].cell


def _carries_on(earlier: Action, later: Action) -> bool:
    """Return whether two moves are part of one change to a piece, with no going back."""
    if later.cell != earlier.cell or later.verb in ("use", "fire"):
        return False
    if later.verb == earlier.verb:
        return later.option == earlier.option
    return (earlier.verb, later.verb) != ("place", "take")


def make_past(positions: Sequence[Position]) -> Past:
    """Return a function that looks back through these positions. The last is the present one."""
    return lambda ago: positions[-1 - ago] if ago < len(positions) else None


def find_hint(
    level: Level, present: Position, past: Past, budget: Budget, work: float = SEARCH_WORK
) -> Advice:
    """Search for the nearest clear. If that takes over `work`, follow the stored solution."""
    return (
        budget.attempt(lambda: search_for_hint(level, present, past, budget), work)
        or budget.attempt(lambda: _follow_solution(level, present, past, budget), REPLAY_WORK)
        or Advice(nearest=False)
    )


def search_for_hint(level: Level, present: Position, past: Past, budget: Budget) -> Advice:
    """Return the way to the nearest clear, using what is known of a shipped level."""
    facts = find_facts(level)
    with budget.release_memory_after():
        # The search is made from the opening, since a block that has burnt has lost its schedule.
        search = make_ordered_search(level.opening, budget)
        if search is None and present.board.is_open:
            from beamwright.search.open_bench import nearest  # noqa: PLC0415 - not for start-up

            return Advice(nearest.find_way_to_clear(level.opening, present, budget))
        if search is None and facts.clears:
            return Advice(find_nearest_clear(level.opening, present, facts.clears, budget))
        if search is None:
            return Advice(solve(present, budget).moves)
        if isinstance(search, TimelineSearch) and facts.chart:
            return _solve_or_undo(ChartSearch(search, facts.chart, budget), present, past)
        # No game beats par. So if the rest of the stored moves make par, no clear is nearer.
        route = [canonical_move(action) for action in level.solution or () if action.is_move]
        if isinstance(search, ChamberSearch) and present.moves <= len(route) == facts.par:
            answer = search.follow(present, route[present.moves :])
            if answer.status == "solved":
                return Advice(answer.moves)
        return _solve_or_undo(search, present, past)


def _solve_or_undo(search: OrderedSearch | ChartSearch, present: Position, past: Past) -> Advice:
    """Solve the present position or, if it cannot be cleared, say how far to undo until it can."""
    undo = 0
    position: Position | None = present
    while position:
        if (answer := search.solve(position)).status == "solved":
            return Advice(undo=undo) if undo else Advice(answer.moves)
        undo += 1
        position = past(undo)
    return Advice()


def _follow_solution(level: Level, present: Position, past: Past, budget: Budget) -> Advice | None:
    """Advise by the level's stored solution, if it has one that clears it."""
    opening, solution = level.opening, level.solution
    if solution is None or not is_clear(opening, solution, budget):
        return None
    if opening.walkers or order_matters(opening.board):
        return _rejoin_solution(opening, solution, present, past, budget)
    solved = play(opening, solution, budget).board
    # The solution's own cells come first: what the player changed elsewhere may do no harm.
    cells = [action.cell for action in solution if action.cell] + solved.open_cells()
    layout = {cell: solved.pieces[cell] for cell in cells}
    return Advice(find_moves_to(present, layout), nearest=False)


def _rejoin_solution(
    opening: Position, solution: Sequence[Action], present: Position, past: Past, budget: Budget
) -> Advice | None:
    """Advise to go on along the stored solution, or to undo back to where the player left it."""
    period = lcm(*(len(each.schedule) for each in find_scheduled(opening.board.pieces).values()))

    def make_key(position: Position) -> Hashable:
        outcome = settle(position, budget).outcome
        pieces = tuple(outcome.board.pieces[cell] for cell in opening.board.pieces)
        tray = frozenset(entry for entry in position.tray.items() if entry[1])
        return pieces, tray, outcome.walkers, position.active, position.tick % period

    done = {make_key(each): n for n, each in enumerate(replay(opening, solution, budget))}
    undo = 0
    position: Position | None = present
    while position and (key := make_key(position)) not in done:
        undo += 1
        position = past(undo)
    if position is None:
        return None
    return Advice(() if undo else tuple(solution[done[key] :]), undo, nearest=False)
