"""Searches a chamber for the fewest moves. Steps, waits and switches are free.

A node is a world with a whole set of arrangements of the walkers. Walking extends that set, and
each move is then tried once for all the arrangements from which it can be made.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_move
from beamwright.search.chambers.arrangements import (
    ArrangementSet,
    PressedCells,
    estimate_bytes,
    estimate_work,
    iterate_members,
)
from beamwright.search.chambers.moves import Move, MoveFinder
from beamwright.search.chambers.worlds import World, Worlds, apply_edits
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.elevators import Ride, carry_walkers
from beamwright.world.state import Position, State, settle, step
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import STEPS

_BYTES_PER_TICK = 200
_WORK_PER_MOVE = 5
_FREE_ACTIONS = [WAIT, *(Action("step", name) for name in STEPS)]


_Path = list[tuple["Node", int]]  # each node with the number of one of its arrangements
_Route = Sequence[tuple[Action, World | None]]  # canonical moves, each with its result if known
_OnFound = Callable[[World, ArrangementSet, Action | None], None]
_BYTES_PER_NODE = 250


class Node(NamedTuple):
    world: World
    arrangements: ArrangementSet
    parents: "list[Node]"
    canonical: Action | None  # the move that led here, or `None` after a step or a wait


class Frontier:
    """Holds what one search has reached, and the nodes that it has yet to expand."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.seen: dict[World, ArrangementSet] = {}
        self.nodes: list[Node] = []
        self.parents: list[Node] = []  # the parents to give the nodes that are added next
        self.win: Node | None = None

    def add(self, world: World, arrangements: ArrangementSet, canonical: Action | None) -> None:
        """Add a node for the arrangements that are new in this world, and note any clear."""
        known = self.seen.get(world, world.lost)
        if not (arrangements := arrangements & ~known):
            return
        self.seen[world] = known | arrangements
        self.nodes.append(node := Node(world, arrangements, self.parents, canonical))
        self._budget.hold(_BYTES_PER_NODE + 2 * estimate_bytes(arrangements))
        if (
            world.goals_met
            and not self.win
            and (out := world.motion_table.find_on_exits(arrangements))
        ):
            self.win = node._replace(arrangements=out)


