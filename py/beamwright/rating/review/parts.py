"""Lists the parts that an author might erase: single pieces, and groups that go together."""

from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.optics.geometry import STRAIGHT, Cell, add
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board
from beamwright.world.state import Position
from beamwright.world.walker_effects import find_bonuses

LONGEST_WALL = 4  # a longer one shapes the room

_GATES = tuple(kind for kind in kinds.KINDS.values() if kind.is_gate)


class Part(NamedTuple):
    cells: list[Cell]
    landings: list[Cell]  # an elevator's, which go with it
    is_obstacle: bool  # whether it is the sort of thing that is there to stand in the way


def list_parts(opening: Position) -> list[Part]:
    """Return all the parts of a board but its goals and the walls of its room."""
    board = opening.board
    twins, seen, parts = board.twins(), set[Cell](), []
    exempt = _list_exempt_kinds(opening)
    for cell, piece in board.pieces.items():
        if cell in seen or type(piece) in exempt or _has_goal(piece, "on"):
            continue
        cells = [cell, twins[cell]] if cell in twins else [cell]
        if piece.is_building_block:
            cells = _find_joined(board, cell)
        seen.update(cells)
        if type(piece) is not kinds.Wall or len(cells) <= LONGEST_WALL:
            parts.append(Part(cells, _list_landings(cell, piece), _is_obstacle(piece)))
    return parts


def _list_exempt_kinds(opening: Position) -> tuple[type[Piece], ...]:
    if not opening.walkers:
        return (kinds.Landing, kinds.Spot)
    # Search ignores bonuses, so it cannot tell that a gate is there to guard one.
    guards = _GATES if find_bonuses(opening.board) else ()
    return (kinds.Landing, kinds.Wall, kinds.Exit, kinds.Bonus, *guards)


def _has_goal(piece: Piece, goal: kinds.Goal) -> bool:
    return isinstance(piece, kinds.Receiver) and piece.goal == goal


def _is_obstacle(piece: Piece) -> bool:
    works_a_gate = bool(piece.name) and piece.is_countable
    return works_a_gate or _has_goal(piece, "off") or piece.is_obstacle


def _list_landings(cell: Cell, piece: Piece) -> list[Cell]:
    return [(cell[0], cell[1], z) for z in piece.stops if z != cell[2]]


def _find_joined(board: Board, first: Cell) -> list[Cell]:
    """Return the cells of all blocks of this kind that are joined to this one face to face."""
    kind, cells, reached = type(board.pieces[first]), [first], {first}
    for cell in cells:
        for neighbour in (add(cell, step) for step in STRAIGHT):
            if type(board.pieces.get(neighbour)) is kind and neighbour not in reached:
                reached.add(neighbour)
                cells.append(neighbour)
    return cells
