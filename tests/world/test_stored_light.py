"""Light that a pair of ends keeps from one tick to the next."""

from support.chambers import armed, plan
from support.sketches import beams, light, seen

SENDER = f"sender color=red facing=E schedule=wait,wait,toggle{',wait' * 20}"


def room(middle=".", top="#####", **more):
    """The sender goes dark in tick 3. The second row can become a loop."""
    rows = f"{top} S.{middle}.S x.@.S r...S"
    return armed(plan(rows, **{"x": SENDER} | more))


FEED = "fire a 4,2 W; fire b 0,1 E"
CATCH = f"{FEED}; fire a 4,1 W"
RELEASE = "fire b 4,3 W"
LOOP = beams("1,1 E red; 2,1 E red; 3,1 E red; 4,1 E red")


def test_light_that_does_not_lead_back_goes_out_with_its_sender():
    assert light(room(), FEED) > LOOP
    assert light(room(), f"{FEED}; wait") == set()


def test_closing_a_loop_catches_light_for_as_long_as_it_lasts():
    assert light(room(), CATCH) == LOOP
    assert light(room(), f"{CATCH}; wait; step W; wait") == LOOP


def test_a_loop_that_is_closed_a_tick_late_catches_nothing():
    assert light(room(), f"{FEED}; wait; fire a 4,1 W") == set()


def test_opening_it_lets_the_light_out_for_one_tick_wherever_its_end_now_is():
    assert seen(room(), f"{CATCH}; wait; {RELEASE}") == ["red"]
    assert light(room(), f"{CATCH}; wait; {RELEASE}; wait") == set()


def test_moving_the_other_end_opens_it_too():
    assert light(room(), f"{CATCH}; fire a 4,3 W") == LOOP
    assert light(room(), f"{CATCH}; fire a 4,3 W; wait") == set()


def test_light_that_was_let_out_can_be_caught_again_in_the_next_tick():
    assert light(room(), f"{CATCH}; {RELEASE}; fire b 0,1 E; wait") == LOOP


def test_a_splitter_in_the_loop_shines_for_as_long_as_it_lasts():
    level = room("z", top="##r##", z="splitter slant=slash")
    assert seen(level, f"{CATCH}; wait; wait") == [None, "red"]
    assert seen(level, f"{CATCH}; fire a 4,3 W; wait") == [None, None]


def test_a_piece_put_in_the_loop_gets_the_light_for_one_tick():
    level = room("_", top="##r##", tray={"mirror": 1})
    assert seen(level, f"{CATCH}; place mirror 2,1") == [None, "red"]
    assert seen(level, f"{CATCH}; place mirror 2,1; wait") == [None, None]


def test_a_pair_that_is_blocked_loses_its_light():
    level = armed(plan("##### S_..S x@..S", tray={"brick": 1}, x=SENDER))
    assert light(level, CATCH) == LOOP
    assert light(level, f"{CATCH}; place brick 1,1") == set()
    assert light(level, f"{CATCH}; place brick 1,1; take 1,1") == set()


def test_a_path_leads_back_only_if_it_does_so_in_the_same_colour():
    yellow = SENDER.replace("red", "yellow")
    assert light(room("p", x=yellow, p="pane color=yellow"), CATCH) == {
        beam.replace("red", "yellow") for beam in LOOP
    }
    assert light(room("p", x=yellow, p="pane color=red"), CATCH) == set()


def test_a_brick_brings_the_colour_back_in_three_rounds():
    lit = light(room("k"), f"{CATCH}; wait")
    assert {beam for beam in lit if beam.startswith("1,1")} == beams(
        "1,1 E red; 1,1 E green; 1,1 E blue"
    )
