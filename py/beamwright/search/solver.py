"""The solver: the quickest of four exact searches that is sound for the board."""

from beamwright.jobs import Job
from beamwright.search.answers import Answer
from beamwright.search.beams import following_beams
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.layouts import trying_layouts
from beamwright.search.timelines import TimelineSearch
from beamwright.world.board import Board
from beamwright.world.settling import is_reactive
from beamwright.world.state import State, scheduled


def solving(state: State) -> Job[Answer]:
    """The fewest moves that clear the level from this position, or proof that none do."""
    if search := make_ordered_search(state):
        return search.solving(state)
    return following_beams(state) if only_adds_light(state.board) else trying_layouts(state)


def make_ordered_search(state: State) -> ChamberSearch | TimelineSearch | None:
    """For a level in which the order of moves matters."""
    if state.walkers:
        return ChamberSearch(state)
    return TimelineSearch(state) if order_matters(state.board) else None


def order_matters(board: Board) -> bool:
    return any(piece.remembers for piece in board.pieces.values()) or bool(scheduled(board.pieces))


def only_adds_light(board: Board) -> bool:
    """Whether light that is traced up to a cell stays as it is, however that cell is set."""
    movable = (board.pieces[cell] for cell in board.open_cells())
    return not (order_matters(board) or is_reactive(board) or any(p.acts_unlit for p in movable))
