"""The looks that play is likely to bring, so that the painter can have them ready."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from beamwright import pieces as kinds
from beamwright.optics.colors import BLACK, WHITE
from beamwright.pieces.piece import Piece
from beamwright.scene.looks import find_leads, make_piece_look, make_power_look, make_receiver_look
from beamwright.scene.types import Look
from beamwright.scene.view import View
from beamwright.search.settings import count_stock, list_settings
from beamwright.world.state import Position

_MOST = 256  # the painter makes any other when it is needed
_MOST_WEIGHED = 2 * _MOST  # many pieces look alike


def list_likely_looks(opening: Position, view: View) -> list[Look]:
    """Return the looks to prepare, starting with those that a single change can bring."""
    pieces = list(dict.fromkeys(opening.board.pieces.values()))
    items = tuple(count_stock(opening))
    looks = chain(
        (look for piece in pieces for look in _list_looks_in_any_light(piece, view)),
        _list_wiring_looks(opening, view),
        (
            _make_unlit_look(each, view)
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
    """Yield each piece that moves and its schedule can turn this one into."""
    ticks = dict.fromkeys(piece.schedule if isinstance(piece, kinds.Scheduled) else ())
    starts = [piece] if ticks or piece.changes() else []
    found: set[Piece] = set()
    for start in (each for each in starts if each not in found):
        for each in (setting.piece for setting in list_settings(start, items)):
            found.add(each)
            yield each
            if isinstance(each, kinds.Scheduled):
                starts += map(each.after, ticks)


def _make_unlit_look(piece: Piece, view: View) -> Look:
    if isinstance(piece, kinds.Receiver):
        return make_receiver_look(piece, BLACK, view)
    return make_piece_look(piece, view)


def _list_looks_in_any_light(piece: Piece, view: View) -> Iterator[Look]:
    if isinstance(piece, kinds.Receiver):
        return (make_receiver_look(piece, sees, view) for sees in range(WHITE + 1))
    return (
        make_piece_look(each, view)
        for each in (*_list_lit_states(piece), *_list_used_states(piece))
    )


def _list_lit_states(piece: Piece) -> Iterator[Piece]:
    """Yield each piece that light or power can turn this one into."""
    match piece:
        case kinds.Concentrator():
            yield from map(piece.with_value, range(WHITE + 1))
        case kinds.Device() if piece.when:
            yield from map(piece.with_value, (0, 1))
        case kinds.Burnable():
            yield piece.burn_away()
        case kinds.Button():
            yield replace(piece, powered=True)


def _list_used_states(piece: Piece) -> Iterator[Piece]:
    """Yield each piece that a walker can turn this one into."""
    match piece:
        case kinds.Chest():
            yield replace(piece, items=())
        case kinds.KeyChest():
            yield replace(piece, taken=True)
        case kinds.Lock():
            yield replace(piece, opened=True)
        case kinds.Plate():
            yield replace(piece, pressed=True)
        case kinds.Bonus():
            yield replace(piece, collected=True)


def _list_wiring_looks(opening: Position, view: View) -> Iterator[Look]:
    pieces = opening.board.pieces
    for cell, piece in pieces.items():
        if isinstance(piece, kinds.Wire | kinds.Sensor):
            leads = find_leads(pieces, cell, view)
            yield from (make_power_look(piece, powered, leads) for powered in (False, True))
