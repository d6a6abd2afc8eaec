"""Checks that a win's moves clear its level, at a bounded cost in work and memory."""

from hashlib import sha256
from typing import NamedTuple

from beamwright.errors import BeamwrightError
from beamwright.jobs import Job, until
from beamwright.level.model import Level
from beamwright.search.checks import playing
from beamwright.world.actions import parse_actions
from beamwright.world.meter import TooHeavyError

LONGEST_SOLUTION = 100_000  # characters: some 10,000 actions
MOST_STATES = 50_000
MOST_REMEMBERED = 20_000
_TOO_LONG = "its solution is too long to replay"


class Verdict(NamedTuple):
    fault: str  # no text for a clear
    states: int = 0  # what the replay cost, so that a budget does not depend on the cache


class Replays:
    """A class finds the same few solutions over and over, so the latest verdicts are kept."""

    def __init__(self) -> None:
        self._verdicts: dict[tuple[str, bytes], Verdict] = {}

    def judging(self, level: Level, solution: str) -> Job[Verdict]:
        if not solution.strip():
            return Verdict("it has no solution")
        if len(solution) > LONGEST_SOLUTION:
            return Verdict(_TOO_LONG)
        key = level.id, sha256(solution.encode(errors="surrogatepass")).digest()
        verdict = self._verdicts.pop(key, None) or (yield from _replaying(level, solution))
        self._verdicts[key] = verdict
        if len(self._verdicts) > MOST_REMEMBERED:
            del self._verdicts[next(iter(self._verdicts))]
        return verdict


def _replaying(level: Level, solution: str) -> Job[Verdict]:
    spent = 0

    def over_budget(states: int) -> bool:
        nonlocal spent
        spent = states
        return states > MOST_STATES

    try:
        end = yield from until(playing(level.opening, parse_actions(solution)), over_budget)
    except BeamwrightError as error:
        return Verdict(f"its solution cannot be played. {str(error).rstrip('.')}", spent)
    except TooHeavyError:
        return Verdict("its solution brings more light than can be followed here", spent)
    if end is None:
        return Verdict(_TOO_LONG, spent)
    return Verdict("" if end.outcome.cleared else "its solution does not clear the level", spent)
