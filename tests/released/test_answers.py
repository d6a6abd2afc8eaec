"""Every shipped level still gets the answers that the first release gave."""

import hashlib
import json
from dataclasses import asdict

import pytest

import beamwright
from beamwright.budget import Budget
from beamwright.level.writer import fingerprint
from beamwright.optics.geometry import cell_text
from beamwright.rating.review import Review, review_level
from beamwright.world.actions import actions_text
from support import DATA

RELEASED = json.loads((DATA / "released" / "answers.json").read_text())


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


@pytest.mark.parametrize("level_id", RELEASED)
def test_the_board_its_light_its_hints_its_mechanics_and_its_solution(level_id):
    level, released = beamwright.load_level(level_id), RELEASED[level_id]
    half = actions_text(level.solution[: len(level.solution) // 2])
    runs = ("", half, actions_text(level.solution))
    hints = (list(asdict(beamwright.hint(level, moves)).values()) for moves in runs[:2])
    assert fingerprint(level) == released["board"]
    assert digest([asdict(beamwright.trace(level, moves)) for moves in runs]) == released["light"]
    assert list(map(json.dumps, hints)) == released["hints"]
    assert digest(asdict(beamwright.mechanics(level))) == released["mechanics"]
    assert beamwright.solve(level, seconds=300).solution == released["solution"]


@pytest.mark.parametrize("level_id", RELEASED)
@pytest.mark.slow
def test_the_editors_check(level_id):
    """It may prove more than the release did within its budget, but never less."""
    review, released = Review(), RELEASED[level_id]["review"]
    review_level(beamwright.load_level(level_id), review, Budget())
    assert (review.par, review.spare_items) == (released["par"], released["spare_items"])
    assert len(review.solutions) >= released["solutions"]
    if released["all_solutions"]:
        assert (review.all_solutions, len(review.solutions)) == (True, released["solutions"])
    if released["all_judged"]:
        assert review.all_judged
        assert list(map(cell_text, review.unneeded)) == released["unneeded"]
