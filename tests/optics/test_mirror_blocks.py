import pytest

from beamwright import trace
from support.sketches import beams, light, sketch

TINTS = {"y": "mirror_block color=yellow", "c": "mirror_block color=cyan"}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param("W.y", "1,0 E white; 1,0 W yellow; 0,0 W yellow", id="straight"),
        pytest.param("Wy", "0,0 W yellow", id="back into the sender"),
        pytest.param("RkM", "1,0 E red; 1,0 W green; 0,0 W blue", id="the piece acts again"),
        pytest.param("R.c", "1,0 E red", id="nothing in common"),
        pytest.param("Q.. ... ..y", "1,1 SE white; 1,1 NW yellow; 0,0 NW yellow", id="outside"),
        pytest.param("Q.. ..y .c.", "1,1 SE white; 1,1 NW green; 0,0 NW green", id="inside"),
        pytest.param("Q.. ..y .yc", "1,1 SE white; 1,1 NW yellow; 0,0 NW yellow", id="filled"),
        pytest.param("Q... .... .yc.", "1,1 SE white; 2,1 NE green; 3,0 NE green", id="flat"),
        pytest.param("Q.. ..y ..c ...", "1,1 SE white; 1,2 SW green; 0,3 SW green", id="flat too"),
        pytest.param("Q.. ..y ...", "1,1 SE white; 2,2 SE white", id="grazing"),
        pytest.param("Q.. ..# .MM", "1,1 SE white", id="pinched before a flat wall"),
        pytest.param("Q.. ..# .#M", "1,1 SE white", id="pinched before a corner"),
        pytest.param("Q.. ..# ..M", "1,1 SE white; 1,1 NW white; 0,0 NW white", id="one wall"),
    ],
)
def test_bounces(rows, expected):
    assert light(sketch(rows, **TINTS)) == beams(expected)


def test_a_floor_is_a_flat_wall_too():
    level = sketch(".MM. | .... | S...", S="sender color=red facing=ED")
    assert light(level) == beams("1,0,1 ED red; 2,0,1 EU red; 3,0,2 EU red")


def test_a_bounce_into_a_portal_goes_on_from_its_twin():
    assert light(sketch("Ro. .oM")) == beams("1,0 E red; 1,1 W red; 0,0 W red")


def test_a_bounce_ends_a_segment():
    level = sketch("R.M", "segments = 1")
    assert (light(level), trace(level).cuts) == ({"1,0 E red"}, [(2, 0, 0)])
    assert "0,0 W red" in light(sketch("R.M", "segments = 2"))


@pytest.mark.parametrize(
    ("words", "opaque"),
    [
        ("wall", True),
        ("blocker", True),
        ("burnable color=red", True),
        ("mirror_block color=red", True),
        ("door when=a", True),
        ("door when=a invert", False),
        ("glass color=red", False),
        ("gravity pull=attract", False),
        ("concentrator facing=N", False),
        ("lever", False),
    ],
)
def test_which_pieces_pinch_a_slanted_beam_against_a_wall(words, opaque):
    assert ("1,1 SE white" not in light(sketch("Qx.. #..s", x=words))) == opaque
