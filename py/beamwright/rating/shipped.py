"""Gives the summaries of the shipped levels, as the build wrote them or else worked out anew."""

import json
from functools import cache

from beamwright.level.shipped import levels_folder, shipped_levels
from beamwright.rating.summary import BUILT_FILE, Summaries, Summary


@cache
def shipped_summaries() -> Summaries:
    built = levels_folder() / BUILT_FILE
    if built.exists():
        return {row[0]: Summary(*row) for row in json.loads(built.read_bytes())}
    from beamwright.rating.summarizer import summarize  # noqa: PLC0415 - kept out of start-up

    return summarize(shipped_levels())
