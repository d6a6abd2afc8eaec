"""Checks that a win's moves clear its level, at a bounded cost in work and memory."""

from collections.abc import Generator
from hashlib import sha256
from math import inf
from typing import NamedTuple

from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.world.actions import parse_actions
from beamwright.world.state import replay, settle

LONGEST_SOLUTION = 100_000  # characters: some 10,000 actions
MOST_WORK = 6_400_000
MOST_REMEMBERED = 20_000
_TOO_LONG = "its solution is too long to replay"


class Verdict(NamedTuple):
    fault: str  # no text for a clear
    work: int = 0  # what the replay cost, so that a file's limit does not depend on the cache


class WinChecker:
    """Replays solutions, and caches the latest verdicts, since pupils often find the same ones."""

    def __init__(self, most_per_tick: float = inf) -> None:
        self._most_per_tick = most_per_tick
        self._verdicts: dict[tuple[str, bytes], Verdict] = {}

    def check(self, level: Level, solution: str) -> Generator[int, None, Verdict]:
        """Return the verdict on a solution. It yields after each action, so the page can pause."""
        if not solution.strip():
            return Verdict("it has no solution")
        if len(solution) > LONGEST_SOLUTION:
            return Verdict(_TOO_LONG)
        key = level.id, sha256(solution.encode(errors="surrogatepass")).digest()
        verdict = self._verdicts.pop(key, None) or (yield from self._replay(level, solution))
        self._verdicts[key] = verdict
        if len(self._verdicts) > MOST_REMEMBERED:
            del self._verdicts[next(iter(self._verdicts))]
        return verdict

    def _replay(self, level: Level, solution: str) -> Generator[int, None, Verdict]:
        budget, end = Budget(MOST_WORK), level.opening
        try:
            for position in replay(end, parse_actions(solution), budget, self._most_per_tick):
                end = position
                yield 0
            with budget.limit(self._most_per_tick):
                cleared = settle(end, budget).outcome.cleared
            fault = "" if cleared else "its solution does not clear the level"
        except BeamwrightError as error:
            fault = f"its solution cannot be played. {str(error).rstrip('.')}"
        except BudgetSpentError:
            too_heavy = "its solution brings more light than can be followed here"
            fault = _TOO_LONG if budget.left < 0 else too_heavy
        return Verdict(fault, budget.spent)
