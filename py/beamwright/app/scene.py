"""A board and its light as plain data for the painter."""

from functools import lru_cache

from beamwright.app.looks import Look, piece_look, receiver_look
from beamwright.app.view import View
from beamwright.optics.board import Board
from beamwright.optics.colors import COLOR_NAMES, Color, is_mix, primaries_of
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.pieces import Slot, UprightMirror
from beamwright.world.outcome import Outcome

Scene = dict[str, object]

# Strands are measured in sixteenths of a cell: whole numbers encode far faster than fractions.
_CELL = 16
_CENTRE = _CELL // 2
_MIXES = {color: name for color, name in COLOR_NAMES.items() if is_mix(color)}


def scene_of(
    board: Board, outcome: Outcome, view: View | None = None, *, patterns: bool = False
) -> Scene:
    view = view or View.of(board.size)
    pairs: dict[str, int] = {}
    pieces = []
    for cell, piece in board.pieces.items():
        if reading := outcome.readings.get(cell):
            look = receiver_look(reading.wants, reading.sees)
        elif link := piece.link:
            look = piece_look(piece, view, pairs.setdefault(link, len(pairs)))
        else:
            look = piece_look(piece, view)
        pieces.append((*view.place(cell), look))
    return {
        "columns": view.columns,
        "rows": view.rows,
        "pieces": pieces,
        "beams": _strands(board, outcome, view, patterns=patterns),
        "mixes": [
            (*view.place(cell), _MIXES[color])
            for cell, color in outcome.light.colors.items()
            if color in _MIXES and cell not in board.pieces
        ],
        "cuts": [view.place(cell) for cell in outcome.light.cuts],
    }


def icon_scene(look: Look) -> Scene:
    """One piece by itself."""
    return {"columns": 1, "rows": 1, "pieces": [(0, 0, look)], "beams": [], "mixes": [], "cuts": []}


def _strands(board: Board, outcome: Outcome, view: View, *, patterns: bool) -> list[object]:
    """The lines of light. Those on one track lie side by side, whichever way they run."""
    tracks: dict[tuple[Cell, Cell, Direction], set[Color]] = {}
    for start, end, (dx, dy, dz), color, _, _ in outcome.light.segments:
        track = (start, end, (dx, dy, dz)) if start < end else (end, start, (-dx, -dy, -dz))
        tracks.setdefault(track, set()).add(color)

    strands: list[object] = []
    for (start, end, heading), colors in sorted(tracks.items()):
        for offset, color_name, pattern in _lanes(frozenset(colors), patterns):
            one = _end_point(board, view, start, heading, offset)
            other = _end_point(board, view, end, heading, offset)
            strands.append((*one, *other, color_name, pattern))
    return strands


@lru_cache(maxsize=256)
def _lanes(colors: frozenset[Color], patterns: bool) -> list[tuple[int, str, str | None]]:
    """With patterns, a mixed beam takes one lane for each of its primaries."""
    lanes = [
        (COLOR_NAMES[color], COLOR_NAMES[primary] if patterns else None)
        for color in sorted(colors)
        for primary in (primaries_of(color) if patterns else [color])
    ]
    return [(2 * number + 1 - len(lanes), *lane) for number, lane in enumerate(lanes)]


def _end_point(
    board: Board, view: View, cell: Cell, heading: Direction, offset: int
) -> tuple[int, int]:
    """Where a lane ends in a cell: on the face of a mirror, or else beside the centre."""
    column, row = view.place(cell)
    x, y = column * _CELL + _CENTRE, row * _CELL + _CENTRE
    if not offset:
        return x, y
    along = view.place(heading)
    across, down = -along[1] * offset, along[0] * offset
    piece = board.pieces.get(cell)
    piece = piece.content if isinstance(piece, Slot) else piece
    if isinstance(piece, UprightMirror) and 0 in along:
        sign = -1 if piece.slant == "/" else 1
        across, down = across + sign * down, down + sign * across
    return x + across, y + down
