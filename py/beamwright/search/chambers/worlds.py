"""A chamber without its walkers: the pieces that can change, the tray and the schedules' phase."""

from collections.abc import Mapping
from math import lcm
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.gun_ends import open_mouths
from beamwright.pieces.piece import Piece
from beamwright.search.chambers.walker_states import Crews, Ground, Layout, Roster, Weight
from beamwright.search.settings import canonical_piece
from beamwright.world.board import Board
from beamwright.world.elevators import Ride
from beamwright.world.state import Position, State, apply_schedules, find_scheduled
from beamwright.world.tray import Tray
from beamwright.world.walker_effects import answer_calls, press_plates_and_doors

Numbers = tuple[int, ...]  # a piece for each cell that can change
Edits = tuple[tuple[int, int], ...]  # places, and their new numbers
Stock = frozenset[tuple[str, int]]

_CHANGING = (kinds.Device, kinds.Landing, kinds.Surface, kinds.Plate)
_BYTES_PER_ENTRY, _BYTES_PER_PIECE, _BYTES_PER_CELL = 500, 800, 50


class World:
    __slots__ = ("ground", "lit", "lost", "numbers", "phase", "stock")

    def __init__(
        self, numbers: Numbers, stock: Stock, phase: int, ground: Ground, lit: bool
    ) -> None:
        self.numbers, self.stock, self.phase = numbers, stock, phase
        self.ground, self.lit = ground, lit
        self.lost: Crews = 0  # those that an earlier search found no clear from


class _Settled(NamedTuple):
    numbers: Numbers
    lit: bool
    rides: list[Ride]


def edited(numbers: Numbers, edits: Edits) -> Numbers:
    result = list(numbers)
    for place, number in edits:
        result[place] = number
    return tuple(result)


def stock_in(tray: Tray) -> Stock:
    return frozenset(entry for entry in tray.items() if entry[1])


