"""Chooses the screen that a link opens. Opening one writes nothing."""

from beamwright.app.context import Context
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.series import Destination
from beamwright.app.sharing.open_link import OpenLinkScreen
from beamwright.app.sharing.own_run import OwnRun
from beamwright.app.sharing.replay_screen import ReplayScreen
from beamwright.app.sharing.series import LinkSeries
from beamwright.app.ui.screen import Screen
from beamwright.app.work.limits import open_within_limits
from beamwright.level.links.link import LinkError, read_link


def open_screen(context: Context, route: str) -> Screen:
    try:
        level, run = read_link(route)
    except LinkError as error:
        return OpenLinkScreen(context, str(error))
    open_within_limits(level.opening)  # before its fingerprint, which spells out every cell
    if run is None:
        return BoardScreen(context, LinkSeries(context, level))
    watching = ReplayScreen(
        context, level, run, caption="Shared replay", way_out=LinkSeries.way_out
    )
    watching.playable = True
    return watching


def open_own_run(context: Context) -> Screen | None:
    """Return the replay of the run that the player asked to watch, if there is one."""
    run = context.shared(OwnRun)
    if run.level is None:
        return None
    way_out = Destination(run.board_route, "Back to the level")
    return ReplayScreen(context, run.level, run.actions, caption="Your run", way_out=way_out)
