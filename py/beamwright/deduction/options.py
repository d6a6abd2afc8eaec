"""Lists the options of a free cell: to stay empty, or to hold a tray item at one of its aims."""

from functools import cache

from beamwright.optics.colors import WHITE
from beamwright.optics.geometry import COMPASS
from beamwright.pieces import Spot
from beamwright.pieces.piece import Change, Piece
from beamwright.pieces.spots import OPEN_ITEMS
from beamwright.world.tray import Tray

EMPTY = 0  # the number of the option that leaves a cell empty


def list_options(tray: Tray) -> list[Piece]:
    """Return the empty spot, and then a filled spot for each aim of each item in the tray."""
    return [Spot(), *(aim for item in OPEN_ITEMS if tray.get(item) for aim in _list_aims(item))]


def acts_alike(one: Piece, other: Piece) -> bool:
    """Return whether two spots hold the same item, and do the same to every beam."""
    return one.item == other.item and all(
        set(one.redirect(heading, WHITE)) == set(other.redirect(heading, WHITE))
        for heading in COMPASS
    )


@cache
def _list_aims(item: str) -> tuple[Piece, ...]:
    aims: list[Piece] = []
    spot: Piece | None = Spot(OPEN_ITEMS[item], item)
    while spot is not None and not any(acts_alike(spot, aim) for aim in aims):
        aims.append(spot.canonical_form)
        spot = spot.changes().get(Change("turn"))
    return tuple(aims)
