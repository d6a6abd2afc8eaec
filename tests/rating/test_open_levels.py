"""Mechanics, proofs, twins and reviews of open boards."""

from dataclasses import replace
from random import Random

import pytest

from beamwright import mechanics, parse_level, rate
from beamwright.budget import Budget
from beamwright.level.model import Level
from beamwright.rating.proofs.needs import is_needed
from beamwright.rating.proofs.twins import make_twin_key
from beamwright.rating.review import MOST_SOLUTIONS, Review, review_level
from beamwright.rating.summarizer import summarize
from beamwright.world.actions import parse_actions
from beamwright.world.state import play, settle
from support.open_levels import TWO_TURNS, TWO_TURNS_SOLUTION, TWO_TURNS_TEXT
from support.pupils import progress, win, write_files
from support.random_open_boards import TRAYS, random_open_board, try_every_layout
from support.sketches import OPEN, sketch

DITHERING = f"place mirror 3,1; move 3,1 3,0; take 3,0; {TWO_TURNS_SOLUTION}"


def review_of(level):
    review = Review()
    review_level(level, review, Budget())
    return review


def test_what_was_only_tried_is_no_mechanic():
    dithered = replace(TWO_TURNS, solution=parse_actions(DITHERING))
    assert mechanics(dithered) == mechanics(TWO_TURNS)
    assert mechanics(dithered).mechanics["support.swap"] == 2


def test_a_summary_has_the_kinds_in_the_tray():
    level = sketch("R.. ..r", OPEN, {"bender": 1, "red_glass": 1, "blue_mirror": 1, "prism": 1})
    (summary,) = summarize([level]).values()
    assert set(summary.piece_kinds) == {"sender", "receiver", "bender", "glass", "support", "prism"}


@pytest.mark.parametrize(
    ("tray", "mechanic", "needed"),
    [
        ({"mirror": 1}, "support.white_face", True),
        ({"mirror": 1, "splitter": 1}, "support.white_face", False),
        ({"mirror": 1, "bender": 1}, "support.white_face", False),
        ({"mirror": 1, "bender": 1}, "support.swap", True),
        ({"mirror": 1}, "support.turn", True),
        ({"bender": 1}, "bender.bend", True),
        ({"bender": 1}, "sender.primary", True),
    ],
)
def test_a_mechanic_is_needed_if_every_solution_has_it(tray, mechanic, needed):
    assert is_needed(sketch("R.. ..r", OPEN, tray), mechanic, Budget()) is needed


def test_twins_have_the_same_empty_cells():
    def key(rows, head=OPEN, **legend):
        return make_twin_key(sketch(rows, head, {"mirror": 1}, **legend))

    original = key("Rb. ..r", b="bender facing=NNE")
    assert original == key("..r Rb.", b="bender facing=SSE")
    assert original != key("..r Rb.", b="bender facing=NNE")
    assert original != key("Rb.. ..r.", b="bender facing=NNE")
    assert original != key("Rb. ..r", "", b="bender facing=NNE")


@pytest.mark.parametrize("sort", TRAYS)
def test_a_review_lists_what_trying_every_layout_finds(sort):
    rng = Random(sort)
    for _ in range(3):
        opening = random_open_board(rng, sort, items=2)
        if settle(opening).outcome.cleared:
            continue
        review, clears = (
            review_of(Level(id="a", title="A", opening=opening)),
            try_every_layout(opening),
        )
        ends = [play(opening, each) for each in review.solutions]
        assert len(ends) == min(len(clears), MOST_SOLUTIONS)
        assert all(end.outcome.cleared for end in ends)
        assert review.par == (ends[0].moves if ends else None)
        assert all(opening.board.pieces[cell].kind != "spot" for cell in review.unneeded)


def test_a_wall_is_needed_if_a_piece_could_go_in_its_place():
    review = review_of(sketch("R.# #.r", OPEN, {"mirror": 2, "brick": 1}))
    assert review.has_one_solution
    assert (review.unneeded, review.spare_items) == ([(0, 1, 0)], {"brick": 1})


def test_a_review_of_a_timed_open_board_has_a_par_but_no_count_of_solutions():
    level = sketch("T.. ..r", OPEN, {"mirror": 1}, T="sender color=red facing=N schedule=turn")
    review = review_of(level)
    assert (review.par, review.all_solutions, review.grade) == (1, False, None)
    assert review.looks["follower"]


def test_rate_takes_a_win_that_carried_pieces_about(tmp_path):
    level = replace(parse_level(TWO_TURNS_TEXT, "steps"), solution=parse_actions(DITHERING))
    files = {"levels/steps.toml": TWO_TURNS_TEXT, "ada.json": progress("ada", win(level, 30, 7))}
    write_files(tmp_path, files)
    (rating,) = rate(tmp_path / "levels", tmp_path / "ada.json").levels
    assert (rating.players, rating.actions, rating.static) == (1, 7, mechanics(level).static)
