"""Defines `Screen`, the base class whose methods the app calls."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element
from beamwright.scene.types import Scene


class Screen:
    title = ""
    parent = ""  # where Back leads; by default, to the screen that the player came from
    is_way_back = False  # whether Back leads here from the help and the settings
    hears_typing = False  # whether keys held with Ctrl in a text field come to it
    levels_go_to = "#packs"  # where a level file leads, if it is dropped here

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def way_back(self) -> str:
        return self.parent or self.context.way_back

    def render(self) -> Element:
        raise NotImplementedError

    def scene(self) -> Scene | None:
        """Return what to paint in the screen's `board` element, if it has one."""
        return None

    def has_room_to_spare(self) -> bool:
        """Return whether a notice that could wait may be shown now."""
        return True

    def catch_up(self) -> None:
        """Do the part of the last event that could wait until the board was painted."""

    def commands(self) -> dict[str, Callable[[str], None]]:
        """Return the commands that a `data-do` can name.

        Each is called with the text after the command's name, or with the value of a form's field.
        """
        return {}

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        """Return the command for a key event, or `None` to leave the key to the browser."""
        return f"go {self.way_back}" if key["key"] == "Escape" else None

    def take_focus(self) -> None:
        self.context.focus("heading")

    def add_time(self, seconds: float) -> None:
        """Note that the screen has been in view for this much longer."""

    def pause(self) -> None:
        """Prepare to go out of view."""

    def work(self) -> None:
        """Do one frame's share of any long work. Another screen may have asked for the frame."""

    def wanted_search(self) -> str | None:
        """Return the request for `beamwright.worker` whose result it is waiting for, if any."""
        return None

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        """Take the progress of the search that it wants or, if that is `done`, the result."""

    def wake(self) -> None:
        """Act on the time that was asked for with a `wake` effect, which has now come."""

    def follow_store(self) -> None:
        """Take in what another tab has changed in the store."""

    def report(self) -> str:
        """Return where the player is, for a fault report."""
        return f"screen: {type(self).__name__}"
