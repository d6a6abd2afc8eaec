import pytest

from beamwright import trace
from beamwright.optics.colors import COLOR_NAMES, LIGHT_COLORS
from beamwright.optics.geometry import DIRECTION_NAMES, DIRECTIONS
from support.sketches import beams, light, piece, sketch

RAINBOW = ("red", "yellow", "green", "cyan", "blue", "magenta")


def fan(heading, color):
    leaving = piece("prism").redirect(DIRECTIONS[heading], LIGHT_COLORS[color])
    return {COLOR_NAMES[part]: DIRECTION_NAMES[way] for way, part in leaving}


@pytest.mark.parametrize("color", ["red", "green", "blue"])
def test_a_primary_goes_straight_on(color):
    assert [fan(heading, color) for heading in DIRECTIONS] == [{color: h} for h in DIRECTIONS]


@pytest.mark.parametrize(
    ("heading", "ways"),
    [
        ("E", "NW N NE SE S SW"),
        ("N", "SW W NW NE E SE"),
        ("SW", "E SE S W NW N"),
        # The east-west plane, as seen from the south.
        ("U", "WD W WU EU E ED"),
        ("D", "EU E ED WD W WU"),
        ("EU", "W WU U E ED D"),
        ("WU", "D WD W U EU E"),
        ("WD", "E ED D W WU U"),
        # The north-south plane, as seen from the east.
        ("NU", "S SU U N ND D"),
        ("SU", "D SD S U NU N"),
        ("ND", "U NU N D SD S"),
    ],
)
def test_white_fans_six_ways_and_a_secondary_two(heading, ways):
    ways = ways.split()
    assert fan(heading, "white") == dict(zip(RAINBOW, ways, strict=True))
    left, right = ways[2:4]
    assert fan(heading, "yellow") == {"red": left, "green": right}
    assert fan(heading, "cyan") == {"green": left, "blue": right}
    assert fan(heading, "magenta") == {"red": left, "blue": right}


def test_the_fan_on_a_board():
    assert light(sketch("... WP. ...", P="prism")) == beams(
        "1,1 E white; 0,0 NW red; 1,0 N yellow; 2,0 NE green; "
        "2,2 SE cyan; 1,2 S blue; 0,2 SW magenta"
    )


def test_two_primaries_on_one_track_do_not_split_as_their_mix_would():
    level = sketch(".G... Rx.P. .....", x="support mirror=green facing=NE", P="prism")
    beyond = [(each.at, each.color) for each in trace(level).beams if each.at[0] == 4]
    assert beyond == [((4, 1, 0), "green"), ((4, 1, 0), "red")]
