"""Lays out the whole picture: the title and tip, the layers side by side, and the tray."""

import math
from collections.abc import Iterator

from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import OPEN_ITEMS, item_name
from beamwright.scene.looks import make_item_look
from beamwright.svg.beams import ARROWS, draw_dots
from beamwright.svg.bench import RIM, TILE, Benches
from beamwright.svg.drawings import GRADIENTS, SLOPE
from beamwright.svg.markup import CELL, at, box, escape, measure_ems, tag, text, tint, wrap
from beamwright.svg.palette import BRASS, LIGHT, NONE, STEEL, WHITE
from beamwright.svg.pieces import Sprites
from beamwright.words import speech
from beamwright.world.state import State

# Text is set in a column of one of these widths, which is then scaled to the board's.
_NARROWEST, _WIDEST = 600, 1300
_MARGIN, _GAP = 36, 28
_CAPTION = 36  # the room for a layer's name
_SHAPE = 1.6  # width to height, which the layers together should come near
_PIXELS = 0.8  # to a unit of the text column
_TEXT = "#eef2fa"


class _Column:
    """Stacks blocks of markup, one under the other."""

    def __init__(self, width: float) -> None:
        self.width, self.height = width, 0.0
        self.blocks: list[str] = []

    def add(self, markup: str, height: float, gap: float = 0) -> None:
        self.blocks.append(at(0, self.height + gap, markup))
        self.height += gap + height

    def write(self, words: str, size: float, fill: str, most_lines: int) -> None:
        for each in wrap(words, self.width / size, most_lines):
            self.add(text(each, size, fill, y=size), 1.4 * size)

    def flow(self, chips: list[tuple[str, str]]) -> None:
        """Add icons with their words, in as many rows as they need."""
        x = self.width
        for icon, words in chips:
            width = 72 + 18 * measure_ems(words)
            if x + width > self.width:
                x, self.height = 0, self.height + 68
            back = at(width / 2, 0, box(width, 56, "#0e1523", "#252e42", 1.5))
            chip = (back, at(31, 0, icon, scale=0.52), text(words, 18, _TEXT, x=60, y=6))
            self.blocks.append(at(x, self.height - 22, *chip))
            x += width + 12


def draw_sheet(level: Level, state: State) -> str:
    sprites = Sprites()
    benches = Benches(state.outcome, sprites)
    layers, width, height = _arrange_layers(benches, state.board.size)
    column = _Column(min(max(width, _NARROWEST), _WIDEST))
    column.write(level.title, 40, _TEXT, 2)
    column.write(
        " · ".join(_list_facts(level, state)),
        18,
        LIGHT["green"] if state.outcome.cleared else BRASS,
        2,
    )
    column.height += 6
    column.write(level.tip, 19, STEEL, 6)
    scale = min(math.floor(100 * column.width / width) / 100, 1.5)
    column.add(at((column.width - scale * width) / 2, 0, layers, scale=scale), scale * height, 18)
    column.flow(list(_list_legend(state, benches, sprites)))
    return _write_document(level, state, column, sprites)


def _arrange_layers(benches: Benches, size: Cell) -> tuple[str, float, float]:
    """Return the layers from the lowest on, and the width and height that they take."""
    columns, rows, count = size
    caption = _CAPTION if count > 1 else 0
    across, down = CELL * columns + 2 * RIM + _GAP, CELL * rows + 2 * RIM + _GAP + caption

    def misfit(in_a_row: int) -> float:
        lines = math.ceil(count / in_a_row)
        gaps = 1 - count / (in_a_row * lines)
        return abs(math.log(in_a_row * across / (lines * down) / _SHAPE)) + 4 * gaps

    in_a_row = min(range(1, count + 1), key=misfit)
    panels = []
    for z in range(count):
        row, place = divmod(z, in_a_row)
        name = text(f"Layer {z + 1}", 24, STEEL, x=4, y=24) if caption else ""
        panels.append(
            at(place * across, row * down, name, at(RIM, RIM + caption, benches.draw_layer(z)))
        )
    return "".join(panels), in_a_row * across - _GAP, math.ceil(count / in_a_row) * down - _GAP


