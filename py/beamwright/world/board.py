"""Defines a board: a box of cells, and the pieces in them."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from beamwright.optics.geometry import Cell
from beamwright.optics.optic import find_twins
from beamwright.pieces import Spot
from beamwright.pieces.piece import Piece

DEFAULT_SEGMENTS = 64

Kind = TypeVar("Kind", bound=Piece)


class Board(NamedTuple):
    size: tuple[int, int, int]
    pieces: Mapping[Cell, Piece]
    segments: int = DEFAULT_SEGMENTS
    is_open: bool = False  # whether any empty cell takes items, and pieces count in place of moves

    def contains(self, cell: Cell) -> bool:
        width, depth, height = self.size
        return 0 <= cell[0] < width and 0 <= cell[1] < depth and 0 <= cell[2] < height

    def is_empty(self, cell: Cell) -> bool:
        """Return whether the player sees nothing in a cell: it has no piece, or an empty spot."""
        piece = self.pieces.get(cell)
        return piece is None or (isinstance(piece, Spot) and piece.content is None)

    def with_piece(self, cell: Cell, piece: Piece) -> "Board":
        return Board(self.size, {**self.pieces, cell: piece}, self.segments, self.is_open)

    def with_pieces(self, edits: Mapping[Cell, Piece]) -> "Board":
        if not edits:
            return self
        return Board(self.size, {**self.pieces, **edits}, self.segments, self.is_open)

    def without(self, *cells: Cell) -> "Board":
        gone = set(cells)
        kept = {cell: piece for cell, piece in self.pieces.items() if cell not in gone}
        return self._replace(pieces=kept)

    def pieces_of(self, kind: type[Kind]) -> dict[Cell, Kind]:
        """Return the pieces of one kind, by their cells."""
        return {cell: piece for cell, piece in self.pieces.items() if isinstance(piece, kind)}

    def piece_at(self, cell: Cell, kind: type[Kind]) -> Kind:
        """Return the piece in a cell that is known to hold one of this kind."""
        piece = self.pieces[cell]
        assert isinstance(piece, kind)
        return piece

    def open_cells(self) -> list[Cell]:
        """Return the cells whose piece the player can change."""
        return [cell for cell, piece in self.pieces.items() if piece.changes()]

    def count_items(self) -> int:
        """Return how many of the tray's items are on the board."""
        return sum(piece.item is not None for piece in self.pieces.values())

    def twins(self) -> dict[Cell, Cell]:
        """Return the cell of each linked piece's twin, by the piece's own cell."""
        return find_twins(self.pieces)