class Worlds:
    """Makes each world once. Those that differ only in which end is `a` count as one."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._board, self._budget, self.rules = opening.board, budget, opening.rules
        pieces, timed = opening.board.pieces, find_scheduled(opening.board.pieces)
        self.cells = [
            cell
            for cell, each in pieces.items()
            if isinstance(each, _CHANGING)
            or each.changes()
            or each.usable
            or each.remembers
            or cell in timed
        ]
        self._places = {cell: place for place, cell in enumerate(self.cells)}
        self.surfaces = [n for c, n in self._places.items() if type(pieces[c]) is kinds.Surface]
        self._period = lcm(*{len(each.schedule) for each in timed.values()})
        self.roster = Roster(_sensitive_cells(opening.board), budget)
        self.pieces: list[Piece] = []
        self._numbers: dict[Piece, int] = {}
        # For each number, one that it shares with all pieces that are alike: in every way that
        # matters, in what settling makes of them, and to a walker.
        self._alike: list[int] = []
        self._settle_alike: list[int] = []
        self._shapes: list[int] = []
        self._classes: dict[Piece, int] = {}
        self._worlds: dict[object, World] = {}
        self._layouts: dict[object, Layout] = {}
        self._grounds: dict[object, Ground] = {}
        self._by_ends: dict[object, Ground] = {}
        self._settled: dict[object, _Settled] = {}

    def of(self, state: State) -> World:
        numbers = self.numbers_on(state.outcome.board)
        return self._world(numbers, stock_in(state.tray), state.tick, state.outcome.lit)

    def board(self, numbers: Numbers) -> Board:
        self._budget.spend(1 + len(self._board.pieces) // 32)
        pieces = self.pieces
        return self._board.with_pieces(
            {cell: pieces[number] for cell, number in zip(self.cells, numbers, strict=True)}
        )

    def numbered(self, edits: Mapping[Cell, Piece]) -> Edits:
        return tuple([(self._places[cell], self._number(piece)) for cell, piece in edits.items()])

    def ground(self, numbers: Numbers) -> Ground:
        shape = tuple([self._shapes[number] for number in numbers])
        key = (shape, *[self._alike[numbers[place]] for place in self.surfaces])
        if (ground := self._by_ends.get(key)) is None:
            ground = self._by_ends[key] = self._find_ground(numbers, shape)
            self._budget.hold(_BYTES_PER_ENTRY + 16 * len(numbers))
        return ground

    def _find_ground(self, numbers: Numbers, shape: object) -> Ground:
        if (layout := self._layouts.get(shape)) is None:
            board = self.board(numbers)
            layout = self._layouts[shape] = Layout(board, self.rules.terrain(board), self.roster)
            self._budget.hold(_BYTES_PER_CELL * len(self._board.pieces))
        ends = [
            (self.cells[place], end)
            for place in self.surfaces
            if isinstance(surface := self.pieces[numbers[place]], kinds.Surface)
            for end in surface.ends
        ]
        key = (layout, frozenset(open_mouths(ends, layout.board.pieces).items()))
        if (ground := self._grounds.get(key)) is None:
            ground = self._grounds[key] = Ground(
                self.rules.terrain(self.board(numbers)), layout, self.roster
            )
            self._budget.hold(_BYTES_PER_CELL * len(self._board.pieces))
        return ground

    def after_tick(
        self, numbers: Numbers, stock: Stock, phase: int, weight: Weight
    ) -> tuple[World, list[Ride]]:
        """From the pieces as a move left them, with walkers who end the tick on these cells."""
        key: object = (tuple([self._settle_alike[number] for number in numbers]), phase, weight)
        if (settled := self._settled.get(key) or self._settled.get((key, numbers))) is None:
            board = press_plates_and_doors(apply_schedules(self.board(numbers), phase + 1), weight)
            outcome = self.rules.settle_board(board, self._budget, ())
            board, rides = answer_calls(outcome, weight)
            columns = {cell[:2] for cell in weight}
            rides = [ride for ride in rides if ride.start[:2] in columns]  # the rest are empty
            settled = _Settled(self.numbers_on(board), outcome.lit, rides)
            # An unsettled board keeps its doors as they were, so there every detail counts.
            self._settled[key if outcome.settled else (key, numbers)] = settled
            self._budget.hold(_BYTES_PER_ENTRY + 16 * len(numbers))
        return self._world(settled.numbers, stock, phase + 1, settled.lit), settled.rides

    def _world(self, numbers: Numbers, stock: Stock, tick: int, lit: bool) -> World:
        phase = tick % self._period
        key = (tuple([self._alike[number] for number in numbers]), stock, phase, lit)
        if (world := self._worlds.get(key)) is None:
            world = self._worlds[key] = World(numbers, stock, phase, self.ground(numbers), lit)
            self._budget.hold(2 * _BYTES_PER_ENTRY + 8 * len(numbers))
        return world

    def numbers_on(self, board: Board) -> Numbers:
        self._budget.spend(len(self.cells))
        return tuple([self._number(board.pieces[cell]) for cell in self.cells])

    def _number(self, piece: Piece) -> int:
        if (number := self._numbers.setdefault(piece, len(self.pieces))) == len(self.pieces):
            classes = self._classes
            self.pieces.append(piece)
            self._alike.append(classes.setdefault(piece.canonical_form, len(classes)))
            self._settle_alike.append(classes.setdefault(canonical_piece(piece), len(classes)))
            self._shapes.append(piece.free + 2 * piece.opaque + 4 * (type(piece) is kinds.Elevator))
            self._budget.hold(_BYTES_PER_PIECE)
        return number


def _sensitive_cells(board: Board) -> frozenset[Cell]:
    """Where it matters to settling whether a walker is there. Bonuses are left out on purpose."""
    pieces = board.pieces
    cells = {cell for cell, each in pieces.items() if isinstance(each, kinds.Plate | kinds.Door)}
    called = {each.calls for each in pieces.values() if isinstance(each, kinds.Button)}
    for (x, y, _), each in pieces.items():
        if isinstance(each, kinds.Elevator) and each.name in called:
            cells.update((x, y, z) for z in range(each.stops[0], each.stops[-1] + 1))
    return frozenset(cells)
