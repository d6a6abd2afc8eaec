"""Shows an explanation in place of a level that is over the page's limits."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, page
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.warning import warning
from beamwright.app.work.limits import TOO_MUCH_LIGHT
from beamwright.budget import BudgetSpentError


class TooHeavyScreen(Screen):
    title = "Too heavy to show"

    def __init__(self, context: Context, error: BudgetSpentError) -> None:
        super().__init__(context)
        self._cause = str(error) or TOO_MUCH_LIGHT

    def render(self) -> Element:
        return page(
            "narrow",
            self.title,
            self.way_back,
            warning(f"This level has {self._cause}. It would freeze the tab."),
            el(
                "p",
                "Nothing of yours has changed. The beamwright command has higher limits, and can "
                "trace, solve or draw the level.",
            ),
        )
