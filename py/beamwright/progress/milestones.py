"""Defines a milestone, the end of a chapter or of a game, and finds which have been reached."""

from typing import NamedTuple

from beamwright.level.chapters import Chapter
from beamwright.progress.campaign import Campaign, Listed, Records


class Milestone(NamedTuple):
    game: str
    chapter: int | None = None  # counted from 1; `None` for the whole game

    @property
    def route(self) -> str:
        return f"#finale/{self.game}" + (f"/{self.chapter}" if self.chapter else "")

    def list_chapters(self, campaign: Campaign) -> list[Chapter]:
        chapters = campaign.chapters[self.game]
        return [chapters[self.chapter - 1]] if self.chapter else chapters

    def is_reached(self, campaign: Campaign, records: Records) -> bool:
        """Return whether its main path is cleared. Side levels are never needed."""
        path = [each for chapter in self.list_chapters(campaign) for each in chapter.main_path]
        return bool(path) and campaign.has_cleared(records, path)


def list_milestones(campaign: Campaign, game: str) -> list[Milestone]:
    """Return the end of each of a game's chapters, and then its own."""
    numbers = range(1, len(campaign.chapters[game]) + 1)
    return [*(Milestone(game, number) for number in numbers), Milestone(game)]


def find_new_milestone(campaign: Campaign, records: Records, level: Listed) -> Milestone | None:
    """Return what the first clear of a level has just completed, if anything.

    The ending comes with a game's main path, and once more with the last of its side levels.
    """
    game = campaign.game(level)
    if campaign.is_side_level(level):
        return Milestone(game) if campaign.has_cleared(records, campaign.games[game]) else None
    chapter = Milestone(game, campaign.chapters[game].index(campaign.chapter(level)) + 1)
    if not chapter.is_reached(campaign, records):
        return None
    return Milestone(game) if Milestone(game).is_reached(campaign, records) else chapter
