"""A stranger's level as a thumbnail, at a cost that has a bound."""

from beamwright.app.ui.elements import Element, el, icon
from beamwright.app.ui.thumbnails import thumbnail_of
from beamwright.app.work.limits import is_affordable
from beamwright.errors import BeamwrightError
from beamwright.jobs import finish, within_states
from beamwright.level.model import Level
from beamwright.search.checks import playing
from beamwright.world.meter import TooHeavyError
from beamwright.world.state import State

# Far below what a board may have, since a page of cards paints dozens of them.
_MOST_BEAMS = 2000
_MOST_STATES = 300

TOO_BIG = el("span.thumbnail.too-big", icon("grid"))


def preview(level: Level, cleared: bool) -> Element:
    if not _is_light(level.opening):
        return TOO_BIG
    end = _solved(level) if cleared else None
    return thumbnail_of(end if end and _is_light(end) else level.opening)


def _solved(level: Level) -> State | None:
    try:
        return finish(within_states(playing(level.opening, level.solution or ()), _MOST_STATES))
    except (BeamwrightError, TooHeavyError):
        return None


def _is_light(state: State) -> bool:
    return is_affordable(state) and len(state.outcome.light.beams) <= _MOST_BEAMS