def _list_facts(level: Level, state: State) -> list[str]:
    outcome = state.outcome
    progress = (
        speech.describe_progress(outcome) if outcome.settled else speech.UNSETTLED.rstrip(".")
    )
    facts = (
        "Cleared" if outcome.cleared else progress,
        speech.count(state.moves, speech.name_unit(state.board)) if state.moves else "",
        "" if level.par is None else f"par {level.par}",
    )
    return list(filter(None, facts))


def _list_legend(state: State, benches: Benches, sprites: Sprites) -> Iterator[tuple[str, str]]:
    """Yield an icon and its words for each item in the tray, and for each sign of height."""
    for item in OPEN_ITEMS:
        if count := state.tray.get(item):
            yield (
                sprites.draw_look(make_item_look(item, is_open=state.board.is_open))[1],
                speech.count(count, item_name(item, state.tray)),
            )
    for way, words in ((1, "light going up"), (-1, "light going down")):
        if way in benches.beams.ways:
            yield at(0, 0, tint(STEEL, ARROWS[way]), scale=2), words
    pieces = state.outcome.board.pieces.values()
    if any(p.two_sided and p.facing and p.facing[2] and any(p.facing[:2]) for p in pieces):
        yield SLOPE, "mirror, sloping down this way"
    if benches.plan:
        yield at(0, 0, draw_dots("M-15 0h31", WHITE), scale=2.4), "light in other layers"


def _write_document(level: Level, state: State, column: _Column, sprites: Sprites) -> str:
    width, height = math.ceil(column.width) + 2 * _MARGIN, math.ceil(column.height) + 2 * _MARGIN
    parts = (
        tag("title", escape(level.title)),
        tag("desc", escape(_write_description(level, state))),
        tag("defs", *_define_paints(state.board.size), *sprites.list_definitions()),
        tag("rect", width=width, height=height, rx=20, fill="url(#night)"),
        at(_MARGIN, _MARGIN - 8, *column.blocks),
    )
    root = tag(
        "svg",
        *(f"\n{part}" for part in parts),
        xmlns="http://www.w3.org/2000/svg",
        role="img",
        viewBox=f"0 0 {width} {height}",
        width=round(_PIXELS * width),
        height=round(_PIXELS * height),
        fill=NONE,
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="Outfit, system-ui, sans-serif",
    )
    return root + "\n"


def _write_description(level: Level, state: State) -> str:
    columns, rows, layers = state.board.size
    size = f"{columns} × {rows}" + (f" × {layers}" if layers > 1 else "")
    facts = "".join(f", {fact.lower()}" for fact in _list_facts(level, state))
    return f"A light puzzle of {size} cells{facts}. {level.tip}"


def _define_paints(size: Cell) -> Iterator[str]:
    for name, tones in GRADIENTS.items():
        stops = (
            tag("stop", offset=i / (len(tones) - 1), stop_color=tone)
            for i, tone in enumerate(tones)
        )
        yield tag("linearGradient", *stops, id=name, x2=0, y2=1)
    yield tag("pattern", TILE, id="tiles", width=CELL, height=CELL, patternUnits="userSpaceOnUse")
    # A filter's default region is the box round its paths, which a straight beam leaves empty.
    region = {
        "x": -RIM,
        "y": -RIM,
        "width": CELL * size[0] + 2 * RIM,
        "height": CELL * size[1] + 2 * RIM,
    }
    yield tag(
        "filter",
        tag("feGaussianBlur", stdDeviation=7),
        id="glow",
        filterUnits="userSpaceOnUse",
        color_interpolation_filters="sRGB",
        **region,
    )
