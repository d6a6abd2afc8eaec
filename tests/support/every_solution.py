"""Every solution of a flat puzzle, by a plain search that shares no code with the solver."""

from beamwright.budget import Budget
from beamwright.optics.colors import BLACK
from beamwright.optics.tracer import trace
from beamwright.pieces import FilterSphere, Receiver
from beamwright.world.settling import settle_board

SHUTTER = FilterSphere(BLACK)  # absorbs, and unlike a wall lets a slanted beam slip by


def reachable(piece, tray):
    """What real moves can make of a piece, each with the fewest moves."""
    moves, queue = {piece: 0}, [piece]
    for each in queue:
        for after in each.changes().values():
            if after not in moves and (after.item is None or after.item in tray):
                moves[after] = moves[each] + 1
                queue.append(after)
    alike = {}
    for each, count in moves.items():
        alike.setdefault(each.canonical_form, (each, count))
    return list(alike.values())


def solutions(opening):
    """For each light that clears the level, the fewest moves. All items must start in the tray."""
    board, found = opening.board, {}
    assert not any(piece.item for piece in board.pieces.values())
    options = {cell: reachable(board.pieces[cell], opening.tray) for cell in board.open_cells()}
    wants = {cell: p.color for cell, p in board.pieces.items() if isinstance(p, Receiver)}

    def search(decided, tray, moves):
        undecided = [cell for cell in options if cell not in decided]
        due = [cell for cell in undecided if board.pieces[cell].matters_when_unlit]
        if not due:
            colors = trace(board.with_pieces(dict.fromkeys(undecided, SHUTTER) | decided)).colors
            if any(colors.get(cell, BLACK) & ~color for cell, color in wants.items()):
                return
            due = [cell for cell in undecided if cell in colors]
            if not due and colors.keys() >= wants.keys():
                outcome = settle_board(board.with_pieces(decided), Budget())
                if outcome.cleared:
                    light = frozenset(outcome.light.beams)
                    found[light] = min(moves, found.get(light, moves))
        for piece, count in options[due[0]] if due else ():
            left = tray | {piece.item: tray[piece.item] - 1} if piece.item else tray
            if min(left.values(), default=0) >= 0:
                search(decided | {due[0]: piece}, left, moves + count)

    search({}, dict(opening.tray), 0)
    return found
