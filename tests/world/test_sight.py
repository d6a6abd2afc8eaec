"""What a walker can see, and so reach."""

from itertools import product

import pytest

from beamwright.pieces import Wall
from beamwright.world.board import Board
from beamwright.world.sight import can_reach, can_see
from beamwright.world.state import legal_moves_at
from support.chambers import label, plan, refusal, side
from support.sketches import after


def walled(*cells):
    return Board((6, 6, 6), dict.fromkeys(cells, Wall()))


def test_reach_is_the_26_cells_round_the_walker():
    cells = product(range(5), repeat=3)
    within = {cell for cell in cells if can_reach(walled(), (2, 2, 2), cell)}
    assert within == set(product((1, 2, 3), repeat=3)) - {(2, 2, 2)}


def test_a_piece_can_be_worked_only_within_reach():
    level = plan("@.m")
    assert refusal(level, "turn 2,0") == "the mirror is out of the walker's reach"
    assert legal_moves_at(after(level), (2, 0, 0)) == []
    assert "turn 2,0" in map(str, legal_moves_at(after(level, "step E"), (2, 0, 0)))
    assert after(level, "step E; turn 2,0").moves == 1


def test_a_piece_within_reach_must_be_in_sight():
    assert label(plan("@# .L"), "use 1,1", (1, 1, 0)) == "lever, on"
    assert refusal(plan("@# :L"), "use 1,1") == "the lever is out of the walker's reach"


@pytest.mark.parametrize(
    ("symbol", "visible"),
    [*((each, False) for each in "#S=:MD"), *((each, True) for each in "mLCr_")],
)
def test_what_stops_sight(symbol, visible):
    assert can_see(plan(f"@{symbol}.s").opening.board, (0, 0, 0), (2, 0, 0)) == visible


def test_sight_runs_from_centre_to_centre():
    cells = set(product(range(5), range(3), [0])) - {(0, 0, 0), (4, 1, 0)}
    stopping = {cell[:2] for cell in cells if not can_see(walled(cell), (0, 0, 0), (4, 1, 0))}
    assert stopping == {(1, 0), (2, 0), (2, 1), (3, 1)}


def test_an_edge_stops_sight_only_if_both_cells_beside_it_do():
    eye, target, beside = (0, 0, 0), (3, 1, 0), [(2, 0, 0), (1, 1, 0)]
    assert [can_see(walled(cell), eye, target) for cell in beside] == [True, True]
    assert not can_see(walled(*beside), eye, target)


def test_a_corner_stops_sight_only_if_all_six_cells_beside_it_do():
    eye, *beside, target = product((0, 1), repeat=3)
    assert not can_see(walled(*beside), eye, target)
    assert all(can_see(walled(*set(beside) - {cell}), eye, target) for cell in beside)


def test_a_walker_sees_down_an_open_column_next_to_it():
    eye, bottom = (0, 0, 4), (1, 0, 0)
    assert can_see(side("@. #. #. #. #.").opening.board, eye, bottom)
    assert not can_see(side("@. #. #: #. #.").opening.board, eye, bottom)
    assert not can_see(side("@# #. #. #. #.").opening.board, eye, bottom)


def test_a_column_counts_only_if_it_is_one_of_the_four_and_only_downwards():
    tower = walled(*((0, 0, z) for z in range(4)))
    assert [can_see(tower, (0, 0, 4), cell) for cell in [(1, 0, 0), (0, 1, 0)]] == [True, True]
    assert [can_see(tower, (0, 0, 4), cell) for cell in [(1, 1, 0), (2, 0, 0)]] == [False, False]
    assert not can_see(tower, (1, 0, 0), (0, 0, 4))
