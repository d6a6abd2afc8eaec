import gc
import json
import random
import sys
from dataclasses import replace

import pytest

from beamwright.app.menus import examples, title
from beamwright.app.menus.samples import build_sample
from beamwright.app.play.views.grid import Grid
from beamwright.optics.colors import LIGHT_COLORS
from support.boards import level
from support.shipped import CLASSIC, ENIGMA, OPEN
from support.tab import Tab


def playing(rows, head="", size=(1280, 800), **tray):
    return Tab("#play/level", levels=[level(rows, head, **tray)], size=size)


def test_all_levels_clear_one_game_leads_to_the_next_and_the_title_adds_them_up():
    tab, everything = Tab(), len(CLASSIC) + len(ENIGMA) + len(OPEN)
    for number in range(1, everything + 1):
        tab.solve(number)
        assert tab.status.startswith("Cleared")
        if number == 30:
            assert "That is all 30 levels of Classic. Enigma is next." in tab.text
            tab.press("Next")
            assert tab.route == f"#play/{ENIGMA[0].id}"
    assert f"all {everything} levels" in tab.text
    tab.press("Next")
    assert tab.route == "#levels/open"
    tab.go("#")
    moves = sum(each.par for each in (*CLASSIC, *ENIGMA))
    assert f"Levels cleared{everything} / {everything}Total moves{moves}Daily" in tab.text


def test_next_and_continue_lead_on():
    tab = Tab()
    tab.solve(1)
    tab.press("Next")
    assert tab.route == "#play/classic-02"
    tab.go("#")
    tab.press("Continue")
    assert tab.route == "#play/classic-02"
    tab.go("#play/classic-09")
    tab.make(tab.levels[8].solution[0])
    tab.go("#")
    tab.press("Continue")
    assert tab.route == "#play/classic-09"


def test_an_unknown_level_leads_to_the_list_with_a_word():
    tab = Tab("#play/<b>nope")
    assert 'no level called "<b>nope"' in tab.alerts
    assert len(tab.find("href", "#play/classic-01")) == 1


def test_a_slot_takes_the_first_item_until_another_is_chosen():
    tab = playing("R___g ....r", mirror=1, splitter=1, brick=1)
    tab.click(1, 0)
    tab.press("Brick")
    tab.click(2, 0)
    tab.click(3, 0)
    names = [tab.cell(x, 0)["aria-label"] for x in (1, 2, 3)]
    assert ["mirror" in names[0], "brick" in names[1], "splitter" in names[2]] == [True] * 3


def test_take_lifts_a_piece_and_the_next_click_puts_it_down():
    tab = playing("R__ ..g", brick=1, mirror=1)
    tab.press("Mirror")
    tab.click(1, 0)
    tab.press("Take")
    tab.click(1, 0)
    tab.click(2, 0)
    assert "empty slot" in tab.cell(1, 0)["aria-label"]
    assert "mirror" in tab.cell(2, 0)["aria-label"]
    assert tab.moves == 3


@pytest.mark.parametrize(
    ("x", "word"), [(0, "sender is bolted down"), (1, "tray is empty"), (2, "gets red, not green")]
)
def test_a_click_that_is_no_move_says_why(x, word):
    tab = playing("R_g")
    tab.click(x, 0)
    assert word in tab.status
    assert tab.moves == 0


def test_undo_stops_at_the_opening_and_brings_back_a_reset():
    tab = playing("Ra. ..g")
    tab.click(1, 0)
    turned = tab.scene
    tab.press("Reset")
    assert tab.moves == 0
    tab.press("Undo")
    assert (tab.moves, tab.scene) == (1, turned)
    for _ in range(5):
        tab.key("z", ctrl=True, repeat=True)
    assert (tab.moves, tab.route) == (0, "#play/level")
    tab.press("Redo")
    assert tab.moves == 1


def test_an_untouched_board_has_no_warning_in_words_or_on_a_receiver():
    tab = Tab("#play/masquerade")

    def count_warnings():
        looks = [json.loads(look) for _, _, look in tab.scene["pieces"]]
        signs = [look for look in looks if look.get("state") == "wrong" and not look.get("quiet")]
        return len(signs), len(tab.find("class", "note fault")), len(tab.find("class", "wrong"))

    assert count_warnings() == (0, 0, 0)
    tab.key("e")
    tab.key("q")
    assert count_warnings() == (2, 1, 2)


def test_a_wrong_colour_is_shown_and_said():
    tab = playing("Ra .y")
    tab.click(1, 0)
    (look,) = (json.loads(look) for _, _, look in tab.scene["pieces"] if "receiver" in look)
    assert (look["state"], look["pips"]) == ("wrong", ["lit", "wanted", "unused"])
    assert "The yellow receiver lacks green." in tab.text
    assert "Yellow receiver at row 2, column 2 lacks green." in tab.status


def test_a_hint_marks_one_cell_and_changes_nothing():
    tab = Tab("#play/classic-30")
    opening = tab.scene
    tab.press("Hint")
    (hinted,) = tab.find("data-hint")
    assert (tab.moves, tab.scene, tab.record(30).history) == (0, opening, "")
    tab.send("press", command=hinted[1]["data-do"])
    assert not tab.find("data-hint")


