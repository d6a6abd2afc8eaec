"""Search for chambers, by fewest moves. Steps, waits and switches are free.

A node is a world with a whole set of the places that the walkers can be in. Walking floods that
set, and a move is then tried once for all the places from which it can be made.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from beamwright.jobs import Job, until
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_move
from beamwright.search.chambers.frontier import Frontier, Node
from beamwright.search.chambers.moves import Move, Moves
from beamwright.search.chambers.walker_states import Crews, Weight, members, work_on
from beamwright.search.chambers.worlds import World, Worlds, edited
from beamwright.search.effort import SLOW_WORK_PER_PAUSE, Effort
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.elevators import Ride, carried
from beamwright.world.state import State, step
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import STEPS

_BYTES_PER_TICK = 200
_WORK_PER_MOVE = 5
_FREE_ACTIONS = [WAIT, *(Action("step", name) for name in STEPS)]


_Way = list[tuple[Node, int]]  # with one crew of each node
_Route = Sequence[tuple[Action, World | None]]  # workings, each with its result if that is known
# It may return work that has to be done at once.
_Found = Callable[[World, Crews, Action | None], Job[None] | None]


class ChamberSearch:
    """Searches from a position or any later one. What one search proves lost stays lost."""

    def __init__(self, opening: State) -> None:
        self.effort = Effort(work_per_pause=SLOW_WORK_PER_PAUSE)
        self._worlds = Worlds(opening, self.effort)
        self._roster = self._worlds.roster
        self._moves = Moves(self._worlds, self.effort)
        # What follows without a move. In the worlds themselves it would make cycles, and a search
        # that is over would then wait for the garbage collector.
        self._ticks: dict[tuple[World, Weight], tuple[World, list[Ride]]] = {}

    def position(self, state: State) -> tuple[World, int, int]:
        return self._worlds.of(state), self._roster.number(state.outcome.walkers), state.active

    def exact_position(self, state: State) -> Hashable:
        """Equal only where the same actions do the same, so `a` is told from `b`."""
        return self.position(state), self._worlds.numbers_on(state.outcome.board)

    def solving(self, state: State, barred: MoveSet = NO_MOVES) -> Job[Answer]:
        self._moves.barred = barred
        # One tick of eight walkers can fill the memory, so this is asked at every pause.
        return (
            yield from until(self._solving(state), lambda _: self.effort.out_of_room)
        ) or UNKNOWN

    def following(self, state: State, route: Sequence[Action]) -> Job[Answer]:
        """A clear by these workings in this order, or else `unknown`: a far smaller search."""
        self._moves.barred = NO_MOVES
        yield from self.effort.on(state.settling())
        return (yield from self._hurrying(state, [(working, None) for working in route]))

    def _solving(self, state: State) -> Job[Answer]:
        effort = self.effort
        yield from effort.on(state.settling())
        world, crew, _ = self.position(state)
        frontier = Frontier(effort)
        yield from frontier.add(world, 1 << crew, None) or ()
        yield effort.count
        while frontier.nodes and not frontier.done:
            reached: dict[World, list[Node]] = {}
            # The list grows as walking finds more.
            for node in takewhile(lambda _: not frontier.done, frontier.nodes):
                reached.setdefault(node.world, []).append(node)
                frontier.parents = [node]
                yield from self._walking(node.world, node.crews, frontier.add)
            frontier.nodes = []
            for world, nodes in takewhile(lambda _: not frontier.done, reached.items()):
                frontier.parents = nodes
                yield from self._moving(world, sum(node.crews for node in nodes), frontier.add)
        if frontier.win:
            way = yield from self._way_to(frontier.win)
            route = [(node.working, node.world) for node, _ in way if node.working]
            return (yield from self._hurrying(state, route))
        if frontier.done:
            return UNKNOWN
        if not self._moves.barred:
            for world, crews in frontier.seen.items():
                world.lost = crews
        return UNSOLVABLE

    def _walking(self, world: World, crews: Crews, found: _Found) -> Job[None]:
        effort, ground = self.effort, world.ground
        image = ground.known_tick(crews, stepping=True)
        image = image or (yield from ground.after_tick(crews, stepping=True))
        for weight, after in image.items():
            if (tick := self._ticks.get((world, weight))) is None:
                ticking = self._worlds.after_tick(world.numbers, world.stock, world.phase, weight)
                tick = self._ticks[world, weight] = yield from ticking
                effort.held += _BYTES_PER_TICK
            arrived = (yield from self._carried(after, tick[1])) if tick[1] else after
            yield from found(tick[0], arrived, None) or ()
            effort.work += 1 + work_on(after)
            if effort.pause_is_due():
                yield effort.count

    def _moving(
        self, world: World, crews: Crews, found: _Found, only: Action | None = None
    ) -> Job[None]:
        worlds, effort = self._worlds, self.effort

        def made(working: Action, move: Move) -> Job[None]:
            edits, stock, movers = move
            numbers = edited(world.numbers, edits)
            ground = worlds.ground(numbers)
            image = ground.known_tick(movers, stepping=False)
            image = image or (yield from ground.after_tick(movers, stepping=False))
            for weight, after in image.items():
                result, rides = yield from worlds.after_tick(numbers, stock, world.phase, weight)
                arrived = (yield from self._carried(after, rides)) if rides else after
                yield from found(result, arrived, working) or ()
                effort.work += _WORK_PER_MOVE + len(numbers) // 16 + work_on(after)
                if effort.pause_is_due():
                    yield effort.count

        return self._moves.open_to(world, crews, made, only)

    def _carried(self, crews: Crews, rides: list[Ride]) -> Job[Crews]:
        roster, effort, after = self._roster, self.effort, 0
        for number in members(crews):
            after |= 1 << roster.number(carried(roster.crews[number], rides))
            effort.work += len(rides) + work_on(after)
            if effort.pause_is_due():
                yield effort.count
        return after

    def _hurrying(self, state: State, route: _Route) -> Job[Answer]:
        """The win by these moves in the fewest ticks, each move as early as it can be."""
        world, crew, _ = self.position(state)
        stages = [Frontier(self.effort) for _ in range(len(route) + 1)]
        yield from stages[0].add(world, 1 << crew, None) or ()
        while (win := stages[-1].win) is None:
            if not any(stage.nodes for stage in stages):
                return UNKNOWN
            for done in reversed(range(len(stages))):
                stage = stages[done]
                nodes, stage.nodes = stage.nodes, []
                for node in nodes:
                    stage.parents = [node]
                    yield from self._walking(node.world, node.crews, stage.add)
                    for working, wanted in route[done : done + 1]:
                        stages[done + 1].parents = [node]
                        add = partial(_add_if_in, wanted, stages[done + 1])
                        yield from self._moving(node.world, node.crews, add, working)
        way = yield from self._way_to(win)
        return Answer("solved", (yield from self._actions(state, way)))

    def _way_to(self, node: Node) -> Job[_Way]:
        """One crew in each node from the start to this one, with few changes of walker."""
        crews, mover = self._roster.crews, 0
        way = [(node, next(members(node.crews)))]
        while way[-1][0].parents:
            way.append((yield from self._before(*way[-1], mover)))
            pairs = enumerate(zip(crews[way[-1][1]], crews[way[-2][1]], strict=True))
            mover = next((number for number, (then, now) in pairs if then != now), mover)
        return way[::-1]

    def _actions(self, state: State, way: _Way) -> Job[tuple[Action, ...]]:
        actions: list[Action] = []
        for node, crew in way[1:]:
            for tried, after in _tries(state, node.working):
                yield from self.effort.on(after.settling())
                self.effort.work += len(after.board.pieces)
                if self.effort.pause_is_due():
                    yield self.effort.count
                if self.position(after)[:2] == (node.world, crew):
                    actions += tried
                    state = after
                    break
            else:
                raise AssertionError("The search took a step that the game does not allow.")
        return tuple(actions)

    def _before(self, node: Node, crew: int, mover: int) -> Job[tuple[Node, int]]:
        """The earliest node, and a crew in it, that leads to this crew; by `mover` if it can."""
        advance = partial(self._moving, only=node.working) if node.working else self._walking
        crews = self._roster.crews
        hits: list[bool] = []

        def note(world: World, crews: Crews, _: Action | None) -> None:
            hits.append(world is node.world and bool(crews >> crew & 1))

        for parent in node.parents:
            suspects = sorted(
                members(parent.crews), key=lambda n: crews[n][mover] == crews[crew][mover]
            )
            while suspects:  # halved until one is left
                half = suspects[: (len(suspects) + 1) // 2]
                hits.clear()
                yield from advance(parent.world, sum(1 << number for number in half), note)
                if any(hits) and len(half) == 1:
                    return parent, half[0]
                suspects = half if any(hits) else suspects[len(half) :]
        raise AssertionError("A node has no parent.")


def _add_if_in(
    wanted: World | None, frontier: Frontier, world: World, crews: Crews, working: Action | None
) -> Job[None] | None:
    return frontier.add(world, crews, working) if wanted in (None, world) else None


def _tries(state: State, working: Action | None) -> Iterator[tuple[list[Action], State]]:
    """Each walker's free actions, or its moves with this working, after the switches to it."""
    actions = _FREE_ACTIONS
    if working and working.cell:
        moves = list_possible_moves(state.outcome.board.pieces[working.cell], working.cell)
        actions = [move for move in moves if canonical_move(move) == working]
    for switches in range(len(state.walkers)):
        state = step(state, SWITCH) if switches else state
        for action in actions:
            try:
                yield [SWITCH] * switches + [action], step(state, action)
            except RefusedError:
                continue
