"""Advances a screen's job a little in each frame, for as long as that screen is in view."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Child, Element
from beamwright.app.ui.files import reading_zone
from beamwright.app.work.slices import one_frame
from beamwright.jobs import Job

_SHARES_OF_A_FRAME = 4


class Working:
    def __init__(self, context: Context, job: Job[None]) -> None:
        self._context = context
        self._job = job
        self._percent = 0
        self.done = False

    def advance(self) -> None:
        for _ in one_frame(self._context.clock.steady, _SHARES_OF_A_FRAME):
            if (percent := next(self._job, None)) is None:
                self.done = True
                return
            self._percent = percent

    def render(self, words: str, way_out: Child = None) -> Element:
        return reading_zone(
            words, {"max": 100, "value": self._percent, "aria-label": words}, way_out
        )
