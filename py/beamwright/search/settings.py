"""Lists the settings that a changeable piece can end in, and finds the moves to a whole layout.

A setting is one thing that the player can make of a piece, such as a mirror at one angle. A layout
gives a setting to each of some cells.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces import GUN, Holder
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.state import Position
from beamwright.world.tray import is_in_stock, update_tray

_WORK_PER_SETTING = 32
_BYTES_PER_SETTING = 400


class Setting(NamedTuple):
    """Holds one thing that the player can make of a piece, and the item that it then holds."""

    piece: Piece
    item: str | None
    changes: tuple[Change, ...]  # a shortest way there from the present piece
    cost: int  # the number of those changes or, on an open board, of items


def count_stock(state: Position) -> dict[str, int]:
    """Return how many of each tray item the level has, in the tray, on the board or in chests.

    Only a walker can open a chest. What a schedule may bring later is listed, but not counted.
    """
    stock = dict(state.tray)
    for piece in state.board.pieces.values():
        if item := piece.item:
            stock[item] = stock.get(item, 0) + 1
        for item, count in piece.contents if state.walkers else ():
            stock[item] = stock.get(item, 0) + count
        for refill in map(piece.after, piece.schedule):
            if refill.item:
                stock.setdefault(refill.item, 0)
    stock.pop(GUN, None)
    return stock


@lru_cache(maxsize=4096)
def canonical_piece(piece: Piece) -> Piece:
    """Return the piece's canonical form, without any value that the next tick works out anew."""
    return (piece if piece.hold else piece.with_value(0)).canonical_form


def is_empty_holder(piece: Piece) -> bool:
    """Return whether a piece is a holder with no mirror, whose aim then does nothing to light."""
    return isinstance(piece, Holder) and piece.mirror is None


@lru_cache(maxsize=256)
def list_settings(piece: Piece, items: tuple[str, ...]) -> tuple[Setting, ...]:
    """Return all that the player can make of a piece with these items, cheapest first."""
    settings = [Setting(piece, piece.item, (), 0)]
    reached = {canonical_piece(piece)}
    for setting in settings:
        for change, after in setting.piece.changes().items():
            if (after.item is None or after.item in items) and canonical_piece(
                after
            ) not in reached:
                reached.add(canonical_piece(after))
                changes = (*setting.changes, change)
                settings.append(Setting(after, after.item, changes, len(changes)))
    return tuple(settings)


def _price_by_items(settings: tuple[Setting, ...]) -> tuple[Setting, ...]:
    """Return the settings of a cell that holds no item, at their cost on an open board."""
    priced = (each._replace(cost=int(each.item is not None)) for each in settings)
    return tuple(sorted(priced, key=lambda each: each.cost))


class Settings(dict[Cell, tuple[Setting, ...]]):
    """Maps each changeable cell to its settings, listed on first use as a huge board has many."""

    def __init__(self, state: Position, budget: Budget) -> None:
        self._pieces, self._budget = state.board.pieces, budget
        self._is_open = state.board.is_open
        self._items = items = tuple(count_stock(state))
        self._listed: dict[Piece, tuple[Setting, ...]] = {}
        self.cells = [cell for cell, piece in self._pieces.items() if _has_another(piece, items)]

    def __missing__(self, cell: Cell) -> tuple[Setting, ...]:
        piece = self._pieces[cell]
        if (settings := self._listed.get(piece)) is None:
            settings = list_settings(piece, self._items)
            settings = self._listed[piece] = (
                _price_by_items(settings) if self._is_open else settings
            )
            self._budget.spend(_WORK_PER_SETTING * (len(settings) - 1))
            self._budget.hold(_BYTES_PER_SETTING * len(settings))
        self[cell] = settings
        return settings


@lru_cache(maxsize=4096)
def _has_another(piece: Piece, items: tuple[str, ...]) -> bool:
    return any(
        (after.item is None or after.item in items)
        and canonical_piece(after) != canonical_piece(piece)
        for after in piece.changes().values()
    )


def find_moves_to(state: Position, layout: Mapping[Cell, Piece]) -> tuple[Action, ...]:
    """Return the fewest moves that bring about a layout, in the layout's order if possible.

    A cell that needs an item waits until the item has been taken from where it lies.
    """
    items, tray = tuple(count_stock(state)), state.tray
    pieces = {cell: state.board.pieces[cell] for cell in layout}
    pending = {}
    for cell, target in layout.items():
        if (wanted := canonical_piece(target)) != canonical_piece(pieces[cell]):
            settings = list_settings(pieces[cell], items)
            pending[cell] = list(
                next(s.changes for s in settings if canonical_piece(s.piece) == wanted)
            )
    moves = []
    while pending:
        nexts = ((cell, pieces[cell].changes()[todo[0]]) for cell, todo in pending.items())
        cell, after = next((c, after) for c, after in nexts if is_in_stock(tray, pieces[c], after))
        tray, pieces[cell] = update_tray(tray, pieces[cell], after), after
        moves.append(Action(*pending[cell].pop(0), cell))
        if not pending[cell]:
            del pending[cell]
    return tuple(moves)
