"""Puts the campaign's levels in order, and works out how far a player has come in them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from beamwright.level.chapters import Chapter
from beamwright.level.model import Level
from beamwright.level.shipped import ShippedLevels, shipped_chapters
from beamwright.progress.records import LevelKey, Record
from beamwright.rating.progression import choose_next_level, collect_mechanics
from beamwright.rating.shipped import shipped_summaries
from beamwright.rating.summary import Summaries, Summary

Records = Mapping[LevelKey, Record]
Listed = Level | Summary

GAMES = {"classic": "#levels", "enigma": "#levels/enigma"}  # each game's route to its levels
_UNLISTED = Chapter("classic", "More", [])


class Totals(NamedTuple):
    cleared: int
    moves: int
    at_par: int
    levels: int
    found: int  # the bonuses that have been collected
    bonuses: int

    @classmethod
    def of(cls, kept: Sequence[tuple[int | None, int, Record]]) -> "Totals":
        """Add up the totals from each level's par, its number of bonuses, and its record."""
        bests = [record.best for _, _, record in kept if record.best is not None]
        return cls(
            cleared=len(bests),
            moves=sum(bests),
            at_par=sum(record.is_at_par(par) for par, _, record in kept),
            levels=len(kept),
            found=sum(len(record.bonuses) for _, _, record in kept),
            bonuses=sum(bonuses for _, bonuses, _ in kept),
        )


class Campaign:
    """Orders the levels and picks the next to play. It reads a level only when it must."""

    def __init__(self, levels: Mapping[str, Level]) -> None:
        self._levels = levels
        self.ids = list(levels)
        listed = {each: chapter for chapter in shipped_chapters() for each in chapter.level_ids}
        self._chapters = {each: listed.get(each, _UNLISTED) for each in self.ids}
        self.games = {g: [e for e in self.ids if self._chapters[e].game == g] for g in GAMES}

    @cached_property
    def summaries(self) -> Summaries:
        if isinstance(self._levels, ShippedLevels):
            return shipped_summaries()
        from beamwright.rating.summarizer import summarize  # noqa: PLC0415 - kept out of start-up

        return summarize(self._levels.values())

    def in_chapters(self, game: str) -> list[Summary]:
        return [self.summaries[each] for each in self.games[game]]

    def easiest_first(self, game: str) -> list[Summary]:
        return [each for each in self.summaries.values() if self.game(each) == game]

    def game(self, level: Listed) -> str:
        return self._chapters[level.id].game

    def chapter(self, level: Listed) -> str:
        return self._chapters[level.id].title

    def find(self, level_id: str) -> Level | None:
        return self._levels.get(level_id)

    def level(self, summary: Summary) -> Level:
        return self._levels[summary.id]

    def key(self, level: Listed) -> LevelKey:
        return LevelKey(level.id, self.summaries[level.id].board)

    def number(self, level: Listed) -> int:
        """Return the level's place in its own game, counted from 1."""
        return self.games[self.game(level)].index(level.id) + 1

    def caption(self, level: Listed) -> str:
        return f"{'Level' if self.game(level) == 'classic' else 'Enigma'} {self.number(level)}"

    def record(self, records: Records, level: Listed) -> Record:
        return records.get(self.key(level)) or Record()

    def totals(self, records: Records, game: str | None = None) -> Totals:
        levels = self.in_chapters(game) if game else list(self.summaries.values())
        return self.totals_of(records, levels)

    def totals_of(self, records: Records, levels: Sequence[Summary]) -> Totals:
        return Totals.of([(each.par, each.bonuses, self.record(records, each)) for each in levels])

    def list_known_mechanics(self, records: Records) -> set[str]:
        return collect_mechanics(
            level for level, record in self._list_played(records) if record.cleared
        )

    def list_met_mechanics(self, records: Records) -> set[str]:
        """Return the mechanics of every level that the player has opened."""
        return collect_mechanics(level for level, _ in self._list_played(records))

    def up_next(self, records: Records, game: str) -> Summary | None:
        """Return the level to play next, which is the game's first until some level is cleared."""
        won = {level.id for level, record in self._list_played(records) if record.cleared}
        if won.isdisjoint(self.games[game]):
            return next(iter(self.in_chapters(game)), None)
        uncleared = (each for each in self.easiest_first(game) if each.id not in won)
        return choose_next_level(uncleared, self.list_known_mechanics(records))

    def after(self, records: Records, level: Listed) -> Summary | None:
        """Return what is next in the same game, or else in another."""
        games = sorted(GAMES, key=lambda game: game != self.game(level))
        return next(filter(None, (self.up_next(records, game) for game in games)), None)

    def to_continue(self, records: Records, last_id: str) -> Summary | None:
        """Return the level that was last played or, once that is cleared, the next."""
        last = self.summaries.get(last_id) or self.summaries[self.ids[0]]
        return self.after(records, last) if self.record(records, last).cleared else last

    def _list_played(self, records: Records) -> list[tuple[Summary, Record]]:
        return [
            (level, record)
            for key, record in records.items()
            if (level := self.summaries.get(key.level)) and level.board == key.board
        ]
