"""Searches a chamber in which no walker's place has any effect on another walker.

The general search keeps every arrangement of the walkers, and their number multiplies with each
walker. Here a node keeps one set of places for each walker, and stands for all their combinations.
A place is an arrangement of one walker alone, so the general search's tables serve here too.
"""

from collections import deque
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet
from beamwright.search.chambers.arrangements import (
    ArrangementSet,
    MotionTable,
    PressedCells,
    estimate_bytes,
    estimate_work,
    iterate_members,
)
from beamwright.search.chambers.moves import Move, MoveFinder
from beamwright.search.chambers.search import try_actions
from beamwright.search.chambers.worlds import World, Worlds, apply_edits
from beamwright.world.actions import SWITCH, Action
from beamwright.world.state import Position, State, find_scheduled, settle, step
from beamwright.world.walkers import STEPS, Walker

# Through these, one walker's place can affect another, or the board can change without a move.
_LINKING = (kinds.Plate, kinds.Door, kinds.Elevator, kinds.Button, kinds.Surface)
_NOTHING_PRESSED = PressedCells()
_STEP_NAMES = {way: name for name, way in STEPS.items()}
_BYTES_PER_ENTRY = 300
_WORK_PER_MOVE, _WORK_PER_PLACE = 5, 8

_Places = tuple[ArrangementSet, ...]  # for each walker, all the places that it can walk to
_Stop = tuple[int, int]  # the index of a node in a path, and a walker's place in that node


class _Node(NamedTuple):
    world: World
    places: _Places
    mover: int  # the walker who made the last move, or is in control at the start
    parent: "_Node | None" = None
    canonical: Action | None = None  # the move that led here


def are_walkers_independent(opening: Position) -> bool:
    """Return whether there are several walkers, who affect one another only by their moves."""
    pieces = opening.board.pieces
    if len(opening.walkers) < 2 or find_scheduled(pieces):
        return False
    if any(isinstance(piece, _LINKING) or piece.has_memory for piece in pieces.values()):
        return False
    # A walker that starts in mid-air falls while another takes a step.
    terrain = opening.rules.terrain(opening.board)
    return all(map(terrain.is_at_rest, opening.walkers))


