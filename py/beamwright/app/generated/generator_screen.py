"""Shows a progress bar in place of a puzzle while that is being made."""

from collections.abc import Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.generated.orders import AnyOrder
from beamwright.app.generated.puzzles import PuzzleCache
from beamwright.app.ui.elements import Element, el, heading, link, waiting_page
from beamwright.app.ui.screen import Screen


class GeneratorScreen(Screen):
    title = "Making a puzzle"

    def __init__(self, context: Context, order: AnyOrder, caption: str, way_back: str) -> None:
        super().__init__(context)
        self._puzzles, self._order = context.shared(PuzzleCache), order
        self._caption, self.parent = caption, way_back

    def render(self) -> Element:
        return waiting_page(
            "making",
            heading(el("small", f"{self._caption} "), self.title),
            self._puzzles.percent_made(self._order),
            el("p", "Laying out the light, and proving that there is only one way."),
            link("plain", self.way_back, "Cancel"),
        )

    def wanted_search(self) -> str | None:
        return self._puzzles.request(self._order)

    def receive_search(self, message: Mapping[str, Any], *, done: bool) -> None:
        self._puzzles.receive(self._order, message, done=done)
        self.context.reopening = done
