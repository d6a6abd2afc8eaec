"""Walking, firing and hints in the page."""

import json
import random

import pytest

from beamwright import parse_level
from beamwright.app.play.views.grid import Grid
from beamwright.world.actions import parse_actions
from support import DATA
from support.shipped import CHAMBERS
from support.sketches import sketch
from support.tab import Tab, text_of

LEGEND = """
[legend]
R = { kind = "sender", color = "red", facing = "E" }
a = { kind = "mirror", slant = "/", turn = true }
x = { kind = "exit" }
b = { kind = "bonus" }
g = { kind = "chest", items = { portal_gun = 1 } }
k = { kind = "key_chest", key = "red" }
l = { kind = "lock", keys = ["red"] }
e = { kind = "elevator", stops = [0, 2], name = "lift" }
p = { kind = "plate" }
n = { kind = "sensor", name = "n" }
d = { kind = "door", when = { of = ["n"] } }
u = { kind = "button", calls = "lift", stop = 0 }
S = { kind = "surface" }
"""


def chamber(layers, *walkers, **options):
    drawn = ", ".join("'''\n" + "\n".join(layer.split()) + "\n'''" for layer in layers.split("|"))
    head = f"walkers = {json.dumps(walkers or ['0,0'])}\nmap = [{drawn}]"
    return Tab("#play/level", levels=[parse_level(f"{head}\n{LEGEND}")], **options)


def at(tab, number=0):
    return tab.app.screen.game.outcome.walkers[number].cell


def make(tab, text):
    for action in parse_actions(text):
        tab.make(action)


def test_a_click_walks_the_shortest_way_and_one_undo_takes_it_back():
    tab = chamber(".R. ... ..x")
    tab.click(2, 0)
    assert (at(tab), tab.moves, tab.app.screen.game.state.tick) == ((2, 0, 0), 0, 4)
    assert tab.scene["chamber"]["trails"] == [
        [[0, 0, 0], [0, 1, 0], [1, 1, 0], [2, 1, 0], [2, 0, 0]]
    ]
    again = tab.reloaded()
    assert at(again) == (2, 0, 0)
    again.press("Undo")
    assert (at(again), again.scene["chamber"]["trails"]) == ((0, 0, 0), [])


def test_a_click_on_a_far_piece_walks_up_to_it_and_the_next_works_it():
    tab = chamber("...a x...")
    assert tab.scene["chamber"]["reach"] == []
    tab.click(3, 0)
    assert (at(tab), tab.moves, tab.scene["chamber"]["reach"]) == ((2, 0, 0), 0, [[3, 0, 0]])
    assert "in reach" in tab.cell(3, 0)["aria-label"]
    tab.click(3, 0)
    assert tab.moves == 1


def test_a_click_on_a_wall_climbs_it():
    tab = chamber(".#x | ...")
    tab.click(1, 0, 0)
    assert at(tab) == (1, 0, 1)


@pytest.mark.parametrize(
    ("layers", "press", "words"),
    [
        (".R.x", "cell 2,0,0", "The walker cannot get there."),
        (".Rgx", "cell 2,0,0", "The walker cannot get to the chest."),
        (".R.x", "act step E", "The sender is in the way, and cannot be climbed."),
        (".lkx", "act use 1,0", "The lock needs a red key."),
        ("..gx", "act use 2,0", "The chest is out of the walker's reach."),
        ("...x", "switch", "There is only one walker."),
    ],
)
def test_a_refused_action_says_why(layers, press, words):
    tab = chamber(layers)
    tab.send("press", command=press)
    assert (tab.status, tab.storage) == (words, {})
    assert words in text_of(tab.find("id", "advice")[0])


def test_a_walk_stops_at_a_door_that_shuts_on_the_way():
    tab = chamber("p..dx nRRRR")
    tab.click(4, 0)
    assert at(tab) == (2, 0, 0)
    assert "The way there has closed." in tab.status


