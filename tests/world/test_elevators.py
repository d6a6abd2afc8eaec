"""Elevators, and the buttons that call them."""

from functools import partial

import pytest

from beamwright.world.walker_effects import find_bonuses
from support import chambers
from support.chambers import armed, refusal, where
from support.sketches import after

side = partial(
    chambers.side,
    e="elevator stops=0,2 name=lift",
    p="elevator stops=0,2 name=lift when=a",
    u="button calls=lift stop=2",
    d="button calls=lift stop=0",
)


def heights(level, moves=""):
    pieces = after(level, moves).outcome.board.pieces
    return [cell[2] for cell, piece in sorted(pieces.items()) if piece.kind == "elevator"]


def test_a_ride_is_one_move_to_the_next_stop():
    level = side(".. .. .. @e", e="elevator stops=3,0,2")
    up = "step E; use 1,0 up; use 1,0,2 up"
    assert (where(level, "step E; use 1,0 up"), where(level, up)) == ("1,0,2", "1,0,3")
    assert (after(level, up).moves, heights(level, up)) == (2, [3])
    assert where(level, f"{up}; use 1,0,3 down; wait") == "1,0,2"


@pytest.mark.parametrize(
    ("rows", "moves", "cause"),
    [
        (".. .. @e", "use 1,0 up", "the walker is not on the elevator"),
        (".. .. @e", "step E; use 1,0", 'an elevator needs "up" or "down"'),
        (".. .. @e", "step E; use 1,0 down", "the elevator goes no further down"),
        (".. .. @e", "step E; use 1,0 up; use 1,0,2 up", "the elevator goes no further up"),
        (".. .: @e", "step E; use 1,0 up", "a pane is in its way"),
        ("@e #. #@", "switch; step E; use 1,0,2 down", "a walker is in its way"),
        (".. s. @p", "step E; use 1,0 up", "the elevator has no power"),
    ],
)
def test_rides_that_are_refused(rows, moves, cause):
    assert refusal(side(rows), moves) == cause


def test_an_elevator_with_a_condition_runs_while_it_holds():
    assert where(side("... ... sLp", walkers=["2,0"]), "use 1,0; use 2,0 up") == "2,0,2"


def test_everyone_on_it_rides():
    assert where(side(". . e", walkers=["0,0", "0,0"]), "use 0,0 up") == "0,0,2 0,0,2"


def test_its_platform_bears_a_walker_and_an_empty_stop_does_not():
    assert where(side("@. #e #.", e="elevator stops=0,1"), "step E") == "1,0,1"
    assert where(side("@. #. #e"), "step E") == "1,0"


def test_a_walker_passes_its_platform_from_below():
    level = armed(side(".@. .#. .#. .#e .#. S#S", e="elevator stops=2,5"))
    rise = "fire a 0,0 U; fire b 2,0 U; step W; wait"
    assert (where(level, rise), where(level, f"{rise}; wait")) == ("2,0,5", "2,0,2")


def test_a_button_calls_its_elevator_with_any_rider():
    level = side("... ... u@e")
    assert (heights(level, "use 0,0"), after(level, "use 0,0").moves) == ([2], 1)
    assert where(side(".. .. ue", walkers=["1,0"]), "use 0,0") == "1,0,2"
    assert refusal(level, "step E; use 0,0") == "the call button is out of the walker's reach"


def test_a_button_calls_every_elevator_of_that_name():
    assert heights(side("..... ..... u@eex", x="elevator stops=0,2"), "use 0,0") == [2, 2, 0]


@pytest.mark.parametrize(
    ("rows", "height"),
    [(".e .. d@", 2), ("... ..# u@e", 0), ("s.. ... u@p", 0), ("... ... d@e", 0)],
)
def test_a_call_that_cannot_be_answered_is_dropped_for_good(rows, height):
    level = side(rows)
    assert (heights(level, "use 0,0; wait"), after(level, "use 0,0").moves) == ([height], 1)


def test_a_button_calls_once_when_power_comes():
    level = side("... u.. Le.", walkers=["1,0"])
    assert where(level, "use 0,0") == "1,0,2"
    back = "use 0,0; use 1,0,2 down"
    assert where(level, f"{back}; wait") == "1,0"
    assert where(level, f"{back}; use 0,0") == "1,0"
    assert where(level, f"{back}; use 0,0; use 0,0") == "1,0,2"


def test_a_plate_or_a_receiver_can_power_a_button_at_the_opening_too():
    level = side(".... .... @Pue")
    assert (heights(level), heights(level, "step E")) == ([0], [2])
    assert heights(side("..... ..... @Rrue")) == [2]


def test_a_powered_call_that_was_dropped_is_not_made_later():
    level = side("..e d.. L@.", walkers=["2,0"])
    assert heights(level, "use 0,0; switch; step W; wait") == [2]


def test_power_that_comes_and_goes_within_a_settling_calls_nothing():
    level = side("...... ...... @Rxrue", x="door when=a invert", r="receiver color=red name=a")
    assert (after(level, "wait").outcome.settled, heights(level, "wait")) == (False, [0])


def test_of_buttons_powered_together_the_last_on_the_map_wins():
    assert heights(side("..... ..... uLde@", L="lever on")) == [0]
    assert heights(side("..... ..... dLue@", L="lever on")) == [2]
    assert heights(side("..... .u... uLde@", L="lever on")) == [2]


@pytest.mark.parametrize("move", ["use 1,0 up", "use 0,0,1", "use 0,0"])
def test_a_rider_picks_up_a_bonus_in_the_shaft(move):
    state = after(side(".. u$ Le", walkers=["1,0"]), move)
    assert find_bonuses(state.outcome.board) == {(1, 0, 1): True}


def test_an_empty_elevator_picks_up_nothing():
    assert find_bonuses(after(side("... ..$ u@e"), "use 0,0").outcome.board) == {(2, 0, 1): False}
