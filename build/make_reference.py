"""Writes docs/mechanics.md from the data that the codex shows."""

from collections.abc import Iterator

from beamwright.rating.catalogue import MECHANICS, Mechanic, group_by_family
from beamwright.rating.shipped import shipped_summaries
from toolchain import ROOT

PAGE = ROOT / "docs" / "mechanics.md"
_LEVELS_NAMED = 3
_HEAD = f"""\
# Mechanics

<!-- Written by `make reference`, from py/beamwright/rating/mechanics.csv and the levels. -->

The game's [codex](codex.md) has these {len(MECHANICS)} mechanics, each with a board to play.
This page spoils them all.

The brick and the bender are Beamwright's own, and so are their figures, which are estimates.
Every other mechanic, with its two figures, comes from Lasers-Enigma, the
Minecraft puzzle plugin. All the names, sentences and boards are Beamwright's own.
[Difficulty](difficulty.md) says how mechanics are counted and scored.

## Departures from Lasers-Enigma

| in Lasers-Enigma | in Beamwright |
|---|---|
| Light runs at any angle. | It runs on a lattice, in 18 directions. |
| Play is in real time. | Play is in turns, and two players take turns on one device. |
| A reflecting sphere scatters light by where it is hit. | It sends light straight back. |
| Mirrors turn in finer steps. | They turn by 45° or 90°. |
| Pieces can be synced, to change together. | A move turns or changes one piece. |
| A condition can count players. | It counts receivers, sensors and locks. Plates sense walkers. |
| A win can be a count of receivers. | Every receiver must be as its goal asks. |
| Burnable blocks explode, and throw players back. | They leave ashes, and touch nothing else. |
"""


def write_reference_page() -> str:
    return "\n".join([_HEAD, *_write_tables()])


def _write_tables() -> Iterator[str]:
    for family, mechanics in group_by_family().items():
        yield f"## {family}\n"
        yield "| mechanic | what it is | learning | weight | easiest levels with it |"
        yield "|---|---|--:|--:|---|"
        yield from map(_write_row, mechanics)
        yield ""


def _write_row(mechanic: Mechanic) -> str:
    titles = [each.title for each in shipped_summaries().values() if mechanic.id in each.mechanics]
    more = f" and {len(titles) - _LEVELS_NAMED} more" if titles[_LEVELS_NAMED:] else ""
    cells = (
        f"{mechanic.name}<br>`{mechanic.id}`",
        mechanic.sentence,
        mechanic.learning,
        mechanic.weight,
        ", ".join(titles[:_LEVELS_NAMED]) + more,
    )
    return f"| {' | '.join(map(str, cells))} |"


if __name__ == "__main__":
    PAGE.write_text(write_reference_page(), encoding="utf-8")
