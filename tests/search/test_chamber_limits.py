"""In huge chambers a search pauses often and keeps little. Work is counted here, never timed."""

import tracemalloc
from functools import cache
from itertools import islice

import pytest

from beamwright import parse_level
from beamwright.jobs import finish
from beamwright.search import effort
from beamwright.search.chambers import walker_states as crews
from beamwright.search.chambers.placings import Placings
from beamwright.search.solver import solving
from beamwright.world import elevators
from support.chambers import armed
from support.hostile_chambers import hostile_text


@cache
def opening(sort, cramped=False):
    return armed(parse_level(hostile_text(sort, cramped))).opening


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
        (("open",), crews.Roster, "number"),
        (("surfaces", True), Placings, "is_placed"),
        (("slots", True), Placings, "is_placed"),
    ],
    ids=["walking", "aiming", "reaching"],
)
def test_it_pauses_within_one_tick_of_eight_walkers(state, owner, name, monkeypatch):
    calls, between_pauses = counted(monkeypatch, owner, name), []
    for _ in islice(solving(opening(*state)), 5000):
        between_pauses.append(len(calls))
        calls.clear()
        if sum(between_pauses) > 5000:
            break
    assert sum(between_pauses) > 5000
    assert max(between_pauses) < 600


def test_it_stops_at_its_memory_limit_even_within_a_tick(monkeypatch):
    monkeypatch.setattr(effort, "MOST_BYTES", 6_000_000)
    state = opening("open")
    tracemalloc.start()
    try:
        answer = finish(solving(state))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert answer.status == "unknown"
    assert 1_000_000 < peak < 6_000_000


def test_thousands_of_buttons_that_call_together_cost_each_elevator_a_few_rides(monkeypatch):
    rides = counted(monkeypatch, elevators, "ride_fault")
    outcome = parse_level(hostile_text("lifts")).opening.outcome
    assert sum(getattr(piece, "powered", False) for piece in outcome.board.pieces.values()) > 2000
    assert 0 < len(rides) <= 2 * 256
