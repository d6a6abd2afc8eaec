"""Grows seeded open boards that have a clear with a given number of pieces."""

from random import Random

from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.optics.colors import PRIMARIES
from beamwright.optics.geometry import COMPASS
from beamwright.optics.tracer import trace
from beamwright.pieces import Receiver, Sender, Spot
from beamwright.search.settings import list_settings
from beamwright.world.board import Board
from beamwright.world.state import Position


def grow_open_board(size, tray, seed):
    """Return an opening with a receiver on each run of light of a layout that uses the tray."""
    rng = Random(f"{size} {tray} {seed}")
    while not (opening := _try_to_grow(rng, size, tray)):
        pass
    return opening


def _try_to_grow(rng, size, tray):
    cells = [(x, y, 0) for y in range(size[1]) for x in range(size[0])]
    places = rng.sample(cells, 2 + (sum(tray.values()) > 7))
    senders = {
        cell: Sender(color, facing=rng.choice(COMPASS[::2]))
        for cell, color in zip(places, rng.sample(PRIMARIES, 3), strict=False)
    }
    bare = solved = Board((*size, 1), senders, is_open=True)
    items = [item for item, count in tray.items() for _ in range(count)]
    for item in rng.sample(items, len(items)):
        if not (solved := _add_piece(rng, solved, item)):
            return None
    light, receivers = trace(solved), {}
    for run in _list_runs(light):
        if run:
            cell = rng.choice(run)
            receivers[cell] = Receiver(light.colors[cell], through=True)
    return Position(with_implied_pieces(bare.with_pieces(receivers)), tray)


def _add_piece(rng, board, item):
    """Return the board with the item in the light, if that leaves all pieces lit and apart."""
    free = [cell for cell in trace(board).colors if cell not in board.pieces]
    for cell in rng.sample(free, len(free)):
        grown = board.with_piece(cell, rng.choice(list_settings(Spot(), (item,))[1:]).piece)
        light = trace(grown)
        is_lit = all(place in light.colors for place in grown.pieces_of(Spot))
        if is_lit and all(_list_runs(light)) and len(light.colors) > len(free):
            return grown
    return None


def _list_runs(light):
    """Yield the cells that each segment passes through."""
    for (x, y, _), end, (dx, dy, _), *_ in light.segments:
        length = max(abs(end[0] - x), abs(end[1] - y))
        yield [(x + n * dx, y + n * dy, 0) for n in range(1, length)]
