"""Work that is mostly over at once, but takes many frames on a huge level or a long game."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, heading, waiting_page
from beamwright.app.ui.screen import Screen
from beamwright.app.work.limits import SPELL
from beamwright.jobs import Job
from beamwright.world.meter import METER

_WORK_PER_FRAME = SPELL // 4


def carry_out(context: Context, job: Job[None], title: str, way_out: str = "Cancel") -> None:
    """The job yields its percentage. It must leave its screen fit to show at each yield."""
    task = Task(context, job, title, way_out)
    context.task = None
    if task.advance(SPELL):
        context.task = task
        task.take_focus()
        context.next_frame()


class Task(Screen):
    """Stands in front of the screen whose job it is, until that is done or cancelled."""

    def __init__(self, context: Context, job: Job[None], title: str, way_out: str) -> None:
        super().__init__(context)
        self.title, self._job, self._way_out = title, job, way_out
        self._percent = 0

    def advance(self, work: int) -> bool:
        """Returns whether there is more to do."""
        until = METER.spent + work
        for percent in self._job:
            self._percent = percent
            if METER.spent >= until:
                return True
        return False

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"cancel-task": self._cancel}

    def command_for(self, key: Mapping[str, Any]) -> str | None:
        return "cancel-task" if key["key"] == "Escape" else None

    def render(self) -> Element:
        way_out = button("plain", "cancel-task", self._way_out)
        return waiting_page("task", heading(self.title), self._percent, way_out)

    def work(self) -> None:
        self.context.task = None  # first, since the job may raise
        if self.advance(_WORK_PER_FRAME):
            self.context.task = self
            self.context.next_frame()

    def _cancel(self, _: str) -> None:
        self.context.task = None
