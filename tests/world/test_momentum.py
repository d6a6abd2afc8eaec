"""Speed, flights, rises and the pauses between them."""

import pytest

from beamwright.optics.geometry import DIRECTION_NAMES, cell_text
from beamwright.world.actions import WAIT
from beamwright.world.state import step
from support.chambers import armed, label, refusal, side, where
from support.sketches import after


def motion(level, moves, ticks):
    """The first walker after these moves and each of some waits: its cell, way and speed."""
    state, told = after(level, moves), []
    for _ in range(ticks):
        cell, _, speed, way = state.outcome.walkers[0]
        doing = f"{DIRECTION_NAMES.get(way, 'top')} {speed}" if way else "rest"
        told.append(f"{cell_text(cell)} {doing}")
        state = step(state, WAIT)
    return told


def cannon(top):
    """A drop of three cells into a floor, and a wall to come out of. `top` is the top layer."""
    return armed(side(f"{top} .#...... .#...... .#...... S#######"))


LAUNCH = "fire a 0,0 U; fire b 7,0,4 W; step W"


def test_out_of_a_wall_it_flies_as_far_as_it_fell_and_drops():
    assert motion(cannon(".@.....S"), LAUNCH, 2) == ["6,0,4 W 3", "3,0,1 rest"]


def test_a_flight_that_hits_something_drops_there():
    assert motion(cannon(".@..k..S"), LAUNCH, 2) == ["6,0,4 W 3", "5,0,1 rest"]


def test_the_boards_side_stops_a_flight():
    level = armed(side("..@.S ..#.. ..#.. ..#.. ..#.. ..#.. ###S#"))
    assert motion(level, "fire a 3,0 U; fire b 4,0,6 W; step E", 2) == ["3,0,6 W 5", "0,0,1 rest"]


def test_a_flight_into_a_portal_keeps_its_speed():
    level = armed(side("S.@S ..#. ..#. ..#. #S##"))
    moves = "fire a 1,0 U; fire b 3,0,4 W; step W; fire a 0,0,4 E"
    assert motion(level, moves, 3) == ["2,0,4 W 3"] * 3


def test_out_of_a_wall_with_no_speed_and_no_ground_it_pauses_and_drops():
    level = armed(side("...S .... S@.."))
    moves = "fire a 0,0 E; fire b 3,0,2 W; step W"
    assert motion(level, moves, 2) == ["2,0,2 W 0", "2,0 rest"]
    assert refusal(level, f"{moves}; step W") == "the walker is in mid-air"


JUMP = "fire a 0,0 U; fire b 2,0 U; step W"
WELLS = armed(side(".... .@.. .#.# .#.# S#S#"))


def test_out_of_a_floor_it_rises_as_far_as_it_fell_and_pauses_at_the_top():
    assert motion(WELLS, JUMP, 4) == ["2,0,1 U 2", "2,0,3 top 0", "0,0,1 U 2", "0,0,3 top 0"]


def test_a_paused_walker_may_step_only_at_the_top_of_a_rise():
    assert refusal(WELLS, f"{JUMP}; step E") == "the walker is in mid-air"
    assert motion(WELLS, f"{JUMP}; wait; step E", 1) == ["3,0,3 rest"]


def test_a_rise_that_hits_something_pauses_there():
    level = armed(side(".@.. .#k. .#.. .#.# S#S#"))
    assert motion(level, JUMP, 3) == ["2,0,1 U 3", "2,0,2 top 0", "0,0,1 U 1"]


def test_after_a_rise_of_0_it_may_step_at_once_or_after_one_wait():
    level = armed(side(".@.. S#S#"))
    assert motion(level, JUMP, 3) == ["2,0,1 U 0", "2,0,1 top 0", "0,0,1 U 0"]
    assert where(level, f"{JUMP}; step E") == where(level, f"{JUMP}; wait; step E") == "3,0,1"


SHAFT = armed(side("S.......... ........... ........... .@........S S##########"))
FALL = "fire a 0,0,4 D; fire b 0,0 U; step W"


def test_between_floor_and_ceiling_speed_builds_tick_by_tick_up_to_8():
    assert motion(SHAFT, FALL, 6) == [f"0,0,3 D {speed}" for speed in (0, 2, 4, 6, 8, 8)]


def test_a_paused_walker_may_fire_and_so_turn_a_loop_into_a_flight():
    moves = f"{FALL}; wait; wait; fire a 10,0,1 W"
    assert motion(SHAFT, moves, 2) == ["9,0,1 W 6", "3,0,1 rest"]
    moves = f"{FALL}; {'wait;' * 9} fire a 10,0,1 W"
    assert motion(SHAFT, moves, 2) == ["9,0,1 W 8", "1,0,1 rest"]


def test_landing_ends_all_speed():
    state = after(SHAFT, f"{FALL}; wait; wait; fire b 10,0,1 W")
    assert state.walkers == (((0, 0, 1), True, 0, None),)


def test_a_paused_walker_may_work_a_piece_and_then_moves_on():
    level = armed(side("SL .. .@ S#"))
    moves = "fire a 0,0,3 D; fire b 0,0 U; step W; use 1,0,3"
    assert label(level, moves, (1, 0, 3)) == "lever, on"
    assert motion(level, moves, 1) == ["0,0,2 D 1"]


@pytest.mark.parametrize(("waits", "cleared"), [(0, False), (1, True)])
def test_a_walker_out_of_a_ceiling_is_not_at_rest_until_the_next_tick(waits, cleared):
    level = armed(side("..S .@E S##"))
    moves = "fire a 0,0 U; fire b 2,0,2 D; step W" + "; wait" * waits
    assert (where(level, moves), after(level, moves).outcome.cleared) == ("2,0,1", cleared)
