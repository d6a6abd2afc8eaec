"""Lists the 128 mechanics, and works out a level's static score from them.

The static score estimates difficulty from the mechanics alone, with no data from players. The
brick, the bender and their figures are our own. All the others are those of Lasers-Enigma.
"""

import csv
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

Counts = Mapping[str, int]  # occurrences, by the mechanic's id

# By the first part of a mechanic's id.
FAMILIES = {
    "sender": "Senders",
    "receiver": "Receivers",
    "support": "Mirrors",
    "bender": "Mirrors",
    "brick": "Glass",
    "glass": "Glass",
    "filter_sphere": "Filter spheres",
    "reflect_sphere": "Reflecting spheres",
    "mirror_block": "Mirror blocks",
    "prism": "Prisms",
    "concentrator": "Concentrators",
    "burnable": "Burnable blocks",
    "gravity": "Gravity spheres",
    "sensor": "Power",
    **dict.fromkeys(("chest", "lock", "elevator", "button", "bonus"), "Chambers"),
    **dict.fromkeys(("surface", "portal"), "Portals"),
}


class Mechanic(NamedTuple):
    id: str
    learning: int  # how hard it is to grasp
    weight: int  # what each further occurrence adds
    name: str
    sentence: str

    @property
    def family(self) -> str:
        return FAMILIES[self.id.partition(".")[0]]

    def score(self, occurrences: int) -> int:
        return self.learning + self.weight * (occurrences - 1) if occurrences else 0


def _read() -> dict[str, Mechanic]:
    with Path(__file__).with_name("mechanics.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        key: Mechanic(key, int(learning), int(weight), name, sentence)
        for key, learning, weight, name, sentence in rows
    }


MECHANICS = _read()


def static_score(counts: Counts) -> int:
    return sum(MECHANICS[key].score(count) for key, count in counts.items())


def sort_hardest_first(mechanic_ids: Iterable[str]) -> list[Mechanic]:
    """Return these mechanics with the hardest to learn first."""
    return sorted((MECHANICS[each] for each in mechanic_ids), key=lambda each: -each.learning)


def group_by_family() -> dict[str, list[Mechanic]]:
    """Return the mechanics of each family, with the easiest to learn first."""
    families: dict[str, list[Mechanic]] = {name: [] for name in FAMILIES.values()}
    for mechanic in sorted(MECHANICS.values(), key=lambda each: each.learning):
        families[mechanic.family].append(mechanic)
    return families
