import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from beamwright import hint, load_level, solve
from beamwright.budget import Budget
from beamwright.optics.geometry import DIRECTIONS, add
from beamwright.search import solver
from beamwright.search.hints import find_hint, make_past
from beamwright.world.settling import settle_board
from beamwright.world.state import Position, legal_moves_at, play, settle, step
from support.boards import level, puzzles
from support.exhaustive import fewest_moves
from support.random_boards import wander
from support.sketches import piece, sketch


@settings(max_examples=400)
@given(puzzles())
def test_the_solver_agrees_with_exhaustive_search(state):
    assert_agreement(state)


@pytest.mark.parametrize("number", [6, 7, 8, 11, 12, 14])
def test_it_agrees_too_along_a_random_game_of_a_level_with_a_tray(number):
    state, rng = settle(load_level(f"classic-{number:02}").opening), random.Random(number)
    for _ in range(25):
        state = step(
            state,
            rng.choice([a for c in state.board.open_cells() for a in legal_moves_at(state, c)]),
        )
        assert_agreement(state)


@pytest.mark.parametrize("schedule", ["", "schedule=wait", "schedule=turn", "schedule=tilt,wait"])
@pytest.mark.parametrize("kind", ["sender color=red", "support mirror=white"])
def test_it_agrees_too_where_a_piece_both_turns_and_tilts(kind, schedule):
    # The searches take some aims to be the same, which must not cost or save a move.
    rng, centre = random.Random(kind + schedule), (1, 1, 1)
    for _ in range(8):
        words = f"{kind} facing={rng.choice(list(DIRECTIONS))} turn tilt {schedule}"
        source = "R" if "support" in kind else "."
        opening = sketch(f"... ... ... | ... {source}x. ... | ... ... ...", x=words).opening
        free = [add(centre, way) for name, way in DIRECTIONS.items() if name != "W"]
        board = opening.board.with_piece(rng.choice(free), piece("receiver color=red"))
        assert_agreement(wander(rng, settle(Position(board, {})), 3)[1][-1])


def assert_agreement(state):
    answer, fewest = solver.solve(state, Budget()), fewest_moves(state)
    if fewest is None:
        assert answer.status == "unsolvable"
    else:
        assert (answer.status, answer.cost) == ("solved", fewest)
        assert settle_board(play(state, answer.moves).board, Budget()).cleared


def test_an_item_is_fetched_back_from_a_slot_in_the_dark():
    found = solve(level("R_. .r_", mirror=1), "place mirror 2,1")
    assert (found.par, found.solution) == (3, "take 2,1; place mirror 1,0; turn 1,0")


def test_a_slot_beside_a_slanted_beam_counts_though_no_light_enters_it():
    assert solve(level("Q_G #.. ..g", blocker=1)).solution == "place blocker 1,0"


def test_a_short_solution_on_a_huge_board_is_found_among_all_its_layouts():
    rows = ["Ra" + "b" * 30, ".r" + "a" * 30, *["a" * 32] * 30]
    assert solve(level(" ".join(rows))).solution == "turn 1,0"


TWO_WAYS = level("R._._ ..... ..\\r/", 'solution = "place mirror 2,0; turn 2,0"', mirror=1)


def test_one_move_from_any_solution_the_hint_is_that_moves_cell():
    assert hint(TWO_WAYS, "place mirror 2,0").at == (2, 0, 0)
    assert hint(TWO_WAYS, "place mirror 4,0").at == (4, 0, 0)


def test_there_is_no_hint_when_cleared_or_hopeless():
    assert hint(TWO_WAYS, "place mirror 4,0; turn 4,0").at is None
    assert hint(level("Ra. ..g")).at is None


def test_a_search_out_of_time_is_unknown():
    assert solve("classic-30", seconds=0).status == "unknown"


def test_a_hint_out_of_budget_falls_back_on_the_stored_solution():
    hard = replace(load_level("classic-30"), id="mine")  # so that its clears are not known
    advice = find_hint(hard, hard.opening, make_past([]), Budget(), work=1)
    assert not advice.nearest
    assert settle_board(play(hard.opening, advice.moves).board, Budget()).cleared
