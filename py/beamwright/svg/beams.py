"""Draws the light of each layer: lines where it runs across, and arrows where it changes layer."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Cell, Direction, add
from beamwright.optics.light import Segment
from beamwright.scene.strands import build_strands
from beamwright.scene.types import Strand
from beamwright.scene.view import View
from beamwright.svg.arrowheads import outline_arrowheads
from beamwright.svg.markup import CELL, at, disc, format_number, line, path, tag
from beamwright.svg.palette import CYAN_ARROWHEADS, INK, LIGHT, TONE, WHITE
from beamwright.svg.pieces import Sprites
from beamwright.world.board import Board

_STRAND_UNIT = CELL / 16
_TWINE_RADIUS, _TWINE_LINK = 5.5, 25
_CYAN = LIGHT["cyan"]
ARROWS = {
    way: disc(21, f"{TONE}/.15")
    + disc(15, INK, TONE, 2)
    + path(f"M0 {-10 * way}l9 {16 * way}h-18z", TONE)
    for way in (1, -1)
}


def draw_dots(d: str, tone: str) -> str:
    return line(d, f"{tone}/.35", 3, ".1 9.9")


def _outline_core(strand: Strand) -> Iterator[str]:
    yield "M" + _join_numbers(*(_STRAND_UNIT * n for n in strand[:4]))


def _outline_twine(strand: Strand) -> Iterator[str]:
    """Yield two threads that wind round a strand, in a whole number of links."""
    x, y, last_x, last_y = (_STRAND_UNIT * n for n in strand[:4])
    length = math.hypot(last_x - x, last_y - y)
    links = max(round(length / _TWINE_LINK), 1)
    dx, dy = (last_x - x) / links, (last_y - y) / links
    for side in (2, -2):  # a curve goes half way to its control point
        aside = side * _TWINE_RADIUS * links / length
        first = _join_numbers(dx / 2 - dy * aside, dy / 2 + dx * aside, dx, dy)
        yield f"M{_join_numbers(x, y)}q{first}" + f"t{_join_numbers(dx, dy)}" * (links - 1)


def _join_numbers(*numbers: float) -> str:
    return " ".join(map(format_number, numbers))


def _join_by_tone(
    strands: Iterable[Strand], outline: Callable[[Strand], Iterable[str]]
) -> dict[str, str]:
    """Return one path for each colour, made of the outlines of its strands."""
    parts: dict[str, list[str]] = defaultdict(list)
    for strand in strands:
        parts[strand[4]] += outline(strand)
    return {tone: "".join(parts[name]) for name, tone in LIGHT.items() if name in parts}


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
        self._strands = [
            build_strands(board, self._runs[layer], View.of(board.size), patterns=False)
            for layer in range(board.size[2])
        ]
        self._paths = [_join_by_tone(strands, _outline_core) for strands in self._strands]

    @property
    def ways(self) -> set[int]:
        """The set that has 1 if any light goes up, and -1 if any goes down."""
        places = (each for layer in self._crossings.values() for each in layer.values())
        return {way for crossings in places for way, _ in crossings}

    def draw_lines(self, layer: int) -> str:
        """Draw a layer's beams with their glow and arrowheads. Cyan has a twine round its core."""
        if not (paths := self._paths[layer]):
            return ""
        strands = self._strands[layer]
        glows = (
            line(d, f"{tone}/{0.35 if tone == _CYAN else 0.8}", 13) for tone, d in paths.items()
        )
        cores = (line(d, f"{tone}/.2" if tone == _CYAN else tone, 5) for tone, d in paths.items())
        shine = "".join(d for tone, d in paths.items() if tone != _CYAN)
        twine = "".join(d for each in strands if each[4] == "cyan" for d in _outline_twine(each))
        heads = (
            path(d, CYAN_ARROWHEADS if tone == _CYAN else tone)
            for tone, d in _join_by_tone(strands, outline_arrowheads).items()
            if d
        )
        return (
            tag("g", *glows, filter="url(#glow)")
            + tag("g", *cores, data_beams=layer)
            + (shine and line(shine, f"{WHITE}/.6", 1.6))
            + (twine and tag("g", line(twine, _CYAN, 3.4), data_twine=layer))
            + tag("g", *heads, data_arrowheads=layer)
        )

    def draw_plan(self) -> str:
        """Draw the light of all layers faintly, to lead the eye from one to the next."""
        return "".join(draw_dots(d, tone) for paths in self._paths for tone, d in paths.items())

    def draw_arrows(self, layer: int, sprites: Sprites) -> Iterator[str]:
        for (x, y), crossings in sorted(self._crossings.get(layer, {}).items()):
            spacing = min(30, 70 / len(crossings))
            for number, (way, color) in enumerate(sorted(crossings)):
                arrow = tag(
                    "g", sprites.use(ARROWS[way]), color=LIGHT[COLOR_NAMES[color]], data_way=way
                )
                yield at(x + spacing * (number - (len(crossings) - 1) / 2), y, arrow)

    def _add_sloping(self, segment: Segment) -> None:
        """Split a segment that changes layer, giving each layer the part within its own cell."""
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
                    place = self._find_arrow_place(cell, heading, side)
                    crossings.setdefault(place, set()).add((heading[2], color))

    def _find_arrow_place(self, cell: Cell, heading: Direction, side: int) -> tuple[float, float]:
        """Return where a slope meets the cell's edge. An upright beam's arrow avoids any piece."""
        across, down = side * heading[0] / 2, side * heading[1] / 2
        if not (across or down) and cell in self._board.pieces:
            across, down = 0, -0.38
        return CELL * (cell[0] + 0.5 + across), CELL * (cell[1] + 0.5 + down)
