"""Shows the page about one entry of the codex: its words, its board, its kin and its levels."""

from beamwright.app.codex.cards import (
    draw_piece,
    render_mechanic_card,
    render_piece_card,
    render_try_card,
    render_unmet,
)
from beamwright.app.codex.entries import (
    PIECES,
    Entry,
    PieceEntry,
    is_in_level,
    list_mechanics_of,
    list_pieces_with,
)
from beamwright.app.codex.spoilers import find_shown_entries
from beamwright.app.codex.way_back import find_way_back_from_page
from beamwright.app.context import Context
from beamwright.app.ui.elements import Child, Element, el, figure, link, page, section
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import draw_thumbnails
from beamwright.rating.catalogue import Mechanic
from beamwright.rating.exhibits import load_exhibit, load_piece_exhibit
from beamwright.words.speech import count

_MOST_LEVELS_UNFOLDED = 12
_ABOUT_FIGURES = (
    "Learning is how hard a mechanic is to grasp, and weight is what each further use adds to a "
    "level. The brick, the bender and their figures are Beamwright's own. All the other "
    "mechanics, and their figures, are those of Lasers-Enigma."
)


class PiecePage(Screen):
    def __init__(self, context: Context, piece: PieceEntry) -> None:
        super().__init__(context)
        self.title, self.parent = piece.name, find_way_back_from_page(context)
        self._piece, self._board = piece, load_piece_exhibit(piece.kind)

    def render(self) -> Element:
        context, piece, board = self.context, self._piece, self._board
        mechanics, shown = list_mechanics_of(piece), find_shown_entries(context)
        known = context.campaign.list_known_mechanics(context.store.records())
        with draw_thumbnails(context) as thumbnail:
            try_card = render_try_card(piece, board, thumbnail, board.tip) if board else None
            cards = [
                render_mechanic_card(each, thumbnail, is_known=each.id in known)
                for each in mechanics
                if each in shown
            ]
        listed = el("ul.entries", *cards) if cards else None
        unmet = render_unmet(len(mechanics) - len(cards))
        return page(
            "codex.topic",
            self.title,
            self.way_back,
            el("div.described", draw_piece(piece), el("p.lead", piece.sentence)),
            try_card,
            section("Mechanics", listed, unmet) if mechanics else None,
            _render_levels(context, piece),
        )


class MechanicPage(Screen):
    def __init__(self, context: Context, mechanic: Mechanic) -> None:
        super().__init__(context)
        self.title, self.parent = mechanic.name, find_way_back_from_page(context)
        self._mechanic, self._board = mechanic, load_exhibit(mechanic.id)

    def render(self) -> Element:
        context, mechanic = self.context, self._mechanic
        shown = find_shown_entries(context)
        pieces = [
            render_piece_card(piece, with_sentence=True)
            for piece in list_pieces_with(mechanic)
            if piece in shown
        ]
        with draw_thumbnails(context) as thumbnail:
            try_card = render_try_card(
                mechanic, self._board, thumbnail, "Play it on a small board."
            )
        return page(
            "codex.topic",
            self.title,
            self.way_back,
            el("p.lead", mechanic.sentence),
            try_card,
            section(PIECES, el("ul.entries", *pieces)) if pieces else None,
            _render_levels(context, mechanic),
            _render_figures(mechanic),
        )


def _render_levels(context: Context, entry: Entry) -> Element | None:
    """Return links to the shipped levels that have the entry, in the map's order."""
    campaign = context.campaign
    levels = (campaign.summaries[each] for each in campaign.ids)
    links = [
        el("li", link("plain", f"#play/{level.id}", level.title))
        for level in levels
        if is_in_level(entry, level)
    ]
    if not links:
        return None
    first, rest = links[:_MOST_LEVELS_UNFOLDED], links[_MOST_LEVELS_UNFOLDED:]
    return section(
        f"In {count(len(links), 'level')}",
        el("ul.levels", *first),
        _fold(entry, f"{len(rest)} more", el("ul.levels", *rest)) if rest else None,
    )


def _render_figures(mechanic: Mechanic) -> Element:
    return _fold(
        mechanic,
        "How it counts towards difficulty",
        el("dl.score", figure("Learning", mechanic.learning), figure("Weight", mechanic.weight)),
        el("p.credit", _ABOUT_FIGURES),
    )


def _fold(entry: Entry, summary: str, *children: Child) -> Element:
    # The key keeps what was unfolded on one entry's page from being unfolded on the next.
    key = f"{entry.name} {summary}"
    return el("details", el("summary", summary), *children, attrs={"key": key})
