"""Finds where Back leads from each screen of the codex."""

from beamwright.app.codex.entries import CONTENTS_ROUTE
from beamwright.app.context import Context
from beamwright.app.play.series import Destination
from beamwright.app.visits import Visit

_TO_CONTENTS = Destination(CONTENTS_ROUTE, "Codex")


def find_level_left(context: Context) -> str | None:
    """Return the route of the board from which the player came to the codex, if they did."""
    visit = next((each for each in context.visits.earlier if not _is_entry(each)), None)
    return visit.route if visit and visit.is_board else None


def find_way_back_from_page(context: Context) -> str:
    """Return the entry or the level that led to an entry's page, or else the contents."""
    visit = next(iter(context.visits.earlier), None)
    return visit.route if visit and (_is_entry(visit) or visit.is_board) else CONTENTS_ROUTE


def find_way_back_from_board(context: Context) -> Destination:
    """Return the page or the level that led to an entry's board, or else the contents.

    The boards that Next has led through are skipped.
    """
    for visit in context.visits.earlier:
        if not _is_entry(visit):
            return Destination(visit.route, "Back to the level") if visit.is_board else _TO_CONTENTS
        if not visit.is_board:
            return Destination(visit.route, "Back")
    return _TO_CONTENTS


def _is_entry(visit: Visit) -> bool:
    return visit.route.startswith(f"{CONTENTS_ROUTE}/")
