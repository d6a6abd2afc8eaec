"""The levels in their order, and how far a player has come in them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beamwright.app.progress.records import LevelKey, Record
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint

Records = Mapping[LevelKey, Record]


class Totals(NamedTuple):
    cleared: int
    moves: int
    at_par: int


class Campaign:
    def __init__(self, levels: Sequence[Level]) -> None:
        self.levels = levels
        self._indexes = {level.id: index for index, level in enumerate(levels)}
        self._keys = {level.id: LevelKey(level.id, fingerprint(level)) for level in levels}

    def find(self, level_id: str) -> Level | None:
        index = self._indexes.get(level_id)
        return None if index is None else self.levels[index]

    def key(self, level: Level) -> LevelKey:
        return self._keys[level.id]

    def number(self, level: Level) -> int:
        return self._indexes[level.id] + 1

    def record(self, records: Records, level: Level) -> Record:
        return records.get(self.key(level)) or Record()

    def totals(self, records: Records) -> Totals:
        bests = [(self.record(records, level).best, level.par) for level in self.levels]
        cleared = [(best, par) for best, par in bests if best is not None]
        return Totals(
            cleared=len(cleared),
            moves=sum(best for best, _ in cleared),
            at_par=sum(best == par for best, par in cleared),
        )

    def first_uncleared(self, records: Records, start_id: str = "") -> Level | None:
        """Looking from that level to the end, and then from the beginning."""
        start = self._indexes.get(start_id, 0)
        levels = (*self.levels[start:], *self.levels[:start])
        return next((level for level in levels if not self.record(records, level).cleared), None)

    def after(self, records: Records, level: Level) -> Level | None:
        """The next level; after the last, one that is still uncleared."""
        number = self.number(level)
        return self.levels[number] if number < len(self.levels) else self.first_uncleared(records)
