"""Enigma's kinds and properties in a level file."""

import re

import pytest

from beamwright import LevelError, check, load_level, parse_level, write_level
from beamwright.level.legend import piece_entry
from beamwright.level.writer import fingerprint
from beamwright.pieces import KINDS, MIRROR_ITEMS
from beamwright.world.state import play
from support import DATA, ROOT

SAMPLE = DATA / "format-1" / "enigma.toml"


def test_the_format_1_sample_still_opens_and_plays():
    level = load_level(SAMPLE)
    assert fingerprint(level) == "80b4ba2768d3"
    assert not play(level.opening, ()).outcome.cleared
    assert play(level.opening, level.solution).outcome.cleared
    assert parse_level(write_level(level)) == level


def test_the_samples_have_every_kind_property_and_tray_mirror():
    levels = [load_level(file) for file in DATA.glob("format-*/*.toml")]
    entries = [piece_entry(p) for level in levels for p in level.opening.board.pieces.values()]
    assert {entry["kind"] for entry in entries} == {*KINDS, "landing", "spot"}
    used = {key for entry in entries for key in entry}
    assert used >= {key for kind in KINDS.values() for key in kind.properties}
    assert set(load_level(SAMPLE).opening.tray) == set(MIRROR_ITEMS)


def with_entry(entry):
    return f"map = 'xs'\n[legend]\ns = {{ kind = 'sensor', name = 'eye' }}\nx = {{ {entry} }}"


DOOR, SENDER = "kind = 'door', when = ", "kind = 'sender', color = 'red', facing = 'E', "


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        (DOOR + "{ of = 'eye' }", DOOR + "{ of = ['eye'] }"),
        (DOOR + "{ of = ['eye', 'eye'] }", DOOR + "{ of = ['eye'] }"),
        (SENDER + "schedule = ['Color  BLUE']", SENDER + "schedule = ['color blue']"),
        ("kind = 'Filter_Sphere', mirror = 'NONE'", "kind = 'filter_sphere'"),
        ("kind = 'gravity', pull = 'Repel'", "kind = 'gravity', pull = 'repel', radius = 1"),
    ],
)
def test_spellings_that_mean_the_same(loose, strict):
    assert parse_level(with_entry(loose)) == parse_level(with_entry(strict))


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("kind = 'mirrorblock'", 'Did you mean "mirror_block"?'),
        ("kind = 'support'", 'a support needs a "facing".'),
        ("kind = 'support', facing = 'UN'", 'facing = "UN" is not a direction.'),
        ("kind = 'filter_sphere', mirror = 'blak'", 'is not a mirror. Did you mean "black"?'),
        ("kind = 'filter_sphere', turn = true", 'a filter_sphere has no "turn".'),
        ("kind = 'glass', color = 'black'", 'color = "black" is not a colour.'),
        ("kind = 'pane', color = 'any'", 'color = "any" is not a colour.'),
        ("kind = 'burnable'", 'a burnable needs a "color".'),
        ("kind = 'burnable', color = 'red', burnt = true", 'a burnable has no "burnt".'),
        ("kind = 'concentrator'", 'a concentrator needs a "facing".'),
        ("kind = 'receiver', color = 'red', goal = 'of'", 'Did you mean "off"?'),
        ("kind = 'receiver', color = 'red', turn = true", 'needs a "facing" if it is to turn'),
        ("kind = 'receiver', color = 'red', schedule = ['tilt']", 'needs a "facing" if it is'),
        ("kind = 'gravity'", 'a gravity needs a "pull".'),
        ("kind = 'gravity', pull = 'atract'", 'Did you mean "attract"?'),
        ("kind = 'gravity', pull = 'repel', radius = 4", "4 must be a whole number from 1 to 3."),
        ("kind = 'gravity', pull = 'repel', radius = true", "true must be a whole number"),
        ("kind = 'lever', on = 1", "on = 1 must be true or false"),
        ("kind = 'door'", 'a door needs a "when".'),
        (DOOR + "'eye'", 'when = "eye" must be a table, such as { of = ["a"] }.'),
        (DOOR + "{ of = [] }", "needs the names that it counts"),
        (DOOR + "{ of = [3] }", "3 must be a name in quotes"),
        (DOOR + "{ of = ['eye'], mim = 1 }", 'has no "mim". Did you mean "min"?'),
        (DOOR + "{ of = ['eye'], min = -1 }", "-1 must be a whole number from 0"),
        (DOOR + "{ of = ['eye'], min = 2, max = 1 }", "has a min of 2, above its max of 1."),
        (DOOR + "{ of = ['eyes'] }", 'on the map is named "eyes". Did you mean "eye"?'),
        (
            DOOR + "{ of = ['me'] }, name = 'me'",
            'no receiver, sensor or lock on the map is named "me".',
        ),
        (SENDER + "hold = true", 'a sender has no "hold". '),
        (SENDER + "schedule = 'turn'", 'schedule = "turn" must be a list'),
        (SENDER + "schedule = ['togle']", 'Did you mean "toggle"?'),
        (SENDER + "schedule = ['resize']", '"resize" is not a thing that it can do.'),
        (SENDER + "schedule = ['color any']", '"color any" is not a thing that it can do.'),
        (SENDER + "schedule = [['turn']]", "is not a thing that it can do."),
        (SENDER + f"schedule = {['wait'] * 257}", "has more than 256 entries."),
        ("kind = 'prism', schedule = ['wait']", 'a prism has no "schedule".'),
    ],
    ids=lambda text: text[-24:],
)
def test_a_fault_is_named_with_its_place_and_cause(entry, message):
    with pytest.raises(LevelError) as caught:
        parse_level(with_entry(entry), "mine.toml")
    assert str(caught.value).startswith('mine.toml, line 4: legend entry "x": ')
    assert message in str(caught.value)


@pytest.mark.parametrize("number", [0, 1, 2], ids=["layers", "open", "chamber"])
def test_the_manuals_later_examples_are_sound(number):
    manual = (ROOT / "docs" / "level-file.md").read_text("utf-8")
    _, with_layers, open_board, chamber = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    result = check(parse_level((with_layers, open_board, chamber)[number]))
    assert (result.faults, result.par, result.solution_clears) == ([], "right", True)


def test_the_manual_has_every_kind_and_property():
    rules, file = ((ROOT / "docs" / p).read_text("utf-8") for p in ("rules.md", "level-file.md"))
    assert [kind for kind in KINDS if f"`{kind}`" not in rules] == []
    assert [
        key for kind in KINDS.values() for key in kind.properties if f"`{key}`" not in file
    ] == []