def test_a_click_too_many_says_that_the_clear_still_counts():
    tab = playing("Ra .r")
    tab.click(1, 0)
    tab.click(1, 0)
    assert "Your clear is recorded" in tab.text


def test_a_long_hint_says_that_it_is_being_looked_for_and_can_be_stopped():
    tab = playing(" ".join(["R" + "a" * 7, *["b" * 8] * 5, "bbbbbbb#", "......#r"]))
    tab.app.dispatch({"type": "press", "command": "hint"})
    frame = tab.app.frame()
    assert [effect["type"] for effect in frame["effects"]] == ["search"]
    assert "Looking for a hint" in json.dumps(frame["tree"])
    tab.send("press", command="hint")
    assert (tab.effects, tab.find("data-hint")) == ([{"type": "stop-search"}], [])


def test_every_cell_says_its_piece_and_its_light():
    tab = playing("R.a o/o")
    assert [tab.cell(x, y)["aria-label"] for y in (0, 1) for x in (0, 1, 2)] == [
        "Row 1, column 1: red sender, facing right",
        "Row 1, column 2: empty; red light heading right",
        "Row 1, column 3: mirror, leaning right, can be turned; red light heading right",
        "Row 2, column 1: portal, bolted down, twin at row 2, column 3",
        "Row 2, column 2: mirror, leaning right, bolted down",
        "Row 2, column 3: portal, bolted down, twin at row 2, column 1",
    ]


def test_the_grid_kept_up_move_by_move_is_the_grid_made_afresh():
    tab, rng = Tab("#play/classic-28"), random.Random(1)
    cells = tab.levels[27].opening.board.open_cells()
    for _ in range(150):
        tab.key(rng.choice(["1", "2", "3", "t", "z", "h", "ArrowLeft"]))
        tab.click(*rng.choice(cells)[:2])
        afresh = Grid(tab.app.screen.game, tab.app.screen.view).render()
        assert tab.find("role", "grid") == [afresh]


def test_an_upright_phone_gets_the_board_upright_with_words_and_keys_to_match():
    tab = playing("R.a ..g", size=(390, 844))
    assert (tab.scene["columns"], tab.scene["rows"]) == (2, 3)
    assert tab.cell(0, 0)["aria-label"].endswith("facing down")
    tab.key("ArrowRight")
    assert tab.cell(2, 1)["id"] == "cursor"


def test_beams_on_one_track_lie_side_by_side():
    strands = playing(".G.. Rz.g").scene["beams"]
    lanes = {color: y1 for x1, y1, x2, _, color, _, _ in strands if x2 > 4 * 16}
    assert lanes["red"] + lanes["green"] == 3 * 16
    assert lanes["red"] != lanes["green"]


def test_with_patterns_the_seven_colours_differ_without_their_colour():
    patterns = set()
    for color in ("red", "green", "blue", "yellow", "cyan", "magenta", "white"):
        beam = level("R.g")
        board = beam.opening.board
        board = board.with_piece(
            (0, 0, 0), replace(board.pieces[0, 0, 0], color=LIGHT_COLORS[color])
        )
        tab = Tab("#settings", levels=[replace(beam, opening=replace(beam.opening, board=board))])
        tab.press("Beam patterns")
        tab.go("#play/level")
        patterns.add(tuple(strand[5] for strand in tab.scene["beams"]))
    assert len(patterns) == 7


def test_the_board_marks_where_the_segment_limit_cuts():
    assert playing("Rkkg", "segments = 2").scene["cuts"] == [[2, 0]]


def test_the_menus_show_only_boards_that_work():
    pieces = (examples.CLASSIC_PIECES | examples.ENIGMA_PIECES).values()
    ideas = (rows for rows, _, _ in examples.ENIGMA_IDEAS + examples.CHAMBER_IDEAS)
    for rows in (title._SHOWPIECE, *pieces, *ideas):
        looks = [json.loads(piece[-1]) for piece in build_sample(rows, patterns=False)["pieces"]]
        assert {look["state"] for look in looks if look.get("goal") == "on"} <= {"active"}, rows


def test_memory_stays_level_over_10000_moves_and_undos():
    tab = playing("Ra .g")

    def blocks_after(pairs):
        for _ in range(pairs):
            tab.send("press", command="cell 1,0,0")
            tab.send("press", command="undo")
        gc.collect()
        return sys.getallocatedblocks()

    assert -blocks_after(100) + blocks_after(5000) < 200


def test_when_the_engine_raises_the_position_is_reported_and_nothing_is_saved(monkeypatch):
    tab = playing("Ra .g")
    tab.click(1, 0)
    monkeypatch.setattr("beamwright.app.play.board_screen.list_cues", lambda *_: 1 / 0)
    tab.page.dispatch('{"type": "press", "command": "cell 1,0,0"}')
    frame = json.loads(tab.page.frame())
    assert list(frame) == ["crash"]
    assert "moves: turn 1,0; turn 1,0" in frame["crash"]
    assert "ZeroDivisionError" in frame["crash"]
