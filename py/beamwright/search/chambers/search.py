"""Search for chambers, by fewest moves. Steps, waits and switches are free.

A node is a world with a whole set of the places that the walkers can be in. Walking floods that
set, and a move is then tried once for all the places from which it can be made.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import takewhile

from beamwright.budget import Budget
from beamwright.search.answers import UNKNOWN, UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_move
from beamwright.search.chambers.frontier import Frontier, Node
from beamwright.search.chambers.moves import Move, Moves
from beamwright.search.chambers.walker_states import Crews, Weight, members, work_on
from beamwright.search.chambers.worlds import World, Worlds, edited
from beamwright.world.actions import SWITCH, WAIT, Action
from beamwright.world.elevators import Ride, carried
from beamwright.world.state import Position, State, settle, step
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import STEPS

_BYTES_PER_TICK = 200
_WORK_PER_MOVE = 5
_FREE_ACTIONS = [WAIT, *(Action("step", name) for name in STEPS)]


_Way = list[tuple[Node, int]]  # with one crew of each node
_Route = Sequence[tuple[Action, World | None]]  # workings, each with its result if that is known
_Found = Callable[[World, Crews, Action | None], None]


class ChamberSearch:
    """Searches from a position or any later one. What one search proves lost stays lost."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._budget = budget
        self._worlds = Worlds(opening, self._budget)
        self._roster = self._worlds.roster
        self._moves = Moves(self._worlds, self._budget)
        # What follows without a move. In the worlds themselves it would make cycles, and a search
        # that is over would then wait for the garbage collector.
        self._ticks: dict[tuple[World, Weight], tuple[World, list[Ride]]] = {}

    def solve(self, start: Position, barred: MoveSet = NO_MOVES) -> Answer:
        """Return the fewest moves from here that use none of the barred ones."""
        self._moves.barred = barred
        state = settle(start, self._budget)
        world, crew = self._locate(state)
        frontier = Frontier(self._budget)
        frontier.add(world, 1 << crew, None)
        while frontier.nodes and not frontier.win:
            reached: dict[World, list[Node]] = {}
            # The list grows as walking finds more.
            for node in takewhile(lambda _: not frontier.win, frontier.nodes):
                reached.setdefault(node.world, []).append(node)
                frontier.parents = [node]
                self._walk(node.world, node.crews, frontier.add)
            frontier.nodes = []
            for world, nodes in takewhile(lambda _: not frontier.win, reached.items()):
                frontier.parents = nodes
                self._make_moves(world, sum(node.crews for node in nodes), frontier.add)
        if frontier.win:
            way = self._trace_back(frontier.win)
            route = [(node.canonical, node.world) for node, _ in way if node.canonical]
            return self._find_quickest(state, route)
        if not barred:
            for world, crews in frontier.seen.items():
                world.lost = crews
        return UNSOLVABLE

    def follow(self, start: Position, route: Sequence[Action]) -> Answer:
        """Look only for a clear by these canonical moves in this order, a far smaller search.

        The answer is `unknown` if there is none.
        """
        self._moves.barred = NO_MOVES
        return self._find_quickest(settle(start, self._budget), [(move, None) for move in route])

    def _locate(self, state: State) -> tuple[World, int]:
        """Return the state's world and the number of its crew."""
        return self._worlds.of(state), self._roster.number(state.outcome.walkers)

    def _walk(self, world: World, crews: Crews, found: _Found) -> None:
        budget, ground = self._budget, world.ground
        image = ground.after_tick(crews, stepping=True)
        for weight, after in image.items():
            if (tick := self._ticks.get((world, weight))) is None:
                tick = self._worlds.after_tick(world.numbers, world.stock, world.phase, weight)
                self._ticks[world, weight] = tick
                budget.hold(_BYTES_PER_TICK)
            arrived = (self._carry(after, tick[1])) if tick[1] else after
            found(tick[0], arrived, None)
            budget.spend(1 + work_on(after))

    def _make_moves(
        self, world: World, crews: Crews, found: _Found, only: Action | None = None
    ) -> None:
        worlds, budget = self._worlds, self._budget

        def made(canonical: Action, move: Move) -> None:
            edits, stock, movers = move
            numbers = edited(world.numbers, edits)
            ground = worlds.ground(numbers)
            image = ground.after_tick(movers, stepping=False)
            for weight, after in image.items():
                result, rides = worlds.after_tick(numbers, stock, world.phase, weight)
                arrived = (self._carry(after, rides)) if rides else after
                found(result, arrived, canonical)
                budget.spend(_WORK_PER_MOVE + len(numbers) // 16 + work_on(after))

        self._moves.open_to(world, crews, made, only)

    def _carry(self, crews: Crews, rides: list[Ride]) -> Crews:
        roster, budget, after = self._roster, self._budget, 0
        for number in members(crews):
            after |= 1 << roster.number(carried(roster.crews[number], rides))
            budget.spend(len(rides) + work_on(after))
        return after

    def _find_quickest(self, state: State, route: _Route) -> Answer:
        """Return the clear that makes these moves in the fewest ticks."""
        world, crew = self._locate(state)
        stages = [Frontier(self._budget) for _ in range(len(route) + 1)]
        stages[0].add(world, 1 << crew, None)
        while (win := stages[-1].win) is None:
            if not any(stage.nodes for stage in stages):
                return UNKNOWN
            for done in reversed(range(len(stages))):
                stage = stages[done]
                nodes, stage.nodes = stage.nodes, []
                for node in nodes:
                    stage.parents = [node]
                    self._walk(node.world, node.crews, stage.add)
                    for canonical, wanted in route[done : done + 1]:
                        stages[done + 1].parents = [node]
                        add = partial(_add_if_in, wanted, stages[done + 1])
                        self._make_moves(node.world, node.crews, add, canonical)
        way = self._trace_back(win)
        return Answer("solved", (self._spell_out(state, way)))

    def _trace_back(self, node: Node) -> _Way:
        """One crew in each node from the start to this one, with few changes of walker."""
        crews, mover = self._roster.crews, 0
        way = [(node, next(members(node.crews)))]
        while way[-1][0].parents:
            way.append(self._find_parent(*way[-1], mover))
            pairs = enumerate(zip(crews[way[-1][1]], crews[way[-2][1]], strict=True))
            mover = next((number for number, (then, now) in pairs if then != now), mover)
        return way[::-1]

    def _spell_out(self, state: State, way: _Way) -> tuple[Action, ...]:
        actions: list[Action] = []
        for node, crew in way[1:]:
            for tried, after in _try_actions(state, node.canonical, self._budget):
                self._budget.spend(len(after.board.pieces))
                if self._locate(after) == (node.world, crew):
                    actions += tried
                    state = after
                    break
            else:
                raise AssertionError("The search took a step that the game does not allow.")
        return tuple(actions)

    def _find_parent(self, node: Node, crew: int, mover: int) -> tuple[Node, int]:
        """The earliest node, and a crew in it, that leads to this crew; by `mover` if it can."""
        advance = partial(self._make_moves, only=node.canonical) if node.canonical else self._walk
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
                advance(parent.world, sum(1 << number for number in half), note)
                if any(hits) and len(half) == 1:
                    return parent, half[0]
                suspects = half if any(hits) else suspects[len(half) :]
        raise AssertionError("A node has no parent.")


def _add_if_in(
    wanted: World | None, frontier: Frontier, world: World, crews: Crews, canonical: Action | None
) -> None:
    if wanted in (None, world):
        frontier.add(world, crews, canonical)


def _try_actions(
    state: State, canonical: Action | None, budget: Budget
) -> Iterator[tuple[list[Action], State]]:
    """Each walker's free actions, or its moves with this working, after the switches to it."""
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
