"""Chooses the camera that a board opens with: in its plane, or at the angle that hides least."""

import math
from collections import defaultdict
from itertools import product

from beamwright.optics.geometry import Cell
from beamwright.scene.camera import Camera
from beamwright.scene.projection import dot, find_axes
from beamwright.world.state import Position

# Never 45° round, where cells on a diagonal would hide each other exactly.
_ANGLES = tuple(product((0, 90, 270, 180), (28, -28, 18, -18, 36, -36), (33, 24, 42)))
_MOST_WEIGHED = 60  # pieces, since each is compared with each
_MOST_IN_3D = 1500  # pieces; with more, nothing could be made out
_CLEAR = 0.95  # cells apart on screen, at which two pieces no longer overlap
_WALL = 0.3  # what it costs to be behind a wall, which fades, where another piece costs 1
_TURNED = 0.35  # the cost of not having north at the back, as level files and pictures do
_CRAMPED = 0.25  # the cost of each cell by which the picture grows


def choose_opening_camera(opening: Position) -> Camera:
    board = opening.board
    if board.size[2] == 1:
        return Camera()
    cells = [*board.pieces, *(walker.cell for walker in opening.walkers)]
    # A walker can leave the plane in which it starts.
    is_planar = [
        board.size[axis] == 1 if opening.walkers else len({cell[axis] for cell in cells}) == 1
        for axis in range(3)
    ]
    if is_planar[1] or is_planar[0]:
        return Camera("side", yaw=28 if is_planar[1] else 118)
    if is_planar[2] or len(cells) > _MOST_IN_3D:
        return Camera("top")
    if len(cells) > _MOST_WEIGHED:
        return Camera()
    walls = {cell for cell, piece in board.pieces.items() if piece.is_backdrop}
    offsets = _weigh_offsets(cells, walls)
    turn, yaw, pitch = min(
        # In a chamber the up arrow must step north, as it does on a flat board.
        (angle for angle in _ANGLES if not (opening.walkers and angle[0])),
        key=lambda angle: (
            _measure_hiding(offsets, angle[0] + angle[1], angle[2])
            + _CRAMPED * _measure_extent(board.size, angle[0] + angle[1], angle[2])
            + _TURNED * bool(angle[0])
        ),
    )
    return Camera("3d", (turn + yaw) % 360, pitch)


def _weigh_offsets(cells: list[Cell], walls: set[Cell]) -> dict[Cell, float]:
    """Return each step from a piece to one that might hide it, with what that would cost."""
    offsets: dict[Cell, float] = defaultdict(float)
    for (x, y, z), front in product(set(cells) - walls, cells):
        if front[2] >= z and front != (x, y, z):
            offsets[front[0] - x, front[1] - y, front[2] - z] += _WALL if front in walls else 1
    return offsets


def _measure_hiding(offsets: dict[Cell, float], yaw: int, pitch: int) -> float:
    across, down, nearer = find_axes(yaw, pitch)
    total = 0.0
    for offset, weight in offsets.items():
        if abs(sideways := dot(across, offset)) < _CLEAR and dot(nearer, offset) > 0:
            overlap = 1 - math.hypot(sideways, dot(down, offset)) / _CLEAR
            total += 4 * weight * overlap**2 if overlap > 0 else 0
    return total


def _measure_extent(size: Cell, yaw: int, pitch: int) -> float:
    """Return the longer side of the picture, in cells."""
    return max(dot(tuple(map(abs, axis)), size) for axis in find_axes(yaw, pitch)[:2])
