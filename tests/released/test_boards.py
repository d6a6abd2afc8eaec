"""No shipped board ever changes, since players' records are tied to its fingerprint."""

import json

from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from support import DATA


def test_every_shipped_level_is_listed_and_keeps_its_board():
    listed = json.loads((DATA / "released" / "boards.json").read_text())
    assert {level.id: fingerprint(level) for level in shipped_levels()} == listed
