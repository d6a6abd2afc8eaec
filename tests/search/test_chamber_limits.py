"""In huge chambers a search can soon be stopped, and keeps little. Work is counted, not timed."""

import tracemalloc
from functools import cache

import pytest

from beamwright import budget as budgets
from beamwright import parse_level
from beamwright.budget import Budget, BudgetSpentError, MemorySpentError
from beamwright.rating.finder import in_actions
from beamwright.rating.finder.replay import Tick
from beamwright.search import solver
from beamwright.search.chambers import arrangements
from beamwright.search.chambers.moves import ReachFinder
from beamwright.world import elevators
from beamwright.world.actions import WAIT
from beamwright.world.state import settle
from support.chambers import armed
from support.hostile_chambers import hostile_text


@cache
def opening(sort, cramped=False, plate=True):
    return armed(parse_level(hostile_text(sort, cramped, plate))).opening


def counted(monkeypatch, owner, name):
    """A list that grows by one with each call."""
    calls, original = [], getattr(owner, name)

    def counting(*arguments):
        calls.append(None)
        return original(*arguments)

    monkeypatch.setattr(owner, name, counting)
    return calls


@pytest.mark.parametrize(
    ("state", "owner", "name"),
    [
        (("open",), arrangements.ArrangementIndex, "number_of"),
        (("surfaces", True), ReachFinder, "is_in_place"),
        (("slots", True), ReachFinder, "is_in_place"),
        (("slots", False, False), ReachFinder, "is_in_place"),
    ],
    ids=["walking", "aiming", "reaching", "independent"],
)
def test_it_looks_at_its_budget_within_one_tick_of_eight_walkers(state, owner, name, monkeypatch):
    calls, between_looks = counted(monkeypatch, owner, name), []

    def look(_):
        between_looks.append(len(calls))
        calls.clear()
        if sum(between_looks) > 5000:
            raise BudgetSpentError

    with pytest.raises(BudgetSpentError):
        solver.solve(opening(*state), Budget(2_000_000, report=look))
    assert sum(between_looks) > 5000
    assert max(between_looks) < 600


@pytest.mark.parametrize("chamber", [("open",), ("slots", True, False)], ids=str)
def test_it_stops_at_its_memory_limit_even_within_a_tick(chamber, monkeypatch):
    monkeypatch.setattr(budgets, "MOST_BYTES", 6_000_000)
    state = settle(opening(*chamber))
    tracemalloc.start()
    try:
        with pytest.raises(MemorySpentError):
            solver.solve(state, Budget())
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 1_000_000 < peak < 6_000_000


def test_thousands_of_buttons_that_call_together_cost_each_elevator_a_few_rides(monkeypatch):
    rides = counted(monkeypatch, elevators, "find_ride_fault")
    outcome = settle(parse_level(hostile_text("lifts")).opening).outcome
    assert sum(getattr(piece, "powered", False) for piece in outcome.board.pieces.values()) > 2000
    assert 0 < len(rides) <= 2 * 256


def test_finding_their_mechanics_looks_at_each_elevator_only_once(monkeypatch):
    all_call_up = parse_level(hostile_text("lifts").replace('"stop" = 0', '"stop" = 7'))
    rides, state = counted(monkeypatch, in_actions, "Ride"), settle(all_call_up.opening)
    found = set(in_actions.ActionWatcher(state).find_in_tick(Tick(None, WAIT, state)))
    assert sum(each.mechanic == "button.call" for each in found) > 1000
    assert 0 < len(rides) <= 256
