"""Where the walkers can be. Each arrangement of them has a number, and a set of those is the bits
of an integer, so that a search can move all of them in one go."""

from collections.abc import Callable, Hashable, Iterator

from beamwright.optics.board import Board
from beamwright.optics.geometry import Cell, Direction
from beamwright.search.effort import Effort
from beamwright.search.jobs import Job
from beamwright.world.walkers import STEPS, Terrain, Walker

Crew = tuple[Walker, ...]
Crews = int
Weight = frozenset[Cell]  # where a crew stands, as far as the board can feel it

_BYTES_PER_ENTRY, _BYTES_PER_WEIGHT = 300, 80
_WORK_PER_MOTION = 4
_BITS_PER_WORK = 16384


class Roster:
    def __init__(self, sensitive: frozenset[Cell], effort: Effort) -> None:
        self.crews: list[Crew] = []
        self.weights: list[Weight] = []
        self.effort = effort
        self._numbers: dict[Crew, int] = {}
        self._sensitive = sensitive

    def number(self, crew: Crew) -> int:
        number = self._numbers.setdefault(crew, len(self.crews))
        if number == len(self.crews):
            self.crews.append(crew)
            self.weights.append(self._sensitive.intersection([walker.cell for walker in crew]))
            self.effort.held += 2 * _BYTES_PER_ENTRY
        return number


def bytes_of(crews: Crews) -> int:
    return crews.bit_length() // 7  # an integer keeps 30 bits in 4 bytes


def work_on(crews: Crews) -> int:
    """For taking one member out of the set and putting one into another as large."""
    return 1 + crews.bit_length() // _BITS_PER_WORK


def members(crews: Crews) -> Iterator[int]:
    while crews:
        number = crews.bit_length() - 1
        crews ^= 1 << number
        yield number


class Layout:
    """What is free and what blocks sight. It remembers which crews can do what on it."""

    def __init__(self, board: Board, roster: Roster) -> None:
        self.board, self._roster = board, roster
        self._verdicts: dict[Hashable, tuple[Crews, Crews]] = {}  # those asked, and those able

    def able(self, crews: Crews, deed: Hashable, test: Callable[[Crew], bool]) -> Job[Crews]:
        known = asked, able = self._verdicts.get(deed, (0, 0))
        if fresh := crews & ~asked:
            effort, work = self._roster.effort, _WORK_PER_MOTION + work_on(fresh)
            for number in members(fresh):
                able |= test(self._roster.crews[number]) << number
                effort.work += work
                if effort.pause_is_due():
                    yield effort.count
            self._verdicts[deed] = (asked | crews, able)
            effort.held += sum(map(bytes_of, self._verdicts[deed])) - sum(map(bytes_of, known))
            effort.held += 0 if asked else _BYTES_PER_ENTRY
        return crews & able


class Ground:
    """A layout with its open portals. It remembers where a tick takes each crew."""

    def __init__(self, terrain: Terrain, layout: Layout, roster: Roster) -> None:
        self.terrain, self.layout, self._roster = terrain, layout, roster
        self._motions: dict[tuple[Walker, Direction | None], Walker | None] = {}
        self._next: dict[tuple[int, bool], list[int]] = {}
        self._images: dict[tuple[Crews, bool], dict[Weight, Crews]] = {}

    def after_tick(self, crews: Crews, *, stepping: bool) -> Job[dict[Weight, Crews]]:
        """Where they can be a tick later. With `stepping`, any one walker may have stepped."""
        if (image := self._images.get((crews, stepping))) is None:
            image = {}
            weights, effort = self._roster.weights, self._roster.effort
            for number in members(crews):
                successors = self._successors(number, stepping)
                for after in successors:
                    before = image.get(weights[after], 0)
                    image[weights[after]] = now = before | 1 << after
                    effort.held += bytes_of(now) - bytes_of(before)
                effort.work += 1 + len(successors) * len(weights) // _BITS_PER_WORK
                if effort.pause_is_due():
                    yield effort.count
            # Only now, since a search may be dropped at any pause.
            self._images[crews, stepping] = image
            effort.held += _BYTES_PER_ENTRY + bytes_of(crews) + _BYTES_PER_WEIGHT * len(image)
        return image

    def out(self, crews: Crews) -> Job[Crews]:
        """Those whose walkers all stand on exits."""
        return self.layout.able(crews, self, lambda crew: all(map(self.terrain.is_out, crew)))

    def _successors(self, number: int, stepping: bool) -> list[int]:
        if (found := self._next.get((number, stepping))) is None:
            roster, crew = self._roster, self._roster.crews[number]
            idle = tuple([self._moved(walker, None) or walker for walker in crew])
            crews = [idle]
            for place, walker in enumerate(crew if stepping else ()):
                steps = filter(None, (self._moved(walker, way) for way in STEPS.values()))
                crews += ((*idle[:place], after, *idle[place + 1 :]) for after in steps)
            found = self._next[number, stepping] = [roster.number(each) for each in crews]
            roster.effort.work += len(crews)
            roster.effort.held += _BYTES_PER_ENTRY + 8 * len(crews)
        return found

    def _moved(self, walker: Walker, way: Direction | None) -> Walker | None:
        if (walker, way) not in self._motions:
            barred = way and self.terrain.step_fault(walker, way)
            self._motions[walker, way] = None if barred else self.terrain.moved(walker, way)[0]
            self._roster.effort.work += _WORK_PER_MOTION
            self._roster.effort.held += _BYTES_PER_ENTRY
        return self._motions[walker, way]
