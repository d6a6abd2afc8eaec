"""Finds a short way from a position on an open board to a clear, for a hint."""

from itertools import chain, islice

from beamwright.budget import Budget
from beamwright.search.beams import BeamFollower
from beamwright.search.board_kinds import only_adds_light
from beamwright.search.layouts import find_clear_layouts
from beamwright.search.open_bench.answers import find_smaller_layouts
from beamwright.search.open_bench.clears import find_clears
from beamwright.search.open_bench.options import Layout
from beamwright.search.open_bench.positions import find_moves_to_layout, take_all_items
from beamwright.search.settings import Settings, find_moves_to
from beamwright.world.actions import Action
from beamwright.world.state import Position, settle

_MOST_CLEARS = 12
_WORK_FOR_MORE_CLEARS = 200_000
_WORK_FOR_ONE_MOVE = 100_000


def find_way_to_clear(opening: Position, present: Position, budget: Budget) -> tuple[Action, ...]:
    """Return the one move that clears the board or else the way to the nearest of some clears.

    Those clears depend on the opening alone, so a player who follows the hints gets ever nearer.
    """
    if settle(present, budget).outcome.cleared:
        return ()
    if move := budget.attempt(lambda: _find_last_move(present, budget), _WORK_FOR_ONE_MOVE):
        return move
    bare = take_all_items(opening)
    # A layout leaves out the bolted pieces that stay as they start, but they may have been turned.
    turned = {
        cell: piece
        for cell, piece in bare.board.pieces.items()
        if not present.board.pieces[cell].item and present.board.pieces[cell] != piece
    }
    ways = (
        find_moves_to_layout(present, turned | each) for each in _list_some_clears(bare, budget)
    )
    return min(ways, key=len, default=())


def _find_last_move(present: Position, budget: Budget) -> tuple[Action, ...]:
    # Without the mark of an open board, the other searches count moves.
    board = present.board._replace(is_open=False)
    position = Position(board, present.tray, tick=present.tick, rules=present.rules)
    if only_adds_light(board):
        search = BeamFollower(position, Settings(position, budget), 1, budget)
        layouts = (clear.layout for clear in search.find_clears())
    else:
        layouts = (layout for layout in find_clear_layouts(position, budget))
    moves = find_moves_to(position, next(layouts, {}))
    return moves if len(moves) == 1 else ()


def _list_some_clears(bare: Position, budget: Budget) -> list[Layout]:
    """Return at least one clear if there is any, and more of them if that takes little work."""
    smaller = find_smaller_layouts(bare, budget)
    clears = list(islice(smaller, 1))
    if clears:
        more = islice(chain(smaller, find_clears(bare, budget)), _MOST_CLEARS)
        budget.attempt(lambda: clears.extend(more), _WORK_FOR_MORE_CLEARS)
    return clears
