"""Solving, hints and limits on open boards, and the clear that a search keeps when it runs out."""

import json
import tracemalloc
from dataclasses import asdict, replace
from random import Random

import pytest
from click.testing import CliRunner

from beamwright import Hint, Solution, api, hint, parse_level, solve, trace
from beamwright import budget as budgets
from beamwright.budget import Budget, BudgetSpentError
from beamwright.cli.commands import main
from beamwright.level.writer import write_level
from beamwright.search import solver
from beamwright.search.answers import UNKNOWN, Answer
from beamwright.search.checks import judge_par
from beamwright.search.hints import find_hint, make_past
from beamwright.search.open_bench import list_clears
from beamwright.search.solutions import list_solutions, make_solution_finder
from beamwright.world.actions import parse_actions
from beamwright.world.state import play, step
from support.grown_boards import grow_open_board
from support.random_boards import wander
from support.random_open_boards import with_slots
from support.sketches import sketch


def open_sketch(rows, tray, head="", **legend):
    return sketch(rows, f'format = 2\nplacement = "anywhere"\n{head}', tray, **legend)


CORNER = open_sketch("R... .... ..r.", {"mirror": 3})
DETOUR = "place mirror 1,0; turn 1,0; place mirror 1,2; turn 1,2"  # clears it with a piece too many
TEN_PIECES = grow_open_board((12, 12), {"mirror": 7, "splitter": 3}, seed=1)


def describe_clears(level):
    clears = list_clears(level.opening, Budget())
    return [sorted(f"{piece.item} {x},{y}" for (x, y, _), piece in each.items()) for each in clears]


def test_par_counts_pieces_and_not_turns():
    assert solve(CORNER) == Solution("solved", 1, "place mirror 2,0; turn 2,0")


def test_solving_from_a_position_takes_back_what_the_fewest_pieces_do_not_need():
    assert trace(CORNER, DETOUR).cleared
    assert solve(CORNER, DETOUR) == Solution(
        "solved", 1, "take 1,0; take 1,2; place mirror 2,0; turn 2,0"
    )
    assert solve(CORNER, "place mirror 2,0; turn 2,0") == Solution("solved", 1, "")


def test_a_bolted_mirror_turns_for_nothing():
    assert solve(open_sketch("R.m ... ..r", {"mirror": 2})) == Solution("solved", 0, "turn 2,0")


def test_two_blockers_can_pinch_a_diagonal_beam():
    level = open_sketch("Q. .x", {"blocker": 2}, x="receiver color=any goal=off")
    assert describe_clears(level) == [["blocker 0,1", "blocker 1,0"]]


def test_glass_takes_an_unwanted_colour_out_of_a_beam():
    level = open_sketch("W.r", {"red_glass": 1, "green_glass": 1})
    assert describe_clears(level) == [["red_glass 1,0"]]


def test_a_keep_off_receiver_can_be_met_by_more_light():
    level = open_sketch(
        "Rx.. #..G", {"mirror": 1}, x="receiver color=red goal=off", G="sender color=green facing=W"
    )
    assert describe_clears(level) == [["mirror 1,1"]]


def test_a_piece_can_use_up_the_segments_of_light_that_does_harm():
    keep_off = "receiver color=any goal=off"
    assert describe_clears(open_sketch("R.x", {"splitter": 1}, x=keep_off)) == []
    level = open_sketch("R.x", {"red_glass": 1}, "segments = 1", x=keep_off)
    assert describe_clears(level) == [["red_glass 1,0"]]


def test_a_board_with_a_door_counts_pieces_too():
    level = open_sketch("R..Dr ..... ..t..", {"mirror": 2, "splitter": 1})
    assert solve(level) == Solution("solved", 1, "place splitter 2,0; turn 2,0")
    assert describe_clears(level)[0] == ["splitter 2,0"]


def test_a_sender_that_turns_costs_no_piece():
    level = open_sketch("x.. ... r..", {"mirror": 2}, x="sender color=red facing=E turn")
    assert solve(level) == Solution("solved", 0, "turn 0,0; turn 0,0")


def test_a_piece_that_has_burnt_a_block_can_go_back_to_the_tray():
    level = open_sketch(
        "R.# Gxg", {"mirror": 1}, x="burnable color=yellow", G="sender color=green facing=E"
    )
    assert solve(level) == Solution("solved", 0, "place mirror 1,0; turn 1,0; take 1,0")
    with pytest.raises(BudgetSpentError):
        list_clears(level.opening, Budget())


