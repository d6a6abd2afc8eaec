"""Renders the key to the signs on a game's map."""

from beamwright.app.ui.cards import unaided_mark
from beamwright.app.ui.elements import Element, el, icon
from beamwright.progress.campaign import Campaign


def render_map_key(campaign: Campaign, game: str) -> Element:
    """Return the signs that this game's map can show. A screen reader gets words at each level."""
    has_branches = len(campaign.main_paths[game]) < len(campaign.games[game])
    has_bonuses = any(level.bonuses for level in campaign.in_chapters(game))
    signs = {
        "Next": el("i.key-next"),
        "Cleared": el("i.key-cleared"),
        "Side level": el("i.key-side") if has_branches else None,
        "At par": icon("star"),
        "No hints": unaided_mark(),
        "Bonus": icon("bonus") if has_bonuses else None,
    }
    entries = (el("li", sign, meaning) for meaning, sign in signs.items() if sign)
    return el("ul.map-key", *entries, attrs={"aria-hidden": "true"})
