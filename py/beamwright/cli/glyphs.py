"""Draws a cell as two characters in a terminal."""

from rich.text import Text

from beamwright.api import TracedBeam
from beamwright.optics.colors import COLOR_NAMES, LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces.appearance import stroke
from beamwright.pieces.piece import Piece


def glyph(piece: Piece | None, beams: list[TracedBeam]) -> Text:
    piece = piece.occupant if piece else None
    if piece and piece.glyph:
        color = getattr(piece, "color", None) or getattr(piece, "mirror", None)
        return Text(piece.glyph, f"bold {COLOR_NAMES.get(color or 0, '')}".strip())
    if not beams:
        return Text(". ", "dim")
    union = 0
    for beam in beams:
        union |= LIGHT_COLORS[beam.color]
    strokes = {stroke(DIRECTIONS[beam.heading]) for beam in beams}
    line = strokes.pop() if len(strokes) == 1 else "+"
    return Text(line + COLOR_NAMES[union][0], COLOR_NAMES[union])
