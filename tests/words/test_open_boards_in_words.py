"""Benders, empty cells, items and carried pieces, as they are told and drawn."""

import json
import math
from itertools import product

import pytest

from beamwright.cli.glyphs import glyph
from beamwright.optics.geometry import HALF_STEPS
from beamwright.pieces import OPEN_ITEMS, Bender, Spot, item_name
from beamwright.scene.board import build_scene
from beamwright.scene.looks import make_item_look, make_piece_look
from beamwright.scene.view import View
from beamwright.search.hints import Advice
from beamwright.words import speech
from beamwright.words.advice import describe_moves
from beamwright.world.actions import parse_action, parse_actions
from support.sketches import OPEN, after, sketch

FLAT, TALL = View(3, 3), View(3, 3, 2)
VIEWS = [*(FLAT._replace(quarter=n) for n in range(4)), FLAT._replace(swapped=True)]
LEVEL = sketch("R.. ...", OPEN, {"bender": 1})
# By the angle of its long side on screen, in degrees clockwise from the right.
LIES = {
    22.5: ("shallow, leaning left", "-\\"),
    67.5: ("steep, leaning left", "|\\"),
    112.5: ("steep, leaning right", "|/"),
    157.5: ("shallow, leaning right", "-/"),
}


def measure_lie(bender, view):
    x, y, _ = json.loads(make_piece_look(bender, view))["facing"]
    return round((math.degrees(math.atan2(y, x)) + 90) % 180, 2)


def test_a_bender_is_drawn_at_its_true_angle_and_is_said_to_lie_as_it_is_drawn():
    benders = list(map(Bender, HALF_STEPS.values()))
    assert [measure_lie(each, FLAT) for each in benders] == [*LIES] * 2
    assert [each.glyph for each in benders] == [strokes for _, strokes in LIES.values()] * 2
    for bender, view in product(benders, VIEWS):
        assert speech.name_piece(bender, view) == f"bender, {LIES[measure_lie(bender, view)][0]}"


def test_each_half_step_has_words_of_its_own_in_every_view():
    for view in (*VIEWS, *(TALL._replace(quarter=n) for n in range(4))):
        assert len({speech.name_direction(view, each) for each in HALF_STEPS.values()}) == 8
        assert len({speech.name_lie(view, each) for each in HALF_STEPS.values()}) == 4
    assert speech.name_direction(FLAT, HALF_STEPS["NNE"]) == "up and a little right"
    assert speech.name_direction(TALL, HALF_STEPS["WSW"]) == "left and a little near"
    assert speech.name_lie(TALL, HALF_STEPS["NNE"]) == "running left to right, a little near"


def test_an_empty_spot_is_an_empty_cell():
    assert speech.describe_piece(Spot(), None, FLAT) == "empty"
    assert glyph(Spot(), []) == glyph(None, [])
    assert "mount" not in json.loads(make_piece_look(Spot()))


def test_colours_mix_in_an_empty_spot_as_in_an_empty_cell():
    level = sketch(".G R. ..", OPEN, {"white_glass": 1})
    assert build_scene(after(level).outcome)["mixes"] == [(1, 1, "yellow")]
    assert build_scene(after(level, "place white_glass 1,1").outcome)["mixes"] == []


@pytest.mark.parametrize("item", OPEN_ITEMS)
def test_a_placed_piece_stands_on_a_carrier_with_a_dial_if_it_turns(item):
    look = json.loads(make_piece_look(Spot(OPEN_ITEMS[item], item)))
    turns = item.endswith(("mirror", "splitter", "bender"))
    assert (look["mount"], look["dial"]) == ("carrier", turns)
    assert json.loads(make_item_look(item, is_open=True))["kind"] == look["kind"]


def test_no_two_items_in_a_tray_share_a_name_or_a_look():
    assert len({item_name(item, OPEN_ITEMS) for item in OPEN_ITEMS}) == len(OPEN_ITEMS)
    assert len(set(map(make_item_look, OPEN_ITEMS))) == len(OPEN_ITEMS)
    assert item_name("black_mirror", {"red_mirror": 1}) == "splitter"


def test_a_carry_is_told_by_the_piece_where_it_lands():
    board = after(LEVEL, "place bender 1,0; move 1,0 2,1").board
    told = speech.describe_action(board, parse_action("move 1,0 2,1"), FLAT)
    assert told == "Moved: bender, shallow, leaning left."


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("move 1,0 2,1", "Move the marked bender to row 2, column 3."),
        ("turn 1,0", "Turn the marked bender."),
        ("turn 1,0 back", "Turn the marked bender 3 times."),
    ],
)
def test_a_hint_says_what_to_do_to_a_placed_piece(moves, words):
    run, state = parse_actions(moves), after(LEVEL, "place bender 1,0")
    assert describe_moves(Advice(moves=run), run, state, FLAT).startswith(words)
