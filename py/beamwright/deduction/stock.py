"""Counts the tray's items against the cells that are known to hold them."""

from typing import NamedTuple

from beamwright.deduction.beam_graph import BeamGraph
from beamwright.deduction.bits import unite
from beamwright.optics.geometry import COMPASS, Direction
from beamwright.pieces.piece import Piece
from beamwright.world.tray import Tray

Axis = int  # 0 for a column, 2 for a row, and 1 and 3 for the diagonals


class Supply(NamedTuple):
    """Names some options, and how many cells the tray can fill with them."""

    options: int
    size: int


def find_axis(heading: Direction) -> Axis:
    return COMPASS.index(heading) % 4


class Stock:
    def __init__(self, graph: BeamGraph, tray: Tray) -> None:
        options = graph.options
        # For each option, the pairs of lines through its cell between which it turns light.
        self.turns = [_list_turns(graph, piece) for piece in options]
        # For each option, the most lines that it can bring light to: its pairs, less any cycles.
        self.gains = [_count_gain(turns) for turns in self.turns]
        items = list(dict.fromkeys(piece.item for piece in options if piece.item))
        self.items = [
            Supply(unite(1 << n for n, each in enumerate(options) if each.item == item), tray[item])
            for item in items
        ]
        self.item_gains = [
            max(gain for gain, each in zip(self.gains, options, strict=True) if each.item == item)
            for item in items
        ]
        self.turners = _join(
            [s for s, gain in zip(self.items, self.item_gains, strict=True) if gain]
        )
        self.everything = _join(self.items)
        self.supplies = list(dict.fromkeys([*self.items, self.turners, self.everything]))


def _join(supplies: list[Supply]) -> Supply:
    return Supply(unite(each.options for each in supplies), sum(each.size for each in supplies))


def _list_turns(graph: BeamGraph, piece: Piece) -> list[tuple[Axis, Axis]]:
    pairs = {
        (find_axis(heading), find_axis(out))
        for heading, color in graph.planes
        for out, _ in piece.redirect(heading, color)
    }
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def _count_gain(turns: list[tuple[Axis, Axis]]) -> int:
    groups = [0, 1, 2, 3]
    for one, other in turns:
        groups = [groups[one] if group == groups[other] else group for group in groups]
    return 4 - len(set(groups))
