"""Lays out the gimbal: the handles of a piece whose aims do not all lie in the picture's plane.

Each handle stands where the piece would point, on a level ring or an upright arc, and gives way
only to other handles, to pieces that can be moved and to the stage's edge. The layout does not
depend on the present aim, so no handle moves when one is tapped. Lengths are in CSS pixels from
the piece's centre.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from beamwright.app.play.aiming import Aim, make_aim_key
from beamwright.app.play.game import Game
from beamwright.app.play.stage_size import Bounds, StageSize
from beamwright.optics.geometry import Cell, Direction, opposite, to_true_vector
from beamwright.scene.projection import measure_nearness, project_step
from beamwright.scene.types import Point
from beamwright.scene.view import View

_LEAST_PITCH, _MOST_PITCH = 33, 55  # beyond these, the ring or the arcs would be seen on edge
# Where a flat view shows a step towards the eye, across and down.
_DEPTH_FROM_TOP, _DEPTH_FROM_SIDE = (0.42, -0.48), (-0.42, 0.48)
_LEAST_DOT, _MOST_DOT, _DOT_PER_CELL = 29, 40, 0.45
_RADIUS_IN_DOTS, _CROWDED_RADIUS_IN_DOTS, _CROWD = 2.05, 2.6, 9
_CLEARANCE = 7  # between a handle's rim and another piece's centre
_STICKINESS = 4  # so that a drag just between two aims changes nothing
# A handle's shifts from its true place, in degrees round the piece and dots outwards, best first.
_SHIFTS = sorted(
    ((degrees, out / 4) for degrees in range(-120, 121, 8) for out in range(-3, 11)),
    key=lambda shift: math.hypot(shift[0] / 16, shift[1]),
)


class Gimbal(NamedTuple):
    dot: float  # a handle's width
    hub: Point  # the middle, which leaves the piece only where the stage ends
    radius: float
    places: dict[Direction, Point]  # by the direction in which each handle stands

    def find_way(self, facing: Direction) -> Direction:
        """Return the direction of an aim's handle. A mirror's may be at either of its faces."""
        return facing if facing in self.places else opposite(facing)

    def locate(self, view: View, way: Direction) -> Point:
        """Return where a direction's handle is, or where it would be."""
        x, y = project_way(view, way)
        return self.places.get(way, (self.hub[0] + x * self.radius, self.hub[1] + y * self.radius))

    @property
    def reach(self) -> float:
        return max(math.hypot(*place) for place in self.places.values())


def needs_gimbal(view: View, aims: Sequence[Aim]) -> bool:
    """Return whether the plain ring of handles of a flat board cannot show these aims."""
    return view.is_3d or (view.tall and any(view.to_grid_direction(a.facing)[2] for a in aims))


def project_slanted(view: View, step: tuple[float, ...]) -> Point:
    """Return how a step is drawn. In a flat view, depth runs aslant so that it can be seen."""
    x, y = project_step(view, step)
    if view.is_3d:
        return x, y
    depth = measure_nearness(view, step)
    across, down = _DEPTH_FROM_SIDE if view.is_side else _DEPTH_FROM_TOP
    return x + across * depth, y + down * depth


@lru_cache(maxsize=128)
def project_way(view: View, way: Direction) -> Point:
    """Return where a direction lies on a gimbal of radius 1."""
    vector = to_true_vector(way)
    opened = view._replace(pitch=min(max(view.pitch, _LEAST_PITCH), _MOST_PITCH))
    x, y = project_slanted(opened, vector)
    length = max(math.hypot(*vector), math.hypot(x, y) / 1.15)
    return x / length, y / length


def list_tap_targets(game: Game, view: View, stage: StageSize, cell: Cell) -> tuple[Point, ...]:
    """Return the centres of the other pieces that can be worked, and of the walkers."""
    pieces = game.outcome.board.pieces
    cells = [at for at, piece in pieces.items() if piece.usable or piece.changes()]
    cells += [walker.cell for walker in game.outcome.walkers]
    return tuple(
        stage.measure_offset(view, cell, at) for at in cells if at != cell and view.shows(at)
    )