def test_keys_walk_by_their_place_and_follow_the_view():
    tab = chamber("... ... ..x | ... ... ...")
    tab.key("d", code="KeyD")
    tab.key("s", code="KeyS")
    tab.key("q", code="KeyA")  # AZERTY
    assert at(tab) == (0, 1, 0)
    tab.key("z", code="KeyW", ctrl=True)
    tab.key("v")
    tab.key("ArrowRight")
    assert at(tab) == (1, 0, 0)
    tab.key("ArrowLeft", shift=True)
    assert (at(tab), tab.find("id", "cursor")[0][1]["data-cell"]) == ((1, 0, 0), "1,1,0")


def test_the_faces_that_can_be_hit_are_shown_and_each_has_its_buttons():
    tab = chamber(".g.S ..x. S...")
    assert tab.scene["chamber"]["faces"] == []
    tab.key("e")
    assert [face for _, face in tab.scene["chamber"]["faces"]] == [[-1, 0, 0], [0, -1, 0]]
    tab.key("f")
    assert [n[1]["aria-label"] for n in tab.find("title", "Fire portal b")] == ["Fire b: Left"]
    make(tab, "fire a 3,0 W; fire b 0,2 N")
    assert "portal b, on its upper face, is open" in tab.cell(0, 2)["aria-label"]
    tab.press("Go in")
    assert at(tab) == (2, 0, 0)


def test_a_flight_shows_its_speed_and_can_be_undone_in_mid_air():
    tab = chamber("##S...x | ##..... | ##..... | g...... | S......", "1,0,3")
    make(tab, "use 0,0,3; fire a 2,0 U; fire b 0,0,4 E; step E")
    assert "is flying right at speed 2" in tab.status
    assert text_of(tab.find("class", "speed")[0]) == "2"
    assert None in tab.scene["chamber"]["trails"][0]
    tab.click(6, 0)
    assert tab.status == "The walker is in mid-air. Wait, or fire."
    tab.press("Undo")
    assert (at(tab), tab.find("class", "speed")) == ((1, 0, 3), [])


def test_a_ride_leaves_a_trail_and_the_way_back_selected():
    tab = chamber(".e# | ..# | ..x")
    tab.press("3D")
    tab.click(1, 0)
    tab.act("use 1,0 up")
    assert tab.scene["chamber"]["trails"] == [[[1, 0, 0], [1, 0, 2]]]
    assert tab.find("data-action", "use 1,0,2 down")


def test_keys_ride_both_ways_and_undo_brings_the_cursor_back():
    tab = chamber(".e# | ..# | ..x")
    for key, height in (("ArrowRight", 0), ("e", 2), ("q", 0), ("e", 2), ("e", 0), ("z", 2)):
        tab.key(key)
        assert at(tab) == (1, 0, height)
        assert tab.find("id", "cursor")[0][1]["data-cell"] == f"1,0,{height}"


def test_a_call_that_is_dropped_says_why():
    tab = chamber(".e# u.. | ..# ... | ..x ...")
    make(tab, "use 0,1")
    assert "Nothing comes: the elevator is there already." in tab.status


def test_a_click_on_a_top_that_can_be_hit_selects_its_surface():
    tab = chamber("g#Sx | ....", "1,0,1")
    tab.key("e")
    tab.click(2, 0, 1)
    assert (at(tab), len(tab.find("data-action", "fire a 2,0 U"))) == ((1, 0, 1), 1)
    tab.press("Stand on")
    assert at(tab) == (2, 0, 1)


def test_a_click_on_the_other_walker_switches_to_it():
    tab = chamber("..x ..x", "0,0", "0,1")
    tab.click(0, 1)
    assert (tab.scene["chamber"]["active"], at(tab)) == (1, (0, 0, 0))


