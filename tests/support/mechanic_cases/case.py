from typing import NamedTuple

from beamwright import Level


class Case(NamedTuple):
    """Each count is worked out from the rules, and never copied from the finder."""

    shown: int  # occurrences on the mechanic's board in the codex
    near_miss: Level  # one small change away from showing it
    more: tuple[tuple[Level, int], ...] = ()  # other boards, each with its count
