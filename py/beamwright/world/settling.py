"""Settles a board: traces light, updates devices and burns blocks until nothing changes."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from beamwright.budget import Budget
from beamwright.optics.colors import BLACK, satisfies
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.optics.tracer import Tracer, survey_board
from beamwright.pieces import (
    Burnable,
    Receiver,
    Surface,
)
from beamwright.pieces.gun_ends import End
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.portal_light import PortalLight
from beamwright.world.readings import Reading, read_receivers
from beamwright.world.signals import evaluate_conditions, find_powered_cells, group_countable_cells
from beamwright.world.walkers import Walker

MOST_TRACES = 256
_NAMES_PER_STEP = 8  # counting so many of a condition's names is about a step's work


@dataclass(frozen=True)
class Outcome:
    board: Board  # as settling left it
    light: Light
    readings: dict[Cell, Reading]
    active: Collection[Cell]  # active receivers, open locks, and whatever is powered
    settled: bool
    cleared: bool
    consulted: list[Cell]  # the watched cells that the light depended on, in the order met
    steady: bool  # whether the same board would settle the same way in the next tick
    walkers: tuple[Walker, ...] = ()

    @property
    def goals_met(self) -> bool:
        """Whether the light is as a clear needs it."""
        return self.settled and all(reading.met for reading in self.readings.values())

    @property
    def goals(self) -> list[Reading]:
        return [reading for reading in self.readings.values() if reading.goal != "none"]


def settle_board(board: Board, budget: Budget, watched: Iterable[Cell] = ()) -> Outcome:
    """Bring the light and the devices to rest. The outcome lists which watched cells mattered."""
    return Settling(board, budget, watched).run()


def is_reactive(board: Board) -> bool:
    """Return whether settling can change any piece on this board."""
    return any(each.affects_settling and each.is_reactive for each in board.pieces.values())


class UnsettledError(Exception):
    """Ends a settling whose light never comes to rest."""


class Settling:
    """Settles one board.

    Three loops run one inside another, each until its devices stop changing. The innermost updates
    concentrators, the next updates pieces with a condition, and the outermost updates `hold`
    pieces. If any block then burns away, they all run again.
    """

    def __init__(self, board: Board, budget: Budget, watched: Iterable[Cell] = ()) -> None:
        budget.spend(len(board.pieces))
        self.budget = budget
        self._pieces = dict(board.pieces)
        self.board = Board(board.size, self._pieces, *board[2:])  # it changes as we go
        self._survey = survey_board(board)
        self._ends: list[tuple[Cell, End]] = []
        self._unconsulted = set(watched)
        self._consulted: list[Cell] = []
        self._traces = 0
        self._receivers: dict[Cell, Receiver] = {}
        self._burnables: dict[Cell, Burnable] = {}
        self._concentrators: list[Cell] = []
        self._conditional: list[Cell] = []
        self._holding: list[Cell] = []
        self._switched_on: list[Cell] = []  # levers and plates
        self._always_active: list[Cell] = []  # open locks
        self._wired = False
        self._work_per_trace = 0  # the pieces that may be looked at after each trace
        for cell, piece in board.pieces.items():
            if piece.affects_settling:
                self._work_per_trace += 1
                self._classify(cell, piece)
            elif isinstance(piece, Surface):
                self._ends += [(cell, end) for end in piece.ends]
        self._named = group_countable_cells(board) if self._conditional or self._holding else {}
        for cell in self._conditional + self._holding:
            if when := self._pieces[cell].when:
                self._work_per_trace += len(when.of) // _NAMES_PER_STEP

    def _classify(self, cell: Cell, piece: Piece) -> None:
        if isinstance(piece, Receiver):
            self._receivers[cell] = piece
        elif piece.hold:
            self._holding.append(cell)
        elif piece.when:
            self._conditional.append(cell)
        elif piece.gathers_light:
            self._concentrators.append(cell)
        elif piece.takes_power:
            self._wired = True
        elif isinstance(piece, Burnable):
            if not piece.burnt:
                self._burnables[cell] = piece
        elif piece.gives_power:
            self._switched_on.append(cell)
        elif piece.is_always_active:
            self._always_active.append(cell)

    @property
    def has_conditions(self) -> bool:
        """Whether any device follows a condition, or holds its value."""
        return bool(self._holding or self._conditional)

    def run(self) -> Outcome:
        settled = self._come_to_rest()
        readings, active = self.read()
        cleared = settled and all(reading.met for reading in readings.values())
        steady = settled
        if self._ends:
            surfaces = self._make_portal_light().store(self._emerged)
            self._pieces.update(surfaces)
            steady = settled and not surfaces
        return Outcome(
            self.board, self.light, readings, active, settled, cleared, self._consulted, steady
        )

    def find_burning(self) -> list[Cell]:
        """Return the burnables that the light, which has just come to rest, sets on fire."""
        colors = self.light.colors
        return [
            cell
            for cell, block in self._burnables.items()
            if cell in colors and satisfies(colors[cell], block.color)
        ]

    def _come_to_rest(self) -> bool:
        pieces = self._pieces
        reverting = [cell for cell in self._conditional if pieces[cell].reverts_if_unsettled]
        while True:
            before_settling = {cell: pieces[cell] for cell in reverting + self._holding}
            try:
                if self.has_conditions or self._concentrators:
                    self._repeat(self._holding, self._settle_conditions)
                else:
                    self._trace()  # all that the loops would do, at less cost
                if not (burning := self.find_burning()):
                    return True
                self._check_trace_limit()
            except UnsettledError:
                pieces.update(before_settling)
                return False
            for cell in burning:
                pieces[cell] = self._burnables.pop(cell).burn_away()

    def _check_trace_limit(self) -> None:
        """Give up if no trace is left. Call it before changing a piece, or the light is stale."""
        if self._traces == MOST_TRACES:
            raise UnsettledError

    def _settle_conditions(self) -> None:
        self._set_values(self._conditional, [0] * len(self._conditional))
        self._repeat(self._conditional, self._settle_concentrators)

    def _settle_concentrators(self) -> None:
        self._set_values(self._concentrators, [BLACK] * len(self._concentrators))
        self._repeat(self._concentrators, self._trace)

    def _repeat(self, cells: list[Cell], inner: Callable[[], None]) -> None:
        """Run the inner loop and update these devices, until none changes."""
        values = tuple(self._pieces[cell].value for cell in cells)
        seen = set()
        while True:
            inner()
            seen.add(values)
            before, values = values, self._compute_values(cells)
            if values == before:
                return
            if values in seen:
                raise UnsettledError
            self._check_trace_limit()
            self._set_values(cells, values)

    def _compute_values(self, cells: list[Cell]) -> tuple[int, ...]:
        conditions = [self._pieces[cell].when for cell in cells]
        distinct = set(filter(None, conditions))
        holds = evaluate_conditions(distinct, self._named, self.read()[1]) if distinct else {}
        return tuple(
            holds[when] if when else self.light.colors.get(cell, BLACK)
            for cell, when in zip(cells, conditions, strict=True)
        )

    def read(self) -> tuple[dict[Cell, Reading], set[Cell]]:
        """Return each receiver's reading, and the cells that are active or powered."""
        readings = read_receivers(self._receivers, self.light)
        active = {cell for cell, reading in readings.items() if reading.active}
        if self._wired:
            active |= find_powered_cells((*active, *self._switched_on), self._pieces)
        active.update(self._always_active)
        return readings, active

    def _set_values(self, cells: list[Cell], values: Iterable[int]) -> None:
        for cell, value in zip(cells, values, strict=True):
            self._pieces[cell] = self._pieces[cell].with_value(value)

    def _make_portal_light(self) -> PortalLight:
        return PortalLight(self.board, self._survey, self._ends, self.budget)

    def _trace(self) -> None:
        self._traces += 1
        portals = self._make_portal_light() if self._ends else None
        stored = portals.release() if portals else []
        tracer = Tracer(self.board, self._survey, portals.mouths if portals else None, stored)
        self.light: Light = tracer.light  # at once, to let go of the last trace
        while (cell := tracer.run(self.budget, self._unconsulted)) is not None:
            self._unconsulted.remove(cell)
            self._consulted.append(cell)
        self._emerged = tracer.emerged.union(stored)
        self.budget.spend(self._work_per_trace)
