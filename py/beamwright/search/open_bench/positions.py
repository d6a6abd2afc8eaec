"""Says which positions the search suits, and leads from a position to a layout."""

from beamwright.pieces import Receiver
from beamwright.pieces.piece import Change
from beamwright.search.board_kinds import only_adds_light
from beamwright.search.open_bench.options import Layout
from beamwright.search.settings import count_stock, find_moves_to
from beamwright.world.actions import Action
from beamwright.world.state import STANDARD_RULES, Position

_TAKE = Change("take")


def can_work_back(start: Position) -> bool:
    """Return whether a board is flat and passive, with senders and receivers that stay put."""
    board = start.board
    if start.walkers or board.size[2] > 1 or start.rules is not STANDARD_RULES:
        return False
    receivers = board.pieces_of(Receiver).values()
    return only_adds_light(board) and not any(each.changes() for each in receivers)


def take_all_items(start: Position) -> Position:
    """Return the bare position, in which every item is back in the tray."""
    held = {cell: piece for cell, piece in start.board.pieces.items() if piece.item}
    board = start.board.with_pieces({cell: piece.changes()[_TAKE] for cell, piece in held.items()})
    return Position(board, count_stock(start), tick=start.tick, rules=start.rules)


def count_pieces(layout: Layout) -> int:
    return sum(piece.item is not None for piece in layout.values())


def find_moves_to_layout(start: Position, layout: Layout) -> tuple[Action, ...]:
    """Return the moves that leave just a layout's items on the board. Takings come first."""
    pieces = start.board.pieces
    spare = {
        c: each.changes()[_TAKE] for c, each in pieces.items() if each.item and c not in layout
    }
    return find_moves_to(start, spare | layout)
