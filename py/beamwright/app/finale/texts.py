"""Holds what the finales say: a line for each place, and the words of each game's ending."""

from typing import NamedTuple


class Ending(NamedTuple):
    title: str
    story: str
    key: str  # how to read its picture


PARTING_LINES = {
    "workshop": "The workshop has nothing left to teach you.",
    "rooftops": "Your light runs from roof to roof.",
    "lighthouse": "The stair ends at the lamp.",
    "studio": "No angle is strange to you now.",
    "cathedral": "Every window has its colour.",
    "ballroom": "Each colour has found its partner.",
    "greenhouse": "White light has opened like a flower.",
    "cavern": "All that you sent into the dark has come back.",
    "summit": "There is nothing above you but sky.",
    "observatory": "Even a straight line bends for you.",
    "forge": "The doors stand open, and the embers cool.",
    "henge": "The ring is closed, and the light keeps itself.",
    "belfry": "Every beam came on the stroke.",
    "tomb": "You walked in with nothing, and out with the light.",
    "station": "Here and there are the same place now.",
    "garden": "Everything is planted where you chose.",
    "forest": "One path became many, and all of them arrived.",
    "fairground": "Not one colour went to the wrong stall.",
    "reef": "Only what you wanted came through.",
    "harbour": "You have learned to sail across the wind.",
    "tundra": "The whole spectrum is in your hands.",
}

ENDINGS = {
    "classic": Ending(
        "The lamp is lit",
        "You came to turn one mirror. You leave a beamwright, and ships steer by your light.",
        "A ray for each level. The long ones are at par.",
    ),
    "enigma": Ending(
        "A sky of your own",
        "You bent light, stored it, and walked through walls after it. All of it is still shining.",
        "An arm for each chapter, a star for each level.",
    ),
    "open": Ending(
        "Northern lights",
        "Nobody told you where the pieces went. You chose every place, and this is what they made.",
        "A streak for each level, as tall as the pieces it took.",
    ),
}
