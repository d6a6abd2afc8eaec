"""The moves that a set of crews can make in a world. Each is worked out by the game's own rules,
and remembered under the little that it depends on."""

from collections.abc import Callable, Hashable

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.search.canonical_moves import NO_MOVES
from beamwright.search.chambers.placings import Placings, Spot, Try
from beamwright.search.chambers.walker_states import Crew, Crews, Layout, members, work_on
from beamwright.search.chambers.worlds import Edits, Stock, World, Worlds, stock_in
from beamwright.world.actions import Action
from beamwright.world.tray import RefusedError

# What a move on these does depends on who makes it, or on where the others stand.
_PERSONAL = (kinds.Chest, kinds.Elevator, kinds.Button, kinds.Slot)
_WORK_PER_DEED = 12
_BYTES_PER_ENTRY = 300


_Result = tuple[Edits, Stock, Crew]
Move = tuple[Edits, Stock, Crews]  # what it changes, and the tray and the crews just after it
_Made = Callable[[Action, Move], None]


class Moves:
    def __init__(self, worlds: Worlds, budget: Budget) -> None:
        self.barred = NO_MOVES
        self._worlds, self._budget = worlds, budget
        self._placings = Placings(worlds.roster)
        self._tries: dict[tuple[Layout, Crews], dict[Spot, list[Try]]] = {}
        self._results: dict[Hashable, _Result | None] = {}

    def open_to(self, world: World, crews: Crews, made: _Made, only: Action | None) -> None:
        """Runs `made` for each move that any of these crews can make, with its working."""
        worlds, budget, layout = self._worlds, self._budget, world.ground.layout
        known, ends = self._tries.setdefault((layout, crews), {}), self._ends_in(world)
        for cell, number in zip(worlds.cells, world.numbers, strict=True):
            if only and cell != only.cell:
                continue
            piece = worlds.pieces[number]
            # The same shots can be tried at a surface, whatever ends it holds.
            spot = cell, -1 if type(piece) is kinds.Surface else number
            if (tries := known.get(spot)) is None:
                tries = known[spot] = self._placings.tries(layout, crews, piece, spot)
            for attempt in tries:
                action, canonical, walker, able = attempt
                if canonical in self.barred or (only and canonical != only):
                    continue
                if isinstance(piece, _PERSONAL):
                    self._one_by_one(world, number, attempt, made)
                    continue
                basis: Hashable = world.numbers if type(piece) is kinds.Lock else number
                if action.verb == "fire":  # it also takes the end from where it was
                    basis = number, ends.get((walker, action.option[0]))
                if result := self._result(world, basis, attempt, able.bit_length() - 1):
                    made(canonical, (result[0], result[1], able))
        budget.spend(len(world.numbers) // 8 * work_on(crews))

    def _ends_in(self, world: World) -> dict[tuple[int, str], tuple[int, int]]:
        """For each end, by owner and name, the place and the number of its surface."""
        ends = {}
        for place in self._worlds.surfaces:
            surface = self._worlds.pieces[number := world.numbers[place]]
            assert isinstance(surface, kinds.Surface)
            for end in surface.ends:
                ends[end.owner, end.name] = place, number
        return ends

    def _one_by_one(self, world: World, number: int, attempt: Try, made: _Made) -> None:
        # An elevator or a button looks at more of the board than its own cell.
        local = isinstance(self._worlds.pieces[number], kinds.Chest | kinds.Slot)
        basis, together = number if local else world.numbers, dict[tuple[Edits, Stock], Crews]()
        for crew in members(attempt.able):
            if result := self._result(world, (basis, crew), attempt, crew):
                movers = together.get(result[:2], 0) | 1 << self._worlds.roster.number(result[2])
                together[result[:2]] = movers
            self._budget.spend(work_on(attempt.able))
        for (edits, stock), movers in together.items():
            made(attempt.canonical, (edits, stock, movers))

    def _result(self, world: World, basis: Hashable, attempt: Try, crew: int) -> _Result | None:
        """`basis` is all that it depends on, besides the tray."""
        if (key := (basis, world.stock, attempt.action, attempt.walker)) not in self._results:
            self._results[key] = self._play(world, attempt, crew)
            self._budget.hold(2 * _BYTES_PER_ENTRY)
        return self._results[key]

    def _play(self, world: World, attempt: Try, crew: int) -> _Result | None:
        worlds = self._worlds
        board, walkers = worlds.board(world.numbers), worlds.roster.crews[crew]
        self._budget.spend(_WORK_PER_DEED + len(board.pieces) // 16)
        try:
            deed = worlds.rules.actor(board, dict(world.stock), walkers, attempt.walker).do(
                attempt.action
            )
        except RefusedError:
            return None
        return worlds.numbered(deed.edits), stock_in(deed.tray), deed.walkers
