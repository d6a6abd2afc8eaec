"""Step three adds receivers. Each asks for the colour that its cell has on the solved board.

A rival is the light on a board that must not count as a clear: the solved board less one piece, or
another layout that the solver finds. Receivers are added until no rival is left.
"""

from collections.abc import Mapping
from itertools import islice

from beamwright.generator.v1.classic.growth import count_neighbours, list_free_lit_cells
from beamwright.generator.v1.classic.recipe import Recipe, RejectedError
from beamwright.generator.v1.classic.scramble import Draft
from beamwright.generator.v1.rng import Rng
from beamwright.generator.v1.search import find_clears
from beamwright.optics.colors import Color, is_mix
from beamwright.optics.geometry import Cell
from beamwright.optics.tracer import trace
from beamwright.pieces import Receiver
from beamwright.world.state import Position

Rival = Mapping[Cell, Color]

_RIVALS_AT_ONCE = 12


def add_receivers(draft: Draft, recipe: Recipe, rng: Rng) -> Position:
    """Return the opening, with receivers that make the solved board its only clear."""
    placer = _ReceiverPlacer(draft, recipe, rng)
    cells: list[Cell] = []
    while rivals := placer.rivals(cells):
        mix_wanted = placer.mixes(cells) < recipe.mixes
        cells.append(placer.pick_best_cell(cells, rivals, mix_wanted=mix_wanted))
        if len(cells) > recipe.receivers + 1:
            raise RejectedError
    for cell in list(cells):
        others = [other for other in cells if other != cell]
        if not placer.rivals(others):
            cells = others
    if len(cells) > recipe.receivers or placer.mixes(cells) < recipe.mixes:
        raise RejectedError
    return placer.opening_with(cells)


class _ReceiverPlacer:
    def __init__(self, draft: Draft, recipe: Recipe, rng: Rng) -> None:
        self._solved, self._opening = draft
        light = trace(self._solved)
        self._colors = light.colors
        free = list_free_lit_cells(self._opening.board, light)
        self._free = rng.shuffled(c for c in free if recipe.mixes or not is_mix(light.colors[c]))
        self._lights_less_one_piece = [
            trace(self._solved.without(cell)).colors for cell in self._solved.pieces
        ]
        if any(self._satisfies(rival, self._free) for rival in self._lights_less_one_piece):
            raise RejectedError

    def mixes(self, cells: list[Cell]) -> int:
        return sum(is_mix(self._colors[cell]) for cell in cells)

    def opening_with(self, cells: list[Cell]) -> Position:
        board = self._opening.board
        for cell in cells:
            board = board.with_piece(cell, Receiver(self._colors[cell], through=True))
        return Position(board, self._opening.tray)

    def rivals(self, cells: list[Cell]) -> list[Rival]:
        """Return some of the rivals that would satisfy receivers in these cells."""
        if rivals := [
            rival for rival in self._lights_less_one_piece if self._satisfies(rival, cells)
        ]:
            return rivals
        opening = self.opening_with(cells)
        layouts = [clear.layout for clear in islice(find_clears(opening), _RIVALS_AT_ONCE)]
        if len(layouts) == 1:
            return []
        board = opening.board
        return [trace(board._replace(pieces={**board.pieces, **each})).colors for each in layouts]

    def pick_best_cell(self, cells: list[Cell], rivals: list[Rival], *, mix_wanted: bool) -> Cell:
        """Return the cell that rules out the most rivals and, of those, is the least crowded."""
        board = self.opening_with(cells).board
        exposed = {
            cell: count
            for cell in self._free
            if (count := sum(not self._satisfies(rival, [cell]) for rival in rivals))
        }
        if not exposed:
            raise RejectedError
        return max(
            exposed,
            key=lambda cell: (
                mix_wanted and is_mix(self._colors[cell]),
                exposed[cell],
                -count_neighbours(board, cell),
            ),
        )

    def _satisfies(self, rival: Rival, cells: list[Cell]) -> bool:
        return all(rival.get(cell) == self._colors[cell] for cell in cells)
