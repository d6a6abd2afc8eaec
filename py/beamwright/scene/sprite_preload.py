"""Lists the looks that play is likely to need, so that the painter can have them ready."""

from collections.abc import Iterator
from itertools import chain, islice

from beamwright import pieces as kinds
from beamwright.optics.colors import WHITE
from beamwright.pieces.piece import Piece
from beamwright.scene.looks import (
    drop_slice,
    find_leads,
    make_piece_look,
    make_power_look,
    make_receiver_look,
    make_unlit_look,
)
from beamwright.scene.types import Look
from beamwright.scene.view import View
from beamwright.search.settings import count_stock, list_settings
from beamwright.world.state import Position

_MOST = 256  # the painter makes any other when it is needed
_MOST_WEIGHED = 2 * _MOST  # looks to consider, of which many turn out to be duplicates


def list_likely_looks(opening: Position, view: View) -> list[Look]:
    """Return the looks to prepare, starting with those that a single change can bring."""
    view = drop_slice(view)
    pieces = list(dict.fromkeys(opening.board.pieces.values()))
    items = tuple(count_stock(opening))
    looks = chain(
        (look for piece in pieces for look in _list_looks_in_any_light(piece, view)),
        _list_wiring_looks(opening, view),
        (
            make_unlit_look(each, view)
            for piece in pieces
            for each in _list_moved_states(piece, items)
        ),
        (
            look
            for piece in pieces
            for each in _list_moved_states(piece, items)
            for look in _list_looks_in_any_light(each, view)
        ),
    )
    return list(dict.fromkeys(islice(looks, _MOST_WEIGHED)))[:_MOST]


def _list_moved_states(piece: Piece, items: tuple[str, ...]) -> Iterator[Piece]:
    """Yield everything that this piece can become through moves and its schedule."""
    ticks = dict.fromkeys(piece.schedule)
    starts = [piece] if ticks or piece.changes() else []
    found: set[Piece] = set()
    for start in (each for each in starts if each not in found):
        for each in (setting.piece for setting in list_settings(start, items)):
            found.add(each)
            yield each
            starts += map(each.after, ticks)


def _list_looks_in_any_light(piece: Piece, view: View) -> Iterator[Look]:
    if isinstance(piece, kinds.Receiver):
        return (make_receiver_look(piece, sees, view) for sees in range(WHITE + 1))
    return (make_piece_look(each, view) for each in piece.list_other_states())


def _list_wiring_looks(opening: Position, view: View) -> Iterator[Look]:
    pieces = opening.board.pieces
    for cell, piece in pieces.items():
        if piece.shows_power:
            leads = find_leads(pieces, cell, view)
            yield from (
                make_power_look(piece, powered, leads, is_side=view.is_side)
                for powered in (False, True)
            )
