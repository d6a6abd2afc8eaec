"""Defines cells and the 18 directions, in integers. x runs east, y south and z up."""

from functools import cache

Cell = tuple[int, int, int]
Direction = tuple[int, int, int]

MAX_WIDTH, MAX_DEPTH, MAX_HEIGHT = 32, 32, 8

_STRAIGHT: dict[str, Direction] = {
    "N": (0, -1, 0),
    "E": (1, 0, 0),
    "S": (0, 1, 0),
    "W": (-1, 0, 0),
    "U": (0, 0, 1),
    "D": (0, 0, -1),
}
_SLANTED = ("NE", "SE", "SW", "NW", "NU", "EU", "SU", "WU", "ND", "ED", "SD", "WD")


def add(cell: Cell, step: Direction) -> Cell:
    return (cell[0] + step[0], cell[1] + step[1], cell[2] + step[2])


def opposite(direction: Direction) -> Direction:
    return (-direction[0], -direction[1], -direction[2])


def dot(a: Direction, b: Direction) -> int:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


DIRECTIONS: dict[str, Direction] = _STRAIGHT | {
    name: add(_STRAIGHT[name[0]], _STRAIGHT[name[1]]) for name in _SLANTED
}
DIRECTION_NAMES: dict[Direction, str] = {vector: name for name, vector in DIRECTIONS.items()}

# The facings between two compass points, clockwise from north. No beam runs along one, so each is
# only a rough vector, which is enough to turn it with a view.
HALF_STEPS: dict[str, Direction] = {
    "NNE": (1, -2, 0),
    "ENE": (2, -1, 0),
    "ESE": (2, 1, 0),
    "SSE": (1, 2, 0),
    "SSW": (-1, 2, 0),
    "WSW": (-2, 1, 0),
    "WNW": (-2, -1, 0),
    "NNW": (-1, -2, 0),
}
FACING_NAMES = DIRECTION_NAMES | {vector: name for name, vector in HALF_STEPS.items()}

_HALF_STEP_SLOPE = 0.41421  # the tangent of 22.5°


def to_true_vector(facing: Direction) -> tuple[float, float, float]:
    """Return a vector at a facing's true angle, for drawing. Only a half step's is changed."""
    x, y, z = facing
    if abs(x) == 2:
        return x // 2, y * _HALF_STEP_SLOPE, z
    return (x * _HALF_STEP_SLOPE, y // 2, z) if abs(y) == 2 else facing


_FULL_NAMES = ("north", "east", "south", "west", "up", "down")


def abbreviate_direction(text: str) -> str:
    """Turn "south" into "S" and "north-east" into "NE". Other text comes back as it is."""
    letters = text.lower().replace("-", "").replace("_", "").replace(" ", "")
    for name in _FULL_NAMES:
        letters = letters.replace(name, name[0].upper())
    if letters in HALF_STEPS:
        return letters
    return next((name for name in (letters, letters[::-1]) if name in DIRECTIONS), text)


# For each diagonal direction, the steps to the two cells that a beam slips between.
SIDE_STEPS: dict[Direction, tuple[Direction, Direction]] = {
    DIRECTIONS[name]: (_STRAIGHT[name[0]], _STRAIGHT[name[1]]) for name in _SLANTED
}


def is_diagonal(direction: Direction) -> bool:
    return direction in SIDE_STEPS


STRAIGHT = tuple(_STRAIGHT.values())

# Eight directions, each 45° on from the one before.
Circle = tuple[Direction, ...]
COMPASS: Circle = tuple(DIRECTIONS[name] for name in ("N", "NE", "E", "SE", "S", "SW", "W", "NW"))


@cache
def upright_circle(bearing: Direction) -> Circle:
    """Return the eight directions of a vertical circle, starting at `bearing` and going upwards."""
    up, down = _STRAIGHT["U"], _STRAIGHT["D"]
    half = (bearing, add(bearing, up), up, opposite(add(bearing, down)))
    return (*half, *map(opposite, half))


def step_around(circle: Circle, direction: Direction, eighths: int) -> Direction:
    """Return the direction that lies so many eighths further round a circle."""
    return circle[(circle.index(direction) + eighths) % len(circle)]


def reflect(heading: Direction, normal: Direction) -> Direction:
    """Return the heading after a bounce at the equal angle, which is always one of the 18."""
    depth = 2 * dot(heading, normal) // dot(normal, normal)
    return (
        heading[0] - depth * normal[0],
        heading[1] - depth * normal[1],
        heading[2] - depth * normal[2],
    )


def cell_text(cell: Cell) -> str:
    """Return a cell as actions spell it: `3,2` on the ground, and `3,2,1` above it."""
    x, y, z = cell
    return f"{x},{y},{z}" if z else f"{x},{y}"
