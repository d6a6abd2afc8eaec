"""Passing a level on: as a link, or as a picture."""

from dataclasses import replace

from beamwright.api.levels import LevelLike, load_level
from beamwright.api.limits import DEFAULT_SECONDS, played_within
from beamwright.api.play import position
from beamwright.level.links.link import Shared, fragment_of, read_link, with_base
from beamwright.level.model import Level
from beamwright.level.text import UNSAFE
from beamwright.search.checks import replaying
from beamwright.svg import svg_of
from beamwright.world.actions import parse_actions


def link(
    level: LevelLike, moves: str = "", *, base: str = "", seconds: float = DEFAULT_SECONDS
) -> str:
    """A link that carries the level without its solution; with moves, a replay of them."""
    level, run = load_level(level), parse_actions(moves)
    address = with_base(base, fragment_of(level, run or None))
    if run:
        position(level, moves, seconds)  # raises for a move that the board does not allow
    return address


def unlink(link: str, *, seconds: float = DEFAULT_SECONDS) -> Level:
    """The level in a link. A replay's run becomes its solution, if it clears."""
    return level_of(read_link(link), seconds)


def level_of(shared: Shared, seconds: float) -> Level:
    if not shared.run:
        return shared.level
    solved = replace(shared.level, solution=shared.run)
    return solved if played_within(replaying(solved), seconds) == "" else shared.level


def render(level: LevelLike, moves: str = "", *, seconds: float = DEFAULT_SECONDS) -> str:
    """An SVG picture of the board and its light after these moves."""
    level = load_level(level)
    picture = svg_of(level, position(level, moves, seconds))
    return UNSAFE.sub(lambda found: f"&#{ord(found[0])};", picture)  # it may go to a terminal