class ChamberSearch:
    """Searches from the opening or any later position, and remembers which cannot be cleared."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._budget = budget
        self._worlds = Worlds(opening, self._budget)
        self._index = self._worlds.index
        self._moves = MoveFinder(self._worlds, self._budget)
        # What a tick without a move leads to. Kept in the worlds themselves, this would make
        # cycles, and a finished search would hold its memory until the garbage collector ran.
        self._ticks: dict[tuple[World, PressedCells], tuple[World, list[Ride]]] = {}

    def solve(self, start: Position, barred: MoveSet = NO_MOVES) -> Answer:
        """Return the fewest moves from here that use none of the barred ones."""
        self._moves.barred = barred
        state = settle(start, self._budget)
        world, arrangement = self._locate(state)
        frontier = Frontier(self._budget)
        frontier.add(world, 1 << arrangement, None)
        while frontier.nodes and not frontier.win:
            reached: dict[World, list[Node]] = {}
            # The list grows as walking finds more.
            for node in takewhile(lambda _: not frontier.win, frontier.nodes):
                reached.setdefault(node.world, []).append(node)
                frontier.parents = [node]
                self._walk(node.world, node.arrangements, frontier.add)
            frontier.nodes = []
            for world, nodes in takewhile(lambda _: not frontier.win, reached.items()):
                frontier.parents = nodes
                self._make_moves(world, sum(node.arrangements for node in nodes), frontier.add)
        if frontier.win:
            path = self._trace_back(frontier.win)
            route = [(node.canonical, node.world) for node, _ in path if node.canonical]
            return self._find_quickest(state, route)
        if not barred:
            for world, arrangements in frontier.seen.items():
                world.lost = arrangements
        return UNSOLVABLE

    def follow(self, start: Position, route: Sequence[Action]) -> Answer:
        """Look only for a clear by these canonical moves in this order, a far smaller search.

        The answer is `unknown` if there is none.
        """
        self._moves.barred = NO_MOVES
        return self._find_quickest(settle(start, self._budget), [(move, None) for move in route])

    def _locate(self, state: State) -> tuple[World, int]:
        """Return the state's world and the number of its arrangement."""
        return self._worlds.find_world_of(state), self._index.number_of(state.outcome.walkers)

    def _walk(self, world: World, arrangements: ArrangementSet, found: _OnFound) -> None:
        budget, motion_table = self._budget, world.motion_table
        after_by_pressed = motion_table.after_tick(arrangements, stepping=True)
        for pressed, after in after_by_pressed.items():
            if (tick := self._ticks.get((world, pressed))) is None:
                tick = self._worlds.after_tick(world.numbers, world.stock, world.phase, pressed)
                self._ticks[world, pressed] = tick
                budget.hold(_BYTES_PER_TICK)
            arrived = self._carry(after, tick[1]) if tick[1] else after
            found(tick[0], arrived, None)
            budget.spend(1 + estimate_work(after))

    def _make_moves(
        self,
        world: World,
        arrangements: ArrangementSet,
        found: _OnFound,
        only: Action | None = None,
    ) -> None:
        worlds, budget = self._worlds, self._budget

        def add_results(canonical: Action, move: Move) -> None:
            edits, stock, movers = move
            numbers = apply_edits(world.numbers, edits)
            motion_table = worlds.get_motion_table(numbers)
            after_by_pressed = motion_table.after_tick(movers, stepping=False)
            for pressed, after in after_by_pressed.items():
                result, rides = worlds.after_tick(numbers, stock, world.phase, pressed)
                arrived = self._carry(after, rides) if rides else after
                found(result, arrived, canonical)
                budget.spend(_WORK_PER_MOVE + len(numbers) // 16 + estimate_work(after))

        self._moves.find_moves(world, arrangements, add_results, only)

    def _carry(self, arrangements: ArrangementSet, rides: list[Ride]) -> ArrangementSet:
        index, budget, after = self._index, self._budget, 0
        for number in iterate_members(arrangements):
            after |= 1 << index.number_of(carry_walkers(index.by_number[number], rides))
            budget.spend(len(rides) + estimate_work(after))
        return after

    def _find_quickest(self, state: State, route: _Route) -> Answer:
        """Return the clear that makes these moves in the fewest ticks."""
        world, arrangement = self._locate(state)
        stages = [Frontier(self._budget) for _ in range(len(route) + 1)]
        stages[0].add(world, 1 << arrangement, None)
        while (win := stages[-1].win) is None:
            if not any(stage.nodes for stage in stages):
                return UNKNOWN
            for done in reversed(range(len(stages))):
                stage = stages[done]
                nodes, stage.nodes = stage.nodes, []
                for node in nodes:
                    stage.parents = [node]
                    self._walk(node.world, node.arrangements, stage.add)
                    for canonical, wanted in route[done : done + 1]:
                        stages[done + 1].parents = [node]
                        add = partial(_add_if_in, wanted, stages[done + 1])
                        self._make_moves(node.world, node.arrangements, add, canonical)
        path = self._trace_back(win)
        return Answer("solved", self._list_actions(state, path))

    def _trace_back(self, node: Node) -> _Path:
        """Return the path from the start to this node, with few changes of walker."""
        by_number, mover = self._index.by_number, 0
        path = [(node, next(iterate_members(node.arrangements)))]
        while path[-1][0].parents:
            path.append(self._find_parent(*path[-1], mover))
            pairs = enumerate(zip(by_number[path[-1][1]], by_number[path[-2][1]], strict=True))
            mover = next((number for number, (then, now) in pairs if then != now), mover)
        return path[::-1]

    def _list_actions(self, state: State, path: _Path) -> tuple[Action, ...]:
        actions: list[Action] = []
        for node, arrangement in path[1:]:
            for tried, after in try_actions(state, node.canonical, self._budget):
                self._budget.spend(len(after.board.pieces))
                if self._locate(after) == (node.world, arrangement):
                    actions += tried
                    state = after
                    break
            else:
                raise AssertionError("The search took a step that the game does not allow.")
        return tuple(actions)

    def _find_parent(self, node: Node, arrangement: int, mover: int) -> tuple[Node, int]:
        """Return the first parent and arrangement that lead here, by moving `mover` if possible."""
        advance = partial(self._make_moves, only=node.canonical) if node.canonical else self._walk
        by_number = self._index.by_number
        hits: list[bool] = []

        def note(world: World, arrangements: ArrangementSet, _: Action | None) -> None:
            hits.append(world is node.world and bool(arrangements >> arrangement & 1))

        for parent in node.parents:
            suspects = sorted(
                iterate_members(parent.arrangements),
                key=lambda n: by_number[n][mover] == by_number[arrangement][mover],
            )
            while suspects:  # halved until one is left
                half = suspects[: (len(suspects) + 1) // 2]
                hits.clear()
                advance(parent.world, sum(1 << number for number in half), note)
                if any(hits) and len(half) == 1:
                    return parent, half[0]
                suspects = half if any(hits) else suspects[len(half) :]
        raise AssertionError("A node has no parent.")


def _add_if_in(
    wanted: World | None,
    frontier: Frontier,
    world: World,
    arrangements: ArrangementSet,
    canonical: Action | None,
) -> None:
    if wanted in (None, world):
        frontier.add(world, arrangements, canonical)


def try_actions(
    state: State, canonical: Action | None, budget: Budget
) -> Iterator[tuple[list[Action], State]]:
    """Yield each legal way to make a move, as its actions and the state after them.

    Every walker is tried, so the actions may start with switches. If `canonical` is `None`, waits
    and steps are tried instead of a move.
    """
    actions = _FREE_ACTIONS
    if canonical and canonical.cell:
        moves = list_possible_moves(state.outcome.board.pieces[canonical.cell], canonical.cell)
        actions = [move for move in moves if canonical_move(move) == canonical]
    for switches in range(len(state.walkers)):
        state = step(state, SWITCH) if switches else state
        for action in actions:
            try:
                yield [SWITCH] * switches + [action], step(state, action, budget)
            except RefusedError:
                continue
