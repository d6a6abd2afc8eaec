"""Plays like a player who never looks ahead, whom the harder grades must defeat."""

from beamwright.generator.v1.endless.free_space import find_lit_pieces
from beamwright.generator.v1.endless.receivers import satisfies_all
from beamwright.generator.v1.endless.workspace import Workspace
from beamwright.generator.v1.search import count_stock, list_settings
from beamwright.optics.light import Light
from beamwright.world.board import Board
from beamwright.world.readings import find_receivers
from beamwright.world.state import Position
from beamwright.world.tray import is_in_stock, update_tray


def falls_to_greedy_player(workspace: Workspace, opening: Position) -> bool:
    """Return whether setting each lit piece in turn to what looks best clears the level."""
    board, tray, items = opening.board, opening.tray, tuple(count_stock(opening))
    light = workspace.trace(board)
    score, movable = _score(board, light), board.open_cells()
    untried = list(movable)
    while reached := [
        c for c in untried if c in light.colors or board.pieces[c].matters_when_unlit
    ]:
        cell, before = reached[0], score
        untried.remove(cell)
        for setting in list_settings(board.pieces[cell], items)[1:]:
            if is_in_stock(tray, board.pieces[cell], setting.piece):
                trial = board.with_piece(cell, setting.piece)
                seen = workspace.trace(trial)
                if satisfies_all(trial, seen):
                    return True
                if (trial_score := _score(trial, seen)) > score:
                    tray = update_tray(tray, board.pieces[cell], setting.piece)
                    board, light, score = trial, seen, trial_score
        if score > before:
            untried += [other for other in movable if other != cell and other not in untried]
    return False


def _score(board: Board, light: Light) -> int:
    """Score a board by the pieces that light reaches and the primaries that receivers get right."""
    score = len(find_lit_pieces(board, light))
    for cell, receiver in find_receivers(board).items():
        seen = light.colors.get(cell, 0)
        score += -2 if seen & ~receiver.color else 2 * seen.bit_count()
    return score
