"""Slow and plain searches, to hold the solver to."""

from itertools import product

from beamwright.search.settings import settings_of, stock_of
from beamwright.world.outcome import settle
from beamwright.world.state import offered, step


def fewest_moves(state):
    """Breadth first over real moves. None if no position is a clear."""
    cells = state.board.open_cells()
    queue, seen = [state], {tuple(state.board.pieces[cell] for cell in cells)}
    for position in queue:
        if settle(position.board).cleared:
            return position.moves - state.moves
        for action in (action for cell in cells for action in offered(position, cell)):
            after = step(position, action)
            if (layout := tuple(after.board.pieces[cell] for cell in cells)) not in seen:
                seen.add(layout)
                queue.append(after)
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
