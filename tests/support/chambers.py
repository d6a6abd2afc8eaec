"""Chambers in a line: `side("... @.# .##")` from the south, `plan("@.E")` from above."""

import json
from dataclasses import replace

import pytest

from beamwright import IllegalMoveError, parse_level
from beamwright.optics.geometry import cell_text
from support.sketches import after, sketch_text

FITTINGS = {
    "S": "surface",
    "E": "exit",
    "P": "plate",
    "$": "bonus",
    "C": "chest items=portal_gun",
    "=": "glass color=white",
    ":": "pane color=white",
}


def plan_text(rows, head="", tray=None, walkers=(), **legend):
    """As `sketch_text`. Each `@` is a walker, and `walkers` are those who start on a piece."""
    marked = [
        f"{x},{y},{z}"
        for z, layer in enumerate(rows.split("|"))
        for y, row in enumerate(layer.split())
        for x, symbol in enumerate(row)
        if symbol == "@"
    ]
    head = f"{head}\nwalkers = {json.dumps([*marked, *walkers])}"
    return sketch_text(rows.replace("@", "."), head, tray, **FITTINGS | legend)


def plan(rows, *arguments, **more):
    return parse_level(plan_text(rows, *arguments, **more))


def side(rows, *arguments, **more):
    """One cell deep. Spaces part the layers, from the top down."""
    return plan("|".join(reversed(rows.split())), *arguments, **more)


def armed(level):
    """With a gun for every walker, so that a test needs no chest."""
    walkers = tuple(walker._replace(gun=True) for walker in level.opening.walkers)
    return replace(level, opening=replace(level.opening, walkers=walkers))


def where(level, moves=""):
    """The walkers' cells, with spaces between them."""
    return " ".join(cell_text(walker.cell) for walker in after(level, moves).outcome.walkers)


def label(level, moves, cell):
    return after(level, moves).outcome.board.pieces[cell].label


def refusal(level, moves):
    """Why the last of these moves cannot be made."""
    *allowed, last = moves.split(";")
    state = after(level, ";".join(allowed))
    with pytest.raises(IllegalMoveError) as caught:
        after(replace(level, opening=state.position), last)
    return caught.value.cause