class IndependentWalkersSearch:
    """Searches from the opening or any later position, and remembers which cannot be cleared."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._budget = budget
        self._worlds = Worlds(opening, budget)
        self._index = self._worlds.index
        self._moves = MoveFinder(self._worlds, budget)
        self._walkable: dict[tuple[MotionTable, ArrangementSet], ArrangementSet] = {}
        self._lost: dict[World, list[_Places]] = {}

    def solve(self, start: Position, barred: MoveSet = NO_MOVES) -> Answer:
        """Return the fewest moves from here that use none of the barred ones."""
        self._moves.barred = barred
        state = settle(start, self._budget)
        world = self._worlds.find_world_of(state)
        places = tuple(self._walk(world, 1 << self._number_of(each)) for each in state.walkers)
        seen: dict[World, list[_Places]] = {}
        # A node's children are only made when their turn comes.
        queue = deque([iter([_Node(world, places, state.active)])])
        while queue:
            for node in queue.popleft():
                if self._is_known(node, self._lost) or self._is_known(node, seen):
                    continue
                if node.world.goals_met and all(
                    map(node.world.motion_table.find_on_exits, node.places)
                ):
                    return Answer("solved", self._list_actions(state, node))
                seen.setdefault(node.world, []).append(node.places)
                queue.append(self._list_children(node))
                self._budget.hold(3 * _BYTES_PER_ENTRY + 8 * len(node.places))
        if not barred:
            for world, lost in seen.items():
                self._lost.setdefault(world, []).extend(lost)
        return UNSOLVABLE

    def _number_of(self, walker: Walker) -> int:
        return self._index.number_of((walker,))

    def _is_known(self, node: _Node, known: dict[World, list[_Places]]) -> bool:
        """Return whether some known node of the same world has all of this one's places."""
        for places in known.get(node.world, ()):
            self._budget.spend(1)
            if not any(own & ~other for own, other in zip(node.places, places, strict=True)):
                return True
        return False

    def _walk(self, world: World, starts: ArrangementSet) -> ArrangementSet:
        """Return all the places that a walker can walk to from these."""
        table = world.motion_table
        if (reached := self._walkable.get((table, starts))) is None:
            reached = fresh = starts
            while fresh:
                fresh = table.after_tick(fresh, stepping=True)[_NOTHING_PRESSED] & ~reached
                reached |= fresh
                self._budget.spend(estimate_work(reached))
            self._walkable[table, starts] = self._walkable[table, reached] = reached
            self._budget.hold(2 * (_BYTES_PER_ENTRY + estimate_bytes(reached)))
        return reached

    def _list_children(self, node: _Node) -> Iterator[_Node]:
        """Yield the nodes one move on, the last mover's first, as that needs no switch."""
        count = len(node.places)
        for mover in ((node.mover + n) % count for n in range(count)):
            for canonical, world, movers in self._play_moves(node.world, node.places[mover]):
                before = (*node.places[:mover], movers, *node.places[mover + 1 :])
                after = [self._fall(world, each) for each in before]
                if all(after):
                    places = tuple(self._walk(world, each) for each in after)
                    yield _Node(world, places, mover, node, canonical)

    def _play_moves(
        self, world: World, places: ArrangementSet, only: Action | None = None
    ) -> Iterator[tuple[Action, World, ArrangementSet]]:
        """Yield each move from these places, the world after it, and where its walker can be."""
        moves: list[tuple[Action, Move]] = []
        self._moves.find_moves(world, places, lambda *found: moves.append(found), only)
        for canonical, (edits, stock, movers) in moves:
            numbers = apply_edits(world.numbers, edits)
            self._budget.spend(_WORK_PER_MOVE + len(numbers) // 16)
            after, _ = self._worlds.after_tick(numbers, stock, world.phase, _NOTHING_PRESSED)
            yield canonical, after, movers

    def _fall(self, world: World, places: ArrangementSet) -> ArrangementSet:
        """Return where a walker is after a move that led to this world.

        The move may have taken its floor away. If it filled a cell, the walker was not in there.
        """
        table, obstacles = world.motion_table, world.motion_table.obstacles
        self._budget.spend(estimate_work(places))
        places = obstacles.select(places, "free", lambda alone: obstacles.is_free(alone[0].cell))
        return table.after_tick(places, stepping=False).get(_NOTHING_PRESSED, 0)

    def _list_actions(self, state: State, end: _Node) -> tuple[Action, ...]:
        """Return the steps, switches and moves that lead from the start to this node's clear."""
        path = [end]
        while path[-1].parent:
            path.append(path[-1].parent)
        path.reverse()
        walks = [self._plan_walks(path, number, each) for number, each in enumerate(state.walkers)]
        actions: list[Action] = []
        for stage, following in enumerate([*path[1:], None]):
            # The walker in control goes first, unless it has the next move to make.
            mover = following.mover if following else -1
            numbers = [(state.active + n) % len(walks) for n in range(len(walks))]
            for number in sorted(numbers, key=mover.__eq__):
                if walks[number][stage] or number == mover:
                    switches = [SWITCH] * ((number - state.active) % len(walks))
                    for action in switches + walks[number][stage]:
                        self._budget.spend(len(state.board.pieces))
                        state = step(state, action, self._budget)
                        actions.append(action)
            if following:
                move, state = self._find_move(state, following)
                actions.append(move)
        return tuple(actions)

    def _find_move(self, state: State, node: _Node) -> tuple[Action, State]:
        """Return the move by which the walker in control brings about a node, and its result."""
        for (action, *rest), after in try_actions(state, node.canonical, self._budget):
            if not rest and self._worlds.find_world_of(after) is node.world:
                return action, after
        raise AssertionError("The search made a move that the game does not allow.")

    def _plan_walks(self, path: list[_Node], number: int, walker: Walker) -> list[list[Action]]:
        """Return one walker's steps in each node of the path: as few as can be, and as late."""
        start, last = (0, self._number_of(walker)), len(path) - 1
        came_from: dict[_Stop, _Stop] = {}
        queue = [(0, 0, start, start)]
        while True:
            steps, _, here, before = heappop(queue)
            if here in came_from:
                continue
            came_from[here] = before
            stage, place = here
            self._budget.spend(_WORK_PER_PLACE)
            self._budget.hold(_BYTES_PER_ENTRY)
            table = path[stage].world.motion_table
            if stage == last and table.find_on_exits(1 << place):
                return self._list_steps(path, came_from, here)
            (alone,) = self._index.by_number[place]
            for after in table.obstacles.get_motions(alone).steps:
                heappush(queue, (steps + 1, -stage, (stage, self._number_of(after)), here))
            if stage < last:
                for landed in iterate_members(self._cross(path[stage + 1], number, place)):
                    heappush(queue, (steps, -stage, (stage + 1, landed), here))

    def _cross(self, node: _Node, number: int, place: int) -> ArrangementSet:
        """Return where a node's move leaves a walker who was at `place`, or an empty set.

        The set is empty if the move cannot be made with the walker there.
        """
        assert node.parent
        places = 1 << place
        if number == node.mover:
            results = self._play_moves(node.parent.world, places, node.canonical)
            places = next((movers for _, world, movers in results if world is node.world), 0)
        return self._fall(node.world, places)

    def _list_steps(
        self,
        path: list[_Node],
        came_from: dict[_Stop, _Stop],
        end: _Stop,
    ) -> list[list[Action]]:
        route = [end]
        while came_from[route[-1]] != route[-1]:
            route.append(came_from[route[-1]])
        walks: list[list[Action]] = [[] for _ in path]
        for (stage, place), (next_stage, next_place) in pairwise(reversed(route)):
            if stage == next_stage:
                (x, y, _), (next_x, next_y, _) = (
                    self._index.by_number[each][0].cell for each in (place, next_place)
                )
                walks[stage].append(Action("step", _STEP_NAMES[next_x - x, next_y - y, 0]))
        return walks
