"""Renders the cards that lead to the codex's entries."""

from functools import cache

from beamwright.app.codex.entries import Entry, PieceEntry, make_board_route, make_page_route
from beamwright.app.editor.starters import make_starter
from beamwright.app.ui.cards import medal
from beamwright.app.ui.elements import Element, el, link, picture
from beamwright.app.ui.thumbnails import Thumbnail
from beamwright.level.model import Level
from beamwright.rating.catalogue import Mechanic
from beamwright.rating.exhibits import load_exhibit
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_icon_look


@cache
def draw_piece(piece: PieceEntry) -> Element:
    look = make_icon_look(make_starter(piece.kind))
    return el("span.portrait", picture(build_icon(look), "bare"))


def render_piece_card(piece: PieceEntry, *, with_sentence: bool) -> Element:
    card = link(
        "card.piece",
        make_page_route(piece),
        draw_piece(piece),
        el("b", f"{piece.name} "),
        el("span.sentence", piece.sentence) if with_sentence else None,
    )
    return el("li", card, attrs={"key": piece.kind})


def render_mechanic_card(mechanic: Mechanic, thumbnail: Thumbnail, *, is_known: bool) -> Element:
    route = make_board_route(mechanic)
    card = link(
        "card.entry",
        route,
        thumbnail(route, lambda: load_exhibit(mechanic.id), True),
        medal(at_par=False) if is_known else None,
        el("b", f"{mechanic.name} ", el("span.unseen", "known ") if is_known else None),
        el("span.sentence", mechanic.sentence),
    )
    return el("li", card, attrs={"key": mechanic.id})


def render_try_card(entry: Entry, board: Level, thumbnail: Thumbnail, sentence: str) -> Element:
    """Return the card that leads from an entry's page to its board, which it shows unsolved."""
    route = make_board_route(entry)
    card = link(
        "card.entry",
        route,
        thumbnail(route, lambda: board, False),
        el("b", "Try it "),
        el("span.sentence", sentence),
    )
    return el("ul.entries", el("li", card))


def render_unmet(hidden: int) -> Element | None:
    """Return a question mark for each entry that is hidden, with their number."""
    marks = el("span", *[el("i", "?")] * hidden, attrs={"aria-hidden": "true"})
    return el("p.unmet", marks, f"{hidden} still to meet") if hidden else None
