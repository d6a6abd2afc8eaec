"""Solutions and hints for particular chambers."""

from dataclasses import replace

import pytest

from beamwright import Hint, Solution, hint, solve, trace
from beamwright import budget as budgets
from beamwright.budget import Budget
from beamwright.search.hints import find_hint, make_past
from beamwright.world.actions import parse_actions
from support.chambers import armed, plan, side
from support.sketches import after, sketch

CORRIDOR = plan("@..DE ..Ls#")


def test_steps_are_in_a_solution_but_not_in_its_par():
    assert solve(plan("@.E")) == Solution("solved", 0, "step E; step E")
    found = solve(CORRIDOR)
    assert (found.par, trace(CORRIDOR, found.solution).cleared) == (1, True)


def test_a_chamber_without_an_exit_cannot_be_cleared():
    assert solve(plan("@Rr")).status == "unsolvable"


def test_a_hint_names_the_next_moves_cell_and_then_the_exit():
    assert hint(CORRIDOR) == Hint((2, 1, 0), 0, True)
    assert hint(CORRIDOR, "step E; use 2,1") == Hint((4, 0, 0), 0, True)
    assert hint(CORRIDOR, "step E; use 2,1; step E; step E; step E") == Hint(None, 0, True)


def test_a_hint_knows_from_where_the_move_is_made():
    level = plan("L..@DE s#####")
    assert find_hint(level, level.opening, make_past([]), Budget()).find_walker_target(
        level.opening, Budget()
    ) == (1, 0, 0)


def test_a_hint_names_the_exit_of_the_walker_that_has_yet_to_walk():
    assert hint(plan("E#@E", walkers=["0,0"]), "switch") == Hint((3, 0, 0), 0, True)


@pytest.mark.parametrize(("moves", "undo"), [("step E", 1), ("step E; step E; wait", 3)])
def test_a_hint_says_how_far_to_undo_after_a_fall_with_no_way_back(moves, undo):
    assert hint(side("E@.. ##.. ##.."), moves) == Hint(None, undo, True)


def test_a_chest_gives_the_solver_nothing_in_a_level_without_walkers():
    assert solve(sketch("R_g c..", c="chest items=brick")).status == "unsolvable"
    assert solve(plan("R_g c@E", c="chest items=brick")).par == 2


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(budgets, "MOST_BYTES", 0)


TOGETHER = plan("@DE #s# @L# E..", 'solution = "switch; use 1,2; step S; switch; step E; step E"')


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize(
    ("moves", "at", "undo"),
    [
        ("", (1, 2, 0), 0),
        ("switch", (1, 2, 0), 0),
        ("switch; use 1,2", (2, 0, 0), 0),
        ("switch; use 1,2; step S; switch", (2, 0, 0), 0),
        ("switch; step S; step E", None, 2),
        ("switch; use 1,2; switch", None, 1),
    ],
)
def test_the_fall_back_follows_a_stored_solution_with_switches(moves, at, undo):
    assert hint(TOGETHER, moves) == Hint(at, undo, False)


@pytest.mark.usefixtures("no_search")
def test_the_fall_back_tells_one_end_from_the_other():
    solution = parse_actions("fire a 0,0 E; step E; fire b 0,0,2 E; step W; step W; step W")
    level = replace(armed(side("SE.. ##.. S.@.")), solution=solution)
    swapped = after(level, "fire b 0,0 E")
    advice = find_hint(level, swapped, {1: level.opening}.get, Budget())
    assert (advice.moves, advice.undo) == ((), 1)
    assert hint(level, "fire a 0,0 E") == Hint((0, 0, 2), 0, False)


def test_the_solver_stores_light_where_nothing_else_will_do():
    level = armed(plan("S...S x...S #sPE@ r...S", x="sender color=red facing=E when=a"))
    found = solve(level)
    assert (found.par, trace(level, found.solution).cleared) == (4, True)


def test_the_solver_loops_to_fly_further_than_the_room_is_high():
    level = armed(side("S......... .@..E....S .#..#....# S#..#....#"))
    found = solve(level)
    assert (found.par, trace(level, found.solution).cleared) == (3, True)
