"""Finds the pieces that line up with a piece, so that light could pass between the two."""

from beamwright.app.play.game import Game
from beamwright.optics.geometry import DIRECTION_NAMES, Cell, Direction, add, dot
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board


def list_lined_up_cells(game: Game, cell: Cell) -> list[Cell]:
    """Return the first piece along each line that the piece in this cell could be aimed to use."""
    board = game.outcome.board
    piece = board.pieces[cell]
    if not _works_with_light(piece):
        return []
    facing = piece.occupant.facing
    facings = [aim.facing for aim in game.list_aims(cell)] or ([facing] if facing else [])
    ways = list(DIRECTION_NAMES)
    if piece.emit():
        ways = [way for way in ways if way in facings]
    elif piece.occupant.two_sided and facings:
        ways = [way for way in ways if any(dot(way, each) for each in facings)]
    return [end for way in ways if (end := _look_along(board, cell, way))]


def _look_along(board: Board, cell: Cell, way: Direction) -> Cell | None:
    while board.contains(cell := add(cell, way)):
        if piece := board.pieces.get(cell):
            if _works_with_light(piece):
                return cell
            if piece.opaque:
                break
    return None


def _works_with_light(piece: Piece) -> bool:
    is_fitting = piece.usable or piece.is_building_block or piece.is_walkable
    return bool(piece.occupant.facing) or not is_fitting