def test_each_walker_takes_its_turn_and_all_must_be_out():
    tab = chamber("..x ..x", "0,0", "0,1")
    tab.click(2, 0)
    assert "Exit has 1 of 2 walkers" in tab.text
    tab.key("x")
    tab.click(2, 1)
    assert tab.status.startswith("Cleared in 0 moves")


def test_a_bonus_counts_in_a_winning_run_only_and_once_and_survives_an_export():
    tab = chamber(".b.x b...")
    tab.click(0, 1)
    tab.press("Reset")
    assert tab.record(1).bonuses == ()
    tab.click(3, 0)
    assert tab.record(1).bonuses == ("1,0",)
    tab.press("Play again")
    for x, y in ((1, 0), (0, 1), (3, 0)):
        tab.click(x, y)
    assert "Bonuses: 2 of 2." in tab.text
    elsewhere = Tab(levels=tab.levels)
    elsewhere.import_file(exported := tab.export())
    assert elsewhere.record(1).bonuses == ("0,1", "1,0")
    elsewhere.import_file(exported.replace('"0,1"', '"3,3"'))
    assert 'no bonus at "3,3"' in elsewhere.text


def test_after_a_fall_with_no_way_back_the_hint_counts_clicks_to_undo():
    tab = chamber("#.... ##... | #.... ##... | ..... .x...", "0,0,2")
    tab.click(3, 0)
    assert "no way back on foot" in tab.status
    tab.click(4, 1)
    tab.press("Hint")
    assert "No clear can be reached from here. Undo twice." in tab.status


@pytest.mark.parametrize("level", CHAMBERS[::3], ids=lambda level: level.id)
def test_random_clicks_and_keys_keep_the_grid_true_and_the_game_replayable(level):
    tab, rng = Tab(f"#play/{level.id}", levels=[level]), random.Random(level.id)
    for _ in range(60):
        choices = tab.find("data-action") * 4 + tab.find("data-cell")
        tab.send("press", command=rng.choice(choices)[1]["data-do"])
        tab.key(rng.choice(["f", "e", "x", ".", "z", "v", "c", "ArrowLeft", "ArrowDown"]))
        game = tab.app.screen.game
        afresh = Grid(game, tab.app.screen.view).render()
        assert tab.find("role", "grid") == json.loads(json.dumps([afresh]))
    assert tab.reloaded().app.screen.game.state == game.state


def test_the_sample_of_a_saved_chamber_opens_whole():
    tab = Tab()
    tab.import_file((DATA / "format-1" / "progress-chamber.json").read_bytes())
    tab.go("#play/trampoline")
    game = tab.app.screen.game
    record = tab.app.context.campaign.record(tab.app.context.store.records(), game.level)
    assert (record.best, len(record.bonuses), game.state.tick > 1) == (4, 1, True)
    tab.press("Undo")
    assert game.state.tick == 0


def test_pressing_the_slot_item_in_hand_keeps_it_there():
    level = sketch("R_.g ...x", 'walkers = ["0,1"]', {"blocker": 1, "brick": 1}, x="exit")
    tab = Tab(f"#play/{level.id}", levels=[level])
    tab.press("Brick")
    tab.press("Brick")
    tab.click(1, 0)
    assert "brick in a slot" in tab.cell(1, 0)["aria-label"]


@pytest.mark.parametrize(("others", "label"), [(["0,1"], "a"), (["0,1", "1,1"], "a1")])
def test_an_end_names_its_walker_once_the_colours_repeat(others, label):
    tab = chamber(".g.S ..x.", "0,0", *others)
    tab.key("e")
    make(tab, "fire a 3,0 W")
    assert [text_of(node) for node in tab.find("class", "end a0") if node[0] == "span"] == [label]


def test_lighting_the_last_receiver_points_to_the_exit():
    level = sketch("R.m. ..r. ...x", 'walkers = ["1,1"]', x="exit")
    tab = Tab(f"#play/{level.id}", levels=[level])
    tab.click(2, 0)
    assert text_of(tab.find("class", "note")[0]).startswith("The light is right.")
