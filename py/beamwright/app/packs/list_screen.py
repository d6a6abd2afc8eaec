"""Shows the list of packs, and imports the level files and packs that the player hands over."""

from collections import deque
from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.packs.addresses import route_to
from beamwright.app.packs.importer import Importer
from beamwright.app.packs.listing import Listing
from beamwright.app.packs.pack_store import SITE, PackStore, ReadResult
from beamwright.app.ui.cards import tally
from beamwright.app.ui.elements import Element, button, el, icon, link, page, section, user_text
from beamwright.app.ui.files import FileScreen, drop_zone, picker, task_zone
from beamwright.app.ui.inbox import OfferedFile
from beamwright.app.ui.warning import warning
from beamwright.app.work.tasks import Task, TaskRunner
from beamwright.errors import BeamwrightError, quote
from beamwright.level.links.link import write_fragment
from beamwright.words.speech import count

# No filter: phones grey out every file whose ending they do not know.
_ANY_FILES = {"accept": None, "multiple": True}


class PackListScreen(FileScreen):
    title = "Packs"
    parent = "#"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pack_store = context.shared(PackStore)
        self._importers: deque[Importer] = deque()
        self._runner: TaskRunner | None = None
        self._faults: list[str] = []
        self._warnings: list[str] = []
        self._news: list[str] = []
        self._warned_route = ""  # the route of a level that would have opened but for a warning

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"stop": self._stop}

    def take_files(self, files: list[OfferedFile]) -> None:
        if not self._importers:
            self._forget_results()
        self._importers.append(Importer(self.inbox, files))
        self.context.notice, self.context.status = "", "Reading the files."

    def reopen(self) -> None:
        if not self._importers:
            self._forget_results()

    def _forget_results(self) -> None:
        self._faults, self._warnings, self._news, self._warned_route = [], [], [], ""

    def catch_up(self) -> None:
        if not self._runner and (self._importers or self._pack_store.list_unread()):
            self._runner = TaskRunner(self._read_and_import(), self.context.clock.steady)
        if self._runner:
            self.context.next_frame()

    def render(self) -> Element:
        results = sorted(self._pack_store.list_results().items(), key=_sort_key)
        rows = el("ul.pack-rows", *(self._row(*each) for each in results))
        headline = "Some files were left out" if self._news else "Nothing was imported"
        return page(
            "packs",
            self.title,
            self.way_back,
            warning(headline, self._faults) if self._faults else None,
            warning("Is this what was meant?", self._warnings) if self._warnings else None,
            link("primary", self._warned_route, "Play it as it is") if self._warned_route else None,
            el("p.lead.pack-news", " ".join(self._news)) if self._news else None,
            section("Your packs", rows) if results else None,
            self._progress(self._runner) if self._runner else _invitation(),
            section("More levels", _other_ways()),
        )

    def _progress(self, runner: TaskRunner) -> Element:
        if self._importers:
            return task_zone("Reading every level", runner, button("plain", "stop", "Stop"))
        return task_zone("Reading your packs", runner)

    def _row(self, pack_id: str, pack: ReadResult) -> Element:
        if isinstance(pack, Listing):
            title, totals = pack.title, pack.totals(self.context.store.records())
            bar = {"max": totals.levels, "value": totals.cleared, "aria-hidden": "true"}
            progress = [tally(totals), el("progress", attrs=bar)]
            edition = "This site's own" if pack_id == SITE else f"Edition {pack_id[:6]}"
            kept = "" if self._pack_store.is_kept(pack_id) else " · Not kept"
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
        if self._runner:
            self._runner.advance()
            self._runner = None if self._runner.done else self._runner

    def _stop(self, _: str) -> None:
        self._importers.clear()
        self.inbox.clear()
        self._runner, self.context.status = None, "Stopped."
        self.take_focus()

    def _read_and_import(self) -> Task[None]:
        """Read the stored packs before the new files, so that a pack is known if it comes again."""
        yield from self._pack_store.read_all()
        while self._importers:
            yield from self._importers[0].import_all()
            self._finish_import(self._importers.popleft())

    def _finish_import(self, importer: Importer) -> None:
        """Keep what was imported. A lone level or pack opens at once, unless there is news."""
        self._faults += importer.faults
        self._warnings += importer.warnings
        routes = []
        for each in [importer.level] if importer.level else importer.packs:
            try:
                routes.append(
                    self._add_pack(each) if isinstance(each, Listing) else write_fragment(each)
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
            self._warned_route = routes[0] if importer.level and routes else self._warned_route
            self.context.effect("scroll-to-top")

    def _add_pack(self, pack: Listing) -> str:
        """Store a pack, and return its route, or no text if another pack has its title."""
        pack_store, name = self._pack_store, quote(pack.title)
        known = pack_store.id_of(pack) is not None
        namesake = any(each.title == pack.title for each in pack_store.listings().values())
        pack_id = pack_store.add(pack)
        if known:
            self._news.append(f"You already have {name}.")
        elif namesake:
            self._news.append(
                f"Added edition {pack_id[:6]} of {name}. The other stays until you remove it."
            )
        else:
            self._news.append(f"Added {name}, with {count(len(pack.entries), 'level')}.")
        return "" if namesake else route_to(pack_id)


def _sort_key(item: tuple[str, ReadResult]) -> tuple[bool, str, str]:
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
