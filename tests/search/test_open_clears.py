"""The search that works back from the receivers, held to plain searches on random boards."""

from functools import cache
from random import Random

import pytest

from beamwright.budget import Budget
from beamwright.search import board_kinds
from beamwright.search.beams import solve_by_following_beams
from beamwright.search.open_bench import fewest, list_clears
from beamwright.search.solver import solve
from beamwright.world.state import play
from support.random_boards import wander
from support.random_open_boards import (
    TRAYS,
    identify,
    random_open_board,
    try_every_layout,
    with_slots,
)

BOARDS_OF_A_SORT = 8
MANY_SETTINGS = ("benders", "tints", "fixed optics")  # which take long to try

each_sort = pytest.mark.parametrize("sort", TRAYS)


def make_case(sort, seed, size):
    opening = random_open_board(Random(f"{sort} {seed}"), sort, size)
    return opening, try_every_layout(opening)


@cache
def cases(sort):
    size = (3, 3) if sort in MANY_SETTINGS else (4, 3)
    return [make_case(sort, seed, size) for seed in range(BOARDS_OF_A_SORT)]


def count_pieces(clear):
    return sum(piece.item is not None for _, piece in clear)


def assert_all_are_listed(opening, clears):
    listed = [identify(layout) for layout in list_clears(opening, Budget())]
    assert (set(listed), len(listed)) == (clears, len(clears))


def assert_fewest_are_found(start, clears):
    answer = solve(start, Budget())
    assert answer.status == ("solved" if clears else "unsolvable")
    if clears:
        end = play(start, answer.moves)
        assert end.outcome.cleared
        assert end.moves == answer.cost == min(map(count_pieces, clears))


@each_sort
def test_every_clear_without_an_idle_piece_is_listed_once(sort):
    for opening, clears in cases(sort):
        assert_all_are_listed(opening, clears)


@each_sort
def test_a_list_that_is_cut_short_has_no_idle_piece_either(sort):
    for opening, clears in cases(sort):
        listed = {identify(layout) for layout in list_clears(opening, Budget(), most=2)}
        assert listed <= clears
        assert len(listed) == min(2, len(clears))


@each_sort
@pytest.mark.parametrize("head_start", [0, 10_000], ids=["with the greedy search", "by the proof"])
def test_the_fewest_pieces_are_found_from_any_position(sort, head_start, monkeypatch):
    monkeypatch.setattr(fewest, "_HEAD_START", head_start)
    for opening, clears in cases(sort):
        for start in (opening, wander(Random(sort), opening, 4)[1][-1]):
            assert_fewest_are_found(start, clears)


def test_the_boards_have_no_clear_one_clear_and_many_and_need_every_kind_of_piece():
    every = [clears for sort in TRAYS for _, clears in cases(sort)]
    assert {min(len(clears), 2) for clears in every} == {0, 1, 2}
    assert sum(min(map(count_pieces, clears), default=0) >= 2 for clears in every) >= 15
    used = {piece.occupant.kind for clears in every for clear in clears for _, piece in clear}
    assert used >= {"mirror", "splitter", "brick", "blocker", "bender", "prism", "glass", "support"}


@pytest.mark.parametrize("sort", ["classic", "mirrors", "pinches", "square optics", "short light"])
def test_on_slots_it_takes_as_few_moves_as_following_the_beams(sort, monkeypatch):
    monkeypatch.setattr(board_kinds, "_MANY_SLOTS", 0)
    rng = Random(sort)
    for number in range(20):
        opening = with_slots(random_open_board(rng, sort, (4, 4)))
        start = wander(rng, opening, number % 5)[1][-1]
        ours, plain = solve(start, Budget()), solve_by_following_beams(start, Budget())
        assert (ours.status, ours.cost) == (plain.status, plain.cost)
        assert play(start, ours.moves).outcome.cleared == (plain.status == "solved")


@each_sort
@pytest.mark.slow
def test_many_more_boards_agree(sort):
    for seed in range(BOARDS_OF_A_SORT, 20):
        opening, clears = make_case(sort, seed, (4, 3))
        assert_all_are_listed(opening, clears)
        assert_fewest_are_found(opening, clears)
