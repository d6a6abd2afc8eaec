"""Tracks where the walkers can be.

An arrangement says where every walker is. Each arrangement has a number, and a set of them is the
bits of an integer, so that a search can advance a whole set at once.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell, add
from beamwright.world.board import Board
from beamwright.world.walkers import STEPS, Terrain, Walker

Arrangement = tuple[Walker, ...]  # every walker, each in its place
ArrangementSet = int  # bit n is set if the arrangement with number n is in the set
PressedCells = frozenset[
    Cell
]  # the plates, doorways and elevator shafts that have a walker in them

_BYTES_PER_ENTRY, _BYTES_PER_SMALL_ENTRY = 300, 80
_WORK_PER_MOTION = 4
_BITS_PER_WORK, _ARRANGEMENTS_PER_WORK = 16384, 4
_BITS_PER_BYTE = 7  # an integer keeps 30 bits in 4 bytes


class ArrangementIndex:
    """Numbers the arrangements as they are first met."""

    def __init__(self, pressable: frozenset[Cell], budget: Budget) -> None:
        self.by_number: list[Arrangement] = []
        self.pressed_by_number: list[PressedCells] = []
        self.budget = budget
        self._numbers: dict[Arrangement, int] = {}
        self._pressable = pressable

    def number_of(self, arrangement: Arrangement) -> int:
        number = self._numbers.setdefault(arrangement, len(self.by_number))
        if number == len(self.by_number):
            self.by_number.append(arrangement)
            self.pressed_by_number.append(
                self._pressable.intersection([walker.cell for walker in arrangement])
            )
            self.budget.hold(2 * _BYTES_PER_ENTRY)
        return number


def estimate_bytes(arrangements: ArrangementSet) -> int:
    return arrangements.bit_length() // _BITS_PER_BYTE


def estimate_work(arrangements: ArrangementSet) -> int:
    """Return the work of moving one member from this set to another as large."""
    return 1 + arrangements.bit_length() // _BITS_PER_WORK


def iterate_members(arrangements: ArrangementSet) -> Iterator[int]:
    while arrangements:
        number = arrangements.bit_length() - 1
        arrangements ^= 1 << number
        yield number


class _Motions(NamedTuple):
    """Says where one tick can take one walker."""

    idle: Walker
    steps: list[Walker]
    cells: set[Cell | None]  # every cell that it may pass through in the tick


def _find_motions(terrain: Terrain, walker: Walker, budget: Budget) -> _Motions:
    idle, trail = terrain.move_walker(walker)
    steps, cells = [], set(trail)
    for way in STEPS.values():
        if not terrain.find_step_fault(walker, way):
            after, trail = terrain.move_walker(walker, way)
            steps.append(after)
            cells.update(trail)
    budget.spend(_WORK_PER_MOTION * (1 + len(STEPS)))
    budget.hold(_BYTES_PER_ENTRY * (2 + len(steps)))
    return _Motions(idle, steps, cells)


class Obstacles:
    """Holds what blocks walking and sight on a board, and caches what follows from that alone."""

    def __init__(self, board: Board, terrain: Terrain, index: ArrangementIndex) -> None:
        self.board, self._index = board, index
        self._answers: dict[
            Hashable, tuple[ArrangementSet, ArrangementSet]
        ] = {}  # for each test: the arrangements tested, and those that passed
        self._closed_terrain = terrain
        self._closed_terrain.mouths = {}
        self._motions: dict[Walker, _Motions] = {}

    def is_free(self, cell: Cell) -> bool:
        return self._closed_terrain.is_free(cell)

    def get_motions(self, walker: Walker) -> _Motions:
        """Return where a tick can take a walker while no portal is open."""
        if (found := self._motions.get(walker)) is None:
            found = self._motions[walker] = _find_motions(
                self._closed_terrain, walker, self._index.budget
            )
        return found

    def select(
        self, arrangements: ArrangementSet, test_key: Hashable, test: Callable[[Arrangement], bool]
    ) -> ArrangementSet:
        """Return the arrangements that pass a test. Results are cached under `test_key`."""
        known = asked, able = self._answers.get(test_key, (0, 0))
        if fresh := arrangements & ~asked:
            budget, work = self._index.budget, _WORK_PER_MOTION + estimate_work(fresh)
            for number in iterate_members(fresh):
                able |= test(self._index.by_number[number]) << number
                budget.spend(work)
            self._answers[test_key] = (asked | arrangements, able)
            budget.hold(
                sum(map(estimate_bytes, self._answers[test_key])) - sum(map(estimate_bytes, known))
            )
            budget.hold(0 if asked else _BYTES_PER_ENTRY)
        return arrangements & able


class MotionTable:
    """Caches where a tick takes each arrangement, given the obstacles and the open portals."""

    def __init__(self, terrain: Terrain, obstacles: Obstacles, index: ArrangementIndex) -> None:
        self.terrain, self.obstacles, self._index = terrain, obstacles, index
        self._fronts = [add(*mouth) for mouth in terrain.mouths]
        self._motions: dict[Walker, _Motions] = {}
        self._next: dict[bool, dict[int, list[int]]] = {False: {}, True: {}}  # by `stepping`
        self._after_tick: dict[tuple[ArrangementSet, bool], dict[PressedCells, ArrangementSet]] = {}

    def after_tick(
        self, arrangements: ArrangementSet, *, stepping: bool
    ) -> dict[PressedCells, ArrangementSet]:
        """Return the arrangements one tick later, grouped by the cells that they press.

        With `stepping`, any one walker may have taken a step.
        """
        if (cached := self._after_tick.get((arrangements, stepping))) is not None:
            return cached
        index, budget, known = self._index, self._index.budget, self._next[stepping]
        reached: set[int] = set()
        work = estimate_work(arrangements)
        for number in iterate_members(arrangements):
            reached.update(known.get(number) or self._find_successors(number, stepping))
            budget.spend(work)
        after_by_pressed: dict[PressedCells, ArrangementSet] = {}
        pressed_by_number, work = (
            index.pressed_by_number,
            1 + len(index.by_number) // _BITS_PER_WORK,
        )
        for done, after in enumerate(sorted(reached), 1):
            if (pressed := pressed_by_number[after]) in after_by_pressed:
                after_by_pressed[pressed] |= 1 << after
            else:
                after_by_pressed[pressed] = 1 << after
                budget.hold(_BYTES_PER_SMALL_ENTRY + len(pressed_by_number) // _BITS_PER_BYTE)
            if done % _ARRANGEMENTS_PER_WORK == 0:
                budget.spend(work)
        self._after_tick[arrangements, stepping] = after_by_pressed
        budget.hold(_BYTES_PER_ENTRY + estimate_bytes(arrangements))
        return after_by_pressed

    def find_on_exits(self, arrangements: ArrangementSet) -> ArrangementSet:
        """Return the arrangements in which every walker stands on an exit."""
        terrain = self.terrain
        return self.obstacles.select(
            arrangements, terrain, lambda arrangement: all(map(terrain.is_on_exit, arrangement))
        )

    def _find_successors(self, number: int, stepping: bool) -> list[int]:
        index, known = self._index, self._motions
        motions = [
            known.get(walker) or self._get_motions(walker) for walker in index.by_number[number]
        ]
        idle = [each.idle for each in motions]
        found = [index.number_of(tuple(idle))]
        for place, each in enumerate(motions if stepping else ()):
            arrangement = idle.copy()
            for arrangement[place] in each.steps:
                found.append(index.number_of(tuple(arrangement)))
        self._next[stepping][number] = found
        index.budget.spend(len(found))
        index.budget.hold(_BYTES_PER_ENTRY + 8 * len(found))
        return found

    def _get_motions(self, walker: Walker) -> _Motions:
        """Return a walker's motions, working them out anew only if it passes an open portal."""
        motions = self.obstacles.get_motions(walker)
        if not motions.cells.isdisjoint(self._fronts):
            motions = _find_motions(self.terrain, walker, self._index.budget)
        self._motions[walker] = motions
        self._index.budget.hold(_BYTES_PER_SMALL_ENTRY)
        return motions
