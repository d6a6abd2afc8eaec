"""Step three: unbolt some pieces, lift some into the tray, and set the rest wrong."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from beamwright import pieces as kinds
from beamwright.generator.v1.classic.recipe import RejectedError
from beamwright.generator.v1.endless import parts
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.greedy import falls_to_greedy_player
from beamwright.generator.v1.endless.growth import Lit
from beamwright.generator.v1.endless.layout import crowding, spots_on, temptations, touched
from beamwright.generator.v1.endless.workshop import Workshop
from beamwright.generator.v1.rng import Rng
from beamwright.generator.v1.search import Setting, list_settings
from beamwright.optics.colors import WHITE
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Change, Piece
from beamwright.world.board import Board
from beamwright.world.readings import receivers_of
from beamwright.world.state import Position

_DRAWS = 8
_CANDIDATES = 4
_GREEDY_TRIES = 2
_MOST_TURNS = 3  # of one piece: more is only more clicking


def unbolt(shop: Workshop, lit: Lit, grade: Grade, *, turning_sender: bool) -> Board:
    """The finished board, with all that the player will be able to change."""
    rng, board = shop.rng, lit.board
    if turning_sender:
        cell, sender = rng.choice(
            [(cell, each) for cell, each in board.pieces.items() if isinstance(each, kinds.Sender)]
        )
        board = board.with_piece(cell, replace(sender, turn=True))
    # Plain mirrors come last, since which of the others goes where is the better question.
    cells = sorted(rng.shuffled(board.pieces), key=lambda cell: _is_plain(board.pieces[cell]))
    lifts = [(cell, lifted) for cell in cells if (lifted := _liftable(shop, board.pieces[cell]))]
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
            board = _with_spare(shop, Lit(board, lit.light))
    return board


def scramble(shop: Workshop, finished: Board, grade: Grade) -> Position:
    """Of a few openings at the grade's par, one whose light meets much and satisfies little."""
    starts = {cell: _starts(finished.pieces[cell]) for cell in finished.open_cells()}
    items = sorted(item for piece in finished.pieces.values() if (item := piece.item))
    receivers = receivers_of(finished)
    candidates: list[tuple[int, Board]] = []
    for _ in range(_DRAWS):
        if drawn := _drawn(shop.rng, starts, shop.rng.choice(grade.par), grade.par):
            board = finished.with_pieces({cell: each.piece for cell, each in drawn.items()})
            light = shop.trace(board)
            met = sum(light.colors.get(cell) == each.color for cell, each in receivers.items())
            if 3 * met <= len(receivers):
                candidates.append((len(touched(board, light)) - 4 * met, board))
        if len(candidates) == _CANDIDATES:
            break
    for _, board in sorted(candidates, key=lambda each: -each[0])[:_GREEDY_TRIES]:
        opening = Position(board, dict(Counter(items)))
        if not (grade.devious and (falls_to_greedy_player(shop, opening))):
            return opening
    raise RejectedError


def _drawn(
    rng: Rng, starts: dict[Cell, list[Setting]], target: int, pars: range
) -> dict[Cell, Setting] | None:
    """A start for each piece, with their moves brought near the target."""
    drawn = {cell: rng.choice(options) for cell, options in starts.items()}
    par = sum(len(each.changes) for each in drawn.values())
    for cell in rng.shuffled(starts):
        rest = par - len(drawn[cell].changes)
        options = [drawn[cell], *rng.shuffled(starts[cell])]
        drawn[cell] = min(options, key=lambda each: abs(rest + len(each.changes) - target))
        par = rest + len(drawn[cell].changes)
    return drawn if par in pars else None


def _highest_par(board: Board) -> int:
    return sum(len(_starts(board.pieces[cell])[-1].changes) for cell in board.open_cells())


def _is_plain(piece: Piece) -> bool:
    white = isinstance(piece, kinds.Support) and piece.mirror == WHITE
    return white or isinstance(piece, kinds.Mirror)


def _liftable(shop: Workshop, piece: Piece) -> Piece | None:
    if isinstance(piece, kinds.Holder):
        return replace(piece, swap=True) if shop.kit.has(f"{piece.kind}.swap") else None
    if isinstance(piece, kinds.UprightMirror):
        piece = replace(piece, turn=True)
    return kinds.Slot(piece) if piece.kind in kinds.SLOT_ITEMS else None


def _with_spare(shop: Workshop, lit: Lit) -> Board:
    """An empty slot or support on the true light, where a piece would seem to be of use."""
    board, light = lit
    inner = (each for each in light.segments if board.contains(each[1]))
    spots = shop.rng.shuffled(spot for each in inner for spot in spots_on(board, each))
    if not spots:
        raise RejectedError
    spot = max(spots, key=lambda spot: 2 * temptations(board, spot) - crowding(board, spot.cell))
    empty = replace(parts.support(None, spot, shop.rng), swap=True)
    return board.with_piece(spot.cell, kinds.Slot() if shop.kit.classic else empty)


@lru_cache(maxsize=256)
def _starts(piece: Piece) -> list[Setting]:
    """How a piece may stand at the opening, with the moves between that and how it ends."""
    if piece.item:
        empty = piece.changes()[Change("take")]
        way = next(each for each in list_settings(empty, (piece.item,)) if each.piece == piece)
        return [Setting(empty, None, way.changes)]
    return [each for each in list_settings(piece, ()) if len(each.changes) <= _MOST_TURNS]
