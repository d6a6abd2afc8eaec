"""The list of packs, which also takes the level files and packs that the player hands over."""

from collections import deque
from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.packs.addresses import route_to
from beamwright.app.packs.importer import Importer
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.shelf import SITE, Reading, shelf_of
from beamwright.app.ui.cards import tally
from beamwright.app.ui.elements import Element, button, el, icon, link, page, section, user_text
from beamwright.app.ui.files import FileScreen, drop_zone, picker, task_zone
from beamwright.app.ui.inbox import Offered
from beamwright.app.ui.warning import warning
from beamwright.app.work.tasks import Task, TaskRunner
from beamwright.errors import BeamwrightError, quote
from beamwright.level.links.link import fragment_of
from beamwright.words.speech import count

# No filter: phones grey out every file whose ending they do not know.
_ANY_FILES = {"accept": None, "multiple": True}


class Library(FileScreen):
    title = "Packs"
    parent = "#"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = shelf_of(context)
        self._importers: deque[Importer] = deque()
        self._working: TaskRunner | None = None
        self._faults: list[str] = []
        self._warnings: list[str] = []
        self._news: list[str] = []
        self._held_back = ""  # the route of a level that would have opened but for a warning

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"stop": self._stop}

    def take_files(self, files: list[Offered]) -> None:
        if not self._importers:
            self._forget_results()
        self._importers.append(Importer(self.inbox, files))
        self.context.notice, self.context.status = "", "Reading the files."

    def reopen(self) -> None:
        if not self._importers:
            self._forget_results()

    def _forget_results(self) -> None:
        self._faults, self._warnings, self._news, self._held_back = [], [], [], ""

    def catch_up(self) -> None:
        if not self._working and (self._importers or self._shelf.unread()):
            self._working = TaskRunner(self._reading(), self.context.clock.steady)
        if self._working:
            self.context.next_frame()

    def render(self) -> Element:
        readings = sorted(self._shelf.readings().items(), key=_place_in_list)
        rows = el("ul.pack-rows", *(self._row(*each) for each in readings))
        headline = "Some files were left out" if self._news else "Nothing was imported"
        return page(
            "packs",
            self.title,
            self.way_back,
            warning(headline, self._faults) if self._faults else None,
            warning("Is this what was meant?", self._warnings) if self._warnings else None,
            link("primary", self._held_back, "Play it as it is") if self._held_back else None,
            el("p.lead.pack-news", " ".join(self._news)) if self._news else None,
            section("Your packs", rows) if readings else None,
            self._progress(self._working) if self._working else _invitation(),
            section("More levels", _other_ways()),
        )

    def _progress(self, working: TaskRunner) -> Element:
        if self._importers:
            return task_zone("Reading every level", working, button("plain", "stop", "Stop"))
        return task_zone("Reading your packs", working)

    def _row(self, pack_id: str, pack: Reading) -> Element:
        if isinstance(pack, Listing):
            title, totals = pack.title, pack.totals(self.context.store.records())
            bar = {"max": totals.levels, "value": totals.cleared, "aria-hidden": "true"}
            progress = [tally(totals), el("progress", attrs=bar)]
            edition = "This site's own" if pack_id == SITE else f"Edition {pack_id[:6]}"
            kept = "" if self._shelf.is_kept(pack_id) else " · Not kept"
            about = f"{count(totals.levels, 'level')} · {edition}{kept}"
        else:
            title, about, progress = "A pack that cannot be read", "It is kept as it is.", []
        row = link(
            "row",
            route_to(pack_id),
            icon("pack" if progress else "warning"),
            el(
                "span.pack-name",
                el("b", user_text(title), " "),
                el("small", f"{about} "),
            ),
            *progress,
        )
        return el("li", row, attrs={"key": pack_id})

    def work(self) -> None:
        if self._working:
            self._working.advance()
            self._working = None if self._working.done else self._working

    def _stop(self, _: str) -> None:
        self._importers.clear()
        self.inbox.clear()
        self._working, self.context.status = None, "Stopped."
        self.take_focus()

    def _reading(self) -> Task[None]:
        """What is on the shelf comes first, so that a pack is known if it comes again."""
        yield from self._shelf.reading_all()
        while self._importers:
            yield from self._importers[0].importing()
            self._conclude(self._importers.popleft())

    def _conclude(self, importer: Importer) -> None:
        """One level or one new pack opens at once, unless there is more to be said."""
        self._faults += importer.faults
        self._warnings += importer.warnings
        routes = []
        for each in [importer.level] if importer.level else importer.packs:
            try:
                routes.append(
                    self._shelve(each) if isinstance(each, Listing) else fragment_of(each)
                )
            except BeamwrightError as error:
                self._faults.append(f"{quote(each.title)}: {error}")
        self.context.reopening = True  # the address may be that of a pack that was missing
        self.context.status = " ".join(self._news)
        if (
            len(routes) == 1
            and routes[0]
            and not (self._faults or self._warnings or self._importers)
        ):
            self.context.go(routes[0])
        else:
            self._held_back = routes[0] if importer.level and routes else self._held_back
            self.context.effect("scroll-to-top")

    def _shelve(self, pack: Listing) -> str:
        """Returns its route, if it is simply new."""
        shelf, name = self._shelf, quote(pack.title)
        known = shelf.id_of(pack) is not None
        namesake = any(each.title == pack.title for each in shelf.listings().values())
        pack_id = shelf.add(pack)
        if known:
            self._news.append(f"You already have {name}.")
        elif namesake:
            self._news.append(
                f"Added edition {pack_id[:6]} of {name}. The other stays until you remove it."
            )
        else:
            self._news.append(f"Added {name}, with {count(len(pack.entries), 'level')}.")
        return "" if namesake else route_to(pack_id)


def _place_in_list(item: tuple[str, Reading]) -> tuple[bool, str, str]:
    pack_id, pack = item
    return pack_id != SITE, pack.title.casefold() if isinstance(pack, Listing) else "", pack_id


def _invitation() -> Element:
    return drop_zone(
        "Drop a pack or level files here",
        "One level opens at once. Several, or a folder, become a pack.",
        picker("primary", icon("upload"), "Choose files", attrs=_ANY_FILES),
        picker("plain", "Choose a folder", attrs={"accept": None, "webkitdirectory": True}),
    )


def _other_ways() -> Element:
    return el(
        "div.buttons.filling",
        link("plain", "#open", icon("link"), "Open a link"),
        link("plain", "#editor", icon("pencil"), "Make your own"),
    )
