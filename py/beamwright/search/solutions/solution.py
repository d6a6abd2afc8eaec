"""Defines a solution, and when one solution makes another not worth listing."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Protocol

from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.search.canonical_moves import MoveSet, canonical_moves
from beamwright.search.settings import canonical_piece, find_moves_to, list_settings
from beamwright.world.actions import Action, count_moves
from beamwright.world.state import Position


class Solution(Protocol):
    @property
    def moves(self) -> tuple[Action, ...]: ...

    @property
    def cost(self) -> int: ...

    def covers(self, other: "Solution") -> bool:
        """Return whether the other is only this solution again, perhaps with needless moves."""


@dataclass(frozen=True)
class OrderedSolution:
    """Holds a solution where order matters. Its canonical moves tell it apart from others."""

    moves: tuple[Action, ...]

    @cached_property
    def cost(self) -> int:
        return count_moves(self.moves)

    @cached_property
    def canonical(self) -> MoveSet:
        return canonical_moves(self.moves)

    def covers(self, other: Solution) -> bool:
        """Return whether the other makes all the same canonical moves, in no fewer moves."""
        canonical = (
            other.canonical if isinstance(other, OrderedSolution) else canonical_moves(other.moves)
        )
        return self.cost <= other.cost and self.canonical <= canonical


class LayoutSolution:
    """Holds a solution where order does not matter. Its final layout tells it apart from others."""

    def __init__(self, opening: Position, layout: Mapping[Cell, Piece]) -> None:
        self._opening, start = opening, opening.board.pieces
        self._changed = {
            c: piece for c, piece in layout.items() if _count_moves_between(start[c], piece)
        }
        self.cost = sum(
            _count_moves_between(start[cell], piece) for cell, piece in self._changed.items()
        )

    @cached_property
    def moves(self) -> tuple[Action, ...]:
        return find_moves_to(self._opening, self._changed)

    def covers(self, other: Solution) -> bool:
        """Return whether this layout lies on a shortest way to the other."""
        assert isinstance(other, LayoutSolution)  # taking pieces away never makes order matter
        start, ends = self._opening.board.pieces, other._changed
        return self._changed.keys() <= ends.keys() and all(
            _count_moves_between(start[cell], piece) + _count_moves_between(piece, ends[cell])
            == _count_moves_between(start[cell], ends[cell])
            for cell, piece in self._changed.items()
        )


@lru_cache(maxsize=4096)
def _count_moves_between(piece: Piece, target: Piece) -> int:
    """Return the fewest moves that make a piece act as the target does."""
    settings = list_settings(piece, tuple(filter(None, (piece.item, target.item))))
    return next(
        len(each.changes)
        for each in settings
        if canonical_piece(each.piece) == canonical_piece(target)
    )
