"""Takes the page's events, hands them to the screen in view, and makes the next frame."""

import gc
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from beamwright.app.addresses import clean_route
from beamwright.app.context import Clock, Context
from beamwright.app.drops import Drops
from beamwright.app.menus.title import TitleScreen
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.router import open_screen
from beamwright.app.safekeeping import StorageGuard, download_backup
from beamwright.app.ui.clipboard import Clipboard
from beamwright.app.ui.elements import el
from beamwright.app.ui.files import FileScreen
from beamwright.app.ui.inbox import OfferedFile
from beamwright.app.ui.notices import Notices
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.task_screen import TaskScreen
from beamwright.app.ui.too_heavy import TooHeavyScreen
from beamwright.app.work.limits import NOT_MADE
from beamwright.app.work.searches import Searches
from beamwright.budget import BudgetSpentError
from beamwright.level.model import Level
from beamwright.progress.campaign import Campaign
from beamwright.progress.tab_memory import TAB_KEY, read_tab_memory, write_tab_memory
from beamwright.scene.types import Scene
from beamwright.words.speech import shorten_title

Event = Mapping[str, Any]
Frame = dict[str, Any]
T = TypeVar("T")


class App:
    def __init__(self, levels: Mapping[str, Level], clock: Clock | None = None) -> None:
        self.context = Context(Campaign(levels), clock or Clock())
        self.screen: Screen = TitleScreen(self.context)
        self._safekeeping = StorageGuard(self.context)
        self._notices = Notices(self.context, self._safekeeping)
        self._clipboard = Clipboard(self.context)
        self._searches = Searches(self.context)
        self._address = ""
        self._drops = Drops(self.context, self._make_screen)
        self._in_view_since: float | None = None
        self._handled = False
        self._touched = False
        self._frame_coming = False
        self._just_opened = False

    @property
    def _front(self) -> Screen:
        return TaskScreen(self.context, self.context.task) if self.context.task else self.screen

    def dispatch(self, event: Event) -> Scene | None:
        """Apply an event, and return the board as it now is. `frame` has the rest of the answer."""
        context, waited = self.context, self.context.task
        self._count_time()
        if event["type"] == "key" or event.get("pointer"):
            context.last_input_was_key = event["type"] == "key"
        try:
            self._handled = bool(self._handle(event))
        except BudgetSpentError:
            self._handled, context.notice = True, NOT_MADE
        if context.reopening:
            self._open(self._address)
            self._front.take_focus()
        elif waited and not context.task:
            self.screen.take_focus()
        return self._get_from_front(lambda screen: screen.scene())

    def _get_from_front(self, part: Callable[[Screen], T]) -> T:
        """Return a part of the screen in front. If it is too heavy to show, say so instead."""
        try:
            return part(self._front)
        except BudgetSpentError as error:
            self.screen = TooHeavyScreen(self.context, error)
            return part(self.screen)

    def _handle(self, event: Event) -> bool | None:
        context = self.context
        handlers: dict[str, Callable[[Event], bool | None]] = {
            "start": self._start,
            "route": self._follow_route,
            "press": self._press,
            "key": self._handle_key,
            "window": self._note_window,
            "webgl": self._note_webgl,
            "visibility": self._note_visibility,
            "storage": self._reload_storage,
            "files": self._take_files,
            "file-contents": lambda event: self._drops.receive(dict(event["contents"])),
            "stored": lambda event: context.store.storage.report(event["made"]),
            "copied": lambda event: self._clipboard.report(event["text"], done=event["done"]),
            "work": self._work,
            "search-answer": lambda event: self._searches.receive(
                self.screen, event["id"], event["message"], done=event["done"]
            ),
            "search-failed": lambda event: self._searches.note_failure(event["id"]),
            "wake": lambda _: self._front.wake(),
        }
        return handlers[event["type"]](event)

    def frame(self) -> Frame:
        """Return the panels, and the effects that the page is to carry out."""
        self.screen.catch_up()
        panels = self._get_from_front(lambda screen: screen.render())
        context, storage = self.context, self.context.store.storage
        self._safekeeping.check_for_new_work()
        if self.screen.has_room_to_spare():
            self._safekeeping.make_offer()
        self._searches.follow(self.screen)
        tree = el(
            "div.app"
            + ("" if context.setting("motion") else ".still")
            + ".keyed" * context.last_input_was_key,
            self._notices.render(),
            panels,
            self._clipboard.render(),
            el("p.unseen", context.spoken_status.render(), attrs={"role": "status"}),
        )
        if context.wants_frame and not self._frame_coming:
            context.effect("next-frame")
        self._frame_coming |= context.wants_frame
        context.wants_frame = False
        effects, context.effects = context.effects, []
        if writes := storage.take_writes():
            effects = [{"type": "store", "writes": writes, "confirm": storage.failing}, *effects]
        if self._just_opened:
            self._just_opened = False
            # Collect now, or the new screen's objects would set it off during a click.
            gc.collect(1)
        title = (
            f"{shorten_title(name)} · Beamwright" if (name := self.screen.title) else "Beamwright"
        )
        return {"title": title, "tree": tree, "effects": effects, "handled": self._handled}

    def _start(self, event: Event) -> None:
        self.context.download = event.get("download", "")
        self.context.address = event.get("address", "")
        self.context.site_pack = event.get("pack", "")
        self.context.licences = event.get("licences", "")
        self.context.can_vibrate = event.get("canVibrate", False)
        read_tab_memory(self.context.store, event.get("tabMemory") or "")
        self.context.store.load(event["storage"])
        self._note_window(event)
        self._note_visibility(event)
        self._enter(event["route"])
        if isinstance(self._front, BoardScreen):
            self.screen.take_focus()

    def _follow_route(self, event: Event) -> None:
        self._touched = True
        self.screen.pause()
        self.context.notice = self.context.status = ""
        self._clipboard.close()
        left = self.context.visits.present
        left.scroll = event.get("scroll", 0)
        self._enter(event["route"])
        if isinstance(self.screen, FileScreen):
            self.screen.reopen()
        visit = self.context.visits.present
        scroll = 0 if visit is left or visit.is_board else visit.scroll
        self.context.effect("scroll", top=scroll)
        self._front.take_focus()
        if scroll:
            self.context.effect("focus-link", route=left.route)

    def _enter(self, address: str) -> None:
        route = clean_route(address)
        self.context.visits.enter(route)
        self._safekeeping.begin_screen()
        self._open(route)

    def _open(self, route: str) -> None:
        self._address, self.context.reopening, self.context.task = route, False, None
        self.screen, self._just_opened = self._make_screen(route), True
        self.context.visits.present.is_board = isinstance(self.screen, BoardScreen)

    def _make_screen(self, route: str) -> Screen:
        try:
            return self._drops.reuse_screen(open_screen(self.context, route))
        except BudgetSpentError as error:
            return TooHeavyScreen(self.context, error)

    def _take_files(self, event: Event) -> None:
        files = [OfferedFile(*file) for file in event["files"]]
        if event["dropped"]:
            self._drops.drop(files, self.screen, self._address)
        else:
            self._drops.pick(files, self.screen)

    def _press(self, event: Event) -> bool:
        self._touched = True
        name, _, argument = event["command"].partition(" ")
        commands: dict[str, Callable[[str], None]] = {
            "nothing": lambda _: None,
            "go": self.context.go,
            "back-up": self._back_up,
            "undo-notice": self._undo_notice,
            "dismiss": self._dismiss,
            "copy": lambda text: self.context.effect("copy", text=text),
            "close-copy": self._close_copy,
            **self._front.commands(),
        }
        if name not in commands:  # meant for a screen that has since been left
            return False
        commands[name](event.get("value", argument))
        return True

    def _work(self, _: Event) -> None:
        self._frame_coming = False
        self._searches.work(self.screen)
        self._front.work()

    def _dismiss(self, which: str) -> None:
        self._notices.dismiss(which)
        self.screen.take_focus()

    def _back_up(self, _: str) -> None:
        download_backup(self.context)
        if self._safekeeping.is_offering_backup:
            self._dismiss("backup")

    def _undo_notice(self, _: str) -> None:
        if undo := self.context.undo_notice:
            undo()
            self.context.notice = "That is undone. Everything is as it was."
            self.screen.take_focus()

    def _close_copy(self, _: str) -> None:
        self._clipboard.close()
        self.screen.take_focus()

    def _handle_key(self, event: Event) -> bool:
        if event.get("typing") and not self._front.hears_typing:
            return False
        if self._clipboard.refused:  # the keys are for selecting and copying its text
            command = "close-copy" if event["key"] == "Escape" else None
        else:
            command = self._front.find_command(event)
        return command is not None and self._press({"command": command})

    def _note_window(self, event: Event) -> None:
        self.context.window = (event["width"], event["height"])
        self.context.prefers_stillness = event["reducedMotion"]

    def _note_webgl(self, event: Event) -> None:
        self.context.can_draw_3d = event["works"]

    def _note_visibility(self, event: Event) -> None:
        if not event["visible"]:
            # A tab that nobody has touched saves nothing: its time in view stays in the tab.
            if self._touched:
                self.screen.pause()
            self.context.effect(
                "remember-tab", key=TAB_KEY, text=write_tab_memory(self.context.store)
            )
        self._touched = False
        self._in_view_since = self.context.clock.steady() if event["visible"] else None

    def _reload_storage(self, event: Event) -> None:
        context, store = self.context, self.context.store
        seat, name = store.seat, store.player.name
        store.load(event["storage"])
        if store.seat == seat:
            self.screen.follow_store()
        else:
            context.notice = f"{name} was erased in another tab. You are now {store.player.name}."
            context.reopening = True

    def _count_time(self) -> None:
        if self._in_view_since is not None:
            now = self.context.clock.steady()
            self.screen.add_time(now - self._in_view_since)
            self._in_view_since = now
