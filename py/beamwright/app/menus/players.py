"""Shows the Players screen, which adds, switches, exports, imports, backs up and erases players."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.menus.importer import Importer, describe_player
from beamwright.app.safekeeping import describe_risk, download_progress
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
    user_text,
)
from beamwright.app.ui.files import FileScreen, picker
from beamwright.errors import quote
from beamwright.progress.players import LONGEST_NAME, Player, clean_name, random_id


class PlayersScreen(FileScreen):
    title = "Players"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._seat_to_erase: str | None = None
        self._importer = Importer(context)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "switch": self._switch,
            "add": self._add,
            "rename": self._rename,
            "export": lambda _: download_progress(self.context),
            "import-into": self._importer.answer,
            "ask-to-erase": self._ask_to_erase,
            "keep": self._keep,
            "erase": self._erase,
        }

    def render(self) -> Element:
        store = self.context.store
        return page(
            "narrow",
            self.title,
            self.way_back,
            el("div.rows", *map(self._render_row, store.list_seats())),
            _render_name_form("add", "New player", "Add"),
            section(
                user_text(store.player.name),
                _render_name_form("rename", "New name", "Rename"),
                el(
                    "p",
                    "Export this player's progress to hand it in, or to move it to another "
                    "device. An import adds to what is here, and never worsens a record.",
                ),
                el(
                    "div.buttons",
                    button("plain", "export", icon("download"), "Export"),
                    picker("plain", icon("upload"), "Import", attrs={"id": "import"}),
                    button("plain.danger", "ask-to-erase", "Erase…", attrs={"id": "erase"}),
                ),
            ),
            section(
                "Everything in this browser",
                el(
                    "p",
                    f"Nothing is kept anywhere else. {describe_risk(self.context)} "
                    "A backup holds every player, draft and pack.",
                ),
                el(
                    "div.buttons",
                    button("plain", "back-up", icon("download"), "Back up"),
                    picker("plain", icon("upload"), "Restore"),
                ),
            ),
            section(
                "For teachers",
                el("p", "Pool a class's exported files to see how hard each level really was."),
                el("div.buttons", link("plain", "#class", "Class results", icon("next"))),
            ),
            self._render_question()
            if self._seat_to_erase == store.seat
            else self._importer.render(),
        )

    def reopen(self) -> None:
        self._seat_to_erase = None
        self._importer.cancel()

    def receive(self, contents: dict[int, str | None]) -> None:
        super().receive(contents)
        while received := self.inbox.take():
            self._importer.take(received)

    def _render_row(self, seat: str) -> Element:
        store = self.context.store
        return button(
            "row",
            f"switch {seat}",
            describe_player(self.context, seat),
            el("span.playing", "Playing") if seat == store.seat else None,
            attrs={"aria-pressed": "true" if seat == store.seat else "false", "key": seat},
        )

    def _render_question(self) -> Element:
        name = self.context.store.player.name
        text = f"Erase {name}, with every record and saved game? This cannot be undone."
        return question(text, "erase", "Erase for good")

    def _switch(self, seat: str) -> None:
        store = self.context.store
        store.switch_to(seat)
        self.context.status = f"{store.player.name} is playing."

    def _add(self, text: str) -> None:
        if name := self._check_name(text, among=list(self.context.store.players)):
            self.context.store.add_player(Player(random_id(), name))
            self.context.status = f"{name} is playing."

    def _rename(self, text: str) -> None:
        store = self.context.store
        if name := self._check_name(text, among=[s for s in store.players if s != store.seat]):
            store.save_player(store.player._replace(name=name))
            self.context.status = f"Renamed to {name}."

    def _check_name(self, text: str, among: list[str]) -> str | None:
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

    def _ask_to_erase(self, _: str) -> None:
        self._seat_to_erase = self.context.store.seat
        self.context.focus("keep")

    def _keep(self, _: str) -> None:
        self.context.focus("erase" if self._seat_to_erase else "import")
        self.reopen()

    def _erase(self, _: str) -> None:
        store = self.context.store
        if self._seat_to_erase == store.seat:
            self.context.notice = f"{store.player.name} was erased."
            store.erase_player()
        self._seat_to_erase = None
        self.take_focus()


def _render_name_form(command: str, label: str, verb: str) -> Element:
    return text_form(command, label, verb, {"maxlength": LONGEST_NAME})
