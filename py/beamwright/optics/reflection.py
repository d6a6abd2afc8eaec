"""Works out what a two-sided mirror of any colour, at any angle, does to a beam."""

from functools import cache

from beamwright.optics.colors import BLACK, Color
from beamwright.optics.geometry import Direction, dot, reflect

Outgoing = tuple[tuple[Direction, Color], ...]


def filter_beam(heading: Direction, color: Color, tint: Color) -> Outgoing:
    return ((heading, color & tint),) if color & tint else ()


@cache
def meet_mirror(normal: Direction, coating: Color, heading: Direction, color: Color) -> Outgoing:
    """Return the beams that leave a mirror. A black one both reflects and passes all light."""
    reflected = color if coating == BLACK else color & coating
    if dot(heading, normal) == 0:
        return filter_beam(heading, color, reflected)
    passed = color if coating == BLACK else color & ~coating
    beams = ((heading, passed), (reflect(heading, normal), reflected))
    return tuple(beam for beam in beams if beam[1])
