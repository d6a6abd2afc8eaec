"""Settling: light, devices and burning, until the board is at rest or proves that it never is."""

from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from dataclasses import dataclass
from typing import cast

from beamwright.optics.colors import BLACK, satisfies
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.optics.tracer import WORK_PER_PAUSE, Survey, Tracer
from beamwright.pieces import (
    Burnable,
    Button,
    Concentrator,
    Device,
    Door,
    Lever,
    Lock,
    Plate,
    Receiver,
    Sensor,
    Wire,
)
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.meter import METER, TooHeavyError
from beamwright.world.portal_light import released, remembering
from beamwright.world.readings import Reading, read_receivers
from beamwright.world.signals import countable, powered_by, verdicts
from beamwright.world.walkers import Walker

MOST_TRACES = 256
_NAMES_PER_STEP = 8  # counting so many of a condition's names is about a step's work

_BurnWatcher = Callable[[Board, Light, list[Cell]], object]


@dataclass(frozen=True)
class Outcome:
    board: Board  # as settling left it
    light: Light
    readings: dict[Cell, Reading]
    active: Collection[Cell]  # active receivers, open locks, and whatever is powered
    settled: bool
    cleared: bool
    consulted: list[Cell]  # of the watched cells, those that light depended on, in order
    steady: bool  # whether the same board would settle the same way in the next tick
    walkers: tuple[Walker, ...] = ()

    @property
    def lit(self) -> bool:
        """Whether the light is as a clear needs it."""
        return self.settled and all(reading.met for reading in self.readings.values())

    @property
    def goals(self) -> list[Reading]:
        return [reading for reading in self.readings.values() if reading.goal != "none"]


def settle(board: Board) -> Outcome:
    """Raises `TooHeavyError` if the meter has a limit, and this needs more."""
    steps, until = settling(board), METER.spent + METER.limit
    try:
        while METER.spent <= until:
            METER.spent += next(steps)
    except StopIteration as done:
        outcome: Outcome = done.value
        return outcome
    raise TooHeavyError


def settling(
    board: Board, watched: Iterable[Cell] = (), before_burn: _BurnWatcher | None = None
) -> Generator[int, None, Outcome]:
    """`settle` for a search, which must be able to pause. Yields the work since the last pause."""
    return _Settling(board, watched, before_burn).outcome()


def is_driven(piece: Piece) -> bool:
    """Whether settling decides its value. A sender or an elevator needs a condition for that."""
    return isinstance(piece, Device) and (piece.when is not None or type(piece) is Concentrator)


def is_reactive(board: Board) -> bool:
    """Whether settling can change any of its pieces."""
    return any(isinstance(each, Burnable) or is_driven(each) for each in board.pieces.values())


class _UnsettledError(Exception):
    pass


