"""Searches tick by tick, for boards on which order or timing matters.

Positions are tried in order of fewest moves, then fewest ticks, and waiting is free. To make that
quick, pieces are numbered, and the result of settling is cached under the few cells that it depends
on. A place is an index into the list of cells that can change.

Schedules of different lengths can take very long to repeat together, and each move would have to
wait until all those ticks had been tried without it. So the search also finds a lower bound on the
moves, and ranks all the positions within that bound by their ticks alone.
"""

from collections.abc import Hashable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import count
from math import inf, lcm
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces import OPEN_ITEMS, TRAY_ITEMS
from beamwright.pieces.piece import Piece
from beamwright.search.answers import UNSOLVABLE, Answer
from beamwright.search.canonical_moves import NO_MOVES, MoveSet, canonical_move
from beamwright.search.settings import canonical_piece
from beamwright.search.settle_cache import SettleCache
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import Position, State, find_scheduled, settle

LONG_PERIOD = 32  # in ticks; a shorter one is quicker to wait through than to find a bound for
# Roughly what each takes to keep; a position's pieces come on top.
_BYTES_PER_POSITION, _BYTES_PER_PIECE, _BYTES_PER_ADVANCE, _BYTES_PER_CHANGE = 500, 800, 120, 64
_ITEMS = tuple(dict.fromkeys((*TRAY_ITEMS, *OPEN_ITEMS)))  # in the order of a packed tray
_BYTES_PER_MOVE = 250
_WORK_PER_PIECE = 16  # to make a new one and number it


class PackedState(NamedTuple):
    """Holds a position as numbers, which are quick to compare and small to keep."""

    pieces: tuple[int, ...]  # by number, for each cell that can change
    tray: tuple[int, ...]
    phase: int  # the tick, modulo the period after which all schedules repeat


class _Move(NamedTuple):
    action: Action
    canonical: Action
    result: int
    gives: int | None  # the index in the tray of the item that the move puts back
    needs: int | None  # the index in the tray of the item that the move uses


class _Settled(NamedTuple):
    cleared: bool
    changed_by_light: list[
        tuple[int, int]
    ]  # the places of the pieces that light changed, and their numbers


_LinkedRun = tuple["_LinkedRun", Action] | None  # the actions so far, last first
# An entry stands for a position's wait or for all its moves, which are tried only when their turn
# comes. It holds: its rank, its ticks, a tie-break, its moves, the position, the way there, and
# whether it stands for the moves.
_Entry = tuple[int, int, int, int, PackedState, _LinkedRun, bool]


