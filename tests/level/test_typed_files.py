"""Level files as people type them: each reads as meant, or one message names the slip."""

import json

import pytest

from beamwright import LevelError, MalformedMoveError, parse_level
from beamwright.errors import suggest
from beamwright.pieces import KINDS
from beamwright.world.actions import parse_actions

LEGEND = """\
[legend]
R = { kind = "sender", color = "red", facing = "E" }
a = { kind = "mirror", slant = "/", turn = true }
r = { kind = "receiver", color = "red" }
"""
CLEAN = f"title = \"Corner\"\npar = 1\nmap = '''\nR . a\n. . r\n'''\n{LEGEND}"


def with_map(text):
    return f"map = {text}\n{LEGEND}"


def error_in(text):
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    return caught.value


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("true", "True", 9, '"True" must be written true'),
        ("true", "FALSE", 9, "must be written false"),
        ("true", "yes", 9, "must be written true"),
        ('"red"', "red", 8, 'needs quotes round it, as in "red"'),
        ('"/"', "/", 9, 'needs quotes round it, as in "/"'),
        ('"Corner"', "3 mirrors", 1, 'as in "3 mirrors"'),
        ('"Corner"', "information", 1, 'as in "information"'),
        ("turn = true", 'schedule = ["wait", turn]', 9, 'as in "turn"'),
        ('"Corner"', 'Corner"', 1, "an opening quote is missing"),
        ('"Corner"', '"Corner', 1, 'the " on this line is never closed'),
        ("r\n'''", "r", 3, "the ''' on this line is never closed"),
        ("a = { ", "a = {\n", 9, "must stay on one line"),
        ("true }", "true", 9, "must stay on one line"),
        ("true }", "true, }", 9, "a comma just before }"),
        ('"/",', '"/"', 9, "a comma or a closing } is missing"),
        ("r\n'''", "r\n’’’", 6, "curly quotes"),
        ("r\n'''", "r\n’’’, '''\n. . .\n'''", 6, "curly quotes"),
        ("= '''", "= ‘’’", 3, "curly quotes"),
        ('"Corner"', '"Corner”', 1, "curly quotes"),
        ('"sender"', '"sender”', 8, "curly quotes"),
        ("par = 1", "par\u3000=\u30001", 2, "a full-width space"),
        ("par = 1", "par =\u20091", 2, "an unusual space"),
        ("par = 1", "par\u200b = 1", 2, "invisible character"),
        ("par = 1", "par ＝ 1", 2, 'only looks like "="'),
        ("par = 1", "par: 1", 2, "a colon"),
        ("par = 1", "par =", 2, "a value is missing"),
        ("par = 1", "par = 1\npar = 2", 3, "given twice"),
        ("title", "Here is my level\ntitle", 1, "key = value"),
        ('"/"', '"\\"', 9, 'write a slant as "backslash"'),
        ('slant = "/"', 'slant = "\\", name = "x"', 9, 'write a slant as "backslash"'),
        ("R . a", "R . a # top row", 4, "cannot hold a comment"),
        ("R . a", "# top row\nR . a", 4, "cannot hold a comment"),
        ("R . a", "R . a // " + "long " * 20, 4, "cannot hold a comment"),
        ("R . a", "# X a", 4, '"X" at 1,0 is not in the legend'),
        ("R . a", "#Xa", 4, '"X" at 1,0 is not in the legend'),
        *(
            (old, new.format(symbol), line, "looks like one symbol")
            for symbol in ("👍🏽", "🇫🇷", "👩\u200d🚀", "1\ufe0f\u20e3", "कि")
            for old, new, line in (
                (". . r", ". . {}", 5),
                ("\nr =", '\nr.kind = "wall"\n"{}" =', 11),
            )
        ),
    ],
)
def test_a_slip_is_named_with_its_line(old, new, line, cause):
    error = error_in(CLEAN.replace(old, new, 1))
    assert cause in str(error)
    assert error.line == line


