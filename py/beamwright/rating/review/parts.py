"""The parts of a board that an author might erase: single pieces, and those that go together."""

from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.jobs import Job
from beamwright.optics.geometry import STRAIGHT, Cell, add
from beamwright.pieces.piece import Piece
from beamwright.search.effort import Effort
from beamwright.world.board import Board
from beamwright.world.state import State
from beamwright.world.walker_effects import bonuses_of

LONGEST_WALL = 4  # a longer one shapes the room

_GATES = (kinds.Door, kinds.Burnable, kinds.Lock)
_HINDRANCES = (*_GATES, kinds.Wall, kinds.Glass, kinds.FilterSphere)
_WORK_PER_BLOCK = 4


class Part(NamedTuple):
    cells: list[Cell]
    landings: list[Cell]  # an elevator's, which go with it
    forbids: bool  # whether it is the sort of thing that is there to stand in the way


def parts_of(opening: State) -> Job[list[Part]]:
    """All but the goals, and the walls of the room."""
    board, effort = opening.board, Effort()
    twins, seen, parts = board.twins(), set[Cell](), []
    exempt = _exempt_kinds(opening)
    for cell, piece in board.pieces.items():
        effort.work += 1
        if effort.pause_is_due():
            yield effort.count
        if cell in seen or type(piece) in exempt or _has_goal(piece, "on"):
            continue
        cells = [cell, twins[cell]] if cell in twins else [cell]
        if piece.building:
            cells = yield from _joined(board, cell, effort)
        seen.update(cells)
        if type(piece) is not kinds.Wall or len(cells) <= LONGEST_WALL:
            parts.append(Part(cells, _landings(cell, piece), _forbids(piece)))
    return parts


def _exempt_kinds(opening: State) -> tuple[type[Piece], ...]:
    if not opening.walkers:
        return (kinds.Landing,)
    # Search ignores bonuses, so it cannot tell that a gate is there to guard one.
    guards = _GATES if bonuses_of(opening.board) else ()
    return (kinds.Landing, kinds.Wall, kinds.Exit, kinds.Bonus, *guards)


def _has_goal(piece: Piece, goal: kinds.Goal) -> bool:
    return isinstance(piece, kinds.Receiver) and piece.goal == goal


def _forbids(piece: Piece) -> bool:
    works_a_gate = bool(piece.name) and isinstance(piece, kinds.Receiver | kinds.Sensor)
    return works_a_gate or _has_goal(piece, "off") or isinstance(piece, _HINDRANCES)


def _landings(cell: Cell, piece: Piece) -> list[Cell]:
    stops = piece.stops if isinstance(piece, kinds.Elevator) else ()
    return [(cell[0], cell[1], z) for z in stops if z != cell[2]]


def _joined(board: Board, first: Cell, effort: Effort) -> Job[list[Cell]]:
    """The blocks of one kind that touch this one face to face, and so on from those."""
    kind, cells, reached = type(board.pieces[first]), [first], {first}
    for cell in cells:
        for neighbour in (add(cell, step) for step in STRAIGHT):
            if type(board.pieces.get(neighbour)) is kind and neighbour not in reached:
                reached.add(neighbour)
                cells.append(neighbour)
        effort.work += _WORK_PER_BLOCK
        if effort.pause_is_due():
            yield effort.count
    return cells
