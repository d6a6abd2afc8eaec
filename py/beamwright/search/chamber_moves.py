"""The moves that a set of crews can make in a world. Each is worked out by the game's own rules,
and remembered under the little that it depends on."""

from collections.abc import Hashable, Iterator

from beamwright.optics import pieces as kinds
from beamwright.optics.geometry import DIRECTIONS, Cell
from beamwright.search.crews import Crew, Crews, Layout, members
from beamwright.search.effort import Effort
from beamwright.search.worlds import Edits, Numbers, Stock, World, Worlds, edited, stock_in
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


class Moves:
    def __init__(self, worlds: Worlds, effort: Effort) -> None:
        self._worlds, self._effort = worlds, effort
        self._tries: dict[tuple[Layout, Crews, Cell, int], list[_Try]] = {}
        self._results: dict[Hashable, _Result | None] = {}

    def open_to(self, world: World, crews: Crews) -> Iterator[tuple[Cell, Numbers, Stock, Crews]]:
        """Each move's cell, and the pieces, the tray and the crews just after it."""
        worlds, numbers = self._worlds, world.numbers
        surfaces = tuple([numbers[place] for place in worlds.surfaces])
        for cell, number in zip(worlds.cells, numbers, strict=True):
            piece = worlds.pieces[number]
            basis = {kinds.Surface: surfaces, kinds.Lock: numbers}.get(type(piece), number)
            for action, walker, able in self._placed(world.ground.layout, crews, cell, number):
                if isinstance(piece, _PERSONAL):
                    for crew in members(able):
                        if result := self._result(world, action, walker, crew):
                            movers = 1 << worlds.roster.number(result[2])
                            yield cell, edited(numbers, result[0]), result[1], movers
                    continue
                if (key := (basis, world.stock, action, walker)) not in self._results:
                    self._results[key] = self._result(world, action, walker, able.bit_length() - 1)
                    self._effort.held += _BYTES_PER_ENTRY
                if result := self._results[key]:
                    yield cell, edited(numbers, result[0]), result[1], able

    def _result(self, world: World, action: Action, walker: int, crew: int) -> _Result | None:
        worlds = self._worlds
        board, walkers = worlds.board(world.numbers), worlds.roster.crews[crew]
        self._effort.work += _WORK_PER_DEED
        try:
            deed = Actor(board, dict(world.stock), walkers, walker).do(action)
        except RefusedError:
            return None
        return worlds.numbered(deed.edits), stock_in(deed.tray), deed.walkers

    def _placed(self, layout: Layout, crews: Crews, cell: Cell, number: int) -> list[_Try]:
        if (tries := self._tries.get((layout, crews, cell, number))) is None:
            piece, walkers = self._worlds.pieces[number], len(self._worlds.roster.crews[0])
            tries = self._tries[layout, crews, cell, number] = [
                (action, walker, able)
                for action in conceivable(piece, cell)
                for walker in range(walkers)
                if (able := _able(layout, crews, walker, action, type(piece) is kinds.Elevator))
            ]
            self._effort.work += 2 + len(tries)
            self._effort.held += _BYTES_PER_ENTRY * (1 + len(tries))
        return tries


def _able(layout: Layout, crews: Crews, walker: int, action: Action, riding: bool) -> Crews:
    assert action.cell
    board, cell, face = layout.board, action.cell, action.option[2:] * (action.verb == "fire")

    def test(crew: Crew) -> bool:
        here, gun, _, _ = crew[walker]
        if face:
            return gun and not aim_fault(board, here, cell, DIRECTIONS[face])
        return here == cell if riding else reaches(board, here, cell)

    return layout.able(crews, (walker, cell, face), test)
