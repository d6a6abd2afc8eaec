"""What the screens that take files share."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Attributes, Child, Element, el
from beamwright.app.ui.inbox import Inbox, Offered
from beamwright.app.ui.screen import Screen


class FileScreen(Screen):
    """The app keeps one of each kind, so its work outlasts a visit to another screen."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.inbox = Inbox(context)

    def take_files(self, files: list[Offered]) -> None:
        self.inbox.add(files)

    def receive(self, contents: dict[int, str | None]) -> None:
        """The page has read some files, maybe for another screen. This one may be out of view."""
        self.inbox.receive(contents)

    def reopen(self) -> None:
        """It is about to be shown."""


def picker(style: str, *children: Child, attrs: Attributes | None = None) -> Element:
    """A button that opens the browser's file picker."""
    chooser = {"type": "file", "accept": ".json,application/json", **(attrs or {})}
    return el(f"label.{style}", *children, el("input.unseen", attrs=chooser))
