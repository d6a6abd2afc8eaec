"""The settings that an open cell can end in, and the moves that lead to a whole layout."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from beamwright.optics.geometry import Cell
from beamwright.optics.piece import Change, Piece
from beamwright.optics.pieces import Device
from beamwright.world.actions import Action
from beamwright.world.state import State, offered, step


class Setting(NamedTuple):
    piece: Piece
    item: str | None
    changes: tuple[Change, ...]  # a shortest way there from the present piece


def stock_of(state: State) -> dict[str, int]:
    """How many of each tray item the level has, in the tray or on the board."""
    stock = dict(state.tray)
    for piece in state.board.pieces.values():
        if item := piece.item:
            stock[item] = stock.get(item, 0) + 1
    return stock


@lru_cache(maxsize=4096)
def essence(piece: Piece) -> Piece:
    """As `Piece.essence`, and without a value that the next tick works out anew."""
    return (piece.with_value(0) if isinstance(piece, Device) and not piece.hold else piece).essence


@lru_cache(maxsize=256)
def settings_of(piece: Piece, items: tuple[str, ...]) -> tuple[Setting, ...]:
    """All that the player can make of a piece with these items, cheapest first."""
    settings = [Setting(piece, piece.item, ())]
    reached = {essence(piece)}
    for setting in settings:
        for change, after in setting.piece.changes().items():
            if (after.item is None or after.item in items) and essence(after) not in reached:
                reached.add(essence(after))
                settings.append(Setting(after, after.item, (*setting.changes, change)))
    return tuple(settings)


def moves_to(state: State, layout: Mapping[Cell, Piece]) -> tuple[Action, ...]:
    """The fewest moves that put these pieces in these cells, in the layout's order if possible.

    A cell that needs an item waits until the item has been taken from where it lies.
    """
    items = tuple(stock_of(state))
    pending = {}
    for cell, target in layout.items():
        settings = settings_of(state.board.pieces[cell], items)
        wanted = essence(target)
        changes = next(setting.changes for setting in settings if essence(setting.piece) == wanted)
        pending[cell] = [Action(*change, cell) for change in changes]
    moves = []
    for _ in range(sum(map(len, pending.values()))):
        ready = (todo for cell, todo in pending.items() if todo and todo[0] in offered(state, cell))
        moves.append(next(ready).pop(0))
        state = step(state, moves[-1])
    return tuple(moves)
