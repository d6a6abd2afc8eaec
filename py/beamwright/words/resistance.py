"""Says how the simulated players fared on a level."""

from beamwright.words.speech import count

# What each player does, by its name in `Resistance`.
PLAYER_HABITS = {
    "clicker": "clicking at random",
    "climber": "keeping what is no worse",
    "follower": "following the light",
}


def describe_looks(looks: int | None) -> str:
    return "gives up" if looks is None else count(looks, "look")


def describe_fall(player: str, looks: int) -> str:
    """Return the rest of a sentence about a level that a player has cleared."""
    return f"falls to {PLAYER_HABITS[player]} in {count(looks, 'look')}"
