"""Defines the data that the painter is sent. `web/src/types.d.ts` does the same for JavaScript.

These are plain dicts and tuples, which are the fastest to make and to encode as JSON.
"""

from typing import Literal, NotRequired, TypedDict

Place = tuple[int, int]  # a column and a row
Vector = tuple[int, int, int]  # a column, a row and a layer, or a step along each
Point = tuple[float, float]

Look = str  # `Traits` as JSON text, so that it is encoded only once


FlatPiece = tuple[int, int, Look]
TallPiece = tuple[int, int, int, Look]

# The sides on which a strand's arrowheads have a barb. Beside another lane there is no room for
# one, so a beam between two others has short ones.
Barbs = Literal["both", "left", "right", "short", "none"]
# The x and y at which the light starts and ends, in sixteenths of a cell, then the colour, the
# primary of its pattern, and its barbs.
Strand = tuple[float, float, float, float, str, str | None, Barbs]
# A cell, a heading, the half steps at which it begins and ends, whether the light runs against that
# heading, and its lane, colour and pattern.
Ray = tuple[Vector, Vector, int, int, bool, float, str, str | None]


class Chamber(TypedDict):
    walkers: list[tuple[Vector, bool]]  # each with whether it has a gun
    ends: list[tuple[Vector, Vector, int, str, bool]]  # cell, face, owner, name, whether open
    shafts: list[tuple[int, int, int, int]]  # column, row, lowest and highest stop
    faces: list[tuple[Vector, Vector]]  # those that the gun can hit
    reach: list[Vector]
    trails: list[list[Vector | None]]  # `None` is a jump through a portal
    forecast: NotRequired[list[Vector | None]]  # the path of a fall or flight that is still to come
    active: NotRequired[int]
    tick: NotRequired[int]


class Room(TypedDict):
    """Says how a board is seen in 3D."""

    size: Vector
    top: int  # the highest layer in view
    yaw: int  # as in `Camera`
    pitch: int


class _CommonScene(TypedDict):
    columns: float  # the picture's size, in cells
    rows: float
    guides: NotRequired[list[tuple[Vector, Vector]]]  # lines from the selected piece to others
    fields: list[tuple[Vector, int, int]]  # each gravity sphere's cell, radius and pull
    selected: NotRequired[Vector]  # in 3D
    chamber: NotRequired[Chamber]
    level: NotRequired[str]  # names the canvas
    place: NotRequired[str]  # where the bench stands; without one it is plain
    cleared: NotRequired[bool]
    motion: NotRequired[bool]


class FlatScene(_CommonScene):
    pieces: list[FlatPiece]
    beams: list[Strand]
    sketches: list[Strand]  # the light of the next tick
    mixes: list[tuple[int, int, str]]
    cuts: list[Place]


class TallScene(_CommonScene):
    pieces: list[TallPiece]
    beams: list[Ray]
    sketches: list[Ray]
    cuts: list[Vector]
    room: Room
    working_layer: NotRequired[int]  # the layer whose cells are outlined, to build in


Scene = FlatScene | TallScene
