"""The light, layer by layer: lines where it runs across one, and arrows where it changes layer."""

from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from beamwright.app.strands import flat_strands
from beamwright.app.view import View
from beamwright.optics.board import Board
from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Cell, Direction, add
from beamwright.optics.light import Segment
from beamwright.svg.markup import CELL, INK, LIGHT, TONE, WHITE, at, line, num, path, tag
from beamwright.svg.pieces import Sprites

_Strand = tuple[float, float, float, float, str, None]

_STRAND_UNIT = CELL / 16
ARROWS = {way: path(f"M0 {-11 * way}l11 {19 * way}h-22z", TONE, INK, 3) for way in (1, -1)}


class Beams:
    def __init__(self, board: Board, segments: list[Segment]) -> None:
        self._board = board
        self._runs: dict[int, list[Segment]] = defaultdict(list)
        # For each layer, the places where light crosses its floor or ceiling, and which way.
        self._crossings: dict[int, dict[tuple[float, float], set[tuple[int, Color]]]] = {}
        for start, end, heading, color, late, early in segments:
            # Light that leaves the board is drawn as far as its edge.
            inside = (start, end, heading, color, late, early or not board.contains(end))
            if heading[2]:
                self._add_sloping(inside)
            else:
                self._runs[start[2]].append(inside)

    @property
    def changes_layer(self) -> bool:
        return bool(self._crossings)

    def lines(self, layer: int) -> str:
        """A bright core in a soft glow."""
        view, strokes = View.of(self._board.size), defaultdict(list)
        strands = flat_strands(self._board, self._runs[layer], view, patterns=False)
        for *ends, color, _ in cast("list[_Strand]", strands):
            strokes[color].append(
                "M" + " ".join(num(_STRAND_UNIT * cast("float", each)) for each in ends)
            )
        paths = {color: "".join(strokes[color]) for color in LIGHT if color in strokes}
        glows = (line(d, f"{LIGHT[color]}/.8", 13) for color, d in paths.items())
        cores = (line(d, LIGHT[color], 5) for color, d in paths.items())
        shine = line("".join(paths.values()), f"{WHITE}/.6", 1.6)
        return (
            tag("g", *glows, filter="url(#glow)") + tag("g", *cores, data_beams=layer) + shine
            if paths
            else ""
        )

    def arrows(self, layer: int, sprites: Sprites) -> Iterator[str]:
        for (x, y), crossings in sorted(self._crossings.get(layer, {}).items()):
            spacing = min(20, 60 / len(crossings))
            for number, (way, color) in enumerate(sorted(crossings)):
                arrow = tag(
                    "g", sprites.use(ARROWS[way]), color=LIGHT[COLOR_NAMES[color]], data_way=way
                )
                yield at(x + spacing * (number - (len(crossings) - 1) / 2), y, arrow)

    def _add_sloping(self, segment: Segment) -> None:
        """Each cell on its way is in another layer, which gets the part within that cell."""
        start, end, heading, color, late, early = segment
        cells = [start]
        while cells[-1] != end:
            cells.append(add(cells[-1], heading))
        for number in range(late, len(cells) - early):
            cell = cells[number]
            before, after = cells[max(number - 1, 0)], cells[min(number + 1, len(cells) - 1)]
            self._runs[cell[2]].append(
                (before, after, heading, color, before != cell, after != cell)
            )
            crossings = self._crossings.setdefault(cell[2], {})
            for side, other in ((-1, before), (1, after)):
                if other != cell:
                    place = self._arrow_place(cell, heading, side)
                    crossings.setdefault(place, set()).add((heading[2], color))

    def _arrow_place(self, cell: Cell, heading: Direction, side: int) -> tuple[float, float]:
        """Where a slope meets the cell's edge. Upright light is shown clear of any piece."""
        across, down = side * heading[0] / 2, side * heading[1] / 2
        if not (across or down) and cell in self._board.pieces:
            across, down = 0, -0.38
        return CELL * (cell[0] + 0.5 + across), CELL * (cell[1] + 0.5 + down)
