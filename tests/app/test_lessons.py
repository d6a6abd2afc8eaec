"""The one line that a level teaches: which it is, where it shows, and when it goes."""

from dataclasses import replace

import pytest

from beamwright import LevelError, load_level, parse_level, write_level
from beamwright.app.play.lesson import (
    LONGEST_LINE,
    MOST_CLICKS,
    MOST_MOVING_CLICKS,
    choose_lesson,
)
from beamwright.app.play.views.callout_placement import Obstacle, place_at_edge, place_by_piece
from beamwright.level.links.link import write_fragment
from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from beamwright.rating.catalogue import MECHANICS
from beamwright.scene.view import View
from support.tab import Tab, text_of, walk

LINE = "A line of about the length that most lessons have in play."


def lesson(tab):
    return "".join(map(text_of, tab.find("data-lesson")))


def callout(tab):
    (node,) = (n for n in walk(tab.tree) if "lesson" in (n[1] or {}).get("class", "").split())
    return node[1]


def act(tab, actions):
    for action in actions.split("; "):
        tab.send("press", command=f"act {action}")
    if tab.app.screen.game.selected:
        tab.key("Escape")


def overlaps(box, at, reach=0.4):
    x, y = at
    return box.left - reach < x < box.right + reach and box.top - reach < y < box.bottom + reach


def test_the_first_level_teaches_one_line_at_its_mirror():
    tab = Tab("#play/classic-01")
    assert len(tab.find("data-lesson")) == 1
    assert lesson(tab) == tab.status == load_level("classic-01").tip
    style = callout(tab)["style"]
    assert (style["--piece-x"], style["--piece-y"]) == (5.5, 1.5)


def test_it_follows_its_piece_when_a_phone_turns_the_board():
    style = callout(Tab("#play/classic-01", size=(390, 844)))["style"]
    assert (style["--piece-x"], style["--piece-y"]) == (1.5, 5.5)


def test_it_stops_pointing_at_a_piece_whose_layer_is_cut_away():
    tab = Tab("#play/mind-the-drop")
    assert "--piece-x" in callout(tab)["style"]
    tab.press("Cut away a layer")
    tab.press("Cut away a layer")
    assert "--piece-x" not in callout(tab)["style"]


@pytest.mark.parametrize(
    ("level_id", "other", "using"),
    [
        ("near-miss", "turn 3,3", "turn 2,4"),  # a move on its own piece
        ("spare-part", "place white_mirror 3,0", "take 3,2"),  # its gesture, on a like piece
        ("rose-window", "turn 2,4", "turn 0,2 back"),  # light on its glass
        ("wait-for-it", "turn 4,2", "wait"),  # the button that it names
        ("on-tiptoe", "step N", "step E"),  # a walker on its plate
    ],
)
def test_it_outlasts_other_actions_and_goes_for_good_once_used(level_id, other, using):
    tab = Tab(f"#play/{level_id}")
    act(tab, other)
    assert tab.app.screen.game.history.done == 1
    assert lesson(tab) == load_level(level_id).tip
    act(tab, using)
    assert lesson(tab) == ""
    assert lesson(tab.reloaded()) == ""
    tab.press("Undo")
    assert lesson(tab) == ""


@pytest.mark.parametrize(
    ("level_id", "action", "most"),
    [("near-miss", "turn 3,3", MOST_MOVING_CLICKS), ("doorstop", "wait", MOST_CLICKS)],
)
def test_a_line_that_is_never_used_does_not_linger(level_id, action, most):
    tab = Tab(f"#play/{level_id}")
    for _ in range(most):
        assert lesson(tab)
        act(tab, action)
    assert lesson(tab) == ""


def test_it_is_not_shown_in_a_cleared_level_but_each_player_has_their_own():
    tab = Tab("#play/classic-01")
    act(tab, "turn 5,1")
    tab.send("press", command="reset")
    tab = tab.reloaded()
    assert (tab.moves, lesson(tab), tab.status) == (0, "", "")
    tab.go("#players")
    tab.submit("add", "Ada")
    tab.go("#play/classic-01")
    assert lesson(tab)


def test_it_moves_to_the_panel_while_a_movable_piece_is_selected():
    tab = Tab("#play/on-the-slant")
    tab.click(2, 3)
    assert tab.find("id", "advice")[0][2:3] == tab.find("data-lesson")


def test_it_makes_way_for_the_description_of_a_fixed_piece_and_comes_back():
    tab = Tab("#play/on-the-slant")
    tab.click(0, 1)
    assert not lesson(tab)
    tab.key("Escape")
    assert lesson(tab)


