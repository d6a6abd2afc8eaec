"""Numbers and caches the worlds that a chamber search meets.

A world is a chamber without its walkers: its changeable pieces, its tray and its phase. The phase
is the tick modulo the period after which all schedules repeat.
"""

from collections.abc import Mapping
from math import lcm
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.gun_ends import find_open_mouths
from beamwright.pieces.piece import Piece
from beamwright.search.chambers.arrangements import (
    ArrangementIndex,
    ArrangementSet,
    MotionTable,
    Obstacles,
    PressedCells,
)
from beamwright.search.settings import canonical_piece
from beamwright.world.board import Board
from beamwright.world.elevators import Ride
from beamwright.world.state import Position, State, apply_schedules, find_scheduled
from beamwright.world.tray import Tray
from beamwright.world.walker_effects import answer_calls, press_plates_and_doors

Numbers = tuple[int, ...]  # the number of the piece in each cell that can change
Edits = tuple[tuple[int, int], ...]  # indexes into those cells, each with its new number
Stock = frozenset[tuple[str, int]]  # a tray, in a form that can be a key

_CHANGING = (kinds.Device, kinds.Landing, kinds.Surface, kinds.Plate)
_BYTES_PER_ENTRY, _BYTES_PER_PIECE, _BYTES_PER_CELL = 500, 800, 50


class World:
    __slots__ = ("goals_met", "lost", "motion_table", "numbers", "phase", "stock")

    def __init__(
        self, numbers: Numbers, stock: Stock, phase: int, motion_table: MotionTable, goals_met: bool
    ) -> None:
        self.numbers, self.stock, self.phase = numbers, stock, phase
        self.motion_table, self.goals_met = motion_table, goals_met
        self.lost: ArrangementSet = 0  # arrangements from which an earlier search found no clear


class _Settled(NamedTuple):
    numbers: Numbers
    goals_met: bool
    rides: list[Ride]


def apply_edits(numbers: Numbers, edits: Edits) -> Numbers:
    result = list(numbers)
    for place, number in edits:
        result[place] = number
    return tuple(result)


def freeze_tray(tray: Tray) -> Stock:
    return frozenset(entry for entry in tray.items() if entry[1])


