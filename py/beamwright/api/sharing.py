"""Turns a level into a link or a picture, and a link back into a level."""

from dataclasses import replace

from beamwright.api.levels import LevelLike, load_level
from beamwright.api.limits import DEFAULT_SECONDS, make_replay_budget
from beamwright.api.play import play_moves
from beamwright.level.links.link import Shared, read_link, with_base, write_fragment
from beamwright.level.model import Level
from beamwright.level.text import UNSAFE
from beamwright.search.checks import is_clear
from beamwright.svg import draw_svg
from beamwright.world.actions import parse_actions


def link(
    level: LevelLike, moves: str = "", *, base: str = "", seconds: float = DEFAULT_SECONDS
) -> str:
    """Return a link to the level without its solution or, given moves, to a replay of them."""
    level, run = load_level(level), parse_actions(moves)
    address = with_base(base, write_fragment(level, run or None))
    if run:
        play_moves(level, moves, seconds)  # raises for a move that the board does not allow
    return address


def unlink(link: str, *, seconds: float = DEFAULT_SECONDS) -> Level:
    """Return the level in a link. A replay's run becomes its solution, if it clears."""
    return level_from_link(read_link(link), seconds)


def level_from_link(shared: Shared, seconds: float) -> Level:
    level, run = shared
    if not run:
        return level
    budget = make_replay_budget(seconds)
    clears = budget.attempt(lambda: is_clear(level.opening, run, budget))
    return replace(level, solution=run) if clears else level


def render(level: LevelLike, moves: str = "", *, seconds: float = DEFAULT_SECONDS) -> str:
    """Return an SVG picture of the board and its light after these moves."""
    level = load_level(level)
    picture = draw_svg(level, play_moves(level, moves, seconds))
    return UNSAFE.sub(lambda found: f"&#{ord(found[0])};", picture)  # it may go to a terminal
