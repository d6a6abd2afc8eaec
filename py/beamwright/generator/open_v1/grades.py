"""Defines the five grades of Daily and Endless, and draws a recipe for one."""

from typing import NamedTuple

from beamwright.generator.open_v1.recipe import Recipe
from beamwright.generator.v1.rng import Rng

_PRIMARIES = ("red", "green", "blue")
_MOST_SUPPOSITIONS = 10
_PATIENCE = 5
_MIXES = {"yellow": ("red", "green"), "magenta": ("red", "blue"), "cyan": ("green", "blue")}


class OpenGrade(NamedTuple):
    number: int
    name: str
    sizes: tuple[tuple[int, int], ...]
    pieces: range
    senders: range
    # The tray's items besides mirrors. `tinted` stands for a colour that a mixed sender has.
    themes: tuple[tuple[str, ...], ...]
    most_receivers: int
    most_walls: int
    drafts: int  # that a drawn recipe gets, before mirrors alone take its place


_PLAIN = ((), ("splitter",), ("brick",))
_COLOURED = (("tinted_mirror",), ("tinted_glass",))
_DIAGONAL = (("bender",), ("prism",))

# Looking ahead is slow in mixed light, and slower in diagonal light, so the top grades have less.
# fmt: off
GRADES = (
    OpenGrade(1, "Gentle", ((5, 5), (6, 5)), pieces=range(3, 4), senders=range(2, 3),
              themes=_PLAIN, most_receivers=5, most_walls=1, drafts=12),
    OpenGrade(2, "Steady", ((6, 5),), pieces=range(4, 5), senders=range(2, 4),
              themes=_PLAIN + _COLOURED, most_receivers=6, most_walls=2, drafts=8),
    OpenGrade(3, "Tricky", ((6, 5), (6, 6)), pieces=range(4, 6), senders=range(2, 4),
              themes=_PLAIN + _COLOURED + _DIAGONAL, most_receivers=7, most_walls=2, drafts=4),
    OpenGrade(4, "Tough", ((6, 5), (6, 6)), pieces=range(5, 7), senders=range(2, 4),
              themes=_PLAIN + _COLOURED, most_receivers=8, most_walls=2, drafts=2),
    OpenGrade(5, "Fiendish", ((6, 5), (6, 6)), pieces=range(6, 8), senders=range(3, 4),
              themes=_PLAIN[1:], most_receivers=9, most_walls=3, drafts=1),
)
# fmt: on


def draw_quick_recipe(grade: OpenGrade, rng: Rng) -> Recipe:
    """Return the grade's recipe that fails least: few mirrors, many senders and a small board."""
    narrowed = grade._replace(
        sizes=grade.sizes[:1], pieces=grade.pieces[:1], senders=grade.senders[-1:], themes=((),)
    )
    return draw_recipe(narrowed, rng)


def draw_recipe(grade: OpenGrade, rng: Rng) -> Recipe:
    theme, colors = rng.choice(grade.themes), rng.shuffled(_PRIMARIES)
    # The other themes make more beams, which are slower to reason about.
    pieces = rng.choice(grade.pieces) if theme in ((), ("brick",)) else grade.pieces[0]
    if any(item == "prism" or item.startswith("tinted") for item in theme):
        mix = rng.choice(list(_MIXES))
        colors = [mix, *(color for color in colors if color not in _MIXES[mix]), colors[0]]
        tint = rng.choice(_MIXES[mix])
        theme = tuple(item.replace("tinted", tint) for item in theme)
    return Recipe(
        size=rng.choice(grade.sizes),
        tray=theme + ("mirror",) * (pieces - len(theme)),
        colors=tuple(colors[: rng.choice(grade.senders)]),
        least_grade=grade.number,
        most_grade=grade.number,
        most_receivers=grade.most_receivers,
        most_walls=grade.most_walls,
        most_suppositions=_MOST_SUPPOSITIONS,
        patience=_PATIENCE,
    )
