"""A budget stops work at its limits of work, time and memory."""

from itertools import pairwise
from math import inf
from types import SimpleNamespace

import pytest

from beamwright import budget as budgets
from beamwright.budget import MOST_BYTES, Budget, BudgetSpentError, MemorySpentError


def spend_in_ones(budget, work):
    for _ in range(work):
        budget.spend(1)
    return "done"


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    monkeypatch.setattr(budgets, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.mark.parametrize("work", [0, 1, 255, 256, 257, 1000])
def test_it_allows_exactly_its_work_and_then_stays_spent(work):
    budget = Budget(work)
    spend_in_ones(budget, work)
    assert (budget.spent, budget.left) == (work, 0)
    for _ in range(2):
        with pytest.raises(BudgetSpentError):
            budget.spend(1)


def test_it_stops_soon_after_its_deadline_and_then_stays_spent(clock):
    budget = Budget(seconds=2)
    clock.now += 1.9
    spend_in_ones(budget, 1000)
    clock.now += 0.2
    assert budget.attempt(lambda: spend_in_ones(budget, 300)) is None
    with pytest.raises(BudgetSpentError):
        budget.spend(1)


def test_a_limit_holds_for_its_block_alone_and_its_work_counts_outside():
    budget = Budget(1000)
    budget.spend(1)
    assert budget.attempt(lambda: spend_in_ones(budget, 10), 10) == "done"
    assert budget.attempt(lambda: spend_in_ones(budget, 500), 10) is None
    assert budget.left == 1000 - 1 - 10 - 11
    assert spend_in_ones(budget, 978) == "done"


def test_an_inner_limit_cannot_add_to_an_outer_one():
    budget = Budget()
    with budget.limit(50):
        assert budget.attempt(lambda: spend_in_ones(budget, 500), 400) is None
    assert (budget.spent, budget.left) == (51, inf)


def test_an_attempt_lets_other_errors_through_and_lifts_its_limit():
    budget = Budget()
    with pytest.raises(ZeroDivisionError):
        budget.attempt(lambda: 1 / 0, 5)
    assert budget.left == inf


def test_memory_is_given_back_even_by_a_search_that_ran_out_of_it():
    budget = Budget()
    budget.hold(MOST_BYTES)
    with pytest.raises(MemorySpentError), budget.release_memory_after():
        budget.hold(1)
    assert budget.held == MOST_BYTES


def test_reports_come_regularly_and_not_for_every_step():
    reports = []
    spend_in_ones(Budget(report=reports.append), 10_000)
    assert len(reports) > 30
    assert all(200 < later - earlier < 300 for earlier, later in pairwise(reports))
