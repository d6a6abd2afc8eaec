"""Says what lies ahead of a player who has finished a chapter or a game."""

from typing import NamedTuple

from beamwright.app.ui.places import find_place
from beamwright.progress.campaign import GAME_NAMES, GAMES, Campaign, Records
from beamwright.progress.milestones import Milestone
from beamwright.words.speech import count


class Outlook(NamedTuple):
    name: str
    route: str
    place: str | None = None


def find_outlook(campaign: Campaign, records: Records, milestone: Milestone) -> Outlook:
    """Return the next unfinished chapter of this game or another, or else what is left to do."""
    own, start = milestone.game, milestone.chapter or 0
    for game in sorted(GAMES, key=lambda game: game != own):
        chapters = campaign.chapters[game]
        for chapter in chapters[start:] + chapters[:start] if game == own else chapters:
            for each in chapter.main_path:
                if not campaign.has_cleared(records, [each]):
                    name = chapter.title if game == own else f"{GAME_NAMES[game]}: {chapter.title}"
                    return Outlook(name, f"#play/{each}", find_place(game, chapter.title))
    for game, route in GAMES.items():
        totals = campaign.totals(records, game)
        if left := totals.levels - totals.cleared:
            return Outlook(f"{count(left, 'side level')} in {GAME_NAMES[game]}", route)
    return Outlook("A new puzzle every day", "#daily")
