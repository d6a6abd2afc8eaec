"""Step three makes some pieces changeable, moves some into the tray, and sets the rest wrong."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from beamwright import pieces as kinds
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless import parts
from beamwright.generator.v1.endless.free_space import (
    count_lures,
    find_lit_pieces,
    list_spots_on,
    measure_crowding,
)
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.greedy import falls_to_greedy_player
from beamwright.generator.v1.endless.growth import TracedBoard
from beamwright.generator.v1.endless.workspace import Workspace
from beamwright.generator.v1.rng import Rng
from beamwright.generator.v1.search import Setting, list_settings
from beamwright.optics.colors import WHITE
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.world.board import Board
from beamwright.world.readings import find_receivers
from beamwright.world.state import Position

_DRAWS = 8
_CANDIDATES = 4
_GREEDY_TRIES = 2
_MOST_TURNS = 3  # of one piece, since more turns add clicks but no difficulty


def unbolt(
    workspace: Workspace, traced: TracedBoard, grade: Grade, *, turning_sender: bool
) -> Board:
    """Return the solved board with the pieces that the player may change made changeable."""
    rng, board = workspace.rng, traced.board
    if turning_sender:
        cell, sender = rng.choice(
            [(cell, each) for cell, each in board.pieces.items() if isinstance(each, kinds.Sender)]
        )
        board = board.with_piece(cell, replace(sender, turn=True))
    # Plain mirrors go to the tray last, since placing the other pieces makes a better puzzle.
    cells = sorted(rng.shuffled(board.pieces), key=lambda cell: _is_plain(board.pieces[cell]))
    lifts = [
        (cell, lifted)
        for cell in cells
        if (lifted := _make_liftable(workspace, board.pieces[cell]))
    ]
    board = board.with_pieces(dict(lifts[: grade.lifted]))
    turns: list[tuple[Cell, Piece]] = [
        (cell, replace(piece, turn=True))
        for cell in rng.shuffled(cells)
        if isinstance(piece := board.pieces[cell], kinds.UprightMirror | kinds.Support)
        and not piece.item
    ]
    for cell, piece in turns:
        if len(board.open_cells()) < grade.movable or _highest_par(board) <= grade.par[0]:
            board = board.with_piece(cell, piece)
    if any(isinstance(each, kinds.Slot | kinds.Support) for _, each in lifts[: grade.lifted]):
        for _ in range(grade.spares):
            board = _add_spare(workspace, TracedBoard(board, traced.light))
    return board


def scramble(workspace: Workspace, solved: Board, grade: Grade) -> Position:
    """Return an opening at the grade's par that lights many pieces but satisfies few receivers."""
    starts = {cell: _list_starts(solved.pieces[cell]) for cell in solved.open_cells()}
    items = sorted(item for piece in solved.pieces.values() if (item := piece.item))
    receivers = find_receivers(solved)
    candidates: list[tuple[int, Board]] = []
    for _ in range(_DRAWS):
        if drawn := _draw_starts(workspace.rng, starts, workspace.rng.choice(grade.par), grade.par):
            board = solved.with_pieces({cell: each.piece for cell, each in drawn.items()})
            light = workspace.trace(board)
            met = sum(light.colors.get(cell) == each.color for cell, each in receivers.items())
            if 3 * met <= len(receivers):
                candidates.append((len(find_lit_pieces(board, light)) - 4 * met, board))
        if len(candidates) == _CANDIDATES:
            break
    for _, board in sorted(candidates, key=lambda each: -each[0])[:_GREEDY_TRIES]:
        opening = Position(board, dict(Counter(items)))
        if not (grade.defeats_greedy and (falls_to_greedy_player(workspace, opening))):
            return opening
    raise RejectedError


def _draw_starts(
    rng: Rng, starts: dict[Cell, list[Setting]], target: int, pars: range
) -> dict[Cell, Setting] | None:
    """Pick a start for each piece, so that their moves add up to near the target."""
    drawn = {cell: rng.choice(options) for cell, options in starts.items()}
    par = sum(len(each.changes) for each in drawn.values())
    for cell in rng.shuffled(starts):
        rest = par - len(drawn[cell].changes)
        options = [drawn[cell], *rng.shuffled(starts[cell])]
        drawn[cell] = min(options, key=lambda each: abs(rest + len(each.changes) - target))
        par = rest + len(drawn[cell].changes)
    return drawn if par in pars else None


def _highest_par(board: Board) -> int:
    return sum(len(_list_starts(board.pieces[cell])[-1].changes) for cell in board.open_cells())


def _is_plain(piece: Piece) -> bool:
    white = isinstance(piece, kinds.Support) and piece.mirror == WHITE
    return white or isinstance(piece, kinds.Mirror)


def _make_liftable(workspace: Workspace, piece: Piece) -> Piece | None:
    if isinstance(piece, kinds.Holder):
        return replace(piece, swap=True) if workspace.kit.has(f"{piece.kind}.swap") else None
    if isinstance(piece, kinds.UprightMirror):
        piece = replace(piece, turn=True)
    return kinds.Slot(piece) if piece.kind in kinds.SLOT_ITEMS else None


def _add_spare(workspace: Workspace, traced: TracedBoard) -> Board:
    """Add an empty slot or support on the solution's light, where a piece would seem useful."""
    board, light = traced
    inner = (each for each in light.segments if board.contains(each[1]))
    spots = workspace.rng.shuffled(spot for each in inner for spot in list_spots_on(board, each))
    if not spots:
        raise RejectedError
    spot = max(
        spots, key=lambda spot: 2 * count_lures(board, spot) - measure_crowding(board, spot.cell)
    )
    empty = replace(parts.support(None, spot, workspace.rng), swap=True)
    return board.with_piece(spot.cell, kinds.Slot() if workspace.kit.classic else empty)


@lru_cache(maxsize=256)
def _list_starts(piece: Piece) -> list[Setting]:
    """Return the settings that a piece may start in, each with its moves from the solved one."""
    if piece.item:
        empty = piece.changes()[Change("take")]
        way = next(each for each in list_settings(empty, (piece.item,)) if each.piece == piece)
        return [Setting(empty, None, way.changes)]
    return [each for each in list_settings(piece, ()) if len(each.changes) <= _MOST_TURNS]
