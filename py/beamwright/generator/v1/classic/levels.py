"""Lists the title, seed, recipe and tip of the 30 Classic levels. `make levels` writes them."""

from dataclasses import replace
from typing import NamedTuple

from beamwright.generator.v1.classic.attempts import generate_level
from beamwright.generator.v1.classic.recipe import Recipe
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell


class Entry(NamedTuple):
    title: str
    seed: int
    recipe: Recipe
    tip: str = ""
    tip_cell: Cell | None = None


# The seeds were picked for balanced boards and, late on, for a large search.
# fmt: off
CLASSIC = (
    Entry("First light", 1110, Recipe(
        par=1, senders=1, receivers=1, mirrors=1,
    ), "Tap the mirror to turn the beam to the receiver.", (5, 1, 0)),
    Entry("Bolted down", 2400, Recipe(
        par=2, senders=1, receivers=1, mirrors=4,
    ), "Mirrors on a round dial turn. Bolted ones stay put.", (1, 1, 0)),
    Entry("Two from one", 3388, Recipe(
        par=2, senders=1, receivers=3, splitters=3, steady=1,
    ), "A splitter reflects light and lets it through too.", (2, 4, 0)),
    Entry("Each its own", 4071, Recipe(
        par=2, senders=2, receivers=2, mirrors=4, steady=1,
    ), "A receiver wants its own colour and no other.", (0, 4, 0)),
    Entry("Meeting point", 5179, Recipe(
        par=2, senders=2, receivers=1, mirrors=4, mixes=1, steady=1,
    ), "Red and green together make yellow.", (5, 4, 0)),
    Entry("Spare parts", 6990, Recipe(
        par=3, senders=1, receivers=2, mirrors=4, lifted="mirror mirror", spare_slots=1,
    ), "Tap a slot to place a mirror from your tray.", (1, 5, 0)),
    Entry("Stained glass", 7362, Recipe(
        par=3, senders=2, receivers=3, bricks=3, lifted="brick brick brick", spare_slots=2,
    ), "A brick turns red to green, green to blue, blue to red.", (3, 3, 0)),
    Entry("Stop short", 8155, Recipe(
        par=3, senders=4, receivers=4, blockers=3, lifted="blocker blocker blocker",
        spare_slots=2,
    ), "Light goes on through receivers. A blocker stops it.", (2, 2, 0)),
    Entry("Side door", 9148, Recipe(
        par=3, senders=1, receivers=2, mirrors=4, portals=1, steady=1,
    ), "Light that enters a portal leaves by its twin.", (0, 0, 0)),
    Entry("Cool blend", 10042, Recipe(
        par=4, senders=2, receivers=3, mirrors=4, splitters=1, mixes=1, steady=1,
    ), "Green and blue make cyan. The pips show what it needs.", (4, 3, 0)),
    Entry("Borrowed colour", 11267, Recipe(
        par=4, senders=1, receivers=3, mirrors=3, splitters=1, bricks=1, mixes=1, lifted="brick",
        steady=1, spare_slots=2,
    ), "Red and blue make magenta. A brick can make the red.", (5, 2, 0)),
    Entry("Pick and place", 12170, Recipe(
        par=4, senders=2, receivers=3, mirrors=4, splitters=1, mixes=1, lifted="mirror splitter",
        spare_slots=2,
    ), "Drag a piece from the tray, or tap it and then a slot.", (3, 3, 0)),
    Entry("White out", 13163, Recipe(
        par=5, senders=3, receivers=3, mirrors=5, splitters=1, mixes=1, steady=1,
    ), "Red, green and blue together make white.", (2, 2, 0)),
    Entry("Through the wall", 14028, Recipe(
        par=5, senders=2, receivers=3, mirrors=5, portals=1, mixes=1, lifted="mirror", steady=1,
        spare_slots=1,
    )),
    Entry("Quiet corner", 15197, Recipe(
        par=5, senders=2, receivers=4, mirrors=4, splitters=1, blockers=1, mixes=1,
        lifted="mirror blocker", steady=1, spare_slots=2,
    )),
    Entry("False trail", 16038, Recipe(
        par=6, senders=2, receivers=3, mirrors=6, splitters=1, mixes=1, lifted="mirror", steady=1,
        spare_slots=1, false_trails=2,
    ), "Not every mirror is on the way."),
    Entry("Second coat", 17284, Recipe(
        par=6, senders=1, receivers=4, mirrors=4, splitters=2, bricks=2, mixes=1,
        lifted="brick brick", steady=1, spare_slots=2,
    )),
    Entry("Short cut", 18108, Recipe(
        par=6, senders=2, receivers=4, mirrors=4, splitters=1, bricks=1, portals=1, mixes=1,
        lifted="splitter brick", steady=1, spare_slots=2,
    )),
    Entry("Three's company", 19086, Recipe(
        par=7, senders=3, receivers=4, mirrors=6, splitters=1, mixes=2, lifted="mirror mirror",
        steady=1, spare_slots=1,
    )),
    Entry("Crossed lines", 20018, Recipe(
        par=7, senders=2, receivers=4, mirrors=5, splitters=2, blockers=1, mixes=2,
        lifted="mirror splitter blocker", steady=1, spare_slots=1,
    )),
    Entry("Hall of mirrors", 21004, Recipe(
        par=8, senders=3, receivers=4, mirrors=8, mixes=2, lifted="mirror mirror mirror",
        steady=1, spare_slots=2, luckproof=True,
    ), "Stuck? Start at a receiver and work backwards."),
    Entry("Glassworks", 22062, Recipe(
        par=8, senders=2, receivers=5, mirrors=5, splitters=1, bricks=2, mixes=2,
        lifted="mirror mirror brick brick", spare_slots=2, luckproof=True,
    )),
    Entry("Here and there", 23012, Recipe(
        par=8, senders=2, receivers=5, mirrors=5, splitters=2, portals=2, mixes=2,
        lifted="mirror mirror splitter splitter", spare_slots=2, luckproof=True,
    )),
    Entry("Eclipse", 24051, Recipe(
        par=9, senders=3, receivers=5, mirrors=5, splitters=2, blockers=1, mixes=2,
        lifted="mirror mirror splitter blocker", spare_slots=2, luckproof=True,
    )),
    Entry("Lone source", 25050, Recipe(
        par=9, senders=1, receivers=5, mirrors=5, splitters=3, bricks=2, mixes=2,
        lifted="mirror splitter splitter brick", spare_slots=2, luckproof=True,
    )),
    Entry("Switchyard", 26034, Recipe(
        par=9, senders=3, receivers=5, mirrors=6, splitters=2, portals=1, mixes=3,
        lifted="mirror mirror splitter splitter", spare_slots=2, false_trails=1, luckproof=True,
    )),
    Entry("Palette", 27010, Recipe(
        par=10, senders=3, receivers=5, mirrors=6, splitters=2, bricks=1, mixes=3,
        lifted="mirror mirror mirror splitter brick", spare_slots=1, luckproof=True,
    )),
    Entry("Long way round", 28048, Recipe(
        par=10, senders=2, receivers=5, mirrors=7, splitters=1, bricks=1, portals=1, mixes=2,
        lifted="mirror mirror mirror splitter brick", spare_slots=1, false_trails=1,
        luckproof=True,
    )),
    Entry("Interference", 29005, Recipe(
        par=11, senders=3, receivers=6, mirrors=6, splitters=2, bricks=1, blockers=1, mixes=3,
        lifted="mirror mirror mirror splitter splitter blocker", spare_slots=1, luckproof=True,
    )),
    Entry("Masterwork", 30001, Recipe(
        par=12, senders=3, receivers=6, mirrors=7, splitters=2, bricks=1, portals=1, mixes=3,
        lifted="mirror mirror mirror splitter splitter brick", spare_slots=1, luckproof=True,
    )),
)
# fmt: on


def classic_level(number: int) -> Level:
    title, seed, recipe, tip, tip_cell = CLASSIC[number - 1]
    level = generate_level(recipe, seed, level_id=f"classic-{number:02}", title=title, tip=tip)
    return replace(level, tip_cell=tip_cell)
