"""Hints on an open board: the reason, the cell and the piece."""

import random

import pytest

from beamwright.app.play import open_hinter
from beamwright.world.state import legal_moves_at
from support.hint_follower import find_marked_cell, fits_a_phone, read_hint
from support.shipped import OPEN
from support.sketches import sketch
from support.tab import Tab

ANYWHERE = 'placement = "anywhere"'
CORNER = sketch("R.... ..... ...r.", ANYWHERE, {"mirror": 1})


def playing(level, **options):
    return Tab(f"#play/{level.id}", levels=[level], **options)


def ask(tab):
    tab.press("Hint")
    return read_hint(tab)


@pytest.fixture(params=["page", "worker"])
def place(request, monkeypatch):
    if request.param == "worker":
        monkeypatch.setattr(open_hinter, "_WORK_IN_PAGE", 0)
    return request.param


def test_a_hint_gives_the_reason_then_the_cell_then_the_piece(place):
    tab = playing(CORNER)
    assert "receiver" in ask(tab)
    assert (find_marked_cell(tab), "data-lit" in tab.cell(3, 2)) == (None, True)
    assert (ask(tab), find_marked_cell(tab)) == ("A piece goes in the marked cell.", (3, 0, 0))
    assert not tab.find("data-lit")
    assert ask(tab) == "Put a mirror in the marked cell, leaning left."
    assert (tab.moves, "Preview" in tab.text) == (0, True)
    tab.click(3, 0)
    assert tab.status.startswith("Cleared with 1 piece")
    assert (len(tab.requests), tab.record(1).unaided) == (place == "worker", False)


@pytest.mark.usefixtures("place")
def test_its_words_follow_a_board_that_a_phone_has_turned():
    tab = playing(CORNER, size=(390, 844))
    assert [ask(tab) for _ in range(3)][-1].endswith("leaning right.")


@pytest.mark.usefixtures("place")
@pytest.mark.parametrize(
    ("cell", "order"),
    [((1, 0), "Take the marked mirror back."), ((3, 0), "Turn the marked mirror")],
)
def test_a_misplaced_piece_is_marked_at_once_with_the_reason(cell, order):
    tab = playing(CORNER)
    tab.click(*cell)
    assert "piece" in ask(tab)
    assert find_marked_cell(tab) == (*cell, 0)
    assert ask(tab).startswith(order)


def test_a_piece_that_must_go_stays_in_the_picture():
    tab = playing(CORNER)
    tab.click(1, 0)
    pieces = tab.scene["pieces"]
    ask(tab)
    assert ask(tab) == "Take the marked mirror back."
    assert tab.scene["pieces"] == pieces


def test_where_no_deduction_applies_a_search_gives_the_cell():
    tab = playing(sketch("R.... ..... ..... ...r.", ANYWHERE, {"mirror": 3}))
    follow_hints(tab)
    assert tab.requests


def test_a_board_that_cannot_be_cleared_says_so():
    tab = playing(sketch("R.... ..... ...g.", ANYWHERE, {"mirror": 1}))
    assert ask(tab) == "No way to clear this level was found."


def follow_hints(tab):
    for _ in range(40):
        if tab.status.startswith("Cleared"):
            return
        for _ in range(3):
            assert fits_a_phone(ask(tab))
        tab.click(*find_marked_cell(tab))
    raise AssertionError("The hints lead nowhere.")


@pytest.mark.parametrize(
    "level",
    [
        each if n % 6 == 0 else pytest.param(each, marks=pytest.mark.slow)
        for n, each in enumerate(OPEN)
    ],
    ids=lambda level: level.id,
)
def test_the_hints_alone_clear_a_level_from_its_opening_and_from_a_muddle(level):
    tab, rng = playing(level), random.Random(level.id)
    follow_hints(tab)
    assert tab.moves == level.par
    tab.press("Reset")
    for _ in range(2 * level.par):
        state = tab.app.screen.game.state
        moves = [move for cell in state.board.pieces for move in legal_moves_at(state, cell)]
        tab.send("press", command=f"act {rng.choice(moves)}")
    follow_hints(tab)
    assert tab.moves == level.par


def test_a_reason_lights_only_the_receiver_that_it_speaks_of():
    tab = Tab("#play/aurora")
    assert "the marked receiver " in ask(tab)
    assert sum("receiver" in node[1]["aria-label"] for node in tab.find("data-lit")) == 1
