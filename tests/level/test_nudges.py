"""The key `nudge`, wherever a level is kept or carried."""

import re
from dataclasses import replace

import pytest

from beamwright import LevelError, parse_level, write_level
from beamwright.level.links.link import read_link, write_fragment
from beamwright.level.packs.pack_file import read_pack, write_pack
from beamwright.level.writer import fingerprint
from support.author import Author
from support.boards import level
from support.shipped import ENIGMA

PLAIN = level("R_r", mirror=1)
NUDGED = replace(PLAIN, nudge='<b>"Écho"</b>\u202e\x9b\n')


def test_a_nudge_travels_whole_in_a_file_a_link_and_a_pack():
    assert parse_level(write_level(NUDGED)) == NUDGED
    assert read_link(write_fragment(NUDGED)).level == NUDGED
    assert read_pack(write_pack("Pack", [NUDGED])).levels == (NUDGED,)


def test_a_nudge_adds_one_safe_line_to_the_file_and_a_level_without_one_has_none():
    lines = write_level(NUDGED).splitlines()
    lines.remove(r'nudge = "<b>\"Écho\"</b>\u202e\u009b\n"')
    assert lines == write_level(PLAIN).splitlines()
    assert lines[0] == "format = 1"


def test_tips_and_nudges_are_no_part_of_the_fingerprint():
    assert fingerprint(replace(NUDGED, tip="Look.")) == fingerprint(PLAIN)


def test_a_nudge_must_be_text():
    with pytest.raises(LevelError, match="line 2: nudge must be text in quotes"):
        parse_level('map = "."\nnudge = 3')


def test_the_editor_sets_a_nudge_and_undoes_its_typing_as_one_step():
    author = Author()
    author.panel("level")
    author.type("nudge", "Look")
    author.type("nudge", "Look back.")
    assert author.find("data-input-do", "nudge")[0][1]["value"] == "Look back."
    assert parse_level(write_level(author.level)).nudge == "Look back."
    author.press("Undo")
    assert author.level.nudge == ""


def test_each_enigma_level_has_a_short_nudge_of_its_own_that_suits_a_turned_board():
    for each in ENIGMA:
        assert re.fullmatch(r"[^.\d]{20,79}\.", each.nudge), each.id
        assert not re.search(r"(?i)\b(left|right|north|south|east|west)\b", each.nudge), each.id
    assert len({each.nudge for each in ENIGMA}) == len(ENIGMA)
