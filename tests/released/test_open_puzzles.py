"""Every released date, address and seed of an open puzzle still gives the same one."""

import json
from datetime import date, timedelta

import pytest

from beamwright.generator.open_v1 import generate_open_level
from beamwright.level.writer import fingerprint
from beamwright.world.actions import actions_text
from support import DATA
from support.open_puzzles import make_open_level

FILE = DATA / "released" / "open-puzzles.json"
DAYS = [f"daily/open/{date(2027, 1, 11) + timedelta(days)}" for days in range(14)]
ADDRESSES = [f"endless/open/{grade}/{seed:08x}" for seed in range(6) for grade in range(1, 6)]
SEEDS = [f"generate/{grade}/{2**64 - grade}" for grade in range(1, 6)]
NAMES = [*DAYS, *ADDRESSES, *SEEDS]
QUICK = [*DAYS[:2], *ADDRESSES[:5]]


def describe(name):
    if name.startswith("generate/"):
        _, grade, seed = name.split("/")
        level = generate_open_level(int(seed), int(grade))
    else:
        level = make_open_level(name)
    return f"{fingerprint(level)} | {level.title} | {level.par} | {actions_text(level.solution)}"


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in NAMES]
)
def test_the_same_open_puzzle_comes(name):
    assert describe(name) == json.loads(FILE.read_text())[name]


if __name__ == "__main__":  # writes the list, which is only right before a release has used it
    FILE.write_text(json.dumps({name: describe(name) for name in NAMES}, indent=1) + "\n")
