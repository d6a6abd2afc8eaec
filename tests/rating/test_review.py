"""What a review tells an author."""

from dataclasses import replace
from itertools import count, islice
from random import Random

import pytest

from beamwright import Level
from beamwright.budget import Budget
from beamwright.optics.geometry import cell_text
from beamwright.rating import review as reviews
from beamwright.rating.finder import count_mechanics
from beamwright.rating.finder.paths import Paths
from beamwright.rating.review import MOST_SOLUTIONS, Review, review_level
from beamwright.rating.shipped import shipped_summaries
from beamwright.world.actions import actions_text
from support import random_chambers, random_puzzles
from support.chambers import armed, plan, side
from support.exhaustive import TooManyPositionsError
from support.reviews import assert_exact, reviewed
from support.shipped import CLASSIC
from support.sketches import sketch

BURNS = "burnable color=red"
KEEP_OFF = "receiver color=any through goal=off"
BACKSLASH = "mirror slant=backslash turn"


def texts(review):
    return [actions_text(each) for each in review.solutions]


def unneeded(level):
    review = reviewed(level)
    assert review.all_judged
    return " ".join(map(cell_text, review.unneeded))


@pytest.mark.parametrize("level", CLASSIC[:22], ids=lambda level: level.id)
def test_a_classic_level_has_one_solution_and_its_shipped_score(level):
    review, summary = reviewed(level), shipped_summaries()[level.id]
    assert (review.verdict, review.par, review.own_clear) == ("solved", level.par, True)
    assert (len(review.solutions), review.all_solutions, review.all_judged) == (1, True, True)
    assert (review.mechanics, review.static) == (summary.mechanics, summary.static)
    assert review.rank == pytest.approx(summary.total, abs=0.55)


@pytest.mark.parametrize(
    ("level", "verdict"),
    [
        (sketch(".."), "cleared_at_start"),
        (sketch("Rr"), "cleared_at_start"),
        (sketch("mr"), "unsolvable"),
        (sketch("RXt", X="door when=a invert"), "unsolvable"),  # never settles
        (plan("@."), "unsolvable"),
        (plan("@E"), "solved"),
    ],
)
def test_an_unfinished_level_gets_a_verdict(level, verdict):
    assert reviewed(level).verdict == verdict


@pytest.mark.parametrize("solution", ["turn 0,1", "turn 1,0; turn 1,0", "step N", "use 9,9"])
def test_a_stale_solution_is_set_aside(solution):
    review = reviewed(sketch("Rm .r", f'solution = "{solution}"\nbonus_solution = "{solution}"'))
    assert (review.own_clear, texts(review), review.all_judged) == (False, ["turn 1,0"], True)
    assert review.mechanics


def test_the_authors_clear_stands_in_until_patience_finds_par(monkeypatch):
    monkeypatch.setitem(reviews.STAGE_WORK, "solving", 6000)
    review = reviewed(level := CLASSIC[21])
    assert (review.verdict, review.par, review.solutions) == ("unknown", None, [level.solution])
    assert review.static == shipped_summaries()[level.id].static
    assert (review.all_solutions, review.all_judged) == (False, False)
    assert reviewed(replace(level, solution=None)).solutions == []
    assert reviewed(level, patience=3).par == level.par


def test_a_count_that_runs_out_claims_nothing(monkeypatch):
    monkeypatch.setitem(reviews.STAGE_WORK, "counting", 800)
    review = reviewed(CLASSIC[17])
    assert (len(review.solutions), review.all_solutions, review.all_judged) == (1, False, False)


def test_a_short_cut_is_listed_before_the_meant_way():
    meant = "place mirror 1,0; turn 1,0"
    review = reviewed(sketch("R_.m .r.m", f'solution = "{meant}"', {"mirror": 1}))
    assert (review.par, texts(review), review.own_clear) == (1, ["turn 3,0", meant], True)


def test_turning_on_past_a_clear_is_no_other_solution():
    review = reviewed(sketch("xz", x="sender color=red facing=E turn", z=KEEP_OFF))
    assert (texts(review), review.all_solutions) == (["turn 0,0", "turn 0,0 back"], True)


def test_each_holder_that_can_lend_the_mirror_is_a_solution():
    holders = {"f": "filter_sphere swap", "h": "filter_sphere mirror=red swap"}
    review = reviewed(sketch("Wfr h.h", **holders))
    assert [each[0].cell for each in review.solutions] == [(0, 1, 0), (2, 1, 0)]
    assert review.unneeded == []


