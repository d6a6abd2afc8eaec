"""Search over ticks, for boards on which order or timing matters.

Positions are taken by fewest moves, then fewest ticks, with waiting free. To make that quick,
pieces are numbered, and a settling is looked up by the few cells that it depends on.
"""

from heapq import heappop, heappush
from itertools import count
from math import lcm
from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.optics.piece import Change, Piece
from beamwright.optics.pieces import TRAY_ITEMS, Scheduled
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.jobs import Job
from beamwright.search.settings import essence
from beamwright.world.actions import WAIT, Action
from beamwright.world.outcome import settle
from beamwright.world.state import State, scheduled

_STATES_PER_YIELD = 32


class Position(NamedTuple):
    pieces: tuple[int, ...]  # by number, for each cell that can change
    tray: tuple[int, ...]
    phase: int  # the tick, as far as schedules can tell


class _Move(NamedTuple):
    change: Change
    result: int
    gives: int | None  # the place in the tray of an item that goes there, or ...
    needs: int | None  # ... that comes from there


class _Settled(NamedTuple):
    cleared: bool
    marks: list[tuple[int, int]]  # the places of the pieces that light changed, and their numbers


class _Question(NamedTuple):
    """What is in this place? Settling consults the same cells as long as the answers agree."""

    place: int
    answers: dict[int, "_Question | _Settled"]


_Way = tuple["_Way", Action] | None  # the actions so far, last first


class Timelines:
    """Searches one level. A position that one search proves lost stays lost for the next."""

    def __init__(self, state: State) -> None:
        self._board = board = state.board
        timed = scheduled(board.pieces)
        self._cells = [
            cell
            for cell, piece in board.pieces.items()
            if piece.changes() or piece.remembers or cell in timed
        ]
        self._places = {cell: place for place, cell in enumerate(self._cells)}
        self._timed = [self._places[cell] for cell in timed]
        self._unlit = [cell for cell in self._cells if board.pieces[cell].acts_unlit]
        self._period = lcm(*(len(piece.schedule) for piece in timed.values()))
        self._pieces: list[Piece] = []
        self._numbers: dict[Piece, int] = {}
        self._essences: list[int] = []
        self._essence_numbers: dict[Piece, int] = {}
        self._moves: dict[int, list[_Move]] = {}
        self._advanced: dict[tuple[int, int], int] = {}
        self._known = _Question(-1, {})
        self._lost: set[Position] = set()
        self._states = 0
        self._settled_anew = False

    def solving(self, state: State) -> Job[Answer]:
        if state.outcome.cleared:
            return Answer("solved")
        order, steps = count(), count()
        seen: set[Position] = set()
        # A successor is only settled when its turn comes, which most never see.
        queue: list[tuple[int, int, int, Position, _Way]] = []
        moves = ticks = 0
        position, way = self.position(state), None
        while True:
            if (plain := self._plain(position)) not in seen and plain not in self._lost:
                seen.add(plain)
                for action, after in self._successors(position):
                    cost = moves + action.is_move
                    heappush(queue, (cost, ticks + 1, next(order), after, (way, action)))
                self._states += 1
            if self._settled_anew or next(steps) % _STATES_PER_YIELD == 0:
                self._settled_anew = False
                yield self._states
            if not queue:
                self._lost |= seen
                return UNSOLVABLE
            moves, ticks, _, unsettled, way = heappop(queue)
            position, cleared = self._tick(unsettled)
            if cleared:
                return Answer("solved", _unwound(way))

    def position(self, state: State) -> Position:
        pieces = state.outcome.board.pieces
        return Position(
            tuple(self._number(pieces[cell]) for cell in self._cells),
            tuple(state.tray.get(item, 0) for item in TRAY_ITEMS),
            state.tick % self._period,
        )

    def _plain(self, position: Position) -> Position:
        essences = self._essences
        return Position(tuple([essences[each] for each in position.pieces]), *position[1:])

    def _number(self, piece: Piece) -> int:
        if piece not in self._numbers:
            self._numbers[piece] = len(self._pieces)
            self._pieces.append(piece)
            alike = self._essence_numbers
            self._essences.append(alike.setdefault(essence(piece), len(alike)))
        return self._numbers[piece]

    def _successors(self, position: Position) -> list[tuple[Action, Position]]:
        """Each action with the position just after it, before schedules and settling."""
        pieces, tray, phase = position
        found = []
        for place, number in enumerate(pieces):
            for change, result, gives, needs in self._moves_of(number):
                if needs is not None and not tray[needs]:
                    continue
                left = tray
                if gives != needs:
                    left = tuple(n + (i == gives) - (i == needs) for i, n in enumerate(tray))
                after = (*pieces[:place], result, *pieces[place + 1 :])
                found.append((Action(*change, self._cells[place]), Position(after, left, phase)))
        found.append((WAIT, position))
        return found

    def _moves_of(self, number: int) -> list[_Move]:
        if number not in self._moves:
            piece = self._pieces[number]
            self._moves[number] = [
                _Move(change, self._number(after), *_traded(piece, after))
                for change, after in piece.changes().items()
            ]
        return self._moves[number]

    def _tick(self, position: Position) -> tuple[Position, bool]:
        pieces, tick = list(position.pieces), position.phase + 1
        for place in self._timed:
            pieces[place] = self._advance(pieces[place], tick)
        cleared, marks = self._settle(pieces)
        for place, number in marks:
            pieces[place] = number
        return Position(tuple(pieces), position.tray, tick % self._period), cleared

    def _advance(self, number: int, tick: int) -> int:
        if (number, tick) not in self._advanced:
            piece = self._pieces[number]
            if isinstance(piece, Scheduled) and piece.schedule:
                piece = piece.at_tick(tick)
            self._advanced[number, tick] = self._number(piece)
        return self._advanced[number, tick]

    def _settle(self, pieces: list[int]) -> _Settled:
        essences, node = self._essences, self._known.answers.get(0)
        while type(node) is _Question:
            node = node.answers.get(essences[pieces[node.place]])
        return node if isinstance(node, _Settled) else self._settle_anew(pieces)

    def _settle_anew(self, pieces: list[int]) -> _Settled:
        self._settled_anew = True
        layout = {cell: self._pieces[pieces[place]] for cell, place in self._places.items()}
        outcome = settle(self._board._replace(pieces={**self._board.pieces, **layout}), layout)
        marked: dict[Cell, Piece] = {
            cell: now
            for cell, piece in layout.items()
            if piece.remembers and (now := outcome.board.pieces[cell]) != piece
        }
        result = _Settled(
            outcome.cleared,
            [(self._places[cell], self._number(now)) for cell, now in marked.items()],
        )
        answers, answer = self._known.answers, 0
        for cell in dict.fromkeys(self._unlit + outcome.consulted):
            question = answers.setdefault(answer, _Question(self._places[cell], {}))
            assert isinstance(question, _Question)
            answers, answer = question.answers, self._essences[pieces[question.place]]
        answers[answer] = result
        return result


def _traded(before: Piece, after: Piece) -> tuple[int | None, int | None]:
    if before.item == after.item:
        return None, None
    gives, needs = (TRAY_ITEMS.index(p.item) if p.item else None for p in (before, after))
    return gives, needs


def _unwound(way: _Way) -> tuple[Action, ...]:
    actions = []
    while way:
        way, action = way
        actions.append(action)
    return tuple(reversed(actions))
