"""Turns and tilts the direction that a piece faces.

An aim is a pair: the direction faced, and a bearing. A tilt moves the piece round a vertical
circle, and the bearing is the compass direction in which a tilt upwards starts. It is stored as
`None` when it is the default that `bearing_of` gives, so that pieces which are alike compare equal.
"""

from beamwright.optics.geometry import COMPASS, DIRECTIONS, Direction, step_around, upright_circle

Aim = tuple[Direction, Direction | None]


def bearing_of(facing: Direction, bearing: Direction | None = None) -> Direction:
    """Return the given bearing, or else the horizontal part of `facing`, or else east."""
    level = (facing[0], facing[1], 0)
    return bearing or (level if any(level) else DIRECTIONS["E"])


def turn_aim(aim: Aim, way: int) -> Aim:
    """Return the aim after one turn: clockwise from above if `way` is 1, and back if it is -1."""
    facing, bearing = aim[0], bearing_of(*aim)
    eighths = way * (2 if facing[2] else 1)
    if facing[0] or facing[1]:
        x, y, _ = step_around(COMPASS, (facing[0], facing[1], 0), eighths)
        facing = (x, y, facing[2])
    return _aim(facing, step_around(COMPASS, bearing, eighths))


def can_tilt(aim: Aim) -> bool:
    return not (aim[0][0] and aim[0][1])


def tilt_aim(aim: Aim, way: int) -> Aim:
    bearing = bearing_of(*aim)
    return (
        _aim(step_around(upright_circle(bearing), aim[0], way), bearing) if can_tilt(aim) else aim
    )


def _aim(facing: Direction, bearing: Direction) -> Aim:
    return facing, None if bearing == bearing_of(facing) else bearing