def test_it_hides_while_a_hint_shows():
    tab = Tab("#play/near-miss")
    tab.press("Hint")
    assert tab.find("data-hint-text")
    assert lesson(tab) == ""


def test_a_level_without_a_tip_teaches_only_what_is_new_to_the_player():
    tab = Tab("#play/wishbone")
    assert lesson(tab) == MECHANICS["prism.secondary"].sentence
    tab.go("#play/turncoat")
    act(tab, "place brick 2,2")
    tab.go("#play/wishbone")
    assert lesson(tab) != MECHANICS["prism.secondary"].sentence


@pytest.mark.parametrize(
    ("level_id", "new", "taught", "cell"),
    [
        # A new kind of piece beats a harder case of a known one.
        ("kindling", "burnable.same_color support.color_face_white_primary", 0, (2, 1, 0)),
        # A piece that is moved beats a harder mechanic of one that is not.
        ("crossroads", "receiver.mix_primary_secondary support.black_edge", 1, (2, 2, 0)),
        # The rainbow is there from the start, but the solution turns it round.
        ("colour-wheel", "prism.white", 0, (3, 2, 0)),
    ],
)
def test_the_mechanic_that_matters_most_is_taught_at_its_piece(level_id, new, taught, cell):
    chosen = choose_lesson(replace(load_level(level_id), tip=""), new.split())
    assert (chosen.text, chosen.cell) == (MECHANICS[new.split()[taught]].sentence, cell)


@pytest.mark.parametrize(
    ("level_id", "new"),
    [
        ("wishbone", "receiver.same_color"),  # too obvious
        ("wishbone", "sender.secondary"),  # there, whatever the player does
        ("stepladder", "bonus.collected"),  # off the solution's way
    ],
)
def test_nothing_is_taught_if_nothing_is_worth_saying(level_id, new):
    assert choose_lesson(load_level(level_id), [new]) is None


def test_a_shared_level_has_a_lesson_if_its_tip_is_short_and_has_a_cell():
    level = replace(load_level("classic-01"), id="mine", tip="<b>Tap</b>")
    assert lesson(Tab(write_fragment(level))) == "<b>Tap</b>"
    assert lesson(Tab(write_fragment(replace(level, tip_cell=(99, 0, 0))))) == "<b>Tap</b>"
    assert lesson(Tab(write_fragment(replace(level, tip_cell=None)))) == ""
    assert lesson(Tab(write_fragment(replace(level, tip="x" * (LONGEST_LINE + 1))))) == ""


@pytest.mark.parametrize("text", [" ", "x" * LONGEST_LINE, "日本語" * 30, "a " * 50], ids=range(4))
def test_any_text_finds_a_place_on_the_smallest_board(text):
    box = place_by_piece(text, View(1, 1), (0.5, 0.5), []).box
    assert box.left < 0.5 < box.right
    assert 0 <= box.top < box.bottom <= 1


def test_the_callout_takes_the_free_side_of_its_piece():
    piece = Obstacle((4.5, 3.5), 400)
    for side, rows in {"below": (0, 1, 2), "above": (4, 5, 6)}.items():
        crowd = [Obstacle((x + 0.5, y + 0.5), 1) for x in range(8) for y in rows]
        placement = place_by_piece(LINE, View(8, 7), piece.at, [piece, *crowd])
        assert placement.side == side
        assert not any(overlaps(placement.box, each.at) for each in [piece, *crowd])


def test_at_the_edge_it_keeps_off_a_piece_in_any_cell():
    for at in ((x + 0.5, y + 0.5) for x in range(7) for y in range(5)):
        placement = place_at_edge(LINE, View(7, 5), [Obstacle(at, 60)])
        assert not overlaps(placement.box, at)


def test_every_shipped_tip_is_a_short_line_and_its_cell_holds_a_piece():
    for level in shipped_levels():
        assert len(level.tip) <= 80, level.id
        if level.tip_cell:
            assert level.tip, level.id
            assert level.tip_cell in level.opening.board.pieces, level.id


def test_a_tips_cell_is_kept_in_the_file_but_not_in_the_fingerprint():
    level = load_level("high-lob")
    assert parse_level(write_level(level)).tip_cell == (3, 1, 1)
    assert fingerprint(replace(level, tip_cell=None)) == fingerprint(level)
    with pytest.raises(LevelError, match='line 2: tip_cell must be a cell, such as "3,2"'):
        parse_level('map = "."\ntip_cell = "the mirror"')