def test_the_list_is_capped():
    review = reviewed(sketch(f"R{'_' * 20}z", tray={"blocker": 1}, z=KEEP_OFF))
    assert (len(review.solutions), review.all_solutions) == (MOST_SOLUTIONS, False)


def test_a_chambers_solutions_differ_by_faces_and_not_by_ends_or_walks():
    review = reviewed(armed(plan("S@kES #S###")))
    assert (review.par, len(review.solutions), review.all_solutions) == (2, 2, True)
    assert {frozenset(a.cell[0] for a in each if a.cell) for each in review.solutions} == {
        frozenset({0, 4}),
        frozenset({1, 4}),
    }


@pytest.mark.parametrize(
    ("level", "cells"),
    [
        (sketch("Rm.m .r.k"), "3,0 3,1"),
        (sketch("Rm.o .r.o"), "3,0 3,1"),
        (sketch("Rm.o .o.r"), ""),
        (sketch("Rm.# .r.# .... #..."), "0,3 3,0 3,1"),
        (sketch("Rm### .r###"), ""),  # the room
        (sketch("R_#m .r.n", tray={"mirror": 1}, n=BACKSLASH), "3,0 3,1"),
        (sketch("R_zm .r.n", tray={"mirror": 1}, n=BACKSLASH, z=KEEP_OFF), "3,0 3,1"),
        (sketch("Rm.z .r..", z=KEEP_OFF), "3,0"),
        (sketch("Rm .r .r"), ""),
        (sketch("Rmu .r.", u=BURNS), "2,0"),
        (plan("@.E #.E $.k"), "2,2"),
    ],
)
def test_unneeded_pieces(level, cells):
    assert unneeded(level) == cells


def test_a_door_that_only_forces_a_walk_is_needed():
    assert unneeded(plan("@DE s## P@E")) == ""


def test_an_elevator_is_listed_without_its_other_stops():
    assert unneeded(side("... @Ee", e="elevator stops=0,1")) == "2,0"


def test_what_serves_a_bonus_is_needed():
    rows, legend = "K@Y$ #E##", {"K": "key_chest key=red", "Y": "lock keys=red"}
    assert unneeded(plan(rows, **legend)) == "0,0"
    detour = "use 0,0; use 2,0; step E; step E; step W; step W; step S"
    assert unneeded(plan(rows, f'bonus_solution = "{detour}"', **legend)) == ""


def test_a_wall_is_not_listed_on_a_guess(monkeypatch):
    level = sketch("Rm.# .r.k")
    assert unneeded(level) == "3,0 3,1"
    monkeypatch.setitem(reviews.STAGE_WORK, "counting", 0)
    assert reviewed(level).unneeded == [(3, 1, 0)]


def test_spare_items():
    review = reviewed(sketch("R_ .r", tray={"mirror": 3, "brick": 1}))
    assert review.spare_items == {"mirror": 2, "brick": 1}


def assert_some_exact(levels):
    verdicts = []
    for level in levels:
        try:
            verdicts.append(assert_exact(level, 300).verdict)
        except TooManyPositionsError:
            continue
    assert "solved" in verdicts


@pytest.mark.parametrize("sort", random_puzzles.SORTS)
def test_random_puzzles_agree_with_plain_search(sort):
    levels = (random_puzzles.random_puzzle(Random(seed), sort) for seed in count())
    assert_some_exact(islice((each for each in levels if each.solution), 3))


@pytest.mark.parametrize("sort", ["locks", "burning", "doors"])
def test_random_chambers_agree_with_plain_search(sort):
    puzzles = (random_chambers.tiny_puzzle(sort, seed) for seed in (1, 2))
    assert_some_exact(Level(id=sort, title=sort, opening=each) for each in puzzles)


def test_finding_mechanics_can_be_stopped_within_one_look_at_the_light(monkeypatch):
    links, link = [], Paths._link
    monkeypatch.setattr(Paths, "_link", lambda *both: links.append(link(*both)))
    rows = " ".join(["W" + "x" * 23] * 24)
    level = sketch(rows, 'solution = "wait"', x="support mirror=black facing=NE")
    counts = []
    count_mechanics(level, Budget(report=lambda _: counts.append(len(links))))
    counts.append(len(links))
    assert counts[-1] > 3000
    assert max(after - before for before, after in zip([0, *counts], counts, strict=False)) < 1100


def test_a_review_can_be_shown_at_every_report():
    review, stages = Review(), []

    def look(_):
        stages.append(review.stage)
        assert (review.par is None) == (review.verdict == "pending") == (not review.solutions)

    review_level(CLASSIC[19], review, Budget(report=look))
    assert list(dict.fromkeys(stages)) == ["solving", "rating", "counting", "pruning", "resisting"]
