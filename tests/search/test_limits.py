"""On huge boards a search can soon be stopped, and keeps little. Work is counted, not timed."""

import tracemalloc

import pytest

from beamwright import BeamwrightError, Hint, api, check, hint, parse_level, solve, trace
from beamwright import budget as budgets
from beamwright.budget import Budget, BudgetSpentError
from beamwright.optics.tracer import Tracer
from beamwright.search import hints, solver
from beamwright.search.hints import Advice, find_hint, make_past
from beamwright.search.timelines import TimelineSearch
from support import timed_levels
from support.sketches import sketch

# One piece in a corner decides which search a board gets.
CORNERS = {"beams": "wall", "layouts": "concentrator facing=E", "timelines": "burnable color=blue"}
each_search = pytest.mark.parametrize("search", CORNERS)


def crowded(search, layers):
    """Black mirrors that the player can turn, all lit, and a receiver that nothing satisfies."""
    layer = " ".join(["R" + "x" * 31] * 31)
    rows = [f"{layer} c{'#' * 29}g#", *[f"{layer} {'x' * 32}"] * (layers - 1)]
    return sketch("|".join(rows), x="support mirror=black facing=NE turn", c=CORNERS[search])


@pytest.fixture
def rays(monkeypatch):
    """A list that grows by one with each ray that any tracer follows."""
    followed, follow = [], Tracer._follow

    def counting(*arguments):
        followed.append(None)
        return follow(*arguments)

    monkeypatch.setattr(Tracer, "_follow", counting)
    return followed


@each_search
def test_a_search_looks_at_its_budget_even_within_one_trace(search, rays):
    between_looks = []

    def look(_):
        between_looks.append(len(rays))
        rays.clear()

    with pytest.raises(BudgetSpentError):
        solver.solve(crowded(search, 2).opening, Budget(75_000, report=look))
    assert sum(between_looks) > 5000
    assert max(*between_looks, len(rays)) < 1000


@each_search
def test_a_budget_bounds_the_work_however_large_a_state_is(search, rays):
    level = crowded(search, 2)
    assert find_hint(level, level.opening, make_past([]), Budget(), work=300 * 128) == Advice(
        nearest=False
    )
    assert 300 < len(rays) < 300 * 150


def test_thousands_of_moves_from_one_position_are_not_all_kept():
    level = crowded("timelines", 2)
    tracemalloc.start()
    try:
        find_hint(level, level.opening, make_past([]), Budget(), work=400 * 128)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000  # a position for each move would take 60 MB


@pytest.mark.parametrize(
    "level",
    [parse_level(timed_levels.PATIENCE), sketch("x. .. r.", x="sender color=red facing=E turn")],
)
def test_a_search_that_runs_out_of_room_proves_nothing(level, monkeypatch):
    assert solve(level).status == "solved"
    monkeypatch.setattr(budgets, "MOST_BYTES", 0)
    assert solve(level).status == "unknown"
    assert not hint(level).nearest


LONG_WAY = sketch("Rm .r", 'solution = "wait; wait; turn 1,0"')


def test_a_hint_gives_up_on_a_stored_solution_that_is_too_long(monkeypatch):
    monkeypatch.setattr(budgets, "MOST_BYTES", 0)
    level = parse_level(timed_levels.PATIENCE)
    assert hint(level) == Hint((1, 0, 0), 0, False, 2)
    monkeypatch.setattr(hints, "REPLAY_WORK", 2)
    assert hint(level) == Hint(None, 0, False)


def test_a_check_says_so_if_it_had_no_time_to_play_the_solution(monkeypatch):
    assert check(LONG_WAY, seconds=0).solution_clears
    # This is enough to trace the opening, but not to play three ticks.
    monkeypatch.setattr(api.checks, "make_replay_budget", lambda _: Budget(30))
    result = check(LONG_WAY, seconds=0)
    assert result.solution_clears is None
    assert result.faults == ["Its solution could not be played in the time allowed."]


def test_every_verb_gives_up_on_a_board_that_it_has_no_time_to_settle(monkeypatch):
    monkeypatch.setattr(api.limits, "_LEAST_REPLAY_SECONDS", 0)
    monkeypatch.setattr(api.play, "DEFAULT_SECONDS", 0)
    level, excuse = crowded("layouts", 1), "The light could not be traced in the time allowed."
    assert check(level, seconds=0).faults == [excuse]
    assert solve(level, "wait", seconds=0).status == "unknown"
    with pytest.raises(BeamwrightError, match=excuse):
        trace(level, seconds=0)
    with pytest.raises(BeamwrightError, match=excuse):
        hint(level)


def test_the_bound_for_long_schedules_stops_at_its_memory_limit(monkeypatch):
    monkeypatch.setattr(budgets, "MOST_BYTES", 4_000_000)
    blinker = "sender color=blue facing=S schedule=toggle,turn,color_red" + ",wait" * 98
    opening = sketch(f"{'x' * 32} {'#' * 32} {'g' * 32}", x=blinker).opening
    tracemalloc.start()
    try:
        with pytest.raises(budgets.MemorySpentError):
            TimelineSearch(opening, Budget(5_000_000)).solve(opening)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 1_000_000 < peak < 4_000_000
