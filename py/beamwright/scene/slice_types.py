"""Defines what the scene of a slice adds to a flat scene, as `web/src/paint/slice.d.ts` does.

An *offset* counts slices from the one in view. It is positive towards the eye.
"""

from typing import TypedDict

from beamwright.scene.types import FlatScene, Look, Place, Strand, Vector

Ghost = tuple[int, int, int, Look]  # its place across and down, its offset, and its look
# A place, the offsets of what lies there in other slices, and whether any of that can be worked.
Tag = tuple[int, int, list[int], bool]
# Light that changes slice: its place, its heading, its colour, whether it goes on from here, and
# the pips that spell its colour if patterns are on.
Crossing = tuple[int, int, Vector, str, bool, list[str] | None]


class Slice(TypedDict):
    view: str  # differs between any two ways of looking at a board
    is_side: bool
    number: int | None  # `None` if all slices are overlaid
    walls: list[Ghost]  # the nearest plain block on each side of the slice
    ghosts: list[Ghost]
    tags: list[Tag]
    nearer_beams: list[Strand]
    further_beams: list[Strand]
    crossings: list[Crossing]
    floors: list[Place]  # from the top of a chamber, the free cells that have footing
    drops: list[Place]  # and those that have none


class SliceScene(FlatScene):
    slice: Slice
