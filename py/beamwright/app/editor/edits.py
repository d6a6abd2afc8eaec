"""Edits a level's board. Each edit returns a new level, which may have faults."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from beamwright.errors import BeamwrightError
from beamwright.level.legend import piece_entry, read_piece
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell, add, opposite
from beamwright.pieces.fittings import LAYER
from beamwright.pieces.piece import Piece
from beamwright.pieces.properties import Written
from beamwright.words.speech import punctuate
from beamwright.world.board import Board
from beamwright.world.walkers import MOST_WALKERS, Walker

_CLOSE_THE_BOARD = "Turn off “Place anywhere” in Level first."


class Clip(NamedTuple):
    """Holds copied pieces and walkers, with their cells relative to the origin of the copy."""

    pieces: Mapping[Cell, Piece]
    walkers: tuple[Cell, ...]

    def __bool__(self) -> bool:
        return bool(self.pieces or self.walkers)


def cells_in_box(corner: Cell, other: Cell) -> list[Cell]:
    spans = (range(min(pair), max(pair) + 1) for pair in zip(corner, other, strict=True))
    return [(x, y, z) for x, y, z in product(*spans)]


def cells_on_line(start: Cell, end: Cell) -> list[Cell]:
    """Return the cells from start to end, to fill the gaps in a fast drag."""
    x, y, z = add(end, opposite(start))
    steps = max(abs(x), abs(y), abs(z), 1)
    return [
        add(start, (round(x * n / steps), round(y * n / steps), round(z * n / steps)))
        for n in range(steps + 1)
    ]


def walker_cells(level: Level) -> list[Cell]:
    return [walker.cell for walker in level.opening.walkers]


def with_board(level: Level, board: Board) -> Level:
    return replace(level, opening=replace(level.opening, board=board))


def with_pieces(level: Level, pieces: Mapping[Cell, Piece]) -> Level:
    return with_board(level, level.opening.board.with_pieces(pieces))


def with_walkers(level: Level, cells: Iterable[Cell]) -> Level:
    walkers = tuple(map(Walker, cells))
    if walkers and level.opening.board.is_open:
        raise BeamwrightError(f"An open board has no walkers. {_CLOSE_THE_BOARD}")
    if len(walkers) > MOST_WALKERS:
        raise BeamwrightError(f"A chamber may have {MOST_WALKERS} walkers at most.")
    return replace(level, opening=replace(level.opening, walkers=walkers))


def with_stock(level: Level, item: str, count: int) -> Level:
    tray = {name: left for name, left in {**level.opening.tray, item: count}.items() if left}
    return replace(level, opening=replace(level.opening, tray=tray))


def with_property(piece: Piece, key: str, written: Written | None) -> Piece:
    """Return the piece with one property set as a file writes it, or with `None` left out.

    It goes through the level reader, so no field can make a piece that a file could not.
    """
    entry = piece_entry(piece) | {key: written}
    try:
        return read_piece({name: each for name, each in entry.items() if each is not None})
    except BeamwrightError as error:
        raise BeamwrightError(punctuate(str(error).rstrip("."))) from None


def erase(level: Level, cells: Collection[Cell]) -> Level:
    board, gone = level.opening.board, set(cells)
    kept = {cell: piece for cell, piece in board.pieces.items() if cell not in gone}
    level = with_board(level, board._replace(pieces=kept))
    return with_walkers(level, (cell for cell in walker_cells(level) if cell not in gone))


def resize(level: Level, size: tuple[int, int, int]) -> Level:
    """Resize the board at its east, south and top, and erase what falls outside."""
    board = level.opening.board._replace(size=size)
    if size[2] > 1 and board.is_open:
        raise BeamwrightError(f"An open board is flat. {_CLOSE_THE_BOARD}")
    outside = [cell for cell in (*board.pieces, *walker_cells(level)) if not board.contains(cell)]
    return erase(with_board(level, board), outside)


def copy_cells(level: Level, cells: Collection[Cell], origin: Cell) -> Clip:
    pieces, back, inside = level.opening.board.pieces, opposite(origin), set(cells)
    return Clip(
        {
            add(cell, back): pieces[cell].moved_by_layers(-origin[2])
            for cell in cells
            if cell in pieces
        },
        tuple(add(cell, back) for cell in walker_cells(level) if cell in inside),
    )


def fits(level: Level, clip: Clip, origin: Cell) -> bool:
    return all(level.opening.board.contains(add(c, origin)) for c in (*clip.pieces, *clip.walkers))


def paste(level: Level, clip: Clip, origin: Cell) -> Level:
    if not fits(level, clip, origin):
        raise BeamwrightError("That would not fit on the board there.")
    pieces = {
        add(cell, origin): each.moved_by_layers(origin[2]) for cell, each in clip.pieces.items()
    }
    walkers = (*walker_cells(level), *(add(cell, origin) for cell in clip.walkers))
    level = with_pieces(level, {cell: _check_stops(each) for cell, each in pieces.items()})
    return with_walkers(level, walkers)


def move(level: Level, cells: Collection[Cell], origin: Cell, target: Cell) -> Level:
    """Move the cells' contents. Walkers keep their order, since the first starts in control."""
    clip, inside = copy_cells(level, cells, origin), set(cells)
    after = paste(erase(level, cells), clip, target)
    shift = add(target, opposite(origin))
    return with_walkers(after, (add(c, shift) if c in inside else c for c in walker_cells(level)))


def _check_stops(piece: Piece) -> Piece:
    if not all(0 <= stop <= LAYER.most for stop in piece.stops):
        raise BeamwrightError("An elevator's stops would be off the board there.")
    return piece