class Worlds:
    """Makes each world only once. Worlds that differ only in which end is `a` count as one."""

    def __init__(self, opening: Position, budget: Budget) -> None:
        self._board, self._budget, self.rules = opening.board, budget, opening.rules
        pieces, timed = opening.board.pieces, find_scheduled(opening.board.pieces)
        self.cells = [
            cell
            for cell, each in pieces.items()
            if isinstance(each, _CHANGING)
            or each.changes()
            or each.usable
            or each.has_memory
            or cell in timed
        ]
        self._places = {cell: place for place, cell in enumerate(self.cells)}
        self.surfaces = [n for c, n in self._places.items() if type(pieces[c]) is kinds.Surface]
        self._period = lcm(*{len(each.schedule) for each in timed.values()})
        self.index = ArrangementIndex(_find_pressable_cells(opening.board), budget)
        self.pieces: list[Piece] = []
        self._numbers: dict[Piece, int] = {}
        # Each list gives a piece's class by its number. Pieces share a class if they are alike in
        # every way that matters, if they settle alike, and if they are alike to a walker.
        self._classes_in_play: list[int] = []
        self._classes_in_settling: list[int] = []
        self._classes_to_walkers: list[int] = []
        self._classes: dict[Piece, int] = {}
        self._worlds: dict[object, World] = {}
        self._obstacles: dict[object, Obstacles] = {}
        self._motion_tables: dict[object, MotionTable] = {}
        self._motion_tables_by_ends: dict[object, MotionTable] = {}
        self._settled: dict[object, _Settled] = {}

    def find_world_of(self, state: State) -> World:
        numbers = self.number_pieces(state.outcome.board)
        return self._get_world(
            numbers, freeze_tray(state.tray), state.tick, state.outcome.goals_met
        )

    def make_board(self, numbers: Numbers) -> Board:
        self._budget.spend(1 + len(self._board.pieces) // 32)
        pieces = self.pieces
        return self._board.with_pieces(
            {cell: pieces[number] for cell, number in zip(self.cells, numbers, strict=True)}
        )

    def number_edits(self, edits: Mapping[Cell, Piece]) -> Edits:
        return tuple(
            [(self._places[cell], self._number_of(piece)) for cell, piece in edits.items()]
        )

    def get_motion_table(self, numbers: Numbers) -> MotionTable:
        shape = tuple([self._classes_to_walkers[number] for number in numbers])
        key = (shape, *[self._classes_in_play[numbers[place]] for place in self.surfaces])
        if (motion_table := self._motion_tables_by_ends.get(key)) is None:
            motion_table = self._motion_tables_by_ends[key] = self._find_motion_table(
                numbers, shape
            )
            self._budget.hold(_BYTES_PER_ENTRY + 16 * len(numbers))
        return motion_table

    def _find_motion_table(self, numbers: Numbers, shape: object) -> MotionTable:
        if (obstacles := self._obstacles.get(shape)) is None:
            board = self.make_board(numbers)
            obstacles = self._obstacles[shape] = Obstacles(
                board, self.rules.terrain(board), self.index
            )
            self._budget.hold(_BYTES_PER_CELL * len(self._board.pieces))
        ends = [
            (self.cells[place], end)
            for place in self.surfaces
            if isinstance(surface := self.pieces[numbers[place]], kinds.Surface)
            for end in surface.ends
        ]
        key = (obstacles, frozenset(find_open_mouths(ends, obstacles.board.pieces).items()))
        if (motion_table := self._motion_tables.get(key)) is None:
            motion_table = self._motion_tables[key] = MotionTable(
                self.rules.terrain(self.make_board(numbers)), obstacles, self.index
            )
            self._budget.hold(_BYTES_PER_CELL * len(self._board.pieces))
        return motion_table

    def after_tick(
        self, numbers: Numbers, stock: Stock, phase: int, pressed: PressedCells
    ) -> tuple[World, list[Ride]]:
        """Return the world after schedules and settling, and any rides that carry walkers."""
        key: object = (
            tuple([self._classes_in_settling[number] for number in numbers]),
            phase,
            pressed,
        )
        if (settled := self._settled.get(key) or self._settled.get((key, numbers))) is None:
            board = press_plates_and_doors(
                apply_schedules(self.make_board(numbers), phase + 1), pressed
            )
            outcome = self.rules.settle_board(board, self._budget, ())
            board, rides = answer_calls(outcome, pressed)
            columns = {cell[:2] for cell in pressed}
            rides = [ride for ride in rides if ride.start[:2] in columns]  # the rest are empty
            settled = _Settled(self.number_pieces(board), outcome.goals_met, rides)
            # An unsettled board keeps its doors as they were, so there every detail counts.
            self._settled[key if outcome.settled else (key, numbers)] = settled
            self._budget.hold(_BYTES_PER_ENTRY + 16 * len(numbers))
        return self._get_world(settled.numbers, stock, phase + 1, settled.goals_met), settled.rides

    def _get_world(self, numbers: Numbers, stock: Stock, tick: int, goals_met: bool) -> World:
        phase = tick % self._period
        key = (
            tuple([self._classes_in_play[number] for number in numbers]),
            stock,
            phase,
            goals_met,
        )
        if (world := self._worlds.get(key)) is None:
            world = self._worlds[key] = World(
                numbers, stock, phase, self.get_motion_table(numbers), goals_met
            )
            self._budget.hold(2 * _BYTES_PER_ENTRY + 8 * len(numbers))
        return world

    def number_pieces(self, board: Board) -> Numbers:
        self._budget.spend(len(self.cells))
        return tuple([self._number_of(board.pieces[cell]) for cell in self.cells])

    def _number_of(self, piece: Piece) -> int:
        if (number := self._numbers.setdefault(piece, len(self.pieces))) == len(self.pieces):
            classes = self._classes
            self.pieces.append(piece)
            self._classes_in_play.append(classes.setdefault(piece.canonical_form, len(classes)))
            self._classes_in_settling.append(
                classes.setdefault(canonical_piece(piece), len(classes))
            )
            self._classes_to_walkers.append(
                piece.is_walkable + 2 * piece.opaque + 4 * piece.is_platform
            )
            self._budget.hold(_BYTES_PER_PIECE)
        return number


def _find_pressable_cells(board: Board) -> frozenset[Cell]:
    """Return the cells in which a walker affects settling. Searches ignore bonuses."""
    pieces = board.pieces
    cells = {cell for cell, each in pieces.items() if each.feels_walkers}
    called = {each.calls for each in board.pieces_of(kinds.Button).values()}
    for (x, y, _), each in board.pieces_of(kinds.Elevator).items():
        if each.name in called:
            cells.update((x, y, z) for z in range(each.stops[0], each.stops[-1] + 1))
    return frozenset(cells)
