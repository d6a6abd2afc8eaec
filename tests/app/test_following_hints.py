"""Doing only what each hint says and shows clears every level, from anywhere."""

from dataclasses import replace
from datetime import date
from math import inf

import pytest

from beamwright import Level
from beamwright.budget import Budget
from beamwright.search.solver import solve
from support.generated import daily_level
from support.hint_follower import follow_hints
from support.positions import random_game
from support.random_chambers import SORTS, tiny_puzzle
from support.shipped import CHAMBERS, CLASSIC, ENIGMA
from support.tab import Tab

PHONE, DESKTOP = (390, 720), (1280, 800)
RANDOM_GAMES = 6


def each_of(levels):
    return pytest.mark.parametrize("level", levels, ids=lambda level: level.id)


def open_level(level, size=PHONE):
    return Tab(f"#play/{level.id}", levels=[level], size=size)


def follow_from_random_game(level, number):
    tab = open_level(level, PHONE if number % 4 < 2 else DESKTOP)
    for action in random_game(level, number):
        tab.send("press", command=f"act {action}")
    follow_hints(tab)


@each_of(CLASSIC + ENIGMA)
def test_from_the_opening_hints_clear_a_level_at_par(level):
    tab = open_level(level)
    follow_hints(tab)
    assert tab.moves == level.par


@each_of([*(CLASSIC + ENIGMA)[::9], *CHAMBERS[::3]])
def test_hints_lead_out_of_a_muddle(level):
    follow_from_random_game(level, RANDOM_GAMES + 1)


@pytest.mark.slow
@each_of(CLASSIC + ENIGMA)
def test_hints_lead_out_of_many_muddles(level):
    for number in range(RANDOM_GAMES):
        follow_from_random_game(level, number)


@pytest.mark.slow
def test_hints_clear_random_chambers(monkeypatch):
    # Their walkers start with guns, which a level file cannot tell the worker.
    monkeypatch.setattr("beamwright.app.play.hinter._WORK_IN_PAGE", inf)
    openings = [tiny_puzzle(sort, seed) for sort in SORTS for seed in range(1, 8)]
    solvable = [each for each in openings if solve(each, Budget()).moves]
    assert len(solvable) >= 50
    for opening in solvable:
        follow_hints(open_level(Level(id="random", title="Random", opening=opening)))


@pytest.mark.slow
def test_hints_clear_a_week_of_daily_puzzles():
    for day in range(4, 11):
        level = daily_level(date(2027, 1, day))
        tab = open_level(replace(level, id="daily"))
        follow_hints(tab)
        assert tab.moves == level.par
