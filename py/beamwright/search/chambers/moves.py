"""The moves that a set of crews can make in a world. Each is worked out by the game's own rules,
and remembered under the little that it depends on."""

from collections.abc import Callable, Hashable

from beamwright.optics import pieces as kinds
from beamwright.optics.geometry import DIRECTIONS, Cell
from beamwright.search.chambers.crews import Crew, Crews, Layout, bytes_of, members, work_on
from beamwright.search.chambers.worlds import Edits, Stock, World, Worlds, stock_in
from beamwright.search.effort import Effort
from beamwright.search.jobs import Job
from beamwright.search.workings import NO_WORKINGS, is_barred
from beamwright.world.actions import Action
from beamwright.world.deeds import Actor, conceivable
from beamwright.world.sight import aim_fault, reaches
from beamwright.world.tray import RefusedError

# What a move on these does depends on who makes it, or on where the others stand.
_PERSONAL = (kinds.Chest, kinds.Elevator, kinds.Button, kinds.Slot)
_WORK_PER_DEED = 12
_BYTES_PER_ENTRY = 300

_Try = tuple[Action, int, Crews]  # with a walker, and the crews in which it is placed for that
_Result = tuple[Edits, Stock, Crew]
Move = tuple[Edits, Stock, Crews]  # what it changes, and the tray and the crews just after it


class Moves:
    def __init__(self, worlds: Worlds, effort: Effort) -> None:
        self.barred = NO_WORKINGS
        self._worlds, self._effort = worlds, effort
        self._tries: dict[tuple[Layout, Crews, Cell, int], list[_Try]] = {}
        self._results: dict[Hashable, _Result | None] = {}

    def open_to(
        self, world: World, crews: Crews, made: Callable[[Cell, Move], Job[None]]
    ) -> Job[None]:
        """Runs `made` for each move that any of these crews can make, with its cell."""
        worlds, effort, numbers = self._worlds, self._effort, world.numbers
        layout, surfaces = world.ground.layout, tuple([numbers[at] for at in worlds.surfaces])
        effort.held += 8 * len(surfaces)
        for cell, number in zip(worlds.cells, numbers, strict=True):
            piece = worlds.pieces[number]
            basis = {kinds.Surface: surfaces, kinds.Lock: numbers}.get(type(piece), number)
            if (tries := self._tries.get((layout, crews, cell, number))) is None:
                tries = yield from self._placed(layout, crews, cell, number)
            for action, walker, able in tries:
                if is_barred(action, self.barred):
                    continue
                if isinstance(piece, _PERSONAL):
                    yield from self._one_by_one(world, (action, walker, able), made)
                    continue
                if (key := (basis, world.stock, action, walker)) not in self._results:
                    self._results[key] = self._result(world, action, walker, able.bit_length() - 1)
                    effort.held += 2 * _BYTES_PER_ENTRY
                if result := self._results[key]:
                    yield from made(cell, (result[0], result[1], able))
                elif effort.pause_is_due():
                    yield effort.count
        effort.work += len(numbers) // 8 * work_on(crews)

    def _one_by_one(
        self, world: World, attempt: _Try, made: Callable[[Cell, Move], Job[None]]
    ) -> Job[None]:
        action, walker, able = attempt
        assert action.cell
        for crew in members(able):
            if result := self._result(world, action, walker, crew):
                movers = 1 << self._worlds.roster.number(result[2])
                yield from made(action.cell, (result[0], result[1], movers))
            elif self._effort.pause_is_due():
                yield self._effort.count

    def _result(self, world: World, action: Action, walker: int, crew: int) -> _Result | None:
        worlds = self._worlds
        board, walkers = worlds.board(world.numbers), worlds.roster.crews[crew]
        self._effort.work += _WORK_PER_DEED + len(board.pieces) // 16
        try:
            deed = Actor(board, dict(world.stock), walkers, walker).do(action)
        except RefusedError:
            return None
        return worlds.numbered(deed.edits), stock_in(deed.tray), deed.walkers

    def _placed(self, layout: Layout, crews: Crews, cell: Cell, number: int) -> Job[list[_Try]]:
        piece, effort = self._worlds.pieces[number], self._effort
        tries, riding = [], type(piece) is kinds.Elevator
        for action in conceivable(piece, cell):
            for walker in range(len(self._worlds.roster.crews[0])):
                if able := (yield from _able(layout, crews, walker, action, riding)):
                    tries.append((action, walker, able))
                    effort.held += _BYTES_PER_ENTRY + bytes_of(able)
                effort.work += work_on(crews)
        self._tries[layout, crews, cell, number] = tries
        effort.work += 2
        effort.held += _BYTES_PER_ENTRY
        if effort.pause_is_due():
            yield effort.count
        return tries


def _able(layout: Layout, crews: Crews, walker: int, action: Action, riding: bool) -> Job[Crews]:
    assert action.cell
    board, cell, face = layout.board, action.cell, action.option[2:] * (action.verb == "fire")

    def test(crew: Crew) -> bool:
        here, gun, _, _ = crew[walker]
        if face:
            return gun and not aim_fault(board, here, cell, DIRECTIONS[face])
        return here == cell if riding else reaches(board, here, cell)

    return layout.able(crews, (walker, cell, face), test)
