"""What a bender does to light, checked against the rule in compass degrees."""

import re
from itertools import product

import pytest

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS, HALF_STEPS
from support import ROOT
from support.sketches import after, beams, light, piece, sketch
from support.trials import list_beams_leaving

POINTS = "N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW"
DEGREES = {name: 22.5 * number for number, name in enumerate(POINTS.split())}
NAMES = {degrees: name for name, degrees in DEGREES.items()}
HEADINGS, FACINGS = list(DEGREES)[::2], list(DEGREES)[1::2]


def bend(facing, heading, color=LIGHT_COLORS["red"]):
    return list_beams_leaving(piece(f"bender facing={facing}"), (DIRECTIONS[heading], color))


@pytest.mark.parametrize("facing", FACINGS)
def test_a_level_beam_leaves_at_twice_the_facing_plus_180_less_its_heading(facing):
    for heading, color in product(HEADINGS, LIGHT_COLORS.values()):
        leaving = NAMES[(2 * DEGREES[facing] + 180 - DEGREES[heading]) % 360]
        assert bend(facing, heading, color) == {DIRECTIONS[leaving]: color}


def test_it_absorbs_a_beam_that_climbs_or_dives():
    for facing, heading in product(FACINGS, DIRECTIONS.keys() - HEADINGS):
        assert bend(facing, heading) == {}


def test_the_table_in_the_rules_is_true():
    rules = (ROOT / "docs" / "rules.md").read_text("utf-8")
    rows = re.findall(r"^\| `([NES]{3})` \|[^|]+\|(.+)\|$", rules, re.MULTILINE)
    assert [facing for facing, _ in rows] == FACINGS[:4]
    for facing, cells in rows:
        for heading, leaving in zip("NESW", cells.split("|"), strict=True):
            assert list(bend(facing, heading)) == [DIRECTIONS[leaving.strip()]]


def test_it_turns_by_45_degrees_either_way():
    level = sketch("b", b="bender turn")
    for times, (back, way) in product(range(9), (("", 1), (" back", -1))):
        turned = after(level, f"turn 0,0{back};" * times).board.pieces[0, 0, 0]
        assert turned.facing == HALF_STEPS[NAMES[(22.5 + 45 * way * times) % 360]]


def test_opposite_facings_are_one_to_a_search():
    forms = [piece(f"bender facing={facing}").canonical_form for facing in FACINGS]
    assert forms[:4] == forms[4:]
    assert len(set(forms)) == 4


def test_two_opaque_neighbours_stop_the_beam_that_it_sends_between_them():
    assert light(sketch("Rb# ...", b="bender")) == beams("1,0 E red; 2,1 SE red")
    assert light(sketch("Rb# .#.", b="bender")) == beams("1,0 E red")
