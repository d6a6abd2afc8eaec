"""Chooses the screen of the codex that an address opens."""

from beamwright.app.codex.board import CodexSeries
from beamwright.app.codex.contents import CodexScreen
from beamwright.app.codex.entries import (
    CONTENTS_ROUTE,
    Entry,
    PieceEntry,
    list_mechanics,
    list_pieces,
    make_board_route,
    make_page_route,
)
from beamwright.app.codex.pages import MechanicPage, PiecePage
from beamwright.app.codex.spoilers import find_shown_entries
from beamwright.app.context import Context
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote
from beamwright.rating.exhibits import load_exhibit, load_piece_exhibit


def open_screen(context: Context, address: str) -> Screen:
    """Return the screen for what follows `#codex/`. If there is none, the contents say why."""
    route = f"{CONTENTS_ROUTE}/{address}"
    entry = _find_entry(route)
    if entry and entry in find_shown_entries(context):
        return _open_entry(context, entry, on_board=route == make_board_route(entry))
    if entry:
        what = "piece" if isinstance(entry, PieceEntry) else "mechanic"
        context.notice = f"You have not met that {what} yet. Show spoilers to read its entry."
    elif address:
        context.notice = f"The codex has no entry called {quote(address)}."
    return CodexScreen(context)


def _find_entry(route: str) -> Entry | None:
    entries: list[Entry] = [*list_pieces(), *list_mechanics()]
    return next(
        (each for each in entries if route in (make_page_route(each), make_board_route(each))), None
    )


def _open_entry(context: Context, entry: Entry, *, on_board: bool) -> Screen:
    if isinstance(entry, PieceEntry):
        if on_board and (board := load_piece_exhibit(entry.kind)):
            return BoardScreen(context, CodexSeries(context, entry, board))
        return PiecePage(context, entry)
    if on_board:
        return BoardScreen(context, CodexSeries(context, entry, load_exhibit(entry.id)))
    return MechanicPage(context, entry)
