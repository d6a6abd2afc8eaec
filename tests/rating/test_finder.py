"""Each mechanic is found on its board in the codex, and is not found on a near miss."""

import pytest

from beamwright.budget import Budget
from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.exhibits import load_exhibit
from beamwright.rating.finder import count_mechanics
from support.mechanic_cases import chambers, ends, glassware, machines, spheres, supports

GROUPS = (ends, machines, spheres, glassware, supports, chambers)
CASES = {mechanic: case for group in GROUPS for mechanic, case in group.CASES.items()}


@pytest.mark.parametrize("mechanic", CASES)
def test_its_board_shows_it_and_a_near_miss_does_not(mechanic):
    shown, near_miss, more = CASES[mechanic]
    boards = [(load_exhibit(mechanic), shown), (near_miss, 0), *more]
    assert shown > 0
    assert [count_mechanics(level, Budget()).get(mechanic, 0) for level, _ in boards] == [
        count for _, count in boards
    ]


def test_every_mechanic_has_its_cases():
    assert CASES.keys() == MECHANICS.keys()
