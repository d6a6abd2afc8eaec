"""Draws small pictures of boards, a few in each frame so that a long list opens at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, picture
from beamwright.app.ui.places import find_level_place
from beamwright.app.work.tasks import time_slice
from beamwright.level.model import Level
from beamwright.progress.campaign import Campaign
from beamwright.scene.board import build_scene
from beamwright.world.state import State, play

Thumbnail = Callable[[str, Callable[[], Level], bool], Element]

_SECONDS_PER_FRAME = 0.008
_BLANK = el("span.thumbnail")


class _ThumbnailCache:
    def __init__(self, _: Context) -> None:
        self.pictures: dict[tuple[str, bool], Element] = {}  # by route, and whether cleared


def draw_state(state: State, *, patterns: bool = False, place: str | None = None) -> Element:
    scene = build_scene(state.outcome, patterns=patterns)
    if place:
        scene["place"] = place
    return el("span.thumbnail", picture(scene, "card"))


def draw_level(
    level: Level, cleared: bool, *, patterns: bool = False, place: str | None = None
) -> Element:
    """Draw one of the game's own levels. For a stranger's, `previews` limits the work."""
    shown = play(level.opening, (level.solution or ()) if cleared else ())
    return draw_state(shown, patterns=patterns, place=place)


def _draw_in_place(campaign: Campaign, level: Level, cleared: bool) -> Element:
    is_listed = campaign.find(level.id) is level
    return draw_level(
        level, cleared, place=find_level_place(campaign, level) if is_listed else None
    )


@contextmanager
def draw_thumbnails(
    context: Context, draw: Callable[[Level, bool], Element] | None = None
) -> Iterator[Thumbnail]:
    """Yield a function that returns a level's thumbnail, or a blank once the frame is used up.

    It takes the level's route, a function that reads the level, and whether to show it cleared.
    """
    time_left, behind = time_slice(context.clock.steady, _SECONDS_PER_FRAME), False
    pictures = context.shared(_ThumbnailCache).pictures
    draw = draw or partial(_draw_in_place, context.campaign)

    def thumbnail(route: str, read: Callable[[], Level], cleared: bool) -> Element:
        nonlocal behind
        if (route, cleared) not in pictures:
            for _ in time_left:
                pictures[route, cleared] = draw(read(), cleared)
                break
            else:
                behind = True
        return pictures.get((route, cleared), _BLANK)

    yield thumbnail
    if behind:
        context.next_frame()