class _Settling:
    """Three loops, one inside the other: concentrators, conditions, and `hold` pieces."""

    def __init__(
        self, board: Board, watched: Iterable[Cell], before_burn: _BurnWatcher | None
    ) -> None:
        self._before_burn = before_burn
        self._pieces = dict(board.pieces)
        self._board = Board(board.size, self._pieces, board.segments, board.ban)
        self._survey = Survey.of(board)
        self._unconsulted = set(watched)
        self._consulted: list[Cell] = []
        self._traces = 0
        self._receivers: dict[Cell, Receiver] = {}
        self._burnables: dict[Cell, Burnable] = {}
        self._concentrators: list[Cell] = []
        self._conditional: list[Cell] = []
        self._holding: list[Cell] = []
        self._switched_on: list[Cell] = []  # levers and plates
        self._open_locks: list[Cell] = []
        self._wired = False
        self._involved = 0  # the pieces that may be looked at after each trace
        for cell, piece in board.pieces.items():
            if isinstance(piece, _INVOLVED):
                self._involved += 1
                self._enlist(cell, piece)
        self._named = countable(board) if self._conditional or self._holding else {}
        for cell in self._conditional + self._holding:
            if when := self._device(cell).when:
                self._involved += len(when.of) // _NAMES_PER_STEP

    def _enlist(self, cell: Cell, piece: Piece) -> None:
        if isinstance(piece, Receiver):
            self._receivers[cell] = piece
        elif isinstance(piece, Device):
            if piece.hold:
                self._holding.append(cell)
            elif is_driven(piece):
                (self._conditional if piece.when else self._concentrators).append(cell)
        elif isinstance(piece, Wire | Sensor | Button):
            self._wired = True
        else:
            self._enlist_by_state(cell, piece)

    def _enlist_by_state(self, cell: Cell, piece: Piece) -> None:
        match piece:
            case Burnable(burnt=False):
                self._burnables[cell] = piece
            case Lever(on=True) | Plate(pressed=True):
                self._switched_on.append(cell)
            case Lock(opened=True):
                self._open_locks.append(cell)

    def outcome(self) -> Generator[int, None, Outcome]:
        yield len(self._pieces)
        settled = yield from self._come_to_rest()
        readings, active = self._read()
        cleared = settled and all(reading.met for reading in readings.values())
        steady = settled
        if self._survey.ends:
            surfaces = yield from remembering(self._board, self._survey, self._gleams)
            self._pieces.update(surfaces)
            steady = settled and not surfaces
        return Outcome(
            self._board, self._light, readings, active, settled, cleared, self._consulted, steady
        )

    def _come_to_rest(self) -> Generator[int, None, bool]:
        if not (self._holding or self._conditional or self._concentrators or self._burnables):
            yield from self._trace()  # all that the loops would do, at less cost
            return not self._is_banned([])
        pieces = self._pieces
        doors = [cell for cell in self._conditional if isinstance(pieces[cell], Door)]
        while True:
            as_they_were = {cell: pieces[cell] for cell in doors + self._holding}
            try:
                yield from self._repeat(self._holding, self._settle_conditions)
                if self._is_banned(burning := self._burning()):
                    raise _UnsettledError
                if not burning:
                    return True
                self._need_another_trace()
            except _UnsettledError:
                pieces.update(as_they_were)
                return False
            if self._before_burn:
                self._before_burn(self._board, self._light, burning)
            for cell in burning:
                pieces[cell] = self._burnables.pop(cell).burnt_away()

    def _is_banned(self, burning: list[Cell]) -> bool:
        if (is_banned := self._board.ban.light) is None:
            return False
        # Asking is slow, and light that changes nothing may as well be let be.
        matters = burning or self._holding or self._conditional
        if not (matters or all(each.met for each in self._read()[0].values())):
            return False
        return is_banned(self._board, self._light, burning)

    def _need_another_trace(self) -> None:
        """Asked before any piece changes, so that the last trace is true to the pieces shown."""
        if self._traces == MOST_TRACES:
            raise _UnsettledError

    def _settle_conditions(self) -> Iterator[int]:
        self._set(self._conditional, [0] * len(self._conditional))
        return self._repeat(self._conditional, self._settle_concentrators)

    def _settle_concentrators(self) -> Iterator[int]:
        self._set(self._concentrators, [BLACK] * len(self._concentrators))
        return self._repeat(self._concentrators, self._trace)

    def _repeat(self, cells: list[Cell], inner: Callable[[], Iterator[int]]) -> Iterator[int]:
        """Run the inner loop and update these devices, until none changes."""
        values = tuple(self._device(cell).value for cell in cells)
        seen = set()
        while True:
            yield from inner()
            seen.add(values)
            before, values = values, self._inputs(cells)
            if values == before:
                return
            if values in seen:
                raise _UnsettledError
            self._need_another_trace()
            self._set(cells, values)

    def _inputs(self, cells: list[Cell]) -> tuple[int, ...]:
        conditions = [self._device(cell).when for cell in cells]
        distinct = set(filter(None, conditions))
        holds = verdicts(distinct, self._named, self._read()[1]) if distinct else {}
        return tuple(
            holds[when] if when else self._light.colors.get(cell, BLACK)
            for cell, when in zip(cells, conditions, strict=True)
        )

    def _read(self) -> tuple[dict[Cell, Reading], set[Cell]]:
        readings = read_receivers(self._receivers, self._light)
        active = {cell for cell, reading in readings.items() if reading.active}
        if self._wired:
            active |= powered_by((*active, *self._switched_on), self._pieces)
            if self._board.ban.sensors:
                active = {cell for cell in active if type(self._pieces[cell]) is not Sensor}
        active.update(self._open_locks)
        return readings, active

    def _device(self, cell: Cell) -> Device:
        return cast("Device", self._pieces[cell])

    def _set(self, cells: list[Cell], values: Iterable[int]) -> None:
        for cell, value in zip(cells, values, strict=True):
            self._pieces[cell] = self._device(cell).with_value(value)

    def _trace(self) -> Iterator[int]:
        self._traces += 1
        stored = (yield from released(self._board, self._survey)) if self._survey.ends else []
        tracer = Tracer(self._board, self._survey, stored)
        self._light: Light = tracer.light  # at once, to let go of the last trace
        while not tracer.finished:
            done = tracer.work
            while (cell := tracer.run(self._unconsulted, done + WORK_PER_PAUSE)) is not None:
                self._unconsulted.remove(cell)
                self._consulted.append(cell)
            yield tracer.work - done
        self._gleams = tracer.gleams.union(stored)
        yield self._involved

    def _burning(self) -> list[Cell]:
        colors = self._light.colors
        return [
            cell
            for cell, block in self._burnables.items()
            if cell in colors and satisfies(colors[cell], block.color)
        ]


_INVOLVED = (Receiver, Device, Burnable, Lever, Plate, Lock, Wire, Sensor, Button)
