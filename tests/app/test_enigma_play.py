"""Selecting, explaining, waiting and hints, on boards with Enigma's pieces."""

import json
import random

import pytest

from beamwright import load_level, parse_level
from beamwright.app.play.views.grid import Grid
from beamwright.world.actions import parse_actions
from beamwright.world.state import legal_moves_at
from support.shipped import ENIGMA
from support.sketches import sketch
from support.tab import Tab, text_of

LEGEND = """
[legend]
Y = { kind = "sender", color = "yellow", facing = "E" }
Q = { kind = "sender", color = "yellow", facing = "SE", turn = true, tilt = true }
T = { kind = "sender", color = "red", facing = "E", schedule = ["wait", "color blue"] }
s = { kind = "support", mirror = "red", facing = "NE", turn = true, swap = true }
f = { kind = "filter_sphere", swap = true }
m = { kind = "mirror_block", color = "green" }
p = { kind = "prism" }
v = { kind = "gravity", pull = "attract", resize = true }
x = { kind = "burnable", color = "yellow" }
d = { kind = "door", when = { of = ["eye"] }, invert = true }
e = { kind = "receiver", color = "yellow", goal = "none", name = "eye" }
o = { kind = "receiver", color = "yellow", goal = "off" }
w = { kind = "receiver", color = "white" }
"""
each_level = pytest.mark.parametrize("level", ENIGMA, ids=lambda level: level.id)


def playing(rows, tray="", **options):
    drawn = "\n".join(rows.split())
    level = parse_level(f"map = '''\n{drawn}\n'''\n{LEGEND}[tray]\n{tray}")
    return Tab("#play/level", levels=[level], **options)


def actions(tab):
    return [
        attrs["data-action"] for _, attrs, *_ in tab.find("data-action") if attrs["data-action"]
    ]


def inspector(tab):
    return text_of(tab.find("class", "inspector")[0])


def hinted(tab):
    return [n[1]["data-do"] for n in tab.find("data-do") if "hinted" in n[1].get("class", "")]


def test_a_click_selects_a_piece_and_offers_its_actions_without_a_move():
    tab = playing("Ys. ..w")
    tab.click(1, 0)
    assert (tab.moves, actions(tab)) == (0, ["turn 1,0", "turn 1,0 back", "take 1,0"])
    tab.act("turn 1,0 back")
    assert (tab.moves, tab.cell(1, 0)["aria-selected"]) == (1, "true")
    tab.click(2, 0)
    assert actions(tab) == []


@pytest.mark.parametrize(
    ("rows", "at", "words"),
    [
        ("Ys. ..w", (1, 0), "Now it reflects red, and lets green through."),
        ("Y.m ..w", (2, 0), "Reflects green straight back, and stops red."),
        ("Yp. ..w", (1, 0), "Splits yellow light into red and green."),
        ("Y... ..v. w...", (2, 1), "Bends yellow towards itself"),
        ("Tx. ..w", (1, 0), "Burns away in exactly yellow light."),
        ("T.. ..w", (0, 0), "Changes to blue in 2 ticks."),
        ("T.. ..w", (0, 0), "Next ticks: wait, blue, then again."),
        ("Ye. .dw", (1, 1), "Shuts while trigger A is lit."),
        ("Ye. .dw", (1, 0), "Is lit, and controls what is marked A."),
        ("Yo. f.w", (1, 0), "Is lit, and must not be."),
    ],
)
def test_a_selected_piece_says_what_it_is_doing(rows, at, words):
    tab = playing(rows)
    tab.click(*at)
    assert words in inspector(tab)
    assert words[1:] in tab.status


def test_tilt_keeps_its_place_while_it_cannot_be_used():
    tab = playing("Q.. ..w")
    tab.click(0, 0)
    before = text_of(tab.find("aria-label", "Actions")[0])
    assert actions(tab) == ["turn 0,0", "turn 0,0 back"]
    tab.press("Tilt back")
    assert (tab.moves, tab.status) == (0, "The sender cannot tilt while it faces a diagonal.")
    tab.act("turn 0,0")
    assert actions(tab)[2:] == ["tilt 0,0", "tilt 0,0 back"]
    assert text_of(tab.find("aria-label", "Actions")[0]) == before


