"""Schedules that take very long to repeat together slow no search down, and par stays exact."""

from contextlib import suppress
from random import Random

import pytest

from beamwright.budget import Budget
from beamwright.search import timelines
from beamwright.search.canonical_moves import canonical_moves
from beamwright.search.solver import solve
from beamwright.search.timelines import TimelineSearch
from beamwright.world.actions import actions_text
from support.exhaustive import TooManyPositionsError, assert_agreement, fewest_moves
from support.random_boards import wander
from support.random_puzzles import random_puzzle
from support.sketches import sketch
from support.work import SEARCHES, measure_work


def blinker(length):
    return "sender color=green facing=S schedule=toggle," + "wait," * (length - 2) + "toggle"


def with_blinkers(rows, lengths, **legend):
    return sketch(f"{rows} xyz", **dict(zip("xyz", map(blinker, lengths), strict=True)), **legend)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_period_of_a_million_ticks_costs_no_more_than_one_of_thirty(search):
    short, long = (with_blinkers("R.m ..r", each) for each in [(2, 3, 5), (97, 101, 103)])
    assert measure_work(search, long, par=1) <= 1.5 * measure_work(search, short, par=1)


def test_a_level_that_no_timing_can_clear_is_soon_proved_so():
    level = with_blinkers("R.m ..g", (97, 101, 103))
    assert solve(level.opening, Budget(5000)).status == "unsolvable"


def test_a_long_wait_before_the_move_is_still_found():
    late = "sender color=blue facing=E schedule=color_blue," + "wait," * 48 + "color_red"
    level = with_blinkers("R.m ..r", (97, 101, 103), R=late)
    answer = solve(level.opening, Budget(20_000))
    assert (answer.cost, len(answer.moves)) == (1, 50)


def test_a_bound_that_is_too_low_does_not_lower_par():
    # Red and green would make yellow with no move, but the senders never shine so at once.
    level = sketch(
        "ay.m .b.G",
        a="sender color=red facing=E schedule=color_blue" + ",color_red" * 40,
        b="sender color=red facing=N schedule=color_green" + ",color_red" * 40,
        G="sender color=green facing=N",
        y="receiver color=yellow",
    )
    opening = level.opening
    assert fewest_moves(opening) == 1
    assert_agreement(opening, solve(opening, Budget()), 1)


def random_positions(sort, count):
    """Yield positions with their fewest moves, by the plain search."""
    rng = Random(f"bound {sort}")
    while count:
        opening = random_puzzle(rng, sort, extras=1).opening
        state = wander(rng, opening, rng.randint(0, 3))[1][-1]
        with suppress(TooManyPositionsError):
            yield opening, state, fewest_moves(state, 200)
            count -= 1


@pytest.mark.parametrize(("sort", "count"), [("schedules", 30), ("traps", 3), ("hold", 8)])
def test_with_the_bound_the_search_agrees_with_plain_ones(sort, count, monkeypatch):
    for opening, state, fewest in random_positions(sort, count):
        monkeypatch.setattr(timelines, "LONG_PERIOD", 0)
        search = TimelineSearch(opening, Budget())
        answer = search.solve(state)
        assert_agreement(state, answer, fewest)
        bars = [frozenset(), *(frozenset({move}) for move in canonical_moves(answer.moves))]
        bounded = [search.solve(state, barred) for barred in bars]
        monkeypatch.setattr(timelines, "LONG_PERIOD", float("inf"))
        for barred, found in zip(bars, bounded, strict=True):
            plain = TimelineSearch(opening, Budget()).solve(state, barred)
            assert (found.status, found.cost) == (plain.status, plain.cost)
            assert len(found.moves) == len(plain.moves), actions_text(found.moves)
