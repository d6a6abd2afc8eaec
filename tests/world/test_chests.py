"""Chests, keys and locks."""

from support.chambers import label, plan, refusal, where
from support.sketches import after, seen


def guns(level, moves):
    return [walker.gun for walker in after(level, moves).walkers]


def test_a_chest_fills_the_tray_and_arms_the_walker_who_opens_it():
    level = plan("@c@", tray={"red_mirror": 1}, c="chest items=red_mirror,red_mirror,portal_gun")
    state = after(level, "switch; use 1,0")
    assert (state.tray, state.moves) == ({"red_mirror": 3}, 1)
    assert guns(level, "switch; use 1,0") == [False, True]
    assert label(level, "use 1,0", (1, 0, 0)) == "empty chest"
    assert refusal(level, "use 1,0; use 1,0") == "the chest there is empty"
    assert refusal(level, "use 1,0; step E").endswith("cannot be climbed")


def test_a_chest_must_be_within_reach():
    assert refusal(plan("@.C"), "use 2,0") == "the chest is out of the walker's reach"


def test_a_gun_that_a_walker_has_no_use_for_stays_in_the_chest():
    level = plan("@c@", c="chest items=portal_gun,portal_gun")
    assert after(level, "use 1,0").board.pieces[1, 0, 0].describe() == "Holds a portal gun."
    assert refusal(level, "use 1,0; use 1,0") == "the walker has a portal gun already"
    assert guns(level, "use 1,0; switch; use 1,0") == [True, True]


def test_an_armed_walker_takes_the_rest_and_leaves_the_gun():
    level = plan("C@c", c="chest items=portal_gun,brick")
    assert after(level, "use 0,0; use 2,0").tray == {"brick": 1}
    assert (
        after(level, "use 0,0; use 2,0").board.pieces[2, 0, 0].describe() == "Holds a portal gun."
    )


KEYS = {"k": "key_chest key=red", "b": "key_chest key=blue", "l": "lock keys=red name=a"}


def test_a_lock_needs_a_key_of_each_colour():
    level = plan("kb @x", x="lock keys=red,blue", **KEYS)
    assert refusal(level, "use 1,1") == "the lock needs a red key and a blue key"
    assert refusal(level, "use 0,0; use 1,1") == "the lock needs a blue key"
    assert refusal(level, "use 0,0; use 0,0") == "the key chest there is empty"
    assert where(level, "use 0,0; use 1,0; use 1,1; step E") == "1,1"


def test_keys_are_shared_and_never_used_up():
    level = plan("k@#l@l", **KEYS)
    moves = "use 0,0; switch; use 3,0; use 5,0"
    assert [label(level, moves, (x, 0, 0)) for x in (3, 5)] == ["open lock"] * 2
    assert after(level, moves).moves == 3


def test_either_of_two_chests_of_one_colour_will_do():
    level = plan("k@k .l.", **KEYS)
    assert [label(level, f"use {x},0; use 1,1", (1, 1, 0)) for x in (0, 2)] == ["open lock"] * 2


def test_an_open_lock_stays_open_passes_light_and_can_be_counted():
    level = plan("k@.. RlDr", **KEYS)
    assert (seen(level, "use 0,0"), seen(level, "use 0,0; use 1,1; wait")) == ([None], ["red"])
    assert refusal(level, "use 0,0; use 1,1; use 1,1") == "the lock there is open already"


def test_an_open_lock_gives_no_power():
    level = plan("k@.. .xsD", x="lock keys=red", **KEYS)
    assert label(level, "use 0,0; use 1,1", (3, 1, 0)) == "shut door"
