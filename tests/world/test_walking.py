"""Stepping, climbing and falling, and what walkers do to doors, plates, bonuses and exits."""

import pytest

from beamwright import IllegalMoveError
from beamwright.world.walker_effects import find_bonuses
from support.chambers import label, plan, refusal, side, where
from support.sketches import after, beams, light, seen, sketch


def test_a_step_is_a_tick_but_no_move():
    level = plan("... .@. ...")
    assert [where(level, f"step {way}") for way in "NESW"] == ["1,0", "2,1", "1,2", "0,1"]
    state = after(level, "step N; wait; step E")
    assert (state.tick, state.moves) == (3, 0)


def test_a_step_advances_schedules():
    level = plan("xr @.", x="sender color=blue facing=E schedule=wait,color_red")
    assert (seen(level, "step E"), seen(level, "step E; step W")) == (["blue"], ["red"])


def test_a_walker_neither_blocks_light_nor_is_hurt_by_it():
    level = plan("R@.r")
    assert (seen(level), where(level, "step E")) == (["red"], "2,0")


@pytest.mark.parametrize("way", "NESW")
def test_the_sides_are_walls(way):
    assert refusal(plan("@"), f"step {way}") == "the chamber ends there"


@pytest.mark.parametrize("symbol", "._wPE$")
def test_free_cells(symbol):
    assert where(plan(f"@{symbol}."), "step E; step E") == "2,0"


BLOCKS = ["wall", "blocker", "surface", "door when=a", "burnable color=red"]
BLOCKS += ["mirror_block color=red", "glass color=red"]
OTHERS = ["pane color=red", "mirror slant=slash", "support facing=E", "lever", "chest", "prism"]
OTHERS += ["lock keys=red", "key_chest key=red", "receiver color=red through", "brick"]


@pytest.mark.parametrize("words", BLOCKS)
def test_blocks_and_glass_can_be_climbed(words):
    assert where(side("..s @x.", x=words), "step E") == "1,0,1"


@pytest.mark.parametrize("words", OTHERS)
def test_other_pieces_catch_a_fall_but_cannot_be_climbed(words):
    assert refusal(side(".. @x", x=words), "step E").endswith("and cannot be climbed")
    level = side("@.. #.. #x.", x=words)
    assert (where(level, "step E"), where(level, "step E; step E")) == ("1,0,1", "2,0")


@pytest.mark.parametrize("rows", ["@#", ".# @#", "#. @#", ".. .# @#", ".: @#"])
def test_a_climb_is_one_cell_and_needs_room_above_both(rows):
    assert refusal(side(rows), "step E") == "the wall is in the way, with no room to climb it"


def test_a_fall_ends_within_its_tick():
    state = after(side("@. #. #. #."), "step E")
    assert state.trails == (((0, 0, 3), (1, 0, 3), (1, 0, 2), (1, 0, 1), (1, 0, 0)),)
    assert state.walkers == (((1, 0, 0), False, 0, None),)


def test_a_slot_is_free_only_while_it_is_empty():
    level = side("... @_.", tray={"blocker": 1, "mirror": 1})
    assert where(level, "place blocker 1,0; step E") == "1,0,1"
    assert refusal(level, "place mirror 1,0; step E").endswith("cannot be climbed")
    assert where(level, "place mirror 1,0; take 1,0; step E") == "1,0"


def test_nothing_can_be_placed_where_a_walker_stands():
    level = plan("@_", tray={"mirror": 1}, walkers=["1,0"])
    assert refusal(level, "place mirror 1,0") == "a walker is standing there"


TRAPDOOR = side("L@. sD#")


def test_a_walker_whose_footing_goes_falls_in_the_next_tick_and_cannot_step_first():
    assert where(TRAPDOOR, "use 0,0,1") == "1,0,1"
    assert refusal(TRAPDOOR, "use 0,0,1; step E") == "the walker is in mid-air"
    assert where(TRAPDOOR, "use 0,0,1; wait") == "1,0"


def test_footing_can_burn_away():
    level = side(".@. Rx#", x="burnable color=blue schedule=color_red")
    assert [where(level, "wait;" * n) for n in range(3)] == ["1,0,1", "1,0,1", "1,0"]


def test_a_walker_that_starts_in_the_air_falls_in_tick_1():
    level = side("@. ..")
    assert (where(level), where(level, "wait")) == ("0,0,1", "0,0")
    assert refusal(level, "step E") == "the walker is in mid-air"


def test_a_plate_gives_power_only_while_a_walker_is_on_it():
    level = plan("@P. .w. .s. RDr")
    assert [seen(level, "step E;" * n) for n in range(3)] == [[None], ["red"], [None]]


