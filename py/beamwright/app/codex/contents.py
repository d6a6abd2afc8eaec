"""Shows the codex's list of entries, with its search and its spoiler warning."""

from collections.abc import Callable, Sequence

from beamwright.app.codex.cards import render_mechanic_card, render_piece_card, render_unmet
from beamwright.app.codex.entries import Entry, PieceEntry, list_mechanics, list_pieces
from beamwright.app.codex.search import filter_entries
from beamwright.app.codex.spoilers import find_met_entries
from beamwright.app.codex.way_back import find_level_left
from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, el, icon, icon_button, link, page, section
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.app.visits import Visit
from beamwright.errors import quote
from beamwright.rating.catalogue import MECHANICS, Mechanic, group_by_family
from beamwright.words.speech import count, join_words

_CREDIT = "The brick and the bender are Beamwright's own. The rest are from Lasers-Enigma."
_FIELD_ID, _RESULTS_ID = "codex-search", "codex-results"
_LONGEST_QUERY = 60
_CARDS_PER_FRAME = 8  # so that a key which brings back the whole list does not hold up the next


class _LastSearch:
    """Keeps what was typed, and in which visit, so that Back finds it again."""

    def __init__(self, _: Context) -> None:
        self.query = ""
        self.visit: Visit | None = None


class CodexScreen(Screen):
    title = "Codex"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.parent = find_level_left(context) or "#"
        self._search = context.shared(_LastSearch)
        if self._search.visit is not context.visits.present:
            self._search.query = ""
        self._pieces, self._families = list_pieces(), group_by_family()
        self._entries: list[Entry] = [*self._pieces, *list_mechanics()]
        self.follow_store()

    def follow_store(self) -> None:
        context = self.context
        self._met = find_met_entries(context)
        self._known = context.campaign.list_known_mechanics(context.store.records())
        self._sort_matches()
        self._drawn = set(self._listed)  # all at once, so that Back finds its place in the list

    def work(self) -> None:
        """Draw a few more of the cards that a change of the search has brought back."""
        waiting = [
            each for each in self._entries if each in self._listed and each not in self._drawn
        ]
        self._drawn.update(waiting[:_CARDS_PER_FRAME])
        if waiting[_CARDS_PER_FRAME:]:
            self.context.next_frame()

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "toggle": self._toggle,
            "search": self._search_for,
            "clear-search": self._clear_search,
            # Leaving the field puts a phone's keyboard away.
            "show-results": lambda _: self.context.focus(_RESULTS_ID),
        }

    @property
    def _is_searching(self) -> bool:
        return bool(self._search.query.strip())

    def _sort_matches(self) -> None:
        """Work out which entries to list, and which matches the player has not met."""
        matches = set(filter_entries(self._entries, self._search.query))
        self._unmet = matches - self._met
        self._listed = matches if self.context.setting("spoilers") else matches & self._met

    def _toggle(self, setting: str) -> None:
        self.context.toggle(setting)
        self._update_results()

    def _search_for(self, query: str) -> None:
        self._search.query, self._search.visit = query, self.context.visits.present
        self._update_results()

    def _clear_search(self, _: str) -> None:
        self._search_for("")
        self.context.focus(_FIELD_ID)

    def _update_results(self) -> None:
        self._sort_matches()
        self._drawn &= self._listed
        self.work()
        self.context.status = self._describe_results() or "Showing every entry."

    def _describe_results(self) -> str:
        listed, spoilers = len(self._listed), self.context.setting("spoilers")
        if not self._is_searching:
            if not self._unmet:
                return ""
            what = f"{_count_by_type(self._unmet)} that you have not met"
            return f"Showing {what}." if spoilers else f"The codex hides {what}."
        hidden = 0 if spoilers else len(self._unmet)
        if listed and hidden:
            return f"{_count_matches(listed)}, and {hidden} more that you have not met."
        if hidden:
            return (
                f"{_count_matches(hidden)}, but you have not met {'them' if hidden > 1 else 'it'}."
            )
        if listed:
            return f"{_count_matches(listed)}."
        return f"Nothing matches {quote(self._search.query.strip())}."

    def render(self) -> Element:
        with draw_thumbnails(self.context) as thumbnail:
            families = [self._render_family(each, thumbnail) for each in self._families.values()]
        tally = el("span", icon("check"), f"{len(self._known)} of {len(MECHANICS)} known")
        return page(
            "codex",
            self.title,
            self.way_back,
            el("div.finder", _render_search_field(self._search.query), self._render_results()),
            None if self._listed else self._render_advice(),
            self._render_pieces(),
            *families,
            None if self._is_searching else el("p.credit", _CREDIT),
            aside=el("p.summary", tally),
        )

    def _render_results(self) -> Element | None:
        if not (words := self._describe_results()):
            return None
        label = "Hide spoilers" if self.context.setting("spoilers") else "Show spoilers"
        return el(
            "div.results",
            el("p", words, attrs={"id": _RESULTS_ID, "tabindex": -1}),
            button("plain", "toggle spoilers", label) if self._unmet else None,
        )

    def _render_advice(self) -> Element | None:
        """Return what to do about a list with nothing in it."""
        if not self._is_searching:
            return el(
                "p.lead",
                "Each piece and mechanic that you meet is kept here, to read about and to try. ",
                link("term", "#levels", "Play a level"),
                " to begin.",
            )
        if self._unmet:
            return el("p.lead", "Reading ahead can spoil a puzzle.")
        return el("p.lead", "Try fewer words, or the name of a piece or a colour.")

    def _render_pieces(self) -> Element | None:
        searching = self._is_searching
        cards = [
            render_piece_card(piece, with_sentence=searching) if piece in self._drawn else None
            for piece in self._pieces
        ]
        met = sum(piece in self._met for piece in self._pieces)
        return self._render_section(
            self._pieces, met, el("ul.entries" if searching else "ul.tiles", *cards)
        )

    def _render_family(self, mechanics: list[Mechanic], thumbnail: Thumbnail) -> Element | None:
        # A card that is left out keeps its place as `None`, so the rest are not painted again.
        cards = [
            render_mechanic_card(each, thumbnail, is_known=each.id in self._known)
            if each in self._drawn
            else None
            for each in mechanics
        ]
        known = sum(each.id in self._known for each in mechanics)
        return self._render_section(mechanics, known, el("ul.entries", *cards))

    def _render_section(self, family: Sequence[Entry], done: int, cards: Element) -> Element | None:
        name, listed = family[0].family, sum(each in self._listed for each in family)
        if self._is_searching:
            return section(name, cards) if listed else None
        return el(
            "section",
            el("h2", f"{name} ", el("small", f"{done} of {len(family)}")),
            cards if listed else None,
            render_unmet(len(family) - listed),
        )


def _render_search_field(query: str) -> Element:
    field = {
        "id": _FIELD_ID,
        "type": "search",
        "value": query,
        "data-input-do": "search",
        "aria-label": "Search the codex",
        "placeholder": "Search pieces and mechanics",
        "maxlength": _LONGEST_QUERY,
        "autocomplete": "off",
        "autocapitalize": "none",
        "dir": "auto",
    }
    return el(
        "form",
        el("input", attrs=field),
        icon_button("clear-search", "close", "Clear the search") if query else None,
        attrs={"role": "search", "data-submit-do": "show-results"},
    )


def _count_matches(number: int) -> str:
    return "1 entry matches" if number == 1 else f"{number} entries match"


def _count_by_type(entries: set[Entry]) -> str:
    pieces = sum(isinstance(entry, PieceEntry) for entry in entries)
    numbers = {"mechanic": len(entries) - pieces, "piece": pieces}
    return join_words(count(number, noun) for noun, number in numbers.items() if number)
