"""The screen that stands in for a puzzle while it is being made."""

from beamwright.app.context import Context
from beamwright.app.generated.errand import Errand
from beamwright.app.ui.elements import Element, el, heading, link, waiting_page
from beamwright.app.ui.screen import Screen
from beamwright.generator.v1.endless.orders import Order


class Making(Screen):
    title = "Making a puzzle"

    def __init__(self, context: Context, order: Order, caption: str, way_back: str) -> None:
        super().__init__(context)
        self._errand = Errand(context, order)
        self._caption, self.parent = caption, way_back

    def render(self) -> Element:
        return waiting_page(
            "making",
            heading(el("small", f"{self._caption} "), self.title),
            self._errand.percent,
            el("p", "Laying out the light, and proving that there is only one way."),
            link("plain", self.way_back, "Cancel"),
        )

    def work(self) -> None:
        self._errand.work()
        self.context.reopening = self._errand.done
