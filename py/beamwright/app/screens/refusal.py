"""The screen that stands in for a level that the page cannot show."""

from beamwright.app.elements import Element, el, icon, page
from beamwright.app.screens.base import Screen

_WORDS = (
    "This level is more than the page can follow without freezing. Nothing of yours has changed."
)


class TooHeavy(Screen):
    title = "Too heavy to show"

    def render(self) -> Element:
        return page(
            "narrow",
            self.title,
            self.way_back,
            cause_of_refusal(_WORDS),
            el("p", "The beamwright command has higher limits, and can trace or solve it."),
        )


def cause_of_refusal(words: str) -> Element:
    return el("p.refusal", icon("warning"), el("span", words), attrs={"role": "alert"})
