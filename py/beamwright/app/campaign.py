"""The levels in their order, and how far a player has come in them."""

from collections.abc import Mapping
from typing import NamedTuple

from beamwright.app.progress.records import LevelKey, Record
from beamwright.level.model import Level
from beamwright.level.shipped import Chapter, shipped_chapters
from beamwright.level.writer import fingerprint

Records = Mapping[LevelKey, Record]

GAMES = {"classic": "#levels", "enigma": "#levels/enigma"}  # and the route to each one's levels
_UNLISTED = Chapter("classic", "More", [])


class Totals(NamedTuple):
    cleared: int
    moves: int
    at_par: int


class Campaign:
    """It takes the levels by id, and asks for each only when it must: reading all is slow."""

    def __init__(self, levels: Mapping[str, Level]) -> None:
        self._levels = levels
        self.ids = list(levels)
        self._keys: dict[str, LevelKey] = {}
        listed = {each: chapter for chapter in shipped_chapters() for each in chapter.level_ids}
        self._chapters = {each: listed.get(each, _UNLISTED) for each in self.ids}
        self.games = {g: [e for e in self.ids if self._chapters[e].game == g] for g in GAMES}

    def levels(self, game: str) -> list[Level]:
        return [self._levels[each] for each in self.games[game]]

    def game(self, level: Level) -> str:
        return self._chapters[level.id].game

    def chapter(self, level: Level) -> str:
        return self._chapters[level.id].title

    def find(self, level_id: str) -> Level | None:
        return self._levels.get(level_id)

    def key(self, level: Level) -> LevelKey:
        if level.id not in self._keys:
            self._keys[level.id] = LevelKey(level.id, fingerprint(level))
        return self._keys[level.id]

    def number(self, level: Level) -> int:
        """Its place in its own game."""
        return self.games[self.game(level)].index(level.id) + 1

    def caption(self, level: Level) -> str:
        return f"{'Level' if self.game(level) == 'classic' else 'Enigma'} {self.number(level)}"

    def record(self, records: Records, level: Level) -> Record:
        return records.get(self.key(level)) or Record()

    def totals(self, records: Records, game: str | None = None) -> Totals:
        won = {key.level for key, record in records.items() if record.cleared}
        levels = [self._levels[e] for e in (self.games[game] if game else self.ids) if e in won]
        bests = [(self.record(records, level).best, level.par) for level in levels]
        cleared = [(best, par) for best, par in bests if best is not None]
        return Totals(
            cleared=len(cleared),
            moves=sum(best for best, _ in cleared),
            at_par=sum(best == par for best, par in cleared),
        )

    def first_uncleared(
        self, records: Records, start_id: str = "", game: str | None = None
    ) -> Level | None:
        """Looking from that level to the end, and then from the beginning."""
        ids = self.games[game] if game else self.ids
        start = ids.index(start_id) if start_id in ids else 0
        levels = (self._levels[each] for each in ids[start:] + ids[:start])
        return next((level for level in levels if not self.record(records, level).cleared), None)

    def after(self, records: Records, level: Level) -> Level | None:
        """The next level of its game; after the last, one that is still uncleared."""
        game, number = self.game(level), self.number(level)
        if number < len(self.games[game]):
            return self._levels[self.games[game][number]]
        return self.first_uncleared(records, game=game) or self.first_uncleared(records)
