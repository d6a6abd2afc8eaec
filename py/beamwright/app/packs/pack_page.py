"""Shows one pack's levels as cards, and saves or removes the pack."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from beamwright.app.context import Context
from beamwright.app.packs.addresses import HOME, route_to
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.pack_store import SITE, PackStore, ReadResult
from beamwright.app.ui.cards import CardText, card, tally
from beamwright.app.ui.elements import Element, button, el, icon, link, page, question
from beamwright.app.ui.files import slug
from beamwright.app.ui.previews import TOO_BIG, preview
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.app.ui.warning import warning
from beamwright.errors import BeamwrightError
from beamwright.level.files import PACK_SUFFIX
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import read_level_at
from beamwright.progress.records import Record
from beamwright.words.speech import count
from beamwright.world.actions import parse_actions

CARDS_A_PAGE = 50
# These two limit what a thumbnail is made from.
_MOST_PIECES = 1024
_LONGEST_SOLUTION = 4000  # characters
_REMOVE = "Remove this pack from this browser, for every player? Their records stay."
_NOT_KEPT = (
    "This browser's storage has no room for it. It plays until this tab is closed or reloaded. "
    "Import its file again to go on."
)


class PackPage(Screen):
    parent = HOME

    def __init__(self, context: Context, pack_id: str, pack: ReadResult | None) -> None:
        """Show a pack. `pack` is `None` if every file in an author's folder has a fault."""
        super().__init__(context)
        self._pack_store, self._id = context.shared(PackStore), pack_id
        self._text = self._pack_store.texts().get(pack_id, "")
        self._pack = pack if isinstance(pack, Listing) else None
        self._damage = "" if self._pack or not pack else f"The cause: {pack}"
        self.title = self._pack.title if self._pack else "A pack that cannot be read"
        entries = self._pack.entries if self._pack else ()
        self._routes = [route_to(pack_id, entry.name) for entry in entries]
        last = self._pack_store.last_played
        self._came_from = self._routes.index(last) if last in self._routes else None
        self._page = (self._came_from or 0) // CARDS_A_PAGE
        self._asking = False

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "page": self._turn_to,
            "save-pack": self._save,
            "ask-to-remove": self._ask,
            "keep": self._keep,
            "remove": self._remove,
        }

    def take_focus(self) -> None:
        """Focus the level that the player has come back from, or else the heading."""
        self.context.focus("heading" if self._came_from is None else f"level-{self._came_from}")

    def render(self) -> Element:
        pack, records = self._pack, self.context.store.records()
        return page(
            "pack",
            self.title,
            self.way_back,
            *self._warnings(),
            self._controls(),
            question(_REMOVE, "remove", "Remove the pack") if self._asking else None,
            *(self._levels(pack) if pack else ()),
            aside=tally(pack.totals(records), spelt_out=True) if pack else None,
        )

    def _warnings(self) -> Iterator[Element]:
        if self._id == SITE and (faults := self._pack_store.site_faults):
            yield warning(f"{count(len(faults), 'fault')} to mend, and then reload", faults)
        if self._damage:
            advice = "Its text is left as it is, and so are your records. Import its file again."
            yield warning("What is stored of this pack cannot be read", [self._damage, advice])
        if self._id in self._pack_store.texts() and not self._pack_store.is_kept(self._id):
            yield warning("This pack is not kept", [_NOT_KEPT])

    def _controls(self) -> Element:
        remove = button(
            "plain.danger", "ask-to-remove", icon("trash"), "Remove…", attrs={"id": "remove"}
        )
        return el(
            "div.buttons.pack-controls",
            self._play_link(self._pack) if self._pack else None,
            button("plain", "save-pack", icon("download"), "Save file") if self._text else None,
            None if self._id == SITE else remove,
        )

    def _play_link(self, pack: Listing) -> Element | None:
        records = self.context.store.records()
        if (entry := pack.up_next(records)) is None:
            return None
        begun = any(each.key in records for each in pack.entries)
        words = f"Continue at level {pack.entries.index(entry) + 1}" if begun else "Play"
        return link("primary", route_to(self._id, entry.name), words, icon("next"))

    def _levels(self, pack: Listing) -> Iterator[Element]:
        places = range(len(pack.entries))
        pages = [places[first : first + CARDS_A_PAGE] for first in places[::CARDS_A_PAGE]]
        if pages[1:]:
            turns = (_page_button(n, each, n == self._page) for n, each in enumerate(pages))
            yield el("div.tabs", *turns, attrs={"role": "group", "aria-label": "Levels shown"})
        up_next = pack.up_next(self.context.store.records())
        with draw_thumbnails(self.context, preview) as thumbnail:
            cards = [
                self._card(pack, place, thumbnail, up_next=pack.entries[place] is up_next)
                for place in pages[self._page]
            ]
        yield el("ol.cards.enigma", *cards)

    def _card(self, pack: Listing, place: int, thumbnail: Thumbnail, *, up_next: bool) -> Element:
        entry, picture = pack.entries[place], TOO_BIG
        record = entry.record(self.context.store.records())
        if entry.pieces <= _MOST_PIECES:
            picture = thumbnail(
                entry.board,
                lambda: _with_first_win(read_level_at(pack.contents, place), record),
                record.cleared,
            )
        face = CardText(place + 1, entry.title, entry.par, entry.bonuses)
        return card(str(place), self._routes[place], face, record, picture, up_next=up_next)

    def _turn_to(self, number: str) -> None:
        self._page = int(number)

    def _save(self, _: str) -> None:
        name = slug(self.title, "levels") + PACK_SUFFIX
        self.context.effect("download", name=name, text=self._text)

    def _ask(self, _: str) -> None:
        self._asking = True
        self.context.focus("keep")

    def _keep(self, _: str) -> None:
        self._asking = False
        self.context.focus("remove")

    def _remove(self, _: str) -> None:
        if self._id in self._pack_store.texts():  # another tab may have been quicker
            self._pack_store.remove(self._id)
        self.context.go(HOME)


def _page_button(number: int, places: range, shown: bool) -> Element:
    words = f"{places[0] + 1}–{places[-1] + 1}"
    return button("plain", f"page {number}", words, attrs={"aria-pressed": shown})


def _with_first_win(level: Level, record: Record) -> Level:
    """Make the player's first win the solution, since a pack's own may be missing or wrong."""
    moves = record.first_win.solution if record.first_win else ""
    try:
        solution = parse_actions(moves) if len(moves) <= _LONGEST_SOLUTION else None
    except BeamwrightError:
        solution = None
    return replace(level, solution=solution)
