"""Puts the campaign's levels in order, and works out how far a player has come in them."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from string import ascii_lowercase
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
_CLOSING_LEVELS = 3
_UNLISTED = Chapter("classic", "More", {})


class Totals(NamedTuple):
    cleared: int
    at_par: int
    unaided: int  # the levels that have been cleared without a hint
    levels: int
    found: int  # the bonuses that have been collected
    bonuses: int

    @classmethod
    def of(cls, kept: Sequence[tuple[int | None, int, Record]]) -> "Totals":
        """Add up the totals from each level's par, its number of bonuses, and its record."""
        return cls(
            cleared=sum(record.cleared for _, _, record in kept),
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
    def chapters(self) -> dict[str, list[Chapter]]:
        """Each game's chapters, with only the levels that this campaign has."""
        return {
            game: [
                Chapter(game, title, self._sort_into_branches(ids))
                for title, ids in groupby(self.games[game], lambda e: self._chapters[e].title)
            ]
            for game in GAMES
        }

    @cached_property
    def main_paths(self) -> dict[str, list[str]]:
        """The ids of each game's levels, without its side levels."""
        return {
            game: [each for chapter in chapters for each in chapter.main_path]
            for game, chapters in self.chapters.items()
        }

    @cached_property
    def _numbers(self) -> dict[str, str]:
        numbers = {}
        for chapters in self.chapters.values():
            branches = (branch for chapter in chapters for branch in chapter.branches.items())
            for number, (main, sides) in enumerate(branches, 1):
                numbers[main] = str(number)
                for at, side in enumerate(sides):
                    numbers[side] = f"{number}{ascii_lowercase[at]}"
        return numbers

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

    def chapter(self, level: Listed) -> Chapter:
        return next(each for each in self.chapters[self.game(level)] if level.id in each.level_ids)

    def is_closing_level(self, level: Listed) -> bool:
        """Return whether a level is one of those that end an Enigma chapter on an idea to find."""
        chapter = self.chapter(level)
        return chapter.game == "enigma" and level.id in chapter.main_path[-_CLOSING_LEVELS:]

    def is_side_level(self, level: Listed) -> bool:
        return level.id not in self.main_paths[self.game(level)]

    def find(self, level_id: str) -> Level | None:
        return self._levels.get(level_id)

    def level(self, summary: Summary) -> Level:
        return self._levels[summary.id]

    def key(self, level: Listed) -> LevelKey:
        return LevelKey(level.id, self.summaries[level.id].board)

    def number(self, level: Listed) -> str:
        """Return the level's place on its game's main path, with a letter for a side level: `4a`.

        It is only for show. It changes when levels are added, so nothing may be stored under it.
        """
        return self._numbers[level.id]

    def caption(self, level: Listed) -> str:
        return f"{_CAPTIONS[self.game(level)]} {self.number(level)}"

    def record(self, records: Records, level: Listed) -> Record:
        return records.get(self.key(level)) or Record()

    def totals(self, records: Records, game: str | None = None) -> Totals:
        levels = self.in_chapters(game) if game else list(self.summaries.values())
        return self.totals_of(records, levels)

    def totals_of(self, records: Records, levels: Sequence[Summary]) -> Totals:
        return Totals.of([(each.par, each.bonuses, self.record(records, each)) for each in levels])

    def count_moves(self, records: Records) -> int:
        """Add up the best clears in Classic and Enigma. Open Bench's are pieces, not moves."""
        return sum(
            record.best or 0
            for level, record in self._list_played(records)
            if self.game(level) != "open"
        )

    def has_cleared(self, records: Records, level_ids: Iterable[str]) -> bool:
        return all(self.record(records, self.summaries[each]).cleared for each in level_ids)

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
        """Return the level itself until it is cleared, then the next in its game or another.

        Side levels wait until every main path is cleared, unless the player is among them already.
        """
        own = self.game(level)
        found = (
            self.find_next_in(game, records, level.id, easiest_first=easiest_first)
            for game in sorted(GAMES, key=lambda game: game != own)
        )
        following = list(filter(None, found))
        if not easiest_first and not self.is_side_level(level):
            following.sort(key=self.is_side_level)
        return following[0] if following else None

    def find_side_level(self, level: Listed, records: Records) -> Summary | None:
        """Return the first uncleared level of the branch that hangs from a level, or holds it."""
        branches = self.chapter(level).branches.items()
        sides = next(sides for main, sides in branches if level.id in (main, *sides))
        return next((self.summaries[e] for e in sides if not self.has_cleared(records, [e])), None)

    def find_teaching_level(self, level: Summary, records: Records) -> Summary | None:
        """Return a skipped level to play before this one, if too much here would be unknown."""
        levels = self.in_chapters(self.game(level))
        earlier = levels[: levels.index(level)]
        if not self.is_side_level(level):
            earlier = [each for each in earlier if not self.is_side_level(each)]
        return choose_teaching_level(level, earlier, self.list_known_mechanics(records))

    def _sort_into_branches(self, level_ids: Iterable[str]) -> dict[str, list[str]]:
        branches: dict[str, list[str]] = {}
        for each in level_ids:
            listed = self._chapters[each].branches
            main = next((main for main in branches if each in listed.get(main, ())), None)
            if main:
                branches[main].append(each)
            else:
                branches[each] = []
        return branches

    def _find_uncleared(
        self, records: Records, game: str, after_id: str, *, easiest_first: bool
    ) -> Summary | None:
        """Return the next uncleared level on the map, going round to its start, or the easiest.

        On the map, a side level comes next only once the whole main path is cleared.
        """
        won = {level.id for level, record in self._list_played(records) if record.cleared}
        ids = self.games[game]
        if easiest_first and not won.isdisjoint(ids):
            uncleared = (each for each in self.easiest_first(game) if each.id not in won)
            return choose_next_level(uncleared, self.list_known_mechanics(records))
        start = ids.index(after_id) + 1 if after_id else 0
        ahead = [each for each in ids[start:] + ids[:start] if each not in won]
        main_path = set(self.main_paths[game])
        ahead.sort(key=lambda each: each not in main_path)
        return self.summaries[ahead[0]] if ahead else None

    def _find_latest_win(self, records: Records, game: str) -> str:
        """Return the id of the level that has most lately had its first win, if there is one."""
        wins = (
            (record.first_win.won_at or "", self.ids.index(level.id), level.id)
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
