"""What is shipped about the levels is up to date, and its hints are as near as a search's."""

from dataclasses import replace
from itertools import accumulate

import pytest

from beamwright import load_level
from beamwright.budget import Budget
from beamwright.search.hints import find_hint, make_past
from beamwright.search.precomputed.facts import FACTS_FILE, Facts, find_facts
from beamwright.search.precomputed.survey import list_surveyed_levels, make_row
from beamwright.world.actions import count_moves, parse_actions
from beamwright.world.state import play, settle, step
from support.positions import random_game


def assert_as_good_as_a_search(level, actions):
    positions = list(accumulate(actions, step, initial=settle(level.opening)))
    known, searched = (
        find_hint(each, positions[-1], make_past(positions), Budget())
        for each in (level, replace(level, id="unknown"))
    )
    assert (known.nearest, searched.nearest, known.undo) == (True, True, searched.undo)
    assert count_moves(known.moves) == count_moves(searched.moves)
    assert known.undo or play(positions[-1], known.moves).outcome.cleared
    return known


def test_the_file_is_up_to_date():
    rows = FACTS_FILE.read_text(encoding="utf-8").splitlines(keepends=True)
    stale = {row.split()[0] for row in set(rows) ^ set(map(make_row, list_surveyed_levels()))}
    assert not stale, "Run `python -m beamwright.search.precomputed.survey`."


@pytest.mark.parametrize("level", list_surveyed_levels(), ids=lambda level: level.id)
def test_a_hint_from_a_random_position_is_as_near_as_a_searchs(level):
    assert_as_good_as_a_search(level, random_game(level, 1))


def test_the_clears_of_a_board_with_many_empty_holders_are_listed():
    level = load_level("square-dance")
    assert len(find_facts(level).clears) == 1
    assert_as_good_as_a_search(level, level.solution[:-2])


def test_a_chart_knows_when_a_position_is_lost():
    level = load_level("backdraught")
    assert find_facts(level).chart
    trap = "turn 6,3; place cyan_mirror 0,6; place blue_mirror 6,6; turn 6,3 back"
    assert assert_as_good_as_a_search(level, parse_actions(trap)).undo


def test_a_game_that_goes_on_past_a_clear_still_gets_a_hint():
    level = load_level("chimney")
    last_move = [action for action in level.solution if action.is_move][-1]
    assert_as_good_as_a_search(level, level.solution)
    assert_as_good_as_a_search(level, [*level.solution, last_move])


def test_nothing_is_known_of_another_board_with_a_shipped_id():
    assert find_facts(replace(load_level("classic-02"), id="classic-01")) == Facts()