@pytest.mark.parametrize(
    ("written", "line"),
    [
        ('"""\nR . \\\n. . r\n"""', 2),
        ('"""\nR . . \\\n. . . .\n. . . r\n"""', 2),
        ('"""\nR \\\\ \\\n. . r\n"""', 2),
        ('"""\nR . .\n. r \\\n"""', 3),
        ('"""\nR . \\\n"""', 2),
        ('"""\nR \\ .\n. r .\n"""', 2),
        ('"""\nR\\r\n.\\r\n"""', 2),
        ('"""\nR\\\\\n..r\n"""', 3),
        ('"R.\\r"', 1),
        ('[\n"""\nR .\n. .\n""",\n"""\n. \\\n. r\n""",\n]', 7),
    ],
)
def test_a_backslash_that_swallows_cells_is_refused(written, line):
    error = error_in(with_map(written))
    assert "between ''' and '''" in str(error)
    assert error.line == line


@pytest.mark.parametrize(
    "written",
    [
        '"""\nR . \\\\\n. . r\n"""',
        '"""\\\nR . \\\\\n. . r\\\n"""',
        '"""\nR . \\\\\\n\\\n. . r\n"""',
        '"""\nR\\t.\\t\\u005c\n. . r\n"""',
        '"""\nR . \\\\\n. \\\n. r\n"""',
        json.dumps("R . \\\n. . r"),
        json.dumps("R . \\\r\n. . r"),
    ],
)
def test_escapes_that_are_meant_still_read(written):
    assert parse_level(with_map(written)) == parse_level(with_map("'''\nR . \\\n. . r\n'''"))


def test_a_tip_may_go_on_after_a_backslash():
    assert parse_level('map = "."\ntip = """one \\\ntwo"""').tip == "one two"


def test_rows_in_a_list_that_do_not_fit_as_layers_get_the_question_too():
    assert "Did you mean rows?" in str(error_in(with_map(json.dumps(["R . r"] * 9))))


@pytest.mark.parametrize(
    ("full", "letters"),
    [("south", "S"), ("North-East", "NE"), ("southwest", "SW"), ("up", "U"), ("down west", "WD")],
)
def test_a_direction_may_be_written_in_full(full, letters):
    one, other = (parse_level(CLEAN.replace('"E"', f'"{each}"')) for each in (full, letters))
    assert one == other


def test_a_move_may_name_its_direction_in_full():
    assert parse_actions("step North; fire a 1,2 down") == parse_actions("step N; fire a 1,2 D")


@pytest.mark.parametrize(
    "message",
    [
        "Here is my level:\n```toml\n{}```",
        "Here's \"mine\":\n\n```\n{}```\nIsn't it hard?\n```sh\nbeamwright check it\n```",
        "Try this: ```toml\n{}```",
        "```{}``` thanks",
        "{}```",
    ],
)
def test_a_level_pasted_with_its_chat_reads_like_the_clean_one(message):
    assert parse_level(message.format(CLEAN)) == parse_level(CLEAN)


def test_chat_keeps_line_numbers_and_hides_no_toml():
    assert error_in("Look:\n```\n" + CLEAN.replace("true", "True") + "```").line == 11
    assert parse_level(f'tip = "Outside"\n```\n{CLEAN}```').tip == "Outside"
    assert parse_level(f"tip = '''\n```\nhello\n```'''\n{CLEAN}").tip == "```\nhello\n```"


@pytest.mark.parametrize("word", ["laser", "gate", "floor", "source", "filter", "play"])
def test_another_word_is_not_taken_for_a_misspelt_kind(word):
    assert suggest(word, KINDS).startswith("Choose from: sender")


@pytest.mark.parametrize(
    ("moves", "advice"),
    [
        ("rotate 2,0", "Choose from: turn"),
        ("turn 2,0, turn 2,0", "semicolons"),
        ("turn 2,0 then take 1,1", "semicolons"),
        ("wait, wait", "semicolons"),
    ],
)
def test_the_advice_on_a_move_is_right(moves, advice):
    with pytest.raises(MalformedMoveError, match=advice):
        parse_actions(moves)
