"""Which screen a link opens. Opening one writes nothing."""

from collections.abc import Sequence
from functools import partial

from beamwright.app.context import Context
from beamwright.app.play.playing import Playing
from beamwright.app.play.series import Way
from beamwright.app.sharing.opening import OpenLink
from beamwright.app.sharing.series import FromLink
from beamwright.app.sharing.watching import Watching
from beamwright.app.ui.screen import Screen
from beamwright.app.work.limits import open_within_limits
from beamwright.level.links.link import LinkError, read_link
from beamwright.level.model import Level
from beamwright.world.actions import Action


def screen_for(context: Context, route: str) -> Screen:
    try:
        level, run = read_link(route)
    except LinkError as error:
        return OpenLink(context, str(error))
    open_within_limits(level.opening)  # before its fingerprint, which spells out every cell
    if run is None:
        return Playing(context, FromLink(context, level))
    watching = Watching(context, level, run, caption="Shared replay", way_out=FromLink.way_out)
    watching.playable = True
    return watching


def watch(context: Context, level: Level, run: Sequence[Action]) -> None:
    """Show the player their own run, with a way back to the board that they are at."""
    way_out = Way(context.way_back, "Back to the level")
    context.replay = partial(Watching, context, level, run, caption="Your run", way_out=way_out)
    context.go("#watch")
