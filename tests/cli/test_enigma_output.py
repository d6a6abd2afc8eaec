"""What the command prints for Enigma's pieces, and for levels in which order matters."""

import json

import pytest
from click.testing import CliRunner

from beamwright import budget
from beamwright.cli.commands import main
from support import DATA
from support.sketches import sketch_text
from support.timed_levels import PATIENCE, TRAP

PICTURE = r"""Every Enigma key
z = 0
W> y= w: gO DD ro
.  .  .  .  .  .
L0 Wi Se .  .  .
.  .  .  .  .  .
C> .  ~K .  _@ .
z = 1
*> .  *↑ .  <| .
.  .  .  .  .  .
a% g% c# .  DD .
.  .  .  .  .  .
ao b! \M .  .  .
z = 2
+3 .  .  .  .  -1
.  .  .  .  .  .
.  .  .  .  .  L1
.  .  .  .  .  .
.  .  .  .  .  .

The any-colour trigger at 0,4,1: dark
The blue keep-off receiver at 1,4,1: dark
The red receiver at 5,0: dark
Not cleared. Moves: 0.
"""


def said(verb, text, *words):
    return CliRunner().invoke(main, [verb, "-", *words], text, catch_exceptions=False).stdout


def lines(text):
    return [line.rstrip() for line in text.splitlines()]


def test_the_picture_of_every_kind():
    assert lines(said("trace", (DATA / "format-1" / "enigma.toml").read_text())) == lines(PICTURE)


def test_the_picture_shows_the_board_as_it_settled():
    text = sketch_text("RuD.r Ls...", u="burnable color=red")
    assert lines(said("trace", text))[2] == "R> -r DD .  ro"
    assert lines(said("trace", text, "--moves", "use 0,1"))[2:4] == [
        "R> -r d  -r ro",
        "L1 Se .  .  .",
    ]


def test_an_unsettled_board_says_so():
    text = sketch_text("Rxt", x="door when=a invert")
    assert "The board is unsettled" in said("trace", text)
    result = json.loads(said("trace", text, "--json"))
    assert (result["settled"], result["cleared"]) == (False, False)


def test_a_receiver_of_any_colour_as_json():
    (receiver,) = json.loads(said("trace", sketch_text("Wt"), "--json"))["receivers"]
    assert receiver == {"at": [1, 0, 0], "wants": "any", "sees": "white", "active": True}


WAITING = sketch_text("xr", "par = 1", x="sender color=blue facing=E schedule=color_red")


@pytest.mark.parametrize(
    ("text", "moves", "words", "fields"),
    [
        (PATIENCE, "", "Wait 2 ticks, then change the cell at 1,0.", {"at": [1, 0, 0], "wait": 2}),
        (PATIENCE, "wait; wait", "Change the cell at 1,0.", {"at": [1, 0, 0]}),
        (WAITING, "", "Wait 1 tick.", {"wait": 1}),
        (TRAP, "turn 1,0", "Undo 1 action.", {"undo": 1}),
        (TRAP, "turn 1,0; wait", "Undo 2 actions.", {"undo": 2}),
        (TRAP, "turn 1,3", "It is already cleared.", {}),
        (sketch_text("Ru.g", u="burnable color=red"), "", "No moves clear it.", {}),
    ],
    ids=range(7),
)
def test_a_hint_in_words_and_as_json(text, moves, words, fields):
    assert said("hint", text, "--moves", moves) == f"{words}\n"
    as_json = json.loads(said("hint", text, "--moves", moves, "--json"))
    assert as_json == {"at": None, "undo": 0, "nearest": True} | fields


def test_a_search_that_gave_up_says_so(monkeypatch):
    monkeypatch.setattr(budget, "MOST_BYTES", 0)
    assert said("hint", PATIENCE).endswith("this follows the stored solution.)\n")
    assert said("solve", PATIENCE).startswith("Unknown: the search ran out of time or memory.")


def test_waits_are_in_a_solution_but_not_in_its_par():
    assert said("solve", PATIENCE) == "Par 1: wait; wait; turn 1,0\n"
    assert "Its par of 1 is wrong: it takes 0." in said("check", WAITING)
