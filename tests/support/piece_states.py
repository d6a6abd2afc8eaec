"""Every state of every kind of piece, worked out from the kinds' own properties."""

from dataclasses import replace
from functools import cache
from itertools import product

from beamwright.errors import BeamwrightError
from beamwright.level.legend import read_piece, required_properties
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import GUN, KINDS, TRAY_ITEMS, Landing, Surface
from beamwright.pieces.gun_ends import End
from beamwright.pieces.piece import Change
from beamwright.pieces.properties import Flag

ALL_KINDS = [*KINDS, "landing"]
# For the properties that are not a flag or a choice of a few words. `None` leaves one out.
SAMPLES = {
    "facing": [None, "E", "NW", "NU"],
    "schedule": [None],
    "when": [None, {"of": ["a"]}],
    "pair": ["p"],
    "radius": [1, 2, 3],
    "items": [
        {},
        *({item: 1} for item in (*TRAY_ITEMS, GUN)),
        {GUN: 2},
        {"blocker": 1, "brick": 2, GUN: 1},
        {"splitter": 1, "black_mirror": 2},
    ],
    "keys": [["red"], ["red", "blue"], ["cyan", "green", "white"]],
    "stops": [[0, 2]],
    "calls": ["lift"],
    "stop": [0],
}
_REFITS = ("place", "take")
_ENDS = [End(DIRECTIONS["W"], 0, "a"), End(DIRECTIONS["E"], 0, "b")]


@cache
def list_states(kind):
    """Return the pieces that a file can describe, and all that play can make of those."""
    if kind == "landing":
        return [Landing()]
    states = list(dict.fromkeys(_list_written(kind)))
    known = set(states)
    for piece in states:
        fresh = [each for each in dict.fromkeys(_list_successors(piece)) if each not in known]
        known.update(fresh)
        states += fresh
    return states


def _list_written(kind):
    properties, required = KINDS[kind].properties, required_properties(KINDS[kind])
    choices = (
        (kind != "bender" and SAMPLES.get(key))
        or ([False, True] if isinstance(spelling, Flag) else spelling.words)
        for key, spelling in properties.items()
    )
    for values in product(*choices):
        entry = {k: value for k, value in zip(properties, values, strict=True) if value is not None}
        if required <= entry.keys():
            try:
                yield read_piece({"kind": kind, **entry})
            except BeamwrightError:
                continue  # such as a receiver that turns, but faces no way


def _list_successors(piece):
    yield from piece.list_other_states()
    yield from (piece.with_walker(True), piece.after_use(), piece.after_visit())
    yield piece.after(Change("toggle"))
    # The samples of `facing` stand in for all that aiming leads to.
    aims = hasattr(piece, "bearing")
    yield from (new for (verb, _), new in piece.changes().items() if not aims or verb in _REFITS)
    if isinstance(piece, Surface):
        yield from (replace(piece, ends=tuple(_ENDS[:count])) for count in (1, 2))
