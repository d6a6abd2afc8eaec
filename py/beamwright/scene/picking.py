"""Works out the targets, or clickable elements, of a board with height.

Walls never stand in the way of another piece. Where the drawings of two other pieces overlap, each
gets the part that is nearer to its own centre, so every one can be picked.
"""

import math
from collections.abc import Collection, Mapping
from itertools import islice, product

from beamwright.optics.geometry import Cell, add
from beamwright.pieces import Exit, Surface
from beamwright.pieces.piece import Piece
from beamwright.scene.camera import ACROSS, DOWN, measure_nearness, project_centre, project_floor
from beamwright.scene.types import Point
from beamwright.scene.view import View
from beamwright.world.board import Board
from beamwright.world.walkers import UP

Style = dict[str, object]

_MOST_OUTLINES = 500  # each is cut against all its neighbours
_MOST_TARGETS = 1500
_REACH = 0.5
_CORE = 0.16  # the radius round a piece's centre that an empty floor's target never takes
_OUTLINE = [
    (_REACH * math.cos(step * math.tau / 12), _REACH * math.sin(step * math.tau / 12))
    for step in range(12)
]
_FLOOR = [(x, 0.7 * y) for x, y in _OUTLINE]
# `_FLAG` outlines an exit's flag and pole, from the flag's middle. `_TO_FLAG` leads from the cell's
# centre to that middle.
_FLAG = [(-0.2, -0.18), (0.26, -0.04), (-0.06, 0.4), (-0.2, 0.4)]
_TO_FLAG = (0.0, -0.4)
_MOST_FLAGS = 32
_IN_FRONT = 10_000  # the z-index of floors; above them come walkers, then pieces, then flags
_TILE = f"matrix({ACROSS[0]}, {DOWN[0]}, {ACROSS[1]}, {DOWN[1]}, 0, 0)"


def make_piece_targets(
    pieces: Mapping[Cell, Piece], view: View, spots: Collection[Cell] = ()
) -> dict[Cell, Style]:
    """Return the style of the element over each piece in view, and each of these spots of floor.

    On a crowded board only the pieces that can be worked get one, or else none do. The rest are
    picked by their tile, in the cursor's layer.
    """
    if _is_crowded(pieces, view, spots):
        pieces, spots = {c: each for c, each in pieces.items() if _can_be_worked(each)}, ()
        if _is_crowded(pieces, view, spots):
            return {}
    centres = {cell: project_centre(view, cell) for cell in pieces if cell[2] <= view.top}
    centres |= {cell: project_floor(view, cell) for cell in sorted(spots) if cell[2] <= view.top}
    solid = {cell for cell in centres if cell in pieces and pieces[cell].is_backdrop}
    squares: dict[tuple[int, int], list[Cell]] = {}
    for cell, (x, y) in centres.items():
        if cell not in solid:
            squares.setdefault((int(x), int(y)), []).append(cell)

    targets = {}
    for cell, (x, y) in centres.items():
        style: Style = {"--x": x, "--y": y, "zIndex": 1 + round(100 * measure_nearness(view, cell))}
        if cell not in solid:
            outline = _FLOOR if cell in spots else _OUTLINE
            round_it = product(range(int(x) - 1, int(x) + 2), range(int(y) - 1, int(y) + 2))
            for other in (each for square in round_it for each in squares.get(square, ())):
                across, down = centres[other][0] - x, centres[other][1] - y
                if 0 < (apart := math.hypot(across, down)) < 2 * _REACH:
                    bare = cell in pieces and other not in pieces
                    scale = max(2 * _CORE / apart, 1) if bare else 1
                    outline = _clip_to_nearer_part(outline, (across * scale, down * scale))
            style["zIndex"] = _IN_FRONT + 2 * (cell in pieces)
            style["--outline"] = _write_polygon(outline)
        targets[cell] = style
    return targets


