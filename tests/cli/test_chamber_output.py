"""What the command prints for a chamber."""

import json

import pytest
from click.testing import CliRunner

from beamwright.cli.commands import main
from support import DATA
from support.chambers import plan_text
from support.sketches import sketch_text

SAMPLE = (DATA / "format-1" / "chamber.toml").read_text()
PICTURE = """Every chamber key
z = 0
.  Pl .  Lo El @2
Ch @1 Ky ## Bu ##
R> -r -r SS ## ##
ro -r $  SS ## ##
z = 1
.  .  .  ## .  ##
.  .  .  ## .  ##
.  .  .  ## ## ##
.  .  .  ## ## ##
z = 2
.  .  .  ## e. EX
.  .  .  ## ## ##
.  .  .  ## ## ##
.  .  .  ## ## ##

The red receiver at 0,3: active
Walker 1 at 1,1, with a gun
Walker 2 at 5,0
End a of walker 1 at 3,2 W
End b of walker 1 at 3,3 W
Not cleared. Moves: 3.
"""
SHAFT = plan_text("S##|.@C|...|S@.")
FALLING = "use 2,0,1; fire a 0,0 U; fire b 0,0,3 D; step W; wait"


def run(verb, text, *words):
    return CliRunner().invoke(main, [verb, "-", *words], text, catch_exceptions=False)


def said(*words):
    return run(*words).stdout


def test_the_picture_of_every_kind():
    moves = "use 0,1; step E; step S; fire a 3,2 W; fire b 3,3 W"
    lines = said("trace", SAMPLE, "--moves", moves).splitlines()
    assert [line.rstrip() for line in lines] == PICTURE.splitlines()


def test_walkers_in_words_and_as_json():
    moves = f"{FALLING}; switch"
    words = "Walker 1 at 0,0,2, with a gun, heading D at speed 1\n"
    assert words in said("trace", SHAFT, "--moves", moves)
    assert json.loads(said("trace", SHAFT, "--moves", moves, "--json"))["walkers"] == [
        {"at": [0, 0, 2], "speed": 1, "heading": "D", "gun": True, "in_control": False},
        {"at": [1, 0, 1], "speed": 0, "heading": None, "gun": False, "in_control": True},
    ]


def test_only_a_chambers_trace_has_walkers():
    keys = ["cleared", "settled", "moves", "beams", "receivers", "cuts"]
    assert list(json.loads(said("trace", sketch_text("Rr"), "--json"))) == keys
    assert list(json.loads(said("trace", plan_text("@E"), "--json"))) == [*keys, "walkers"]


def test_a_refused_step_is_bad_input():
    result = run("trace", plan_text("@E"), "--moves", "step W")
    assert result.exit_code == 2
    assert 'Cannot "step W": the chamber ends there.' in result.stderr


def test_a_solution_has_its_steps():
    assert said("solve", plan_text("@DE Ls#")) == "Par 1: use 0,1; step E; step E\n"


@pytest.mark.parametrize(
    ("rows", "moves", "words", "fields"),
    [
        ("@DE Ls#", "", "Head for the cell at 0,1.", {"at": [0, 1, 0]}),
        ("@DE Ls#", "use 0,1", "Head for the cell at 2,0.", {"at": [2, 0, 0]}),
        ("@E", "step E", "It is already cleared.", {}),
        ("##.|##.|E@.", "step E", "Undo 1 action.", {"undo": 1}),
    ],
)
def test_a_hint_in_words_and_as_json(rows, moves, words, fields):
    assert said("hint", plan_text(rows), "--moves", moves) == f"{words}\n"
    as_json = json.loads(said("hint", plan_text(rows), "--moves", moves, "--json"))
    assert as_json == {"at": None, "undo": 0, "nearest": True} | fields
