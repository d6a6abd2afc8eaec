"""Where the walkers can be. Each arrangement of them has a number, and a set of those is the bits
of an integer, so that a search can move all of them in one go."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell, add
from beamwright.world.board import Board
from beamwright.world.walkers import STEPS, Terrain, Walker

Crew = tuple[Walker, ...]
Crews = int
Weight = frozenset[Cell]  # where a crew stands, as far as the board can feel it

_BYTES_PER_ENTRY, _BYTES_PER_WEIGHT = 300, 80
_WORK_PER_MOTION = 4
_BITS_PER_WORK, _CREWS_PER_WORK = 16384, 4
_BITS_PER_BYTE = 7  # an integer keeps 30 bits in 4 bytes


class Roster:
    def __init__(self, sensitive: frozenset[Cell], budget: Budget) -> None:
        self.crews: list[Crew] = []
        self.weights: list[Weight] = []
        self.budget = budget
        self._numbers: dict[Crew, int] = {}
        self._sensitive = sensitive

    def number(self, crew: Crew) -> int:
        number = self._numbers.setdefault(crew, len(self.crews))
        if number == len(self.crews):
            self.crews.append(crew)
            self.weights.append(self._sensitive.intersection([walker.cell for walker in crew]))
            self.budget.hold(2 * _BYTES_PER_ENTRY)
        return number


def bytes_of(crews: Crews) -> int:
    return crews.bit_length() // _BITS_PER_BYTE


def work_on(crews: Crews) -> int:
    """For taking one member out of the set and putting one into another as large."""
    return 1 + crews.bit_length() // _BITS_PER_WORK


def members(crews: Crews) -> Iterator[int]:
    while crews:
        number = crews.bit_length() - 1
        crews ^= 1 << number
        yield number


class _Motions(NamedTuple):
    """Where a tick can take one walker."""

    idle: Walker
    steps: list[Walker]
    cells: set[Cell | None]  # all that it is in on the way


def _motions_on(terrain: Terrain, walker: Walker, budget: Budget) -> _Motions:
    idle, trail = terrain.moved(walker)
    steps, cells = [], set(trail)
    for way in STEPS.values():
        if not terrain.step_fault(walker, way):
            after, trail = terrain.moved(walker, way)
            steps.append(after)
            cells.update(trail)
    budget.spend(_WORK_PER_MOTION * (1 + len(STEPS)))
    budget.hold(_BYTES_PER_ENTRY * (2 + len(steps)))
    return _Motions(idle, steps, cells)


class Layout:
    """What is free and what blocks sight. It remembers which crews can do what on it."""

    def __init__(self, board: Board, terrain: Terrain, roster: Roster) -> None:
        self.board, self._roster = board, roster
        self._verdicts: dict[Hashable, tuple[Crews, Crews]] = {}  # those asked, and those able
        self._shut = terrain
        self._shut.mouths = {}
        self._motions: dict[Walker, _Motions] = {}

    def is_free(self, cell: Cell) -> bool:
        return self._shut.is_free(cell)

    def motions(self, walker: Walker) -> _Motions:
        """With no portal open."""
        if (found := self._motions.get(walker)) is None:
            found = self._motions[walker] = _motions_on(self._shut, walker, self._roster.budget)
        return found

    def select(self, crews: Crews, deed: Hashable, test: Callable[[Crew], bool]) -> Crews:
        """Return the crews that pass a test. `deed` names the test, so that none is asked twice."""
        known = asked, able = self._verdicts.get(deed, (0, 0))
        if fresh := crews & ~asked:
            budget, work = self._roster.budget, _WORK_PER_MOTION + work_on(fresh)
            for number in members(fresh):
                able |= test(self._roster.crews[number]) << number
                budget.spend(work)
            self._verdicts[deed] = (asked | crews, able)
            budget.hold(sum(map(bytes_of, self._verdicts[deed])) - sum(map(bytes_of, known)))
            budget.hold(0 if asked else _BYTES_PER_ENTRY)
        return crews & able


class Ground:
    """A layout with its open portals. It remembers where a tick takes each crew."""

    def __init__(self, terrain: Terrain, layout: Layout, roster: Roster) -> None:
        self.terrain, self.layout, self._roster = terrain, layout, roster
        self._fronts = [add(*mouth) for mouth in terrain.mouths]
        self._motions: dict[Walker, _Motions] = {}
        self._next: dict[bool, dict[int, list[int]]] = {False: {}, True: {}}  # by `stepping`
        self._images: dict[tuple[Crews, bool], dict[Weight, Crews]] = {}

    def after_tick(self, crews: Crews, *, stepping: bool) -> dict[Weight, Crews]:
        """Return where they can be a tick later. With `stepping`, one walker may have stepped."""
        if (cached := self._images.get((crews, stepping))) is not None:
            return cached
        roster, budget, known = self._roster, self._roster.budget, self._next[stepping]
        reached: set[int] = set()
        work = work_on(crews)
        for number in members(crews):
            reached.update(known.get(number) or self._successors(number, stepping))
            budget.spend(work)
        image: dict[Weight, Crews] = {}
        weights, work = roster.weights, 1 + len(roster.crews) // _BITS_PER_WORK
        for done, after in enumerate(sorted(reached), 1):
            if (weight := weights[after]) in image:
                image[weight] |= 1 << after
            else:
                image[weight] = 1 << after
                budget.hold(_BYTES_PER_WEIGHT + len(weights) // _BITS_PER_BYTE)
            if done % _CREWS_PER_WORK == 0:
                budget.spend(work)
        self._images[crews, stepping] = image
        budget.hold(_BYTES_PER_ENTRY + bytes_of(crews))
        return image

    def find_on_exits(self, crews: Crews) -> Crews:
        """Those whose walkers all stand on exits."""
        terrain = self.terrain
        return self.layout.select(crews, terrain, lambda crew: all(map(terrain.is_out, crew)))

    def _successors(self, number: int, stepping: bool) -> list[int]:
        roster, known = self._roster, self._motions
        motions = [known.get(walker) or self._moved(walker) for walker in roster.crews[number]]
        idle = [each.idle for each in motions]
        found = [roster.number(tuple(idle))]
        for place, each in enumerate(motions if stepping else ()):
            crew = idle.copy()
            for crew[place] in each.steps:
                found.append(roster.number(tuple(crew)))
        self._next[stepping][number] = found
        roster.budget.spend(len(found))
        roster.budget.hold(_BYTES_PER_ENTRY + 8 * len(found))
        return found

    def _moved(self, walker: Walker) -> _Motions:
        """A portal makes no difference to a walker that does not pass in front of it."""
        motions = self.layout.motions(walker)
        if not motions.cells.isdisjoint(self._fronts):
            motions = _motions_on(self.terrain, walker, self._roster.budget)
        self._motions[walker] = motions
        self._roster.budget.hold(_BYTES_PER_WEIGHT)
        return motions
