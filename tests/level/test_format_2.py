"""Open boards and benders in level files, links and packs."""

import json
from dataclasses import replace

import pytest

from beamwright import LevelError, load_level, parse_level, unlink, write_level
from beamwright.level.links.link import read_link, write_fragment
from beamwright.level.packs.pack_file import read_pack, write_pack
from beamwright.level.writer import fingerprint
from beamwright.world.state import play
from support import DATA
from support.sketches import OPEN, sketch, sketch_text

SAMPLES = DATA / "format-2"
STORED = json.loads((SAMPLES / "links.json").read_text("utf-8"))
NO_PLACEMENT = 'can be in the tray only with placement = "anywhere".'


@pytest.mark.parametrize("stored", STORED, ids=lambda each: each["id"])
def test_a_sample_opens_and_plays_from_its_file_and_its_replay(stored):
    level = load_level(SAMPLES / f"{stored['id']}.toml")
    end = play(level.opening, level.solution)
    assert (fingerprint(level), end.outcome.cleared) == (stored["fingerprint"], True)
    assert end.moves == level.par
    assert parse_level(write_level(level)) == level
    for link in (stored["link"], write_fragment(level, level.solution)):
        assert (unlink(link).opening, read_link(link).run) == (level.opening, level.solution)


def test_a_pack_holds_levels_of_both_formats():
    levels = read_pack((SAMPLES / "pack.beampack").read_bytes()).levels
    assert [write_level(each)[:10] for each in levels] == ["format = 1", *["format = 2"] * 2]
    assert [fingerprint(each) for each in levels[1:]] == [each["fingerprint"] for each in STORED]
    assert read_pack(write_pack("Again", levels)).levels == levels


@pytest.mark.parametrize(
    ("rows", "head", "lowest"),
    [("R_r", "format = 2", 1), ("R_r", OPEN, 2), ("R.r", OPEN, 2), ("Rbr", "", 2), ("Rr", OPEN, 2)],
)
def test_a_level_is_written_in_the_lowest_format_that_holds_it(rows, head, lowest):
    level = sketch(rows, head, b="bender")
    assert write_level(level).startswith(f"format = {lowest}\n")
    assert parse_level(write_level(level)) == level


def test_placement_makes_it_another_puzzle_and_a_title_does_not():
    level = sketch("R.r", OPEN)
    assert fingerprint(replace(level, title="New")) == fingerprint(level)
    assert fingerprint(sketch("R.r")) != fingerprint(level)


def test_spellings_that_mean_the_same():
    loose = sketch("b.", 'placement = " Anywhere"', {"Prism": 1}, b="bender facing=east-south-east")
    assert loose == sketch("b.", OPEN, {"prism": 1}, b="bender facing=ese")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (sketch_text("R. | ..", OPEN), "line 1: placement is only for a flat level"),
        (sketch_text("R. | ..", OPEN), "this one has 2 layers."),
        (sketch_text("R.", f"{OPEN}\nwalkers = ['1,0']"), "this one has walkers."),
        (sketch_text("R.", "placement = 'slots'"), 'must be "anywhere" or left out, not "slots".'),
        (sketch_text("R.", "placement = true"), 'must be "anywhere" or left out, not true.'),
        (sketch_text("R.", "placment = 'anywhere'"), 'Did you mean "placement"?'),
        (sketch_text("R.", f"format = 1\n{OPEN}"), "with placement needs format = 2, not 1."),
        (sketch_text("Rb", "format = 1", b="bender"), "with a bender needs format = 2, not 1."),
        (sketch_text("R_", tray={"bender": 1}), f'"bender" {NO_PLACEMENT}'),
        (sketch_text("R_", tray={"prism": 1}), f'"prism" {NO_PLACEMENT}'),
        (sketch_text("R_", tray={"red_glass": 1}), f'"red_glass" {NO_PLACEMENT}'),
        (sketch_text("R.", OPEN, {"bendr": 1}), 'Did you mean "bender"?'),
        (sketch_text("R.", OPEN, {"black_glass": 1}), '"black_glass" is not a tray item.'),
        (sketch_text("b", b="bender facing=NE"), '"NE" is not a bender\'s facing.'),
        (sketch_text("b", b="bender tilt"), 'a bender has no "tilt".'),
        (sketch_text("b", b="support facing=NNE"), '"NNE" is not a direction.'),
        (sketch_text("b", OPEN, b="spot"), '"spot" is not a'),
    ],
    ids=lambda value: value if "\n" not in value else "",
)
def test_a_fault_is_named(text, message):
    with pytest.raises(LevelError) as caught:
        parse_level(text)
    assert message in str(caught.value)
