"""Files within the size limit that are built to crash the reader, or to keep it busy for long."""

import json

import pytest

from beamwright import LevelError, parse_level, write_level

EMPTY = 'map = "."\n'
FULL = f"map = {json.dumps([('a' * 32 + chr(10)) * 32] * 8)}\n[legend]\n"
OUTSIZE = "too long or too deeply nested"
GAP = " " * 200_000

CASES = {
    "dotted key": ("a." * 100_000 + "a = 1", OUTSIZE),
    "quoted dotted key": ("'a' . \"#\" . " * 10_000 + "a = 1", OUTSIZE),
    "dotted table": (
        "[" + "a." * 900 + "a]\n" + "".join(f"k{n}=1\n" for n in range(9000)),
        OUTSIZE,
    ),
    "deep value": (EMPTY + "title = " + ("{" + "a." * 14 + "a = ") * 99 + "1" + "}" * 99, OUTSIZE),
    "long number": (EMPTY + "par = 0x" + "f" * 20_000, OUTSIZE),
    "unclosed string": ('"' + '\\"' * 50_000, "not valid TOML"),
    "blank key": (f'{EMPTY}tip = ",{GAP}x"\n"" = 1', 'line 3: a level has no ""'),
    "gap before the map": (f'map ={GAP}"?"', "not in the legend"),
    "wide spaces": ("é" + "\u2003" * 80_000 + "x", "not valid TOML"),
    "heaped accents": ("map = 'a" + "\u0301" * 60_000 + "\u0316" * 60_000 + "'", "the limit is 32"),
    "long name on every cell": (
        FULL + f'a = {{ kind = "brick", name = "{"x" * 2049}" }}',
        "names are too long",
    ),
    "long condition on every cell": (
        FULL + f'a = {{ kind = "door", when = {{ of = ["{"x" * 2049}"] }} }}',
        "names are too long",
    ),
    "long advice": (
        "map = 'ds'\n[legend]\nd = { kind = 'door', when = { of = ['x'] } }\n"
        f"s = {{ kind = 'sensor', name = '{'y' * 200_000}' }}",
        'is named "x"',
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_refused_in_a_short_message(name):
    text, cause = CASES[name]
    with pytest.raises(LevelError, match=cause) as caught:
        parse_level(text)
    assert len(str(caught.value)) < 1100


@pytest.mark.parametrize("quotes", ['"', "'", '"""', "'''"])
def test_dots_in_a_text_or_a_comment_are_no_key(quotes):
    dots = "a." * 50
    assert parse_level(f"{EMPTY}# it's {dots}\ntip = {quotes}{dots}{quotes}").tip == dots


def test_a_written_file_is_safe_to_print_and_loses_nothing():
    nasty = json.dumps("\x1b[2J\x7f\x85\x9b\u061c\u200f\u2028\u202e\u2066 é")
    level = parse_level(
        f"title = {nasty}\nmap = 'a'\nlegend.a = {{ kind = 'brick', name = {nasty} }}"
    )
    text = write_level(level)
    assert text.replace("\n", "").isprintable()
    assert "é" in text
    assert parse_level(text) == level