def test_a_mirror_moves_between_holders_by_buttons_or_by_the_tray():
    tab = playing("Ysf ..w", "blue_mirror = 1")
    tab.click(1, 0)
    tab.act("take 1,0")
    tab.click(2, 0)
    assert actions(tab) == ["place red_mirror 2,0", "place blue_mirror 2,0"]
    tab.press("Red mirror")
    tab.click(2, 0)
    assert "red filter sphere" in tab.cell(2, 0)["aria-label"]
    tab.send("press", command=tab.find("data-tray", "take")[0][1]["data-do"])
    tab.click(2, 0)
    tab.click(1, 0)  # a tool serves once, so this only selects
    assert tab.moves == 3
    assert "empty holder" in tab.cell(1, 0)["aria-label"]


def test_keys_work_the_piece_under_the_cursor():
    tab = playing("Qv. ..w")
    tab.key("e")
    tab.key("E", shift=True)
    tab.key("ArrowRight")
    tab.key("q")
    assert tab.app.screen.game.history.text == "turn 0,0; tilt 0,0; resize 1,0 back"
    tab.key("Enter")
    assert (tab.moves, tab.effect("focus")["id"]) == (3, "first-action")


def test_a_tool_that_does_not_fit_says_so_and_is_put_down():
    tab = playing("Ysf ..w", "blue_mirror = 1")
    tab.press("Blue mirror")
    tab.click(1, 0)
    assert tab.status == "There is no empty holder there."
    tab.click(2, 0)
    assert tab.moves == 0


def test_by_keyboard_a_hint_leads_to_its_button_and_escape_deselects_before_it_leaves():
    tab = Tab("#play/wishbone")
    for _ in range(3):
        tab.key("h")
    (target,) = tab.find("id", tab.effect("focus")["id"])
    assert [target[1]["data-do"]] == hinted(tab)
    tab.key("Escape")
    assert (tab.route, actions(tab)) == ("#play/wishbone", [])
    tab.key("Escape")
    assert tab.route == "#levels/enigma"


def test_waiting_is_free_undoable_saved_and_foreseen():
    tab = playing("T.. ..w")
    assert tab.scene["sketches"] == tab.scene["beams"]
    assert "Red sender changes to blue in 2 ticks." in tab.text
    tab.press("Wait")
    foreseen = tab.scene["sketches"]
    tab.key("w")
    assert tab.scene["beams"] == foreseen
    assert "now blue sender" in tab.status
    assert (tab.moves, tab.record(1).actions, foreseen[0][4]) == (0, 0, "blue")
    assert tab.reloaded().scene == tab.scene
    tab.press("Reset")
    assert tab.scene["beams"][0][4] == "red"
    tab.press("Undo")
    assert tab.scene["beams"] == foreseen


def test_only_a_level_with_a_schedule_has_wait():
    tab = playing("Ys. ..w")
    tab.key("w")
    assert ("Wait" in tab.text, tab.storage) == (False, {})


def test_an_unsettled_board_says_so():
    assert "never comes to rest" in playing("Yde ..w").text


def test_an_upright_phone_turns_an_enigma_board_so_that_clockwise_stays_clockwise():
    tab = playing("Q.. ..w", size=(390, 844))
    assert (tab.scene["columns"], tab.scene["rows"]) == (2, 3)
    assert "facing down and left" in tab.cell(0, 0)["aria-label"]
    tab.key("e")
    assert "facing left" in tab.cell(0, 0)["aria-label"]


@pytest.mark.parametrize("name", ["head-count", "slow-burn", "make-do", "stop-the-clock"])
def test_the_grid_kept_up_move_by_move_is_the_grid_made_afresh(name):
    level, rng = load_level(name), random.Random(name)
    tab = Tab(f"#play/{name}", levels=[level])
    for _ in range(80):
        game = tab.app.screen.game
        moves = [
            a for cell in game.state.board.open_cells() for a in legal_moves_at(game.state, cell)
        ]
        tab.send("press", command=f"act {rng.choice(moves)}")
        tab.key(rng.choice(["z", "w", "v", "PageUp", "PageDown", "ArrowLeft"]))
        afresh = Grid(game, tab.app.screen.view).render()
        assert tab.find("role", "grid") == json.loads(json.dumps([afresh]))


def test_the_tray_has_a_place_for_a_mirror_that_only_a_schedule_brings():
    level = sketch("Rfg", f="filter_sphere mirror=green swap schedule=mirror_red")
    tab = Tab(f"#play/{level.id}", levels=[level])
    for action in parse_actions("wait; take 1,0"):
        tab.make(action)
    assert text_of(tab.find("data-tray", "red_mirror")[0]).endswith("1 left")


def test_the_tally_counts_a_keep_off_receiver_that_is_lit_from_the_start():
    assert "2 of 2 receivers lit, and 1 to turn off" in Tab("#play/in-disguise").text
