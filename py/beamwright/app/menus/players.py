"""Who plays in this browser, and their progress: export, import and erase."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.progress.players import LONGEST_NAME, clean_name
from beamwright.app.progress.transfer import MAX_BYTES, export_progress, import_progress
from beamwright.app.ui.elements import (
    Element,
    button,
    el,
    icon,
    link,
    page,
    question,
    section,
    text_form,
)
from beamwright.app.ui.files import FileScreen, picker, slug
from beamwright.app.words import speech
from beamwright.errors import BeamwrightError, quote


def export(context: Context) -> None:
    store = context.store
    store.save_player(store.player)  # the id in the file must be the one that stays
    name = slug(store.player.name, "progress")
    context.effect("download", name=f"beamwright-{name}.json", text=export_progress(store))


class Players(FileScreen):
    title = "Players"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seat_to_erase: str | None = None

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "switch": self._switch,
            "add": self._add,
            "rename": self._rename,
            "ask-to-erase": self._ask_to_erase,
            "keep": self._keep,
            "erase": self._erase,
        }

    def render(self) -> Element:
        store = self.context.store
        seats = sorted(store.players, key=lambda seat: store.players[seat].name.casefold())
        return page(
            "narrow",
            self.title,
            self.way_back,
            el("div.rows", *map(self._row, seats)),
            _name_form("add", "New player", "Add"),
            section(
                store.player.name,
                _name_form("rename", "New name", "Rename"),
                el(
                    "p",
                    "Progress is kept in this browser only. Export it to keep a copy or to move "
                    "it. An import adds to what is here, and never worsens a record.",
                ),
                el(
                    "div.buttons",
                    button("plain", "export", icon("download"), "Export"),
                    picker("plain", icon("upload"), "Import"),
                    button("plain.danger", "ask-to-erase", "Erase…", attrs={"id": "erase"}),
                ),
                self._question() if self._seat_to_erase == store.seat else None,
            ),
            section(
                "For teachers",
                el("p", "Pool a class's exported files to see how hard each level really was."),
                el("div.buttons", link("plain", "#class", "Class results", icon("next"))),
            ),
        )

    def reopen(self) -> None:
        self._seat_to_erase = None

    def receive(self, contents: dict[int, str | None]) -> None:
        super().receive(contents)
        while received := self.inbox.take():
            if received.size > MAX_BYTES:
                self._refuse(f"the limit is {MAX_BYTES // 2**20} MiB")
            elif received.data is None:
                self._refuse("it could not be read")
            else:
                self._import(received.data)

    def _row(self, seat: str) -> Element:
        store = self.context.store
        totals = self.context.campaign.totals(store.records(seat))
        figures = f"{speech.count(totals.cleared, 'level')}, {speech.count(totals.moves, 'move')}"
        return button(
            "row",
            f"switch {seat}",
            el("span", el("b", store.players[seat].name), el("small", f" {figures}")),
            el("span.playing", "Playing") if seat == store.seat else None,
            attrs={"aria-pressed": "true" if seat == store.seat else "false", "key": seat},
        )

    def _question(self) -> Element:
        name = self.context.store.player.name
        text = f"Erase {name}, with every record and saved game? This cannot be undone."
        return question(text, "erase", "Erase for good")

    def _switch(self, seat: str) -> None:
        store = self.context.store
        store.switch_to(seat)
        self.context.status = f"{store.player.name} is playing."

    def _add(self, text: str) -> None:
        if name := self._checked_name(text, among=list(self.context.store.players)):
            self.context.store.add_player(name)
            self.context.status = f"{name} is playing."

    def _rename(self, text: str) -> None:
        store = self.context.store
        if name := self._checked_name(text, among=[s for s in store.players if s != store.seat]):
            store.save_player(store.player._replace(name=name))
            self.context.status = f"Renamed to {name}."

    def _checked_name(self, text: str, among: list[str]) -> str | None:
        name = clean_name(text)
        taken = [self.context.store.players[seat].name.casefold() for seat in among]
        if not 0 < len(name) <= LONGEST_NAME:
            self.context.notice = f"A name needs 1 to {LONGEST_NAME} characters."
        elif name.casefold() in taken:
            self.context.notice = f"There is already a player called {quote(name)}."
        else:
            self.context.notice = ""
            self.context.effect("clear-forms")
            return name
        return None

    def _import(self, data: bytes) -> None:
        context = self.context
        try:
            gained = import_progress(context.store, context.campaign, data)
        except BeamwrightError as error:
            self._refuse(str(error).rstrip("."))
            return
        news = f"{speech.count(gained, 'level')} updated" if gained else "it had nothing new"
        context.notice = f"Imported for {context.store.player.name}: {news}."

    def _refuse(self, cause: str) -> None:
        self.context.notice = f"That file was not imported: {cause}."

    def _ask_to_erase(self, _: str) -> None:
        self._seat_to_erase = self.context.store.seat
        self.context.focus("keep")

    def _keep(self, _: str) -> None:
        self._seat_to_erase = None
        self.context.focus("erase")

    def _erase(self, _: str) -> None:
        store = self.context.store
        if self._seat_to_erase == store.seat:
            self.context.notice = f"{store.player.name} was erased."
            store.erase_player()
        self._seat_to_erase = None
        self.take_focus()


def _name_form(command: str, label: str, verb: str) -> Element:
    return text_form(command, label, verb, {"maxlength": LONGEST_NAME})
