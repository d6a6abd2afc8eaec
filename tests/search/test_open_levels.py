"""What every level of Open Bench promises."""

from functools import cache

import pytest

from beamwright.budget import Budget
from beamwright.deduction import deduce
from beamwright.level.shipped import shipped_chapters
from beamwright.rating.resistance import measure_resistance
from beamwright.search.open_bench import list_clears
from beamwright.world.state import play
from support.shipped import OPEN

CHAPTERS = [chapter for chapter in shipped_chapters() if chapter.game == "open"]
CHAINS = cache(lambda number: deduce(OPEN[number].opening))
each_level = pytest.mark.parametrize("number", range(len(OPEN)), ids=[level.id for level in OPEN])


def test_there_are_six_chapters_that_go_from_two_pieces_to_nine_or_ten():
    assert [len(chapter.level_ids) >= 10 for chapter in CHAPTERS] == [True] * 6
    assert OPEN[0].par == 2
    assert OPEN[-1].par in (9, 10)


@each_level
def test_it_fits_a_phone_and_its_solution_uses_the_whole_tray(number):
    level = OPEN[number]
    short, long = sorted(level.opening.board.size[:2])
    end = play(level.opening, level.solution)
    assert short <= 7
    assert long <= 8
    assert (end.outcome.cleared, end.moves, sum(end.tray.values())) == (True, level.par, 0)


@each_level
def test_the_deductions_solve_it_and_name_a_reason_for_its_first_piece(number):
    chain = CHAINS(number)
    assert (chain.is_complete, chain.is_first_piece_named) == (True, True)
    assert len(chain.layout) == OPEN[number].par


def test_four_pieces_in_five_have_a_named_reason():
    named = [each.is_named for number in range(len(OPEN)) for each in CHAINS(number).placements]
    assert sum(named) >= 0.8 * sum(level.par for level in OPEN)


@pytest.mark.slow
@each_level
def test_the_solver_finds_one_solution_and_past_the_first_chapter_fiddling_finds_none(number):
    level = OPEN[number]
    (layout,) = list_clears(level.opening, Budget())
    assert layout.keys() == CHAINS(number).layout.keys()
    assert level.id in CHAPTERS[0].level_ids or measure_resistance(level, Budget()).resists
