"""Draws a cell as two characters in a terminal."""

from rich.text import Text

from beamwright import pieces
from beamwright.api import TracedBeam
from beamwright.optics.colors import COLOR_NAMES, LIGHT_COLORS, Color
from beamwright.optics.geometry import DIRECTIONS, Direction
from beamwright.pieces.piece import Piece

_ARROWS = {
    (0, -1): "^",
    (1, 0): ">",
    (0, 1): "v",
    (-1, 0): "<",
    (1, -1): "↗",
    (1, 1): "↘",
    (-1, 1): "↙",
    (-1, -1): "↖",
}
_PLAIN = {"brick": "[]", "portal": "()", "blocker": "><", "wall": "##", "slot": "__", "prism": "<|"}
_PLAIN |= {"surface": "SS", "key_chest": "Ky", "landing": "e.", "exit": "EX", "bonus": "$ "}
# These follow the initial of the piece's colour.
_TINTED = {
    "receiver": "o",
    "glass": "=",
    "pane": ":",
    "mirror_block": "#",
    "burnable": "%",
    "filter_sphere": "O",
    "reflect_sphere": "@",
}


def glyph(piece: Piece | None, beams: list[TracedBeam]) -> Text:
    if isinstance(piece, pieces.Slot) and piece.content:
        piece = piece.content
    if piece and not (isinstance(piece, pieces.Burnable) and piece.burnt):
        color = getattr(piece, "color", None) or getattr(piece, "mirror", None)
        return Text(_characters(piece), f"bold {COLOR_NAMES.get(color or 0, '')}".strip())
    if not beams:
        return Text(". ", "dim")
    union = 0
    for beam in beams:
        union |= LIGHT_COLORS[beam.color]
    strokes = {_stroke(DIRECTIONS[beam.heading]) for beam in beams}
    stroke = strokes.pop() if len(strokes) == 1 else "+"
    return Text(stroke + COLOR_NAMES[union][0], COLOR_NAMES[union])


def _characters(piece: Piece) -> str:  # noqa: C901 - a flat table of cases
    match piece:
        case pieces.Sender():
            return _initial(piece.color).upper() + _arrow(piece.facing)
        case pieces.Concentrator():
            return "*" + _arrow(piece.facing)
        case pieces.UprightMirror():
            return piece.slant + piece.kind[0]
        case pieces.Support(facing=(x, y, z)):
            return ("~" if z else _stroke((-y, x, 0))) + _initial(piece.mirror).upper()
        case pieces.Holder():
            return _initial(piece.mirror) + _TINTED.get(piece.kind, piece.kind[0])
        case pieces.Receiver(goal="off"):
            return _initial(piece.color) + "!"
        case pieces.Receiver() | pieces.Tinted() | pieces.Burnable():
            return _initial(piece.color) + _TINTED.get(piece.kind, piece.kind[0])
        case pieces.Gravity():
            return f"{'-' if piece.pull < 0 else '+'}{piece.radius}"
        case pieces.Door():
            return "DD" if piece.opaque else "d "
        case pieces.Lock(opened=True) | pieces.Bonus(collected=True):
            return ", "
        case pieces.Lever():
            return f"L{int(piece.on)}"
    return _PLAIN.get(piece.kind) or piece.kind[:2].capitalize()


def _initial(color: Color | None) -> str:
    """Return a colour's initial: `_` for no mirror, `k` for black and `a` for any."""
    return "_" if color is None else COLOR_NAMES.get(color, "any" if color else "k")[0]


def _arrow(facing: Direction) -> str:
    return _ARROWS[facing[:2]] if not facing[2] else "↑" if facing[2] > 0 else "↓"


def _stroke(heading: Direction) -> str:
    x, y, z = heading
    return "*" if z else "|" if not x else "-" if not y else "\\" if x == y else "/"