class TimelineSearch:
    """Searches from the opening or any later position, and remembers which cannot be cleared."""

    def __init__(self, state: Position, budget: Budget) -> None:
        self._board = board = state.board
        scheduled = find_scheduled(board.pieces)
        self._cells = [
            cell
            for cell, piece in board.pieces.items()
            if piece.changes() or piece.has_memory or cell in scheduled
        ]
        self._places = {cell: place for place, cell in enumerate(self._cells)}
        self._scheduled = [
            (self._places[cell], len(piece.schedule)) for cell, piece in scheduled.items()
        ]
        self._unlit = [cell for cell in self._cells if board.pieces[cell].matters_when_unlit]
        self._period = lcm(*{length for _, length in self._scheduled})
        self._pieces: list[Piece] = []
        self._numbers: dict[Piece, int] = {}
        self._canonical: list[int] = []
        self._canonical_numbers: dict[Piece, int] = {}
        self._moves: dict[tuple[int, int], list[_Move]] = {}
        self._after_schedule: dict[tuple[int, int], int] = {}
        self._entry_results: dict[int, list[int]] = {}
        self._cache = SettleCache[_Settled]()
        self._lost: set[Hashable] = set()
        self._budget, self._rules = budget, state.rules

    def solve(self, start: Position, barred: MoveSet = NO_MOVES) -> Answer:
        """Return the fewest moves from here that use none of the barred ones."""
        budget, order, width = self._budget, count(), len(self._cells)
        if (state := settle(start, budget)).outcome.cleared:
            return Answer("solved")
        fewest_moves: dict[Hashable, int] = {}
        queue: list[_Entry] = []
        first, least = self.pack(state), 0
        # The bound is worked out alongside, a step at a time, so it can only double the work.
        bounds = self._estimate_moves(first, barred) if self._period > LONG_PERIOD else iter(())

        def reach(position: PackedState, moves: int, ticks: int, way: _LinkedRun) -> None:
            key = self.key_for(position)
            if moves < fewest_moves.get(key, inf) and key not in self._lost:
                fewest_moves[key] = moves
                for total, moving in ((moves, False), (moves + 1, True)):
                    rank = max(total, least)
                    heappush(queue, (rank, ticks + 1, next(order), total, position, way, moving))
                budget.spend(width)
                budget.hold(_BYTES_PER_POSITION + 16 * width)

        reach(first, 0, 0, None)
        while queue and (bound := next(bounds, least)) is not None:
            if bound > least:
                least = bound
                queue = sorted((max(entry[0], least), *entry[1:]) for entry in queue)
                budget.spend(len(queue))
            _, ticks, _, moves, before, way, moving = heappop(queue)
            options: Iterable[tuple[Action, PackedState]]
            options = self.list_moves(before, barred) if moving else [(WAIT, before)]
            for action, after in options:
                if (position := self.finish_tick(after)) is None:
                    return Answer("solved", _unwind((way, action)))
                reach(position, moves, ticks, (way, action))
                budget.spend(4 + width // 4)
        self._lost.update(() if barred else fewest_moves)
        return UNSOLVABLE

    def _estimate_moves(self, start: PackedState, barred: MoveSet) -> Iterator[int | None]:
        """Yield a rising lower bound on the moves to a clear, and `None` if there is no clear.

        It searches an easier game that has no phase. There, a scheduled piece may do any entries
        of its schedule at any time, so every real run is also a run of the easier game.
        """
        width, seen = len(self._cells), set[Hashable]()
        following: Iterable[PackedState] = [start]
        for moves in count():
            settled = {} if moves else {start: None}
            for first in following:
                unsettled = [first]
                for position in unsettled:  # the list grows
                    self._budget.spend(1 + width // 4)
                    if (key := self.key_for(position)) in seen:
                        continue
                    seen.add(key)
                    self._budget.hold(_BYTES_PER_POSITION + 32 * width)
                    yield moves
                    if (pieces := self._settle_pieces(list(position.pieces))) is None:
                        return
                    settled[after := position._replace(pieces=pieces)] = None
                    unsettled += [after, *self._try_entries(position)]
            if not settled:
                yield None
                return
            following = (after for each in settled for _, after in self.list_moves(each, barred))

    def _try_entries(self, position: PackedState) -> Iterator[PackedState]:
        """Yield the position after each different entry of any one piece's schedule."""
        pieces = position.pieces
        for place, _ in self._scheduled:
            if (results := self._entry_results.get(number := pieces[place])) is None:
                piece = self._pieces[number]
                afters = (self._number(piece.after(each)) for each in dict.fromkeys(piece.schedule))
                results = self._entry_results[number] = [each for each in afters if each != number]
                self._budget.hold(_BYTES_PER_ADVANCE * (1 + len(results)))
            for result in results:
                self._budget.spend(1 + len(pieces) // 16)
                self._budget.hold(_BYTES_PER_POSITION // 2 + 8 * len(pieces))
                yield position._replace(pieces=(*pieces[:place], result, *pieces[place + 1 :]))

    def pack(self, state: State) -> PackedState:
        pieces = state.outcome.board.pieces
        items = _ITEMS if self._board.is_open else TRAY_ITEMS
        self._budget.spend(len(self._cells))
        return PackedState(
            tuple(self._number(pieces[cell]) for cell in self._cells),
            tuple(state.tray.get(item, 0) for item in items),
            state.tick % self._period,
        )

    def key_for(self, position: PackedState) -> Hashable:
        """Return a key that is the same for all positions that play alike."""
        pieces, tray, phase = position
        return tray, phase, *map(self._canonical.__getitem__, pieces)

    def list_canonical_pieces(self, position: PackedState) -> list[Piece]:
        return [canonical_piece(self._pieces[number]) for number in position.pieces]

    def list_moves(
        self, position: PackedState, barred: MoveSet = NO_MOVES
    ) -> Iterator[tuple[Action, PackedState]]:
        """Yield each move with the position just after it, before schedules and settling."""
        pieces, tray, phase = position
        for place, number in enumerate(pieces):
            for action, canonical, result, gives, needs in self._moves_of(place, number):
                if (needs is not None and not tray[needs]) or (barred and canonical in barred):
                    continue
                left = tray
                if gives != needs:
                    left = tuple(n + (i == gives) - (i == needs) for i, n in enumerate(tray))
                after = (*pieces[:place], result, *pieces[place + 1 :])
                yield action, PackedState(after, left, phase)

    def finish_tick(self, position: PackedState) -> PackedState | None:
        """Return the position after schedules and settling, or `None` if that is a clear."""
        if (pieces := self._settle_pieces(self._apply_schedules(position))) is None:
            return None
        return PackedState(pieces, position.tray, (position.phase + 1) % self._period)

    def _settle_pieces(self, pieces: list[int]) -> tuple[int, ...] | None:
        """Return the pieces as settling leaves them, or `None` if that is a clear."""
        cleared, changed_by_light = self._cache.find(pieces, self._canonical) or self._settle(
            pieces
        )
        if cleared:
            return None
        for place, number in changed_by_light:
            pieces[place] = number
        return tuple(pieces)

    def _number(self, piece: Piece) -> int:
        if (number := self._numbers.setdefault(piece, len(self._pieces))) == len(self._pieces):
            self._pieces.append(piece)
            self._budget.spend(_WORK_PER_PIECE)
            self._budget.hold(_BYTES_PER_PIECE)
            alike = self._canonical_numbers
            self._canonical.append(alike.setdefault(canonical_piece(piece), len(alike)))
        return number

    def _moves_of(self, place: int, number: int) -> list[_Move]:
        if (moves := self._moves.get((place, number))) is None:
            piece, moves = self._pieces[number], self._moves.setdefault((place, number), [])
            for change, after in piece.changes().items():
                action, result = Action(*change, self._cells[place]), self._number(after)
                moves.append(
                    _Move(action, canonical_move(action), result, *_find_trade(piece, after))
                )
            self._budget.spend(len(moves))
            self._budget.hold(_BYTES_PER_MOVE * (1 + len(moves)))
        return moves

    def _apply_schedules(self, position: PackedState) -> list[int]:
        """Return the position's piece numbers once the schedules have acted."""
        pieces = list(position.pieces)
        for place, length in self._scheduled:
            key = number, entry = pieces[place], position.phase % length
            if key not in self._after_schedule:
                piece = self._pieces[number]
                if piece.schedule:
                    piece = piece.at_tick(entry + 1)
                self._after_schedule[key] = self._number(piece)
                self._budget.spend(_WORK_PER_PIECE)
                self._budget.hold(_BYTES_PER_ADVANCE)
            pieces[place] = self._after_schedule[key]
        return pieces

    def _settle(self, pieces: list[int]) -> _Settled:
        layout: dict[Cell, Piece] = {c: self._pieces[pieces[at]] for c, at in self._places.items()}
        board = self._board._replace(pieces={**self._board.pieces, **layout})
        outcome = self._rules.settle_board(board, self._budget, layout)
        changed_by_light = [
            (self._places[cell], self._number(now))
            for cell, piece in layout.items()
            if piece.has_memory and (now := outcome.board.pieces[cell]) is not piece
        ]
        places = [self._places[cell] for cell in dict.fromkeys(self._unlit + outcome.consulted)]
        result = _Settled(outcome.cleared, changed_by_light)
        self._budget.hold(self._cache.add(places, pieces, self._canonical, result))
        self._budget.hold(_BYTES_PER_CHANGE * len(changed_by_light))
        return result


def _find_trade(before: Piece, after: Piece) -> tuple[int | None, int | None]:
    if before.item == after.item:
        return None, None
    gives, needs = (_ITEMS.index(p.item) if p.item else None for p in (before, after))
    return gives, needs


def _unwind(way: _LinkedRun) -> tuple[Action, ...]:
    actions = []
    while way:
        way, action = way
        actions.append(action)
    return tuple(reversed(actions))