def lay_out_gimbal(
    game: Game, view: View, stage: StageSize, cell: Cell, aims: Sequence[Aim]
) -> Gimbal:
    is_mirror = game.outcome.board.pieces[cell].occupant.two_sided
    keys = tuple(sorted(make_aim_key(aim.facing, is_mirror=is_mirror) for aim in aims))
    targets = list_tap_targets(game, view, stage, cell)
    return _lay_out(view, keys, is_mirror, stage.cell, stage.measure_bounds(view, cell), targets)


def find_aim_at(gimbal: Gimbal, aims: Sequence[Aim], point: Point, *, is_mirror: bool) -> Aim:
    """Return the aim whose handle is nearest. A mirror's counts on its bare far side too."""
    scale = min(gimbal.reach / math.hypot(*point), 1)
    point = (point[0] * scale, point[1] * scale)

    def measure_error(aim: Aim) -> float:
        x, y = gimbal.places[gimbal.find_way(aim.facing)]
        error = math.dist(point, (x, y))
        if is_mirror:
            error = min(error, math.dist(point, (-x, -y)) + gimbal.dot * 0.75)
        return error + _STICKINESS * bool(aim.turns)

    return min(aims, key=measure_error)


@lru_cache(maxsize=16)
def _lay_out(
    view: View,
    keys: tuple[Direction, ...],
    is_mirror: bool,
    cell_size: float,
    bounds: Bounds,
    targets: tuple[Point, ...],
) -> Gimbal:
    dot = round(min(max(cell_size * _DOT_PER_CELL, _LEAST_DOT), _MOST_DOT))
    core = min(max(0.38 * cell_size, 16), dot) + dot / 2
    dots = _CROWDED_RADIUS_IN_DOTS if len(keys) >= _CROWD else _RADIUS_IN_DOTS
    radius = max(dots * dot, 1.6 * core)
    left, top, right, bottom = (
        edge + dot / 2 * way for edge, way in zip(bounds, (1, 1, -1, -1), strict=True)
    )
    room = (0.9 if len(keys) > _CROWD else 0.7) * radius
    hub = (min(max(0, left + room), right - room), min(max(0, top + room), bottom - room))
    gimbal = Gimbal(dot, hub, radius, {})
    near = (at for at in targets if math.dist(at, hub) < radius + 4 * dot)
    taken = [((0.0, 0.0), core), *((at, dot / 2 + _CLEARANCE) for at in near)]

    def is_free(place: Point) -> bool:
        is_on_stage = left <= place[0] <= right and top <= place[1] <= bottom
        return is_on_stage and all(math.dist(place, at) >= gap for at, gap in taken)

    def find_place(way: Direction) -> tuple[int, Point]:
        """Return how many better places were taken, and the first that is free."""
        x, y = project_way(view, way)
        angle, distance = math.atan2(y, x), max(radius * math.hypot(x, y), core + 1)
        for rank, (degrees, out) in enumerate(_SHIFTS):
            turned, length = angle + math.radians(degrees), distance + out * dot
            place = (hub[0] + length * math.cos(turned), hub[1] + length * math.sin(turned))
            if is_free(place):
                return rank, place
        return len(_SHIFTS), gimbal.locate(view, way)

    # The level ring is placed first, so that it keeps its shape.
    for key in sorted(keys, key=lambda key: (abs(key[2]), sum(map(abs, key)))):
        way = _choose_face(view, key) if is_mirror else key
        rank, place = find_place(way)
        if is_mirror and not way[2] and rank > 8 and (other := find_place(opposite(way)))[0] < rank:
            way, place = opposite(way), other[1]
        gimbal.places[way] = place = (round(place[0], 1), round(place[1], 1))
        taken.append((place, dot + 1.5))
    return gimbal


def _choose_face(view: View, normal: Direction) -> Direction:
    """Return the face of a mirror that looks up or else, to leave those room, down the screen."""
    return max(normal, opposite(normal), key=lambda way: (way[2], project_way(view, way)[::-1]))
