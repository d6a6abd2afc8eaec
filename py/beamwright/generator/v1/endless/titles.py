"""Makes a puzzle's title from a mood and a word for its leading idea."""

from beamwright.generator.v1.rng import Rng

_MOODS = (
    *("Quiet", "Crooked", "Distant", "Hidden", "Restless", "Narrow", "Patient", "Stray"),
    *("Silver", "Winter", "Idle", "Early", "Midnight", "Borrowed", "Secret", "Stubborn"),
    *("Little", "Tangled", "Northern", "Polished", "Wayward", "Last", "Double", "Curious"),
)
_THINGS = {
    "sender": ("beacon", "lighthouse", "lantern", "compass"),
    "splitter": ("fork", "junction", "delta", "branches"),
    "brick": ("tint", "disguise", "alchemy", "dye"),
    "portal": ("door", "passage", "tunnel", "leap"),
    "blocker": ("shadow", "eclipse", "shutter", "dam"),
    "colour": ("palette", "ribbons", "threads", "parting"),
    "glass": ("window", "chapel", "jewel", "bottle"),
    "filter": ("sieve", "marble", "lens", "pearl"),
    "prism": ("rainbow", "fan", "crystal", "spectrum"),
    "reflector": ("echo", "reply", "return", "boomerang"),
    "block": ("ricochet", "cushion", "rebound", "gallery"),
    "gravity": ("orbit", "comet", "tide", "slingshot"),
}


def make_title(family: str, rng: Rng) -> str:
    return f"{rng.choice(_MOODS)} {rng.choice(_THINGS[family])}"
