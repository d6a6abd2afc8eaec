"""Finds the fewest pieces on an open board where the order of moves matters.

A piece can burn a block or set a `hold` piece, and then go back to the tray. So a longer run may
end with fewer pieces, and only a visit to every position proves that none does.
"""

from collections import deque
from collections.abc import Hashable, Iterator
from math import inf, lcm
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import cell_text
from beamwright.pieces import Spot
from beamwright.pieces.piece import Piece
from beamwright.search.answers import Answer
from beamwright.search.settings import canonical_piece
from beamwright.search.timelines import TimelineSearch
from beamwright.world.actions import WAIT, Action
from beamwright.world.state import (
    Position,
    State,
    apply_action,
    find_scheduled,
    legal_moves_at,
    play,
    settle,
)

_WORK_PER_PIECE = 2
_BYTES_PER_POSITION, _BYTES_PER_PIECE = 900, 60


class _Visit(NamedTuple):
    position: Position
    moves: tuple[Action, ...]


def play_to_fewest_pieces(start: Position, budget: Budget) -> Iterator[Answer]:
    """Yield clears, each with fewer pieces than the one before. The last has the fewest of all."""
    fewest = inf
    with budget.release_memory_after():
        shortest = TimelineSearch(start, budget).solve(start)
    if shortest.status == "solved":
        fewest = play(start, shortest.moves, budget).board.count_items()
        yield Answer("solved", shortest.moves, fewest)
    visits = _visit_every_position(start, budget)
    while fewest and (visit := next(visits, None)):
        count = visit.position.board.count_items()
        if count < fewest and settle(visit.position, budget).outcome.cleared:
            fewest = count
            yield Answer("solved", visit.moves, count)


def _visit_every_position(start: Position, budget: Budget) -> Iterator[_Visit]:
    pieces = start.board.pieces
    period = lcm(*(len(each.schedule) for each in find_scheduled(pieces).values()))
    numbers: dict[Piece, int] = {}

    def make_key(position: Position) -> Hashable:
        now = (canonical_piece(position.board.pieces[cell]) for cell in pieces)
        board = tuple(numbers.setdefault(piece, len(numbers)) for piece in now)
        tray = frozenset(entry for entry in position.tray.items() if entry[1])
        return board, tray, position.tick % period

    queue, seen = deque([_Visit(start, ())]), {make_key(start)}
    while queue:
        position, moves = queue.popleft()
        state = settle(position, budget)
        yield _Visit(state, moves)
        for action in _list_actions(state):
            budget.spend(_WORK_PER_PIECE * len(pieces))
            after = apply_action(state, action, budget)
            if (key := make_key(after)) not in seen:
                seen.add(key)
                budget.hold(_BYTES_PER_POSITION + _BYTES_PER_PIECE * len(pieces) + 8 * len(moves))
                queue.append(_Visit(after, (*moves, action)))


def _list_actions(state: State) -> Iterator[Action]:
    yield WAIT
    for cell in state.board.pieces:
        yield from legal_moves_at(state, cell)
    # Carrying a piece takes one tick, and so can do what taking and placing it cannot.
    spots = state.board.pieces_of(Spot)
    for cell, spot in spots.items():
        if spot.item:
            empty = (other for other, each in spots.items() if not each.item)
            yield from (Action("move", cell_text(other), cell) for other in empty)
