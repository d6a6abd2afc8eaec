"""Lays a finale over the board, a moment after the clear that ends a chapter or a game."""

from typing import TYPE_CHECKING

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, icon_button
from beamwright.progress.milestones import Milestone

if TYPE_CHECKING:
    from beamwright.app.finale.view import Finale

PAUSE_SECONDS = 2.0  # for the light to run the solved path, and for the clear's own sound


class Celebration:
    """Waits, shows the finale once, and puts it away. The clear card stays in reach throughout."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.milestone: Milestone | None = None
        self._is_due = False
        self._finale: Finale | None = None

    @property
    def is_shown(self) -> bool:
        return self._finale is not None

    def begin(self, milestone: Milestone) -> None:
        """Ask to be woken for the finale, so that the clearing click does none of its work."""
        self.milestone, self._is_due = milestone, True
        self._context.effect("wake", seconds=PAUSE_SECONDS)

    def show(self) -> str:
        """Show the finale if it is due, and return what a screen reader should hear of it."""
        if not (self._is_due and self.milestone):
            return ""
        from beamwright.app.finale.view import Finale  # noqa: PLC0415 - kept out of start-up

        self._finale, self._is_due = Finale(self._context, self.milestone), False
        self._finale.play_sound()
        return self._finale.describe()

    def close(self) -> None:
        self._finale = None

    def render(self) -> Element | None:
        if not self._finale:
            return None
        close = icon_button("show-board", "close", "Back to the board")
        return self._finale.render("section.finale", el("h2", self._finale.title), close)