def test_where_order_matters_a_clear_is_no_par_until_every_position_has_been_seen():
    level = open_sketch("R..x.. ...... ....r.", {"mirror": 3}, x="burnable color=red")
    answer = solver.try_to_solve(level.opening, Budget(30_000))
    assert (answer.status, answer.best_found.cost) == ("unknown", 1)


@pytest.mark.parametrize(
    "opening",
    [TEN_PIECES, with_slots(TEN_PIECES), with_slots(grow_open_board((4, 5), {"mirror": 4}, 1))],
    ids=["open", "many slots", "few slots"],
)
def test_a_search_that_runs_out_keeps_the_clear_that_it_has_found(opening):
    budgets_to_try = (Budget(int(100 * 1.5**power)) for power in range(25))
    answers = (solver.try_to_solve(opening, budget) for budget in budgets_to_try)
    answer = next(each for each in answers if each != UNKNOWN)
    assert answer.status == "unknown"
    assert play(opening, answer.best_found.moves).outcome.cleared


def test_the_function_and_the_command_give_the_best_clear_found(monkeypatch):
    monkeypatch.setattr(api.limits, "make_search_budget", lambda _: Budget(100_000))
    level = parse_level(write_level(replace(CORNER, opening=TEN_PIECES)))
    result = solve(level)
    assert (result.status, result.par, result.solution) == ("unknown", None, None)
    assert trace(level, result.best_found).cleared
    as_json, as_text = (
        CliRunner().invoke(main, ["solve", "-", *flags], write_level(level)).stdout
        for flags in (["--json"], [])
    )
    assert json.loads(as_json) == asdict(result)
    assert f"found so far: {result.best_found}" in as_text


def test_a_stated_par_is_judged_in_pieces():
    level = replace(CORNER, par=2, solution=tuple(parse_actions(DETOUR)))
    assert judge_par(level, UNKNOWN, clears=True) == "unproven"
    assert judge_par(replace(level, par=3), UNKNOWN, clears=True) == "wrong"
    one_piece = solver.solve(level.opening, Budget())
    assert judge_par(level, Answer("unknown", best_found=one_piece), clears=True) == "wrong"


@pytest.mark.parametrize(
    ("moves", "cell"),
    [
        ("", (2, 0, 0)),
        ("place mirror 2,0", (2, 0, 0)),
        ("place mirror 1,0; turn 1,0; place mirror 1,2", (1, 2, 0)),
        ("place mirror 2,0; turn 2,0; place mirror 1,0", (1, 0, 0)),
        (DETOUR, None),
    ],
)
def test_a_hint_names_a_cell_to_change(moves, cell):
    assert hint(CORNER, moves) == Hint(cell, 0, nearest=True)


def test_following_hints_clears_the_board_from_any_position():
    for seed in range(6):
        opening = grow_open_board((6, 5), {"mirror": 3, "splitter": 1}, seed)
        level, state = replace(CORNER, opening=opening), wander(Random(seed), opening, 8)[1][-1]
        left = []
        while advice := find_hint(level, state, make_past([]), Budget()).moves:
            assert not left or len(advice) < left[-1]
            left.append(len(advice))
            state = step(state, advice[0])
        assert state.outcome.cleared


def test_the_editor_is_given_each_clear_with_the_fewest_pieces_first():
    level, shown = open_sketch("R.. ... ..r", {"mirror": 2}), []
    assert list_solutions(make_solution_finder(level.opening, Budget()), 12, shown.append)
    assert [each.cost for each in shown[-1]] == [1, 2]
    assert all(play(level.opening, each.moves).outcome.cleared for each in shown[-1])


def test_many_slots_are_solved_with_far_less_work_than_following_the_beams_takes():
    opening = with_slots(grow_open_board((8, 6), {"mirror": 4, "splitter": 2}, seed=0))
    budget = Budget()
    assert solver.solve(opening, budget).status == "solved"
    with pytest.raises(BudgetSpentError):
        list(solver.follow_beams_to_cheapest(opening, Budget(5 * budget.spent)))


HUGE = open_sketch(
    " ".join(["W" + "." * 31, *["." * 32] * 30, "g.r" * 10 + ".."]),
    dict.fromkeys(["mirror", "splitter", "bender", "prism", "brick", "red_mirror"], 99),
)


def test_the_search_keeps_to_the_memory_limit(monkeypatch):
    monkeypatch.setattr(budgets, "MOST_BYTES", 2_500_000)
    tracemalloc.start()
    try:
        with pytest.raises(budgets.MemorySpentError):
            solver.solve(HUGE.opening, Budget(1_000_000))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert 1_000_000 < peak < 2_500_000
