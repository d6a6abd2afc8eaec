"""A player who never looks ahead. The harder grades must defeat them."""

from beamwright.generator.v1.endless.layout import touched
from beamwright.generator.v1.endless.targets import satisfies_all
from beamwright.generator.v1.endless.workshop import Workshop
from beamwright.generator.v1.search import count_stock, list_settings
from beamwright.optics.light import Light
from beamwright.world.board import Board
from beamwright.world.readings import receivers_of
from beamwright.world.state import Position
from beamwright.world.tray import exchanged, in_stock


def falls_to_greedy_player(shop: Workshop, opening: Position) -> bool:
    """Whether it is enough to set each lit piece in turn to whatever looks best at once."""
    board, tray, items = opening.board, opening.tray, tuple(count_stock(opening))
    light = shop.trace(board)
    score, movable = _looks(board, light), board.open_cells()
    untried = list(movable)
    while reached := [c for c in untried if c in light.colors or board.pieces[c].acts_unlit]:
        cell, before = reached[0], score
        untried.remove(cell)
        for setting in list_settings(board.pieces[cell], items)[1:]:
            if in_stock(tray, board.pieces[cell], setting.piece):
                trial = board.with_piece(cell, setting.piece)
                seen = shop.trace(trial)
                if satisfies_all(trial, seen):
                    return True
                if (looks := _looks(trial, seen)) > score:
                    tray = exchanged(tray, board.pieces[cell], setting.piece)
                    board, light, score = trial, seen, looks
        if score > before:
            untried += [other for other in movable if other != cell and other not in untried]
    return False


def _looks(board: Board, light: Light) -> int:
    """Pieces reached, and for each receiver the primaries that it wants, less any that spoil it."""
    score = len(touched(board, light))
    for cell, receiver in receivers_of(board).items():
        seen = light.colors.get(cell, 0)
        score += -2 if seen & ~receiver.color else 2 * seen.bit_count()
    return score
