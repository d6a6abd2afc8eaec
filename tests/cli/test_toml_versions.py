"""`check` says what the page says, on a Python that reads TOML 1.1 too. tomli stands in for one."""

import pytest
import tomli

from beamwright import LevelError, parse_level
from beamwright.level import source

START = 'map = "a"\n'
ENTRY = 'legend.a = { kind = "brick" }\n'
NEWER = [
    'legend.a = {\nkind = "brick" }',
    'legend.a = { kind = "brick" # a remark\n}',
    'legend.a = { kind = "brick", }',
    'legend.a = { kind = "chest", items = { brick = 1,} }',
    'title = "\\e"\n' + ENTRY,
    'title = """\\x41"""\n' + ENTRY,
    '"\\x74itle" = "a"\n' + ENTRY,
    "title = 07:32\n" + ENTRY,
    "title = 1979-05-27T07:32Z\n" + ENTRY,
]


@pytest.mark.parametrize("text", NEWER)
def test_toml_1_1_is_refused_in_the_same_words_by_either_parser(text, monkeypatch):
    assert tomli.loads(START + text)
    messages = []
    for parser in (source.tomllib, tomli):
        monkeypatch.setattr(source, "tomllib", parser)
        with pytest.raises(LevelError, match="line 2: this is not valid TOML") as caught:
            parse_level(START + text)
        messages.append(str(caught.value))
    assert messages[0] == messages[1]


@pytest.mark.parametrize(
    "text",
    [
        'legend.a = { kind = "burnable", color = "red", schedule = [ # a remark\n"wait",\n] }',
        'legend.a = { kind = "brick", name = """two\nlines""" }',
        "title = '{ \\e 07:32, }' # { \\x 07:32, }\n" + ENTRY,
        'title = "\\\\e"\n' + ENTRY,
    ],
)
def test_toml_1_0_that_looks_like_it_still_reads(text):
    assert parse_level(START + text).opening.board.pieces
