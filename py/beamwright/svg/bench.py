"""Draws each layer of a board as an optical bench, seen from above."""

import math
from collections import defaultdict
from collections.abc import Iterator

from beamwright.optics.geometry import Cell, add
from beamwright.pieces import Gravity
from beamwright.scene.letters import assign_letters
from beamwright.scene.looks import LookCache
from beamwright.scene.view import View
from beamwright.svg.beams import Beams
from beamwright.svg.drawings import GUN, WALKER
from beamwright.svg.markup import CELL, at, box, disc, label, path, pill, rotate, tag
from beamwright.svg.palette import ENDS, INK, LIVE, PULLS, WHITE
from beamwright.svg.pieces import Sprites, draw_warning
from beamwright.world.settling import Outcome
from beamwright.world.walkers import list_gun_ends

RIM = 18
TILE = at(50, 50, box(96, 96, "#0e1523"), disc(3, "#05080e", "#1d2739", 1.2))

_FOOTING = box(96, 96, "#182134")  # the top of a block in the layer below
_MOST_LETTERS = 4


class Benches:
    def __init__(self, outcome: Outcome, sprites: Sprites) -> None:
        self._outcome, self._sprites = outcome, sprites
        self.beams = Beams(outcome.board, outcome.light.segments)
        # Empty for a flat board, and for one with no light across any layer.
        self.plan = sprites.use(self.beams.draw_plan()) if outcome.board.size[2] > 1 else ""
        self._under: dict[int, list[str]] = defaultdict(list)
        self._over: dict[int, list[str]] = defaultdict(list)
        board = outcome.board
        placed = LookCache(View.of(board.size)).list_pieces(outcome)
        looks = (sprites.draw_look(look) for _, _, _, look in placed)
        drawn = dict(zip(board.pieces, looks, strict=True))
        pieces = ((cell, piece) for cell, (_, piece) in drawn.items() if piece)
        for cell, markup in self._draw_floor(drawn):
            self._under[cell[2]].append(_place_in_cell(cell, markup))
        for cell, markup in (*pieces, *self._draw_chamber(), *self._draw_signs()):
            self._over[cell[2]].append(_place_in_cell(cell, markup))

    def draw_layer(self, z: int) -> str:
        """Draw one layer, with the corner of its first cell at the origin."""
        width, depth = (CELL * length for length in self._outcome.board.size[:2])
        rim = box(width + 2 * RIM, depth + 2 * RIM, "url(#rim)", f"{WHITE}/.1", 2)
        frame = at(width / 2, depth / 2, rim, box(width + 4, depth + 4, "#080c15"))
        tiles = tag("rect", width=width, height=depth, fill="url(#tiles)")
        under = (frame, tiles, *self._under[z], *self._draw_fields(z), self.plan)
        over = (*self._over[z], *self.beams.draw_arrows(z, self._sprites))
        return tag("g", *under, self.beams.draw_lines(z), *over, data_layer=z)

    def _draw_floor(self, drawn: dict[Cell, tuple[str, str]]) -> Iterator[tuple[Cell, str]]:
        for cell, piece in self._outcome.board.pieces.items():
            if piece.climbable:
                yield add(cell, (0, 0, 1)), self._sprites.use(_FOOTING)
        yield from ((cell, mount) for cell, (mount, _) in drawn.items() if mount)

    def _draw_fields(self, z: int) -> Iterator[str]:
        width, depth, _ = self._outcome.board.size
        outlines = defaultdict(list)
        for (x, y, layer), piece in self._outcome.board.pieces_of(Gravity).items():
            if abs(layer - z) <= (reach := piece.radius):
                left, right = CELL * max(x - reach, 0), CELL * min(x + reach + 1, width)
                top, bottom = CELL * max(y - reach, 0), CELL * min(y + reach + 1, depth)
                outlines[PULLS[piece.pull]].append(f"M{left} {top}H{right}V{bottom}H{left}z")
        for tone, each in outlines.items():
            yield path("".join(each), f"{tone}/.08", f"{tone}/.55", 2, "7 9")

    def _draw_chamber(self) -> Iterator[tuple[Cell, str]]:
        for cell, end in list_gun_ends(self._outcome.board):
            tone, (x, y, z) = ENDS[end.owner % len(ENDS)][end.name], end.face
            if z:  # in a floor or a ceiling: shown in the cell that it opens into
                yield (
                    add(cell, end.face),
                    disc(40, f"{tone}/.12", tone, 7, "" if z > 0 else "10 13"),
                )
            else:
                mouth = at(50, 0, box(18, 76, INK, tone, 6))
                yield cell, rotate(math.degrees(math.atan2(y, x)), mouth)
            yield cell, at(26 * x, 26 * y, disc(13, tone, INK, 2), label(end.name, 18, INK))
        walkers = self._outcome.walkers
        for number, walker in enumerate(walkers):
            sharing = [n for n, other in enumerate(walkers) if other.cell == walker.cell]
            aside = 40 * (sharing.index(number) - (len(sharing) - 1) / 2) / max(len(sharing) - 1, 1)
            tone = ENDS[number % len(ENDS)]["a"]
            name = at(-28, -34, pill(str(number + 1), tone)) if walkers[1:] else ""
            figure = tag("g", WALKER, GUN * walker.gun, name, color=tone, data_walker=number)
            yield walker.cell, at(aside, 0, figure)

    def _draw_signs(self) -> Iterator[tuple[Cell, str]]:
        for cell, letters in assign_letters(self._outcome.board).items():
            words = " ".join(letters[:_MOST_LETTERS]) + "…" * (len(letters) > _MOST_LETTERS)
            yield cell, self._sprites.use(at(-33, -37, pill(words, LIVE)))
        for cell in sorted(set(self._outcome.light.cuts)):
            yield cell, self._sprites.use(draw_warning("M-6-6L6 6M-6 6L6-6"))


def _place_in_cell(cell: Cell, markup: str) -> str:
    return at(CELL * (cell[0] + 0.5), CELL * (cell[1] + 0.5), markup)
