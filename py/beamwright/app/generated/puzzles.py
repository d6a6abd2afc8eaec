"""Caches the puzzles that the worker has made, and writes the request for another."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from beamwright.app.context import Context
from beamwright.app.generated.orders import AnyOrder
from beamwright.level.model import Level
from beamwright.level.reader import parse_level
from beamwright.worker import write_request

_MOST_KEPT = 8


class Puzzle(NamedTuple):
    level: Level
    mechanics: dict[str, int]


class PuzzleCache:
    def __init__(self, _: Context) -> None:
        self._made: dict[str, Puzzle] = {}
        self._progress = ("", 0)  # the id of the one being made, and its percentage

    def find(self, order: AnyOrder) -> Puzzle | None:
        return self._made.get(order.id)

    def percent_made(self, order: AnyOrder) -> int:
        return self._progress[1] if self._progress[0] == order.id else 0

    def request(self, order: AnyOrder) -> str | None:
        """Return the request that makes this puzzle, unless it has been made."""
        return None if order.id in self._made else write_request("generate", id=order.id)

    def receive(self, order: AnyOrder, message: Mapping[str, Any], *, done: bool) -> None:
        if not done:
            self._progress = order.id, message["percent"]
            return
        self._made[order.id] = Puzzle(parse_level(message["level"]), message["mechanics"])
        for old in list(self._made)[:-_MOST_KEPT]:
            del self._made[old]
