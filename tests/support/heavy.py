"""Levels within the file's limits, each as hard on the page as it can be in its own way."""

import json
import random

from support.chambers import plan_text
from support.sketches import sketch_text

FULL = (32, 32, 8)
SPARE = [chr(0x4E00 + number) for number in range(8192)]
FAR_LIGHT = "segments = 1024"
LEGEND = {
    "W": "sender color=white facing=E",
    "t": "receiver color=red",
    "p": "prism",
    "m": "mirror slant=/ turn",
    **{
        symbol: f"support mirror=black facing={facing}"
        for symbol, facing in zip("12345", ("NE", "SE", "N", "EU", "NU"), strict=True)
    },
}


def rows(symbol_at, size=FULL, **placed):
    """`placed` has the cells of some symbols, which go over the rest."""
    width, depth, height = size
    fixed = {cell: symbol for symbol, cell in placed.items()}
    return "|".join(
        " ".join(
            "".join(fixed.get((x, y, z)) or symbol_at(x, y, z) for x in range(width))
            for y in range(depth)
        )
        for z in range(height)
    )


def scattered(symbols, seed=1):
    choices = random.Random(seed)
    return lambda *_: choices.choice(symbols)


def thicket():
    """Splitters and prisms everywhere."""
    return sketch_text(rows(scattered("12345p"), W=(0, 16, 4), t=(0, 0, 0)), FAR_LIGHT, **LEGEND)


def trap(how="turn"):
    """Dark at the opening. One turn of the sender at 0,0 lights a thicket."""
    layout = rows(scattered("123p."), (32, 32, 1), W=(0, 0, 0), t=(31, 31, 0))
    return sketch_text(layout, FAR_LIGHT, **LEGEND | {"W": f"sender color=white facing=NE {how}"})


def fuse():
    """Each block that burns needs another trace, and each trace crosses a thousand cells."""

    def symbol_at(x, y, z):
        return "W" if x == 0 else "b" if (y, z) == (0, 0) or x > 8 else "."

    return sketch_text(rows(symbol_at, t=(31, 31, 7)), **LEGEND, b="burnable color=white")


def chain(depth=32, **ends):
    """Rows of concentrators, each of which feeds the next. A trace moves the light on by one."""

    def symbol_at(x, y, _):
        return "v" if x == (0 if y % 2 else 31) else "<" if y % 2 else ">"

    ways = {s: f"concentrator facing={f}" for s, f in zip("v<>", "SWE", strict=True)}
    layout = rows(symbol_at, (32, depth, 1), W=(0, 0, 0), t=(0, depth - 1, 0))
    return sketch_text(layout, **LEGEND | ways | ends)


def hall():
    """An ordinary large level: 4,000 lit cells. Two turns of the mirror at 16,0 clear it."""

    def symbol_at(x, y, z):
        return ("W" if x == 0 else "r" if x == 31 else ".") if y % 2 else "."

    layout = rows(symbol_at, R=(20, 0, 0), m=(16, 0, 0), t=(0, 0, 0))
    more = {"R": "sender color=red facing=W", "r": "receiver color=white"}
    return sketch_text(layout, **LEGEND | more | {"m": "support mirror=white facing=E turn"})


def crowd(piece="receiver color=red through", every=1):
    """One piece in every cell, or in every so many."""
    cells = iter(range(8192))
    layout = rows(lambda *_: "." if next(cells) % every else "x", W=(0, 0, 0), m=(5, 0, 0))
    return sketch_text(layout.replace("x", "t", 1), **LEGEND, x=piece)


def clockwork(every=16):
    schedule = ",".join(["wait"] * 255 + ["turn"])
    return crowd(f"support mirror=red facing=NE turn schedule={schedule}", every)


def museum(count, entry='kind="wall"'):
    """So many pieces, and no two alike."""
    symbols = iter(SPARE[:count])
    layers = rows(lambda *_: next(symbols, "."), t=(31, 31, 7), m=(30, 31, 7)).split("|")
    entries = [f'"{each}"={{{entry},name="{each}"}}' for each in SPARE[:count]]
    entries += ['t={kind="receiver",color="red"}', 'm={kind="mirror",slant="/",turn=true}']
    drawn = json.dumps([layer.replace(" ", "\n") for layer in layers], ensure_ascii=False)
    return "\n".join([f"map={drawn}", "[legend]", *entries])


def maze(height=8):
    """Eight walkers at the start of a corridor that winds for 500 cells, to an exit at 0,30."""

    def symbol_at(x, y, z):
        gap = 31 if y % 4 == 1 else 0
        return "#" if z or (y % 2 and x != gap) else "."

    layout = rows(symbol_at, (32, 32, height), E=(0, 30, 0))
    return plan_text(layout, walkers=[f"{x},0" for x in reversed(range(8))])
