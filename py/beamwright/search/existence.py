"""Decides whether a position has any clear at all, which can be far quicker than finding the best.

Following the beams is unsound while a piece matters even unlit, as a sender that turns does. With
few such pieces, each way of setting them leaves a board on which it is sound.
"""

from itertools import product
from math import inf, prod

from beamwright.budget import Budget
from beamwright.search.beams import BeamFollower
from beamwright.search.board_kinds import order_matters
from beamwright.search.settings import Settings
from beamwright.search.solver import solve
from beamwright.world.settling import is_reactive
from beamwright.world.state import Position

_MOST_BOARDS = 512


def can_be_cleared(start: Position, budget: Budget) -> bool:
    """Return whether some moves clear the level from here."""
    board = start.board
    if start.walkers or board.is_open or order_matters(board) or is_reactive(board):
        return solve(start, budget).status == "solved"
    settings = Settings(start, budget)
    unlit = {c: settings[c] for c in settings.cells if board.pieces[c].matters_when_unlit}
    takes_items = any(each.item for options in unlit.values() for each in options)
    if not unlit or takes_items or prod(map(len, unlit.values())) > _MOST_BOARDS:
        return solve(start, budget).status == "solved"
    settings.cells = [cell for cell in settings.cells if cell not in unlit]
    for choice in product(*unlit.values()):
        layout = {cell: setting.piece for cell, setting in zip(unlit, choice, strict=True)}
        position = Position(board.with_pieces(layout), start.tray, rules=start.rules)
        if any(BeamFollower(position, settings, inf, budget).find_clears()):
            return True
    return False
