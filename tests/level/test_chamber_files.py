"""Chambers in a level file."""

from dataclasses import replace

import pytest

from beamwright import LevelError, check, load_level, parse_level, write_level
from beamwright.level.writer import fingerprint
from beamwright.world.actions import parse_actions
from support import DATA
from support.chambers import plan

SAMPLE = DATA / "format-1" / "chamber.toml"


def test_the_format_1_sample_still_opens_and_plays():
    level = load_level(SAMPLE)
    assert fingerprint(level) == "50ee02c24b02"
    result = check(level)
    assert (result.faults, result.solution_clears, result.fewest_moves) == ([], True, 6)
    assert parse_level(write_level(level)) == level


def test_the_walkers_and_their_order_are_in_the_fingerprint():
    crews = [[], ["0,0"], ["1,0"], ["0,0", "1,0"], ["1,0", "0,0"]]
    assert len({fingerprint(plan("..E", walkers=crew)) for crew in crews}) == 5


def test_an_elevators_other_stops_are_written_as_empty_cells():
    assert "'''\n. .\n''']" in write_level(plan("@e|..", e="elevator stops=0,1"))


def with_walkers(written):
    return f"map = '.#_'\nwalkers = {written}"


def with_entry(entry):
    lift = "e = { kind = 'elevator', stops = [0, 1], name = 'lift' }"
    return f"map = ['xe', '..', '#.']\n[legend]\n{lift}\nx = {{ {entry} }}"


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        (with_walkers("' 2 , 0 '"), with_walkers("['2,0,0']")),
        (with_walkers("[]"), "map = '.#_'"),
        *(
            (with_entry(f"kind = '{kind}', {one}"), with_entry(f"kind = '{kind}', {other}"))
            for kind, one, other in [
                ("elevator", "stops = [1, 0, 1]", "stops = [0, 1]"),
                ("lock", "keys = ['Red', 'red']", "keys = ['red']"),
                ("chest", "items = { Portal_Gun = 1, brick = 0 }", "items = { portal_gun = 1 }"),
            ]
        ),
    ],
    ids=range(5),
)
def test_spellings_that_mean_the_same(loose, strict):
    assert parse_level(loose) == parse_level(strict)


def fault(text):
    with pytest.raises(LevelError) as caught:
        parse_level(text, "mine.toml")
    return str(caught.value)


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("2", 'walkers must list cells, such as ["1,2"], not 2.'),
        ("[[0, 0]]", 'walkers must list cells, such as ["1,2"], not '),
        ("['here']", 'the walker at "here" is on no cell of the map.'),
        ("['0,0,1']", 'the walker at "0,0,1" is on no cell of the map.'),
        ("['1,0']", "the walker at 1,0 is inside a wall."),
        (["0,0"] * 9, "a chamber may have 8 walkers at most."),
    ],
    ids=range(6),
)
def test_a_fault_in_the_walkers(written, message):
    assert fault(with_walkers(written)).startswith(f"mine.toml, line 2: {message}")


def test_eight_walkers_are_allowed():
    assert len(parse_level(with_walkers(["0,0"] * 8)).opening.walkers) == 8


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("kind = 'chest', items = ['brick']", "must be a table, such as { portal_gun = 1 }."),
        ("kind = 'chest', items = { portalgun = 1 }", 'Did you mean "portal_gun"?'),
        ("kind = 'chest', items = { brick = -1 }", "-1 must be a whole number from 0 to 1000."),
        ("kind = 'key_chest'", 'a key_chest needs a "key".'),
        ("kind = 'key_chest', key = 'gold'", '"gold" is not a colour.'),
        ("kind = 'lock'", 'a lock needs a "keys".'),
        ("kind = 'lock', keys = []", 'must list colours, such as ["red"].'),
        ("kind = 'lock', keys = ['red'], opened = true", 'a lock has no "opened".'),
        ("kind = 'elevator'", 'needs a "stops".'),
        ("kind = 'elevator', stops = [0, 0]", "must list two layers or more, such as [0, 3]."),
        ("kind = 'elevator', stops = [0, 8]", "8 must be a whole number from 0 to 7."),
        ("kind = 'elevator', stops = [1, 2]", "at 0,0 must have its own z, 0, among its stops."),
        ("kind = 'elevator', stops = [0, 2]", "at 0,0 needs an empty cell at its stop 2."),
        ("kind = 'elevator', stops = [0, 3]", "at 0,0 needs an empty cell at its stop 3."),
        ("kind = 'elevator', stops = [0, 1], when = { of = 'lift' }", 'is named "lift".'),
        ("kind = 'button', calls = 'lift'", 'a button needs a "stop".'),
        ("kind = 'button', calls = 'lit', stop = 0", 'named "lit". Did you mean "lift"?'),
        ("kind = 'button', calls = 'lift', stop = 2", 'the elevator "lift" has no stop 2.'),
        ("kind = 'surface', ends = []", 'a surface has no "ends".'),
        ("kind = 'landing'", '"landing" is not a kind of piece.'),
    ],
    ids=lambda text: text[-24:],
)
def test_a_fault_in_a_piece(entry, message):
    assert fault(with_entry(entry)).startswith('mine.toml, line 4: legend entry "x": ')
    assert message in fault(with_entry(entry))


def test_a_malformed_bonus_solution_is_named():
    message = 'mine.toml, line 2: in the bonus_solution, "step" should look like "step N".'
    assert fault("map = '.'\nbonus_solution = 'step'") == message


@pytest.mark.parametrize(
    ("moves", "faults"),
    [
        ("step W; step E; step E", []),
        ("step E", ["Its bonus solution picks up no bonus."]),
        ("step W", ["Its bonus solution does not clear it."]),
        (
            "step N",
            ['Its bonus solution cannot be played. Cannot "step N": the chamber ends there.'],
        ),
    ],
)
def test_check_plays_the_bonus_solution(moves, faults):
    level = plan("$@E", 'solution = "step E"')
    assert check(replace(level, bonus_solution=parse_actions(moves))).faults == faults


def test_a_chamber_needs_an_exit_but_no_receiver():
    assert (check(plan("@E")).faults, check(plan("@.")).faults) == ([], ["It cannot be cleared."])
