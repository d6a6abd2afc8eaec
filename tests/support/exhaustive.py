"""Slow and plain searches, to hold the solver to."""

from collections import deque
from itertools import product
from math import lcm

from beamwright.search.settings import settings_of, stock_of
from beamwright.world.actions import WAIT
from beamwright.world.state import offered, step


class TooManyPositionsError(Exception):
    pass


def fewest_moves(state, most=float("inf")):
    """Breadth first over real steps, with waiting free. None if no position is a clear."""
    period = lcm(*(len(getattr(each, "schedule", ())) or 1 for each in state.board.pieces.values()))
    queue, seen = deque([(state, None)]), set()
    while queue:
        before, action = queue.popleft()
        position = step(before, action) if action else before
        if position.outcome.cleared:
            return position.moves - state.moves
        pieces = position.outcome.board.pieces
        tray = frozenset(item for item in position.tray.items() if item[1])
        if (key := (tuple(pieces.values()), tray, position.tick % period)) not in seen:
            seen.add(key)
            if len(seen) > most:
                raise TooManyPositionsError
            queue.appendleft((position, WAIT))
            queue.extend((position, move) for cell in pieces for move in offered(position, cell))
    return None


def every_layout(opening):
    """Each board that the tray allows, with the moves that it takes from the opening."""
    board, stock = opening.board, stock_of(opening)
    cells = board.open_cells()
    layouts = [({}, 0, stock)]
    for cell in cells:
        layouts = [
            (
                pieces | {cell: setting.piece},
                moves + len(setting.changes),
                left | {setting.item: left[setting.item] - 1} if setting.item else left,
            )
            for (pieces, moves, left), setting in product(
                layouts, settings_of(board.pieces[cell], tuple(stock))
            )
            if setting.item is None or left[setting.item]
        ]
    return [(board._replace(pieces=board.pieces | pieces), moves) for pieces, moves, _ in layouts]