def test_a_plate_is_pressed_at_the_opening_too():
    assert label(plan("PsD", walkers=["0,0"]), "", (2, 0, 0)) == "open door"


def test_a_door_does_not_shut_on_a_walker():
    level = plan("..G. @PD. .sg.")
    assert label(level, "step E; step E; wait", (2, 1, 0)) == "open door"
    assert seen(level, "step E; step E; wait") == ["green"]
    assert label(level, "step E; step E; step E", (2, 1, 0)) == "shut door"
    assert "the door is in the way" in refusal(level, "step E; step E; step E; step W")


def picked(level, moves):
    return list(find_bonuses(after(level, moves).outcome.board).values())


def test_a_bonus_is_picked_up_by_passing_through_its_cell_and_is_no_move():
    assert picked(plan("@$.$"), "") == [False, False]
    assert picked(plan("@$.$"), "step E; step E") == [True, False]
    assert after(plan("@$"), "step E").moves == 0
    assert picked(side("@. #$ #."), "step E") == [True]
    assert picked(side("$. @#"), "step E") == [True]
    assert picked(plan("$", walkers=["0,0"]), "") == [True]


def test_a_clear_needs_the_light_and_the_exit_at_once():
    level = plan("Rm. @r. E..")
    moves = ["step S", "turn 1,0", "turn 1,0; step S", "turn 1,0; step S; step E"]
    assert [after(level, each).outcome.cleared for each in moves] == [False, False, True, False]


def test_a_walker_must_be_at_rest_on_its_exit():
    level = side("LE sD", walkers=["1,0,1"])
    assert after(level).outcome.cleared
    assert not after(level, "use 0,0,1").outcome.cleared
    assert not after(side("@. #E #."), "step E").outcome.cleared


def test_switch_passes_control_round_and_takes_no_tick():
    level = plan("@. @. @.")
    assert where(level, "switch; step E") == "0,0 1,1 0,2"
    assert where(level, "switch; switch; switch; step E") == "1,0 0,1 0,2"
    state = after(level, "switch; switch")
    assert (state.active, state.tick, state.moves) == (2, 0, 0)
    assert refusal(plan("@"), "switch") == "there is only one walker"


def test_walkers_share_cells_and_do_not_stand_on_each_other():
    assert where(plan("@@"), "step E") == "1,0 1,0"
    assert where(side("@. #@"), "switch; step E") == "1,0 1,0"


def test_a_walker_out_of_control_falls_in_a_tick_but_not_at_a_switch():
    level = side(".@ @.")
    assert (where(level, "switch"), where(level, "wait")) == ("0,0 1,0,1", "0,0 1,0")


def test_every_walker_needs_an_exit_and_may_share_one():
    level = plan("@E@")
    assert not after(level, "step E").outcome.cleared
    assert after(level, "step E; switch; step W").outcome.cleared


def test_only_the_walker_in_control_can_work_a_piece():
    level = plan("@.@L")
    assert refusal(level, "use 3,0") == "the lever is out of the walker's reach"
    assert label(level, "switch; use 3,0", (3, 0, 0)) == "lever, on"


@pytest.mark.parametrize(
    ("words", "passes"),
    [
        *((words, True) for words in ("wire", "plate", "bonus", "exit", "elevator stops=0,1")),
        *((words, False) for words in ("chest", "key_chest key=red", "lock keys=red", "lever")),
        *((words, False) for words in ("sensor", "surface", "button calls=lift stop=0")),
    ],
)
def test_what_light_passes(words, passes):
    level = side("@... Rxre", x=words, e="elevator stops=0,1 name=lift")
    assert seen(level) == ["red" if passes else None]


def test_two_surfaces_stop_a_slanted_beam_between_them():
    assert light(plan("QS S@")) == set()
    assert light(plan("QS .@")) == beams("1,1 SE white")


@pytest.mark.parametrize("action", ["step N", "switch", "fire a 0,0 E"])
def test_a_level_without_walkers_refuses_their_actions(action):
    with pytest.raises(IllegalMoveError, match="this level has no walker"):
        after(sketch("x.", x="surface"), action)


def test_chamber_pieces_are_inert_without_walkers():
    legend = {"e": "elevator stops=0,1 name=lift", "b": "button calls=lift stop=1", "E": "exit"}
    level = sketch("RrbeEc|......", c="chest items=brick", **legend)
    outcome = after(level, "wait").outcome
    assert (outcome.cleared, outcome.board.pieces[3, 0, 0].kind) == (True, "elevator")
    assert refusal(level, "use 5,0") == "the chest there can only be used, by a walker"