def make_flag_targets(
    pieces: Mapping[Cell, Piece], view: View, others: Collection[Cell]
) -> dict[Cell, Style]:
    """Return the style of an element over each exit's flag, which stands clear of its tile.

    Where it overlaps the target of one of the `others`, the nearer centre wins.
    """
    exits = (cell for cell in others if isinstance(pieces.get(cell), Exit))
    targets: dict[Cell, Style] = {}
    for cell in islice(exits, _MOST_FLAGS):
        x, y = project_centre(view, cell)
        x, y, outline = x + _TO_FLAG[0], round(y + _TO_FLAG[1], 3), _FLAG
        for other in others:
            piece = pieces.get(other)
            if other != cell and not (piece and piece.is_backdrop):
                lying = piece is None or _is_lying(piece)
                across, down = (project_floor if lying else project_centre)(view, other)
                if 0 < math.hypot(across - x, down - y) < 2 * _REACH:
                    outline = _clip_to_nearer_part(outline, (across - x, down - y))
        targets[cell] = {
            "left": f"calc(var(--cell) * {x - 0.5:.3f})",
            "top": f"calc(var(--cell) * {y - 0.5:.3f})",
            "width": "var(--cell)",
            "height": "var(--cell)",
            "zIndex": _IN_FRONT + 3,
            "clipPath": _write_polygon(outline),
        }
    return targets


def _write_polygon(outline: list[Point]) -> str:
    corners = ", ".join(f"{0.5 + x:.0%} {0.5 + y:.0%}" for x, y in outline)
    return f"polygon({corners})"


def _is_crowded(pieces: Mapping[Cell, Piece], view: View, spots: Collection[Cell]) -> bool:
    walls = [each.is_backdrop for cell, each in pieces.items() if cell[2] <= view.top]
    outlines = walls.count(False) + sum(cell[2] <= view.top for cell in spots)
    return outlines > _MOST_OUTLINES or len(walls) > _MOST_TARGETS


def _can_be_worked(piece: Piece) -> bool:
    return piece.usable or isinstance(piece, Surface) or bool(piece.changes())


def find_standing_spots(board: Board) -> set[Cell]:
    """Return the cells in which a walker may come to stand, whatever opens or burns."""
    width, depth, _ = board.size
    pieces = board.pieces
    footings = (c for c, each in pieces.items() if each.climbable or each.may_be_footing)
    floors = {
        *((x, y, 0) for x in range(width) for y in range(depth)),
        *(add(c, UP) for c in footings),
    }
    lying = {cell for cell, each in pieces.items() if _is_lying(each)}
    return lying | {cell for cell in floors if cell not in pieces and board.contains(cell)}


def _is_lying(piece: Piece) -> bool:
    return piece.is_walkable and piece.lies_flat


def make_tile_target(view: View, cell: Cell) -> Style:
    """Return the style of the element that lies on the floor of an empty cell."""
    x, y = project_floor(view, cell)
    return {"--x": x, "--y": y, "transform": _TILE}


def make_footprints_target(view: View, cell: Cell) -> Style:
    """Return the style of the element under a hint's footprints, which nothing else may cover."""
    x, y = project_floor(view, cell)
    return {"--x": x, "--y": y, "zIndex": _IN_FRONT + 4, "--outline": _write_polygon(_FLOOR)}


def _clip_to_nearer_part(outline: list[Point], rival: Point) -> list[Point]:
    """Return the part of a convex outline that is no nearer to the rival than to the origin."""
    limit = (rival[0] ** 2 + rival[1] ** 2) / 2
    excess = [x * rival[0] + y * rival[1] - limit for x, y in outline]
    kept = []
    for index, (x, y) in enumerate(outline):
        (last_x, last_y), before, now = outline[index - 1], excess[index - 1], excess[index]
        if (before > 0) != (now > 0):
            share = before / (before - now)
            kept.append((last_x + share * (x - last_x), last_y + share * (y - last_y)))
        if now <= 0:
            kept.append((x, y))
    return kept
