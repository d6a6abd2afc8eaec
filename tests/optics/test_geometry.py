import pytest

from beamwright.optics.colors import BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW, shift
from beamwright.optics.geometry import DIRECTIONS, dot, reflect
from beamwright.optics.reflection import meet_mirror

N, E, NW, NE = (DIRECTIONS[name] for name in ("N", "E", "NW", "NE"))


def test_every_reflection_maps_the_18_directions_onto_themselves():
    directions = set(DIRECTIONS.values())
    assert len(directions) == 18
    for normal in directions:
        assert {reflect(heading, normal) for heading in directions} == directions
        assert all(dot(reflect(h, normal), normal) == -dot(h, normal) for h in directions)


def test_a_brick_shifts_each_bit():
    colors = [RED, GREEN, BLUE, YELLOW, CYAN, MAGENTA, WHITE]
    assert [shift(color) for color in colors] == [GREEN, BLUE, RED, CYAN, MAGENTA, YELLOW, WHITE]


@pytest.mark.parametrize(
    ("coating", "heading", "leaving"),
    [
        (WHITE, E, {(N, YELLOW)}),
        (BLACK, E, {(N, YELLOW), (E, YELLOW)}),
        (MAGENTA, E, {(N, RED), (E, GREEN)}),
        (BLUE, E, {(E, YELLOW)}),
        (MAGENTA, NE, {(NE, RED)}),
        (BLACK, NE, {(NE, YELLOW)}),
        (BLUE, NE, set()),
    ],
)
def test_yellow_at_the_face_and_the_edge_of_a_mirror(coating, heading, leaving):
    assert set(meet_mirror(NW, coating, heading, YELLOW)) == leaving
