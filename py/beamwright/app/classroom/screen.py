"""Shows how hard a class found each level, from their progress files. It stores nothing."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.classroom.class_pool import ClassPool
from beamwright.app.classroom.rated_levels import RatedLevels
from beamwright.app.classroom.results import headline, restoring_note, results
from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, el, icon, page
from beamwright.app.ui.files import FileScreen, drop_zone, picker, reading_zone
from beamwright.app.ui.inbox import OfferedFile
from beamwright.progress.classroom.ratings_file import write_ratings

_STEPS = (
    ("Play", "Each pupil plays under their own name, on any device."),
    ("Collect", "They press Export under Players, and hand you the file."),
    ("Compare", "Add the files here, to see which levels were harder than they look."),
)


class ClassroomScreen(FileScreen):
    title = "Class results"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._class_pool: ClassPool | None = None
        self._in_view: RatedLevels | None = None  # the set of levels whose tab is chosen
        self._results: list[Element] = []

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "stop": self._stop,
            "subject": self._show,
            "save-ratings": self._save,
            "start-again": self._start_again,
        }

    def take_files(self, files: list[OfferedFile]) -> None:
        self._class_pool = self._class_pool or ClassPool(self.context, self.inbox)
        self._class_pool.add(files)
        self.context.status = "Reading the files."

    def reopen(self) -> None:
        if self._class_pool:
            self._class_pool.follow_pack_store()

    def catch_up(self) -> None:
        if self._class_pool and self._class_pool.can_advance:
            self.context.next_frame()

    def render(self) -> Element:
        class_pool = self._class_pool
        if class_pool is None:
            parts = _invitation()
        elif class_pool.rated_sets is None:
            parts = [_progress(class_pool.done, class_pool.done + class_pool.left)]
        else:
            parts = self._results
        return page("classroom", self.title, self.way_back, *parts)

    def work(self) -> None:
        if (class_pool := self._class_pool) and class_pool.can_advance:
            class_pool.advance()
            if class_pool.rated_sets:
                self._show("0")
                self.take_focus()

    def wanted_search(self) -> str | None:
        return self._class_pool.request if self._class_pool else None

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        if self._class_pool and done:
            self._class_pool.receive(message)
            self.work()  # at once, or each level of a pack would cost a frame

    def _show(self, place: str) -> None:
        if (class_pool := self._class_pool) and class_pool.rated_sets:
            self._in_view = rated = class_pool.rated_sets[int(place)]
            self._results = results(class_pool, rated, _controls(can_save=bool(rated.pool.wins)))
            self.context.status = headline(class_pool, rated)

    def _stop(self, _: str) -> None:
        if self._class_pool:
            self._class_pool.stop()

    def _save(self, _: str) -> None:
        if rated := self._in_view:
            text = write_ratings(rated.ratings, rated.boards)
            self.context.effect("download", name=rated.file_name, text=text)

    def _start_again(self, _: str) -> None:
        self.inbox.clear()
        self._class_pool, self._in_view, self._results = None, None, []
        self.context.status = "The results are cleared."
        self.take_focus()


def _pickers(style: str, verb: str) -> list[Element]:
    return [
        picker(style, icon("upload"), f"{verb} files", attrs={"accept": None, "multiple": True}),
        picker("plain", f"{verb} a folder", attrs={"webkitdirectory": True}),
    ]


def _controls(*, can_save: bool) -> Element:
    return el(
        "div.buttons",
        button("primary", "save-ratings", icon("download"), "Save ratings") if can_save else None,
        *_pickers("plain", "Add"),
        button("plain", "start-again", "Start again"),
    )


def _invitation() -> list[Element]:
    zone = drop_zone(
        "Drop your class's progress files here",
        "Whole folders work too, and so does a pack that they played. "
        "Nothing is uploaded, and your own save is left alone.",
        *_pickers("primary", "Choose"),
    )
    steps = (el("li", el("b", name), el("p", text)) for name, text in _STEPS)
    return [zone, el("ol.class-steps", *steps), restoring_note()]


def _progress(done: int, total: int) -> Element:
    bar = {"max": max(total, 1), "value": done, "aria-label": "Files read"}
    so_far = el("p", f"{done:,} of {total:,} read")
    return reading_zone("Replaying every win", bar, so_far, button("plain", "stop", "Stop"))
