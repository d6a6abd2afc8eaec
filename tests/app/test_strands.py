"""The lines that the painter is given for the light."""

import pytest

from beamwright.scene.board import build_scene
from beamwright.scene.strands import build_rays
from support.sketches import after, sketch


def list_strands(rows, *, patterns=False, **legend):
    return build_scene(after(sketch(rows, **legend)).outcome, patterns=patterns)["beams"]


@pytest.mark.parametrize(
    ("facing", "end"), [("E", (56, 24)), ("W", (-8, 24)), ("N", (24, -8)), ("SW", (-8, 56))]
)
def test_a_strand_runs_the_way_that_its_light_does(facing, end):
    strands = list_strands("... .X. ...", X=f"sender color=red facing={facing}")
    assert strands == [(24, 24, *end, "red", None, "both")]


def test_a_beam_and_its_return_each_keep_to_the_right_with_barbs_on_the_outside():
    assert list_strands("R..M") == [
        (8, 9, 48, 9, "red", None, "right"),
        (48, 7, 8, 7, "red", None, "right"),
    ]


def test_a_beam_and_its_return_have_a_lane_each_in_3d():
    outcome = after(sketch("R..M")).outcome
    rays = build_rays(outcome.board, outcome.light.segments, patterns=False)
    assert [ray[4:6] for ray in rays] == [(False, 1), (True, -1)]


def test_with_patterns_six_lanes_fit_the_middle_half_of_a_cell_and_only_the_outer_have_barbs():
    strands = sorted(list_strands("W..M", patterns=True), key=lambda strand: strand[1])
    assert len({strand[1] for strand in strands}) == 6
    assert all(4 < strand[1] < 12 for strand in strands)
    assert [strand[6] for strand in strands] == ["right", *["none"] * 4, "right"]


def test_each_strand_comes_after_the_one_that_feeds_it():
    strands = list_strands("m.b ... R.m", b="mirror slant=backslash")
    assert [strand[:2] for strand in strands] == [(8, 40), (40, 40), (40, 8), (8, 8)]
