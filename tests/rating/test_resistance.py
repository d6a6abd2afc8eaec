"""The three simulated players, on every sort of level."""

from collections import Counter

import pytest

from beamwright import load_level
from beamwright.budget import Budget, BudgetSpentError
from beamwright.pieces import Spot
from beamwright.rating.resistance import (
    MOST_LOOKS,
    RUNS,
    Resistance,
    find_winner,
    measure_resistance,
)
from beamwright.rating.resistance.chambers import start_chamber_trial
from beamwright.rating.resistance.dice import Dice
from beamwright.rating.resistance.layouts import start_layout_trial
from beamwright.rating.resistance.timelines import start_timeline_trial
from support.open_levels import HARD, TWO_TURNS
from support.progress import CAMPAIGN
from support.random_play import random_clears
from support.shipped import CLASSIC, ENIGMA
from support.sketches import OPEN, sketch


def measure(level):
    return measure_resistance(level, Budget())


def test_one_turn_falls_to_everybody_at_once():
    # The follower's first look is at the opening.
    assert measure(sketch("Rm .r")) == Resistance(clicker=1, climber=1, follower=2)


def test_a_level_that_starts_cleared_takes_no_looks_and_a_hopeless_one_resists():
    assert measure(sketch("Rr")) == (0, 0, 0)
    assert measure(sketch("Rm .g")).resists
    assert measure(sketch("R#r")).resists


@pytest.mark.parametrize(
    ("level_id", "resists"),
    [
        ("classic-07", False),
        ("make-do", True),
        ("true-blue", False),
        ("backdraught", True),
        ("blink", False),
        ("laying-track", True),
        ("doorstop", False),
        ("going-up", True),
    ],
)
def test_shipped_levels_of_every_sort(level_id, resists):
    level = load_level(level_id)
    found, winner = measure(level), find_winner(level, Budget())
    assert found.resists is resists is (winner is None)
    assert resists or 0 < getattr(found, winner.player) == winner.looks <= MOST_LOOKS


@pytest.mark.parametrize("level_id", ["stepladder", "doorstop", "a-leg-up", "peephole"])
def test_the_simulated_walker_clears_chambers_that_random_play_does_not(level_id):
    level = load_level(level_id)
    assert random_clears(level, tries=RUNS) == 0
    found = measure(level)
    assert found.follower < found.clicker


def test_a_walker_counts_what_it_opens_and_a_way_to_the_exit_as_progress():
    pieces = {"K": "key_chest key=red", "L": "lock keys=red", "x": "exit"}
    start = start_chamber_trial(sketch("K.Lxr", 'walkers = ["1,0"]', **pieces).opening, Budget())
    with_key = start.list_clicks((0, 0, 0))[0]()
    unlocked = with_key.list_clicks((2, 0, 0))[0]()
    assert [trial.progress for trial in (start, with_key, unlocked)] == [0, 1, 3]
    assert not unlocked.is_cleared


def test_an_open_board_falls_or_resists():
    assert not measure(TWO_TURNS).resists
    assert measure(HARD).resists


def test_a_timed_level_is_cleared_by_waiting():
    level = sketch("Rc .r", c="support mirror=white facing=N schedule=turn")
    assert None not in measure(level)


@pytest.mark.parametrize("start_trial", [start_layout_trial, start_timeline_trial])
def test_pieces_go_only_on_the_light_and_can_be_carried_along_it(start_trial):
    start = start_trial(sketch("R..# .... ...r", OPEN, {"mirror": 1}).opening, Budget())
    assert list(start.cells) == list(start.reached_cells) == [(1, 0, 0), (2, 0, 0)]
    placed = start.list_changes((2, 0, 0))[1]()
    assert list(placed.reached_cells) == [(1, 0, 0), (2, 0, 0), (2, 1, 0), (2, 2, 0)]
    assert placed.list_changes((1, 0, 0)) == []
    (carry,) = placed.list_carries((1, 0, 0))
    assert carry() is start.list_changes((1, 0, 0))[1]()
    assert carry().get_piece((2, 0, 0)) == Spot()


def test_it_is_the_same_each_time_and_keeps_to_its_budget():
    budgets = Budget(), Budget()
    first, second = (measure_resistance(TWO_TURNS, each) for each in budgets)
    assert (first, budgets[0].spent, budgets[0].held) == (second, budgets[1].spent, 0)
    with pytest.raises(BudgetSpentError):
        measure_resistance(TWO_TURNS, Budget(budgets[0].spent - 1))


def test_the_dice_are_fair():
    dice = Dice(0)
    orders = Counter(tuple(dice.shuffle("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())


@pytest.mark.slow
def test_most_levels_with_slots_fall_apart_from_those_made_to_resist():
    levels = [level for level in CLASSIC + ENIGMA if not CAMPAIGN.is_closing_level(level)]
    fallen = sum(find_winner(level, Budget()) is not None for level in levels)
    assert 0.7 < fallen / len(levels) < 0.85
