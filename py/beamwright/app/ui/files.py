"""Holds the base class and the controls of the screens that take files."""

import re

from beamwright.app.context import Context
from beamwright.app.ui.elements import Attributes, Child, Element, el
from beamwright.app.ui.inbox import Inbox, OfferedFile
from beamwright.app.ui.screen import Screen
from beamwright.app.work.tasks import TaskRunner

_LONGEST_SLUG = 40


class FileScreen(Screen):
    """Takes files. The app keeps one such screen of each kind, so leaving it loses no work."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.inbox = Inbox(context)

    def take_files(self, files: list[OfferedFile]) -> None:
        self.inbox.add(files)

    def receive(self, contents: dict[int, str | None]) -> None:
        """Take the contents of files that the page has read, which may be for another screen."""
        self.inbox.receive(contents)

    def reopen(self) -> None:
        """Prepare to be shown again."""


def picker(style: str, *children: Child, attrs: Attributes | None = None) -> Element:
    """Return a button that opens the browser's file picker."""
    chooser = {"type": "file", "accept": ".json,application/json", **(attrs or {})}
    return el(f"label.{style}", *children, el("input.unseen", attrs=chooser))


def drop_zone(invitation: str, note: str, *buttons: Child) -> Element:
    return el(
        "div.drop-zone",
        el("p.lead", invitation),
        el("p", note),
        el("div.buttons", *buttons),
        attrs={"key": "invitation"},
    )


def reading_zone(words: str, bar: Attributes, *below: Child) -> Element:
    """Return what replaces the drop zone while files are read. `bar` is for its progress bar."""
    progress = el("progress", attrs=bar)
    return el(
        "div.drop-zone.reading", el("p.lead", words), progress, *below, attrs={"key": "reading"}
    )


def task_zone(words: str, runner: TaskRunner, way_out: Child = None) -> Element:
    return reading_zone(words, {"max": 100, "value": runner.percent, "aria-label": words}, way_out)


def slug(text: str, fallback: str = "level") -> str:
    """Return a title or a name in a form that can be part of a file's name."""
    return "-".join(re.findall(r"[^\W_]+", text.lower()))[:_LONGEST_SLUG].strip("-") or fallback
