"""Defines a draft, which is an open puzzle in the making together with its intended solution."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.optics.geometry import Cell
from beamwright.optics.light import Light
from beamwright.optics.tracer import Tracer
from beamwright.pieces import OPEN_ITEMS
from beamwright.pieces.piece import Change, Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position

_WORK_PER_TRACE = 20  # besides the tracer's own steps


class Placing(NamedTuple):
    """Holds a tray item at one of its aims."""

    item: str
    piece: Piece
    turns: int  # that it needs after it is placed


@cache
def list_placings(item: str) -> tuple[Placing, ...]:
    """Return an item at each of its aims. Facings that act alike are one aim."""
    placings: dict[Piece, Placing] = {}
    piece: Piece | None = OPEN_ITEMS[item]
    while piece and piece.canonical_form not in placings:
        placings[piece.canonical_form] = Placing(item, piece, len(placings))
        piece = piece.changes().get(Change("turn"))
    return tuple(placings.values())


class Draft(NamedTuple):
    size: tuple[int, int]
    given: Mapping[Cell, Piece]  # what is on the board from the start
    layout: Mapping[Cell, Placing]  # the solution

    def with_given(self, cell: Cell, piece: Piece) -> "Draft":
        return Draft(self.size, {**self.given, cell: piece}, self.layout)

    def with_placing(self, cell: Cell, placing: Placing) -> "Draft":
        return Draft(self.size, self.given, {**self.layout, cell: placing})

    def without(self, cell: Cell) -> "Draft":
        return Draft(
            self.size,
            {other: piece for other, piece in self.given.items() if other != cell},
            {other: placing for other, placing in self.layout.items() if other != cell},
        )

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.given and cell not in self.layout

    def list_free_cells(self) -> list[Cell]:
        width, depth = self.size
        return [(x, y, 0) for y in range(depth) for x in range(width) if self.is_free((x, y, 0))]

    def trace(self, budget: Budget) -> Light:
        """Return the light with the layout in place."""
        budget.spend(_WORK_PER_TRACE)
        placed = {cell: placing.piece for cell, placing in self.layout.items()}
        tracer = Tracer(Board((*self.size, 1), {**self.given, **placed}))
        tracer.run(budget)
        return tracer.light

    def build_opening(self) -> Position:
        """Return the puzzle as the player first sees it, with the layout's pieces in the tray."""
        board = Board((*self.size, 1), dict(sorted(self.given.items())), is_open=True)
        counts = Counter(placing.item for placing in self.layout.values())
        tray = {item: counts[item] for item in OPEN_ITEMS if item in counts}
        return Position(with_implied_pieces(board), tray)

    def list_moves(self) -> tuple[Action, ...]:
        """Return the moves that put the layout in place."""
        return tuple(
            action
            for cell, (item, _, turns) in self.layout.items()
            for action in (Action("place", item, cell), *[Action("turn", "", cell)] * turns)
        )
