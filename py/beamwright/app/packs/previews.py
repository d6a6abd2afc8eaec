"""A stranger's level as a thumbnail, at a cost that has a bound."""

from dataclasses import replace

from beamwright.app.packs.listing import Entry
from beamwright.app.progress.records import Record
from beamwright.app.ui.elements import Element, el, icon
from beamwright.app.ui.thumbnails import thumbnail_of
from beamwright.app.work.limits import is_affordable
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.search.checks import playing
from beamwright.search.jobs import finish, within_states
from beamwright.world.actions import parse_actions
from beamwright.world.meter import TooHeavyError
from beamwright.world.state import State

# Far below what a board may have, since a page of cards paints dozens of them.
_MOST_PIECES = 1024
_MOST_BEAMS = 2000
_MOST_STATES = 300
_LONGEST_SOLUTION = 4000  # characters

TOO_BIG = el("span.thumbnail.too-big", icon("grid"))


def is_small(entry: Entry) -> bool:
    return entry.pieces <= _MOST_PIECES


def as_won(level: Level, record: Record) -> Level:
    """With the player's own first win for its solution, since a pack's may be missing or wrong."""
    moves = record.first_win.solution if record.first_win else ""
    try:
        solution = parse_actions(moves) if len(moves) <= _LONGEST_SOLUTION else None
    except BeamwrightError:
        solution = None
    return replace(level, solution=solution)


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
