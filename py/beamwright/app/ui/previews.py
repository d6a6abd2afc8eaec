"""Makes a thumbnail of a stranger's level, within a limit on the work."""

from beamwright.app.ui.elements import Element, el, icon
from beamwright.app.ui.thumbnails import draw_state
from beamwright.app.work.limits import try_to_open
from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.world.state import Position, State, play

# Far below what a board may have, since a page of cards paints dozens of them.
_MOST_BEAMS = 2000
_MOST_WORK = 40_000

TOO_BIG = el("span.thumbnail.too-big", icon("grid"))


def preview(level: Level, cleared: bool) -> Element:
    if (opening := _open_if_cheap(level.opening)) is None:
        return TOO_BIG
    end = _play_solution(level) if cleared else None
    return draw_state((end and _open_if_cheap(end)) or opening)


def _play_solution(level: Level) -> State | None:
    try:
        return play(level.opening, level.solution or (), Budget(_MOST_WORK))
    except (BeamwrightError, BudgetSpentError):
        return None


def _open_if_cheap(position: Position) -> State | None:
    state = try_to_open(position)
    return state if state and len(state.outcome.light.beams) <= _MOST_BEAMS else None
