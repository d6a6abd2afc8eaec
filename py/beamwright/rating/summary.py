"""Holds what menus need to know of a level. That is slow to work out, so the build does it once."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

BUILT_FILE = "summaries.json"  # beside the levels, in the page's wheel


class Summary(NamedTuple):
    id: str
    title: str
    board: str  # the fingerprint
    par: int | None
    bonuses: int
    mechanics: dict[str, int]
    static: int
    total: float  # from 0 to 100
    rated: bool  # whether enough players have won it for their results to affect its order
    piece_kinds: Sequence[str] = ()


Summaries = dict[str, Summary]  # by id, easiest first


def write_summaries(summaries: Iterable[Summary]) -> str:
    return json.dumps(list(summaries), separators=(",", ":"))
