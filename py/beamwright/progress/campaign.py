"""Puts the campaign's levels in order, and works out how far a player has come in them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from beamwright.level.chapters import Chapter
from beamwright.level.model import Level
from beamwright.level.shipped import ShippedLevels, shipped_chapters
from beamwright.progress.records import LevelKey, Record
from beamwright.rating.progression import (
    choose_next_level,
    choose_teaching_level,
    collect_mechanics,
)
from beamwright.rating.shipped import shipped_summaries
from beamwright.rating.summary import Summaries, Summary

Records = Mapping[LevelKey, Record]
Listed = Level | Summary

# Each game's route to its levels.
GAMES = {"classic": "#levels", "enigma": "#levels/enigma", "open": "#levels/open"}
GAME_NAMES = {"classic": "Classic", "enigma": "Enigma", "open": "Open Bench"}
_CAPTIONS = {"classic": "Level", "enigma": "Enigma", "open": "Bench"}
_UNLISTED = Chapter("classic", "More", [])


class Totals(NamedTuple):
    cleared: int
    moves: int
    at_par: int
    unaided: int  # the levels that have been cleared without a hint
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
            unaided=sum(record.unaided for _, _, record in kept),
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

    @cached_property
    def is_rated(self) -> bool:
        """Whether the game was built with ratings that bear on the order of its levels."""
        return any(level.rated for level in self.summaries.values())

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
        return f"{_CAPTIONS[self.game(level)]} {self.number(level)}"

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

    def find_next_in(
        self, game: str, records: Records, last_id: str, *, easiest_first: bool
    ) -> Summary | None:
        """Return the level at which to take a game up, or `None` if all of it is cleared.

        That is the level that was last played in it or, once that is cleared, the next.
        """
        if last_id not in self.games[game]:
            last_id = self._find_latest_win(records, game)
        elif not self.record(records, self.summaries[last_id]).cleared:
            return self.summaries[last_id]
        return self._find_uncleared(records, game, last_id, easiest_first=easiest_first)

    def find_next_from(
        self, level: Listed, records: Records, *, easiest_first: bool
    ) -> Summary | None:
        """Return the level itself until it is cleared, then the next in its game or another."""
        own = self.game(level)
        following = (
            self.find_next_in(game, records, level.id, easiest_first=easiest_first)
            for game in sorted(GAMES, key=lambda game: game != own)
        )
        return next(filter(None, following), None)

    def find_teaching_level(self, level: Summary, records: Records) -> Summary | None:
        """Return a skipped level to play before this one, if too much here would be unknown."""
        earlier = self.in_chapters(self.game(level))[: self.number(level) - 1]
        return choose_teaching_level(level, earlier, self.list_known_mechanics(records))

    def _find_uncleared(
        self, records: Records, game: str, after_id: str, *, easiest_first: bool
    ) -> Summary | None:
        """Return the next uncleared level on the map, going round to its start, or the easiest."""
        won = {level.id for level, record in self._list_played(records) if record.cleared}
        ids = self.games[game]
        if easiest_first and not won.isdisjoint(ids):
            uncleared = (each for each in self.easiest_first(game) if each.id not in won)
            return choose_next_level(uncleared, self.list_known_mechanics(records))
        start = ids.index(after_id) + 1 if after_id else 0
        return next((self.summaries[e] for e in ids[start:] + ids[:start] if e not in won), None)

    def _find_latest_win(self, records: Records, game: str) -> str:
        """Return the id of the level that has most lately had its first win, if there is one."""
        wins = (
            (record.first_win.won_at or "", self.number(level), level.id)
            for level, record in self._list_played(records)
            if record.first_win and record.cleared and self.game(level) == game
        )
        return max(wins, default=("", 0, ""))[-1]

    def _list_played(self, records: Records) -> list[tuple[Summary, Record]]:
        return [
            (level, record)
            for key, record in records.items()
            if (level := self.summaries.get(key.level)) and level.board == key.board
        ]
