"""Every released date, address and seed still gives the same puzzle."""

import json

import pytest

import beamwright
from beamwright.budget import Budget
from beamwright.generator.v1.endless.maker import make_puzzle
from beamwright.generator.v1.endless.orders import order_for
from beamwright.level.writer import fingerprint
from beamwright.search import beams, settings
from beamwright.world.actions import actions_text
from support import DATA

RELEASED = json.loads((DATA / "released" / "puzzles.json").read_text())
# A week of dailies, every endless grade with each kind of kit, and each of the lower recipes.
SAMPLE = [*list(RELEASED)[:7], *list(RELEASED)[203:223], *list(RELEASED)[403:410]]


def describe(name):
    if name.startswith("generate/"):
        _, difficulty, seed = name.split("/")
        level = beamwright.generate(int(seed), int(difficulty))
    else:
        level = make_puzzle(order_for(name), Budget()).level
    return f"{fingerprint(level)} | {level.title} | {level.par} | {actions_text(level.solution)}"


@pytest.mark.slow
@pytest.mark.parametrize("name", RELEASED)
def test_the_same_puzzle_comes(name):
    assert describe(name) == RELEASED[name]


def test_a_change_to_the_solver_changes_no_released_puzzle(monkeypatch):
    """The changed solver is still sound, but visits other states in another order."""

    def count_work():
        budget = Budget()
        assert beams.solve_by_following_beams(level.opening, budget).cost == level.par
        return budget.spent

    level, plain = beamwright.load_level("classic-21"), settings.list_settings
    before = count_work()
    monkeypatch.setattr(settings, "list_settings", lambda *given: plain(*given)[::-1])
    monkeypatch.setattr(beams.BeamFollower, "_is_hopeless", lambda _: False)
    assert count_work() != before
    assert {name: describe(name) for name in SAMPLE} == {name: RELEASED[name] for name in SAMPLE}
