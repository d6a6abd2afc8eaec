"""Firing, and what goes through the ends."""

import pytest

from beamwright.optics.geometry import DIRECTION_NAMES, cell_text
from beamwright.world.state import legal_moves_at
from beamwright.world.walkers import list_gun_ends
from support.chambers import armed, plan, refusal, side, where
from support.sketches import after, beams, light, seen


def ends(level, moves):
    return sorted(
        f"{end.owner}{end.name} {cell_text(cell)} {DIRECTION_NAMES[end.face]}"
        for cell, end in list_gun_ends(after(level, moves).outcome.board)
    )


def test_the_gun_comes_from_a_chest_and_a_shot_is_a_move():
    level = plan("C@..S")
    assert refusal(level, "fire a 4,0 W") == "the walker has no portal gun"
    assert ends(level, "use 0,0; fire a 4,0 W") == ["0a 4,0 W"]
    assert after(level, "use 0,0; fire a 4,0 W").moves == 2


def test_walls_floors_and_ceilings_take_ends():
    level = armed(side(".S. ..S @S."))
    assert ends(level, "fire a 1,0,2 D; fire b 1,0 W") == ["0a 1,0,2 D", "0b 1,0 W"]
    assert ends(level, "step E; fire a 1,0 U; fire b 2,0,1 W") == ["0a 1,0 U", "0b 2,0,1 W"]


@pytest.mark.parametrize(
    ("rows", "moves", "cause"),
    [
        ("@.#", "fire a 2,0 W", "the wall there takes no portal"),
        ("@..", "fire a 2,0 W", "that cell is empty"),
        ("@.S", "fire a 2,0 N", "that face has no room in front of it"),
        ("@.S", "fire a 2,0 D", "that face has no room in front of it"),
        ("@mS", "fire a 2,0 W", "that face has no room in front of it"),
        ("@S.", "fire a 1,0 E", "that face looks away from the walker"),
        ("@.S ...", "fire a 2,0 S", "that face looks away from the walker"),
        ("@:.S", "fire a 3,0 W", "the walker cannot see the cell in front of that face"),
        ("@.S", "fire a 2,0 W; fire a 2,0 W", "that face has a portal already"),
        ("@.S", "fire a 2,0 W; fire b 2,0 W", "that face has a portal already"),
        ("@@S", "fire a 2,0 W; switch; fire a 2,0 W", "that face has a portal already"),
    ],
)
def test_shots_that_are_refused(rows, moves, cause):
    assert refusal(armed(plan(rows)), moves) == cause


def test_a_surface_offers_each_end_on_each_face_that_can_be_hit():
    shots = legal_moves_at(after(armed(plan("@.. .S. ..."))), (1, 1, 0))
    assert sorted(map(str, shots)) == [f"fire {end} 1,1 {face}" for end in "ab" for face in "NW"]


def test_firing_again_moves_that_end():
    level = armed(plan("@.S .S."))
    assert ends(level, "fire a 1,1 N; fire b 1,1 W; fire a 2,0 W") == ["0a 2,0 W", "0b 1,1 W"]
    assert ends(level, "fire a 1,1 N; fire a 1,1 W") == ["0a 1,1 W"]


CORNER = armed(plan("@.S ... .S."))
PAIR = "fire a 2,0 W; fire b 1,2 N"


def test_a_walker_goes_through_both_ways_and_is_at_rest_at_once_on_firm_ground():
    assert where(CORNER, f"{PAIR}; step E; step E") == "1,1"
    assert where(CORNER, f"{PAIR}; step E; step E; step S") == "1,0"
    assert after(CORNER, f"{PAIR}; step E; step E").walkers[0].way is None
    assert after(armed(plan("S@.ES")), "fire a 0,0 E; fire b 4,0 W; step W").outcome.cleared


def test_only_the_face_with_the_end_leads_anywhere():
    assert "the portal surface is in the way" in refusal(CORNER, f"{PAIR}; step S; step S; step E")


def test_an_end_without_its_partner_is_plain_surface():
    assert where(armed(side(".. @S")), "fire a 1,0 W; step E") == "1,0,1"
    assert light(armed(plan("R@S")), "fire a 2,0 W") == beams("1,0 E red; 2,0 E red")


def test_light_comes_straight_out_of_the_other_face():
    level = armed(plan("R@S ... .S. ###"))
    assert light(level, PAIR) == beams("1,0 E red; 2,0 E red; 1,1 N red; 1,0 N red")
    level = armed(side("..S. .... R@.S"))
    moves = "fire a 3,0 W; fire b 2,0,2 D"
    assert light(level, moves) == beams("1,0 E red; 2,0 E red; 3,0 E red; 2,0,1 D red; 2,0 D red")


def test_a_slanted_beam_stops_at_an_end():
    level = armed(plan("Q.. @.. ..S S.."))
    assert light(level, "fire a 2,2 W; fire b 0,3 N") == beams("1,1 SE white; 2,2 SE white")


def test_an_end_ends_a_segment():
    moves = "fire a 2,0 W; fire b 2,1 W"
    for segments, color in ((1, None), (2, "red")):
        assert seen(armed(plan("R@S r.S", f"segments = {segments}")), moves) == [color]


def test_light_is_not_bent_in_the_cell_in_front_of_its_end():
    level = armed(plan("R..S ..@. ...S ..x.", x="gravity pull=attract"))
    assert light(level, "fire a 3,0 W; fire b 3,2 W") >= beams("2,2 W red; 1,2 W red; 0,2 W red")


def test_a_pair_is_open_only_while_both_ends_have_a_free_cell_in_front():
    level = armed(plan("R@S r_S", tray={"brick": 1}))
    moves = "fire a 2,0 W; fire b 2,1 W"
    assert (seen(level, moves), seen(level, f"{moves}; place brick 1,1")) == (["red"], [None])
    assert "the portal surface is in the way" in refusal(level, f"{moves}; place brick 1,1; step E")
    assert where(level, f"{moves}; place brick 1,1; take 1,1; step E") == "1,1"


def test_each_walker_has_its_own_pair_and_anyone_can_use_it():
    level = armed(plan("S@.S S@.S"))
    moves = "fire a 0,0 E; fire b 3,0 W; switch; fire a 0,1 E"
    assert ends(level, moves) == ["0a 0,0 E", "0b 3,0 W", "1a 0,1 E"]
    assert "the portal surface is in the way" in refusal(level, f"{moves}; step W")
    assert where(level, f"{moves}; step N; step W") == "1,0 2,0"


def test_light_goes_through_one_pair_after_another():
    level = armed(plan("R.@S S.@S r..S"))
    moves = "fire a 3,0 W; fire b 3,1 W; switch; fire a 0,1 E"
    assert (seen(level, moves), seen(level, f"{moves}; fire b 3,2 W")) == ([None], ["red"])
