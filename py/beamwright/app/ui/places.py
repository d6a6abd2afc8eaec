"""Says in which place each chapter is set. `web/src/places/` draws them."""

from beamwright.progress.campaign import Campaign, Listed

PLACES = {
    "classic": {"Apprentice": "workshop", "Journeyman": "rooftops", "Beamwright": "lighthouse"},
    "enigma": {
        "New Angles": "studio",
        "Stained Glass": "cathedral",
        "Tinted Mirrors": "ballroom",
        "Prisms": "greenhouse",
        "Echoes": "cavern",
        "Height": "summit",
        "Gravity": "observatory",
        "Doors and Fire": "forge",
        "Rings": "henge",
        "Clockwork": "belfry",
        "Chambers": "tomb",
        "Portals": "station",
    },
    "open": {
        "First Pieces": "garden",
        "Forks": "forest",
        "Wrong Colours": "fairground",
        "Filters": "reef",
        "Half Steps": "harbour",
        "Spectrum": "tundra",
    },
}


def find_place(game: str, chapter: str) -> str | None:
    """Return the name of a chapter's place, for `data-place` or a scene, if it has one."""
    return PLACES.get(game, {}).get(chapter)


def find_level_place(campaign: Campaign, level: Listed) -> str | None:
    """Return the place of one of the campaign's levels, if its chapter has one."""
    return find_place(campaign.game(level), campaign.chapter(level).title)
