import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beamwright import LevelError, check, load_level, parse_level
from beamwright.level.writer import fingerprint
from support import DATA

CLEAN = """\
format = 1
title = "Café"
par = 1
solution = "turn 2,0"
map = '''
R . a .
. . . .
. . t .
'''

[legend]
R = { kind = "sender", color = "red", facing = "E" }
a = { kind = "mirror", slant = "/", turn = true }
t = { kind = "receiver", color = "red", through = true }

[tray]
mirror = 0
"""


def test_the_format_1_sample_still_opens():
    level = load_level(DATA / "format-1" / "level.toml")
    assert (level.id, level.title, level.par) == ("every-key", "Every key", 2)
    assert (level.opening.board.size, level.opening.board.segments) == ((6, 4, 2), 32)
    assert check(level).faults == []
    assert fingerprint(level) == "3da7dcec2f36"


def test_only_the_map_is_needed_and_the_id_is_the_files_stem(tmp_path):
    (tmp_path / "tiny.toml").write_text("map = '''#_/\\'''")
    level = load_level(tmp_path / "tiny.toml")
    assert level.id == "tiny"
    kinds = [piece.kind for piece in level.opening.board.pieces.values()]
    assert kinds == ["wall", "slot", "mirror", "mirror"]


SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "ANSI": CLEAN.encode("cp1252"),
    "indented": CLEAN.replace("\n", "\n\t  "),
    "no-break spaces": CLEAN.replace("\n", "\n\u00a0\u00a0").replace(" . ", "\u00a0.\u00a0"),
    "no-break spaces between words": CLEAN.replace(" = ", "\u00a0=\u00a0"),
    "blank lines": CLEAN.replace("\n", "\n\n"),
    "letter case": re.sub(r'"(sender|red|mirror)"', lambda word: word[0].upper(), CLEAN),
    "lower-case direction": CLEAN.replace('"E"', '"e"').replace('"/"', '"Slash"'),
    "code fence": f"```toml\n{CLEAN}```\n",
    "emoji": CLEAN.replace("R . a", "❤️ . a").replace("R = ", '"❤" = '),
    "split accent": CLEAN.replace(". t .", ". e\u0301 .").replace("t = {", '"é" = {'),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(how):
    assert parse_level(SAVED[how]) == parse_level(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (". . . .", ". . .", "line 7: map row 2 has 3 cells, but the first row has 4."),
        (". . t .", ". . T .", 'line 8: "T" at 2,2 is not in the legend. Did you mean "t"?'),
        ('color = "red", f', 'colour = "red", f', 'line 12: legend entry "R": a sender has no '),
        ("through", "thru", 'has no "thru". Did you mean "through"?'),
        ('"sender"', '"sendr"', '"sendr" is not a kind of piece. Did you mean "sender"?'),
        ('"red", f', '"rde", f', 'color = "rde" is not a colour. Did you mean "red"?'),
        ('"E"', "3", "facing = 3 is not a direction. Choose from: N, E, S"),
        (', facing = "E"', "", 'line 12: legend entry "R": a sender needs a "facing".'),
        ("turn = true", 'turn = "yes"', 'turn = "yes" must be true or false'),
        (
            '"mirror", slant = "/", turn = true',
            '"portal", pair = "p"',
            "line 13: the portal at 2,0",
        ),
        ("format = 1", "format = 3\nwalkers = []", "line 1: format 3 is newer than"),
        ("title", "titel", 'line 2: a level has no "titel". Did you mean "title"?'),
        ("par = 1", "par = true", "line 3: par must be a whole number"),
        ("par = 1", "segments = 1025", "from 1 to 1024, not 1025"),
        ("turn 2,0", "trun 2,0", 'line 4: in the solution, "trun 2,0" is not a move.'),
        ("mirror = 0", "mirrors = 1", 'line 17: "mirrors" is not a tray item. Did you mean'),
        ("mirror = 0", "mirror = -1", "line 17: mirror must be a whole number"),
        ('"/"', '"\\"', "line 13: this is not valid TOML"),
        ('"/"', '"\\"', 'write a slant as "backslash"'),
        ('"Café"', "“Café”", "Use straight quotes"),
        ("t = {", "@ = {", "Put a legend symbol in quotes"),
        ("t = {", "tt = {", "a symbol must be one character"),
        (". . . .", "." * 33, "the map is 33 × 3 × 1 cells; the limit is 32 × 32 × 8."),
        ("par = 1", "# " + "x" * 262_144, "256 KiB at most"),
        ("par = 1", "par = " + "[" * 100_000, "nested"),
        ("par = 1", "par = " + "9" * 5000, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_file_place_and_cause(old, new, message):
    with pytest.raises(LevelError) as caught:
        parse_level(CLEAN.replace(old, new, 1), "mine.toml")
    assert str(caught.value).startswith("mine.toml")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "there is no map"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a text file"),
        (b"map = 3", "map must be text"),
        (b"map = []", "the map is empty"),
        (b'map = ["..", "..\\n.."]', "layer 1 of the map has 1 rows"),
        (b'map = "."\nlegend = 1', "legend must be a table"),
    ],
)
def test_files_that_are_no_level(content, message):
    with pytest.raises(LevelError, match=message):
        parse_level(content)


def test_a_message_cannot_drive_the_terminal():
    with pytest.raises(LevelError) as caught:
        parse_level('map = "."\n"\\u001b[2J" = 1', "\x1b.toml")
    assert "\x1b" not in str(caught.value)


@given(
    st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("'\"\\[]{}=.,#\n 1aR_é\0", max_size=4)
)
def test_any_slip_gives_a_level_or_one_line_of_error(start, length, typed):
    try:
        said = parse_level(CLEAN[:start] + typed + CLEAN[start + length :]).id
    except LevelError as error:
        said = str(error)
    assert said.isprintable()
