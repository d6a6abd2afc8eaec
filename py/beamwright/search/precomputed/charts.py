"""Makes and reads charts, for levels in which the order of moves matters.

A chart lists the fewest moves to a clear from each position of a level.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import TypedDict
from zlib import crc32

from beamwright.budget import Budget
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.timelines import PackedState, TimelineSearch
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import Position, settle

LOST = -1
_WORK_PER_PART = 2
_ZERO = ord("a")  # one letter for each count of moves


class Chart(TypedDict):
    """Stores a chart compactly, as a sorted list of position numbers and a letter for each.

    A position's parts are its phase, each changeable piece and its tray. Each part is one digit of
    the position's number, and a part's signature is a checksum that identifies its value.
    """

    digits: list[list[int]]  # for each part, the signatures of all that it can be
    gaps: list[int]  # from each number to the next
    moves: str


def make_chart(search: TimelineSearch, distances: Mapping[PackedState, int]) -> Chart:
    rows = [_signatures(search, position) for position in distances]
    digits = [sorted(set(column)) for column in zip(*rows, strict=True)]
    numbered = dict(zip((_number(digits, row) for row in rows), distances.values(), strict=True))
    assert len(numbered) == len(distances), "Two parts have the same signature."
    numbers = sorted(numbered)
    gaps = [number - before for before, number in zip([0, *numbers], numbers, strict=False)]
    moves = "".join(chr(_ZERO + numbered[number]) for number in numbers)
    return Chart(digits=digits, gaps=gaps, moves=moves)


class ChartSearch:
    """Gives the answers of a search by looking positions up in its chart.

    From each position it takes the first move that leaves one move fewer to go, and waits only
    if there is none.
    """

    def __init__(self, search: TimelineSearch, chart: Chart, budget: Budget) -> None:
        self._search, self._digits, self._budget = search, chart["digits"], budget
        self._moves = dict(zip(accumulate(chart["gaps"]), chart["moves"], strict=True))

    def solve(self, start: Position) -> Answer:
        state = settle(start, self._budget)
        position: PackedState | None = self._search.pack(state)
        # The chart stops at a clear, but a player may go on.
        if state.outcome.cleared or (left := self._distance(position)) is None:
            return self._search.solve(state)
        if left == LOST:
            return UNSOLVABLE
        actions = []
        while position:
            action, position = self._find_next_action(position, left)
            actions.append(action)
            left -= action.is_move
        return Answer("solved", tuple(actions))

    def _find_next_action(
        self, position: PackedState, left: int
    ) -> tuple[Action, PackedState | None]:
        moves = self._search.list_moves(position) if left else ()
        for action, moved in chain(moves, [(WAIT, position)]):
            after = self._search.finish_tick(moved)
            if self._distance(after) == left - action.is_move:
                return action, after
            self._budget.spend(_WORK_PER_PART * len(self._digits))
        raise AssertionError("The chart is out of date.")

    def _distance(self, position: PackedState | None) -> int | None:
        if position is None:
            return 0
        signatures = _signatures(self._search, position)
        if not all(map(list.__contains__, self._digits, signatures)):
            return None
        letter = self._moves.get(_number(self._digits, signatures))
        return ord(letter) - _ZERO if letter else None


def _signatures(search: TimelineSearch, position: PackedState) -> list[int]:
    return [
        _signature(each)
        for each in (position.phase, *search.list_canonical_pieces(position), position.tray)
    ]


@lru_cache(maxsize=1024)
def _signature(part: object) -> int:
    """Return a checksum that is the same on every machine, and the same for `True` and 1."""
    return crc32(repr(part).replace("True", "1").replace("False", "0").encode())


def _number(digits: Iterable[Sequence[int]], signatures: Iterable[int]) -> int:
    number = 0
    for choices, signature in zip(digits, signatures, strict=True):
        number = number * len(choices) + choices.index(signature)
    return number
