"""Reads `facts.tsv`, which `python -m beamwright.search.precomputed.survey` writes."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.search.precomputed.charts import Chart

FACTS_FILE = Path(__file__).with_name("facts.tsv")

# For each cell that a clear depends on, in the order that light reaches them: the changes that
# set it, from the opening. For example `{"3,2": ["place mirror", "turn"], "5,2": []}`.
WrittenClear = dict[str, list[str]]


class Facts(NamedTuple):
    par: int | None = None
    clears: list[WrittenClear] | None = None  # every clear, if the order of moves does not matter
    chart: Chart | None = None  # if the order of moves matters, and there is no walker


def find_facts(level: Level) -> Facts:
    """Return what is known of a shipped level, or nothing if it only claims a shipped id."""
    board, facts = fact_rows().get(level.id, ("", ""))
    return Facts(**json.loads(facts)) if board and board == fingerprint(level) else Facts()


@cache
def fact_rows() -> dict[str, tuple[str, str]]:
    """Return each level's fingerprint and JSON by its id. Parsing them all would be slow."""
    rows = (line.split("\t") for line in FACTS_FILE.read_text(encoding="utf-8").splitlines())
    return {level_id: (board, facts) for level_id, board, facts in rows}
