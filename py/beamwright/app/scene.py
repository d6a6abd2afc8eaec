"""A board and its light as plain data for the painter. Lengths are in cells."""

import math
from functools import lru_cache

from beamwright.app.view import View
from beamwright.optics.board import Board
from beamwright.optics.colors import COLOR_NAMES, PRIMARIES, Color, is_mix, primaries_of
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.piece import Piece
from beamwright.optics.pieces import Receiver, Sender, Slot, UprightMirror
from beamwright.world.outcome import Outcome, Reading

Scene = dict[str, object]
Look = dict[str, object]

_LANE_WIDTH = 0.11


def scene_of(
    board: Board, outcome: Outcome, view: View | None = None, *, patterns: bool = False
) -> Scene:
    view = view or View.of(board.size)
    links = sorted({link for cell in board.twins() if (link := board.pieces[cell].link)})
    pieces = []
    for cell, piece in board.pieces.items():
        reading = outcome.readings.get(cell)
        look = _receiver_look(reading) if reading else look_of(piece, view)
        if piece.link:
            look = look | {"pair": links.index(piece.link)}
        pieces.append((*view.place(cell), look))
    return {
        "columns": view.columns,
        "rows": view.rows,
        "pieces": pieces,
        "beams": _strands(board, outcome, view, patterns=patterns),
        "mixes": [
            (*view.place(cell), COLOR_NAMES[color])
            for cell, color in outcome.light.colors.items()
            if is_mix(color) and cell not in board.pieces
        ],
        "cuts": [view.place(cell) for cell in outcome.light.cuts],
    }


def piece_scene(piece: Piece) -> Scene:
    """One piece by itself, as an icon."""
    return icon_scene(look_of(piece, View(1, 1)))


def receiver_scene(reading: Reading) -> Scene:
    return icon_scene(_receiver_look(reading))


def icon_scene(look: Look) -> Scene:
    return {"columns": 1, "rows": 1, "pieces": [(0, 0, look)], "beams": [], "mixes": [], "cuts": []}


@lru_cache(maxsize=256)
def look_of(piece: Piece, view: View) -> Look:
    if isinstance(piece, Slot):
        return (look_of(piece.content, view) if piece.content else {"kind": "slot"}) | {
            "mount": "slot"
        }
    look: Look = {"kind": piece.kind, "mount": "dial" if piece.changes() else "plate"}
    if isinstance(piece, UprightMirror):
        look["angle"] = 135 if piece.slant == "/" else 45
    elif isinstance(piece, Sender):
        across, down = view.place(piece.facing)
        look["angle"] = round(math.degrees(math.atan2(down, across)))
        look["color"] = COLOR_NAMES[piece.color]
        look["pips"] = ["lit" if piece.color & primary else "unused" for primary in PRIMARIES]
    return look


@lru_cache(maxsize=256)
def _receiver_look(reading: Reading) -> Look:
    pips = {(True, True): "lit", (True, False): "wanted", (False, True): "extra"}
    return {
        "kind": Receiver.kind,
        "color": COLOR_NAMES[reading.wants],
        "state": "active" if reading.active else "wrong" if reading.wrong else "dark",
        "pips": [
            pips.get((bool(reading.wants & primary), bool(reading.sees & primary)), "unused")
            for primary in PRIMARIES
        ],
    }


def _strands(board: Board, outcome: Outcome, view: View, *, patterns: bool) -> list[object]:
    """The lines of light. Those on one track lie side by side, whichever way they run."""
    tracks: dict[tuple[Cell, Cell, Direction], set[Color]] = {}
    for start, end, (dx, dy, dz), color in outcome.light.segments:
        track = (start, end, (dx, dy, dz)) if start < end else (end, start, (-dx, -dy, -dz))
        tracks.setdefault(track, set()).add(color)

    strands: list[object] = []
    for (start, end, heading), colors in tracks.items():
        # With patterns, a mixed beam is drawn as one strand for each of its primaries.
        lanes = [
            (COLOR_NAMES[color], COLOR_NAMES[primary] if patterns else None)
            for color in sorted(colors)
            for primary in (primaries_of(color) if patterns else [color])
        ]
        along = view.place(heading)
        for lane, (color_name, pattern) in enumerate(lanes):
            offset = (lane - (len(lanes) - 1) / 2) * _LANE_WIDTH
            ends = (_end_point(board, view, cell, along, offset) for cell in (start, end))
            strands.append((*next(ends), *next(ends), color_name, pattern))
    return strands


def _end_point(
    board: Board, view: View, cell: Cell, along: tuple[int, int], offset: float
) -> tuple[float, float]:
    """Where a lane ends in a cell: on the face of a mirror, or else beside the centre."""
    column, row = view.place(cell)
    across, down = -along[1] * offset, along[0] * offset
    piece = board.pieces.get(cell) if offset and 0 in along else None
    piece = piece.content if isinstance(piece, Slot) else piece
    if isinstance(piece, UprightMirror):
        sign = -1 if piece.slant == "/" else 1
        across, down = across + sign * down, down + sign * across
    return column + 0.5 + across, row + 0.5 + down
