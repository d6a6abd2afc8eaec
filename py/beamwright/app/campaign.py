"""The levels in their order, and how far a player has come in them."""

from collections.abc import Mapping, Sequence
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
    def __init__(self, levels: Sequence[Level]) -> None:
        self.levels = levels
        self._indexes = {level.id: index for index, level in enumerate(levels)}
        self._keys = {level.id: LevelKey(level.id, fingerprint(level)) for level in levels}
        listed = {each: chapter for chapter in shipped_chapters() for each in chapter.level_ids}
        self._chapters = {level.id: listed.get(level.id, _UNLISTED) for level in levels}
        self.games = {game: [each for each in levels if self.game(each) == game] for game in GAMES}
        self._numbers = {
            level.id: number for game in self.games.values() for number, level in enumerate(game, 1)
        }

    def game(self, level: Level) -> str:
        return self._chapters[level.id].game

    def chapter(self, level: Level) -> str:
        return self._chapters[level.id].title

    def find(self, level_id: str) -> Level | None:
        index = self._indexes.get(level_id)
        return None if index is None else self.levels[index]

    def key(self, level: Level) -> LevelKey:
        return self._keys[level.id]

    def number(self, level: Level) -> int:
        """Its place in its own game."""
        return self._numbers[level.id]

    def caption(self, level: Level) -> str:
        return f"{'Level' if self.game(level) == 'classic' else 'Enigma'} {self.number(level)}"

    def record(self, records: Records, level: Level) -> Record:
        return records.get(self.key(level)) or Record()

    def totals(self, records: Records, game: str | None = None) -> Totals:
        levels = self.games[game] if game else self.levels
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
        start = self._indexes.get(start_id, 0)
        for level in (*self.levels[start:], *self.levels[:start]):
            if game in (None, self.game(level)) and not self.record(records, level).cleared:
                return level
        return None

    def after(self, records: Records, level: Level) -> Level | None:
        """The next level of its game; after the last, one that is still uncleared."""
        game, number = self.game(level), self.number(level)
        if number < len(self.games[game]):
            return self.games[game][number]
        return self.first_uncleared(records, game=game) or self.first_uncleared(records)
