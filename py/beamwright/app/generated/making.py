"""The screen that stands in for a puzzle while it is being made."""

from beamwright.app.context import Context
from beamwright.app.generated.errand import Errand
from beamwright.app.ui.elements import Element, el, heading, link
from beamwright.app.ui.screen import Screen
from beamwright.endless.orders import Order


class Making(Screen):
    title = "Making a puzzle"

    def __init__(self, context: Context, order: Order, caption: str, way_back: str) -> None:
        super().__init__(context)
        self._errand = Errand(context, order)
        self._caption, self._way_back = caption, way_back

    @property
    def way_back(self) -> str:
        return self._way_back

    def render(self) -> Element:
        bar = {"max": 100, "value": self._errand.percent, "aria-labelledby": "heading"}
        return el(
            "main.boot.making",
            heading(el("small", f"{self._caption} "), self.title),
            el("progress", attrs=bar),
            el("p", "Laying out the light, and proving that there is only one way."),
            link("plain", self.way_back, "Cancel"),
            attrs={"key": "making"},
        )

    def work(self) -> None:
        self._errand.work()
        self.context.reopening = self._errand.done
