"""Hints where order matters: waiting, undoing, and falling back on the stored solution."""

from dataclasses import replace
from itertools import accumulate

import pytest

from beamwright import Hint, hint, parse_level, solve
from beamwright.budget import Budget
from beamwright.search.hints import Advice, find_hint, make_past
from beamwright.world.actions import actions_text, parse_actions
from beamwright.world.state import settle, step
from support import timed_levels
from support.sketches import sketch

PATIENCE, TRAP = parse_level(timed_levels.PATIENCE), parse_level(timed_levels.TRAP)


def without_budget(level, moves=""):
    positions = list(accumulate(parse_actions(moves), step, initial=settle(level.opening)))
    return find_hint(level, positions[-1], make_past(positions), Budget(), work=1)


def test_a_hint_says_how_long_to_wait_first():
    waits = [hint(PATIENCE, "wait;" * ticks) for ticks in range(4)]
    assert waits == [Hint((1, 0, 0), 0, True, wait) for wait in (2, 1, 0, 2)]


def test_waiting_alone_can_clear_a_level_in_no_moves():
    level = sketch("xr", x="sender color=blue facing=E schedule=wait,color_red")
    assert (solve(level).par, solve(level).solution) == (0, "wait; wait")
    assert hint(level) == Hint(None, 0, True, 2)


def test_a_long_wait_beats_a_move():
    sender = "sender color=red facing=N schedule=toggle," + "wait," * 40 + "wait"
    level = sketch("Rm .r .x", x=sender)
    assert solve(level, "wait").solution == "; ".join(["wait"] * 42)


@pytest.mark.parametrize(
    ("moves", "undo"),
    [("turn 1,0", 1), ("wait; turn 1,0; turn 1,0; wait", 3), ("turn 1,3; turn 1,0", 1)],
)
def test_a_lost_position_says_how_far_to_undo(moves, undo):
    assert solve(TRAP, moves).status == "unsolvable"
    assert hint(TRAP, moves) == Hint(None, undo, True)


def test_looking_back_remembers_the_schedule_of_a_block_that_has_burnt():
    # Only its schedule lets the lower block burn. The trap is sprung after it has.
    level = sketch(
        "Rm. buf Rvr",
        b="sender color=blue facing=E",
        u="burnable color=magenta",
        v="burnable color=blue schedule=wait,color_red",
        f="receiver color=any goal=off",
    )
    assert hint(level, "turn 1,0; wait; wait") == Hint(None, 3, True)


def test_a_level_that_was_never_winnable_has_nothing_to_undo():
    assert hint(sketch("Rm .u .g", u="burnable color=red"), "turn 1,0") == Hint(None, 0, True)


def test_out_of_budget_on_the_stored_way_a_hint_goes_on_along_it():
    advice = without_budget(PATIENCE, "wait; wait; wait; wait")
    assert (actions_text(advice.moves), advice.nearest) == ("wait; turn 1,0", False)


def test_out_of_budget_off_the_stored_way_a_hint_leads_back_to_it():
    assert without_budget(PATIENCE, "wait; turn 1,0; wait") == Advice(undo=2, nearest=False)


@pytest.mark.parametrize("solution", [None, "wait", "take 0,0"])
@pytest.mark.parametrize("level", [TRAP, sketch("xm .r", x="sender color=red facing=E turn")])
def test_out_of_budget_with_no_sound_solution_a_hint_says_nothing(level, solution):
    level = replace(level, solution=solution and parse_actions(solution))
    assert without_budget(level) == Advice(nearest=False)
