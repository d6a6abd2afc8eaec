"""Shows a progress bar in front of a screen while a task takes longer than one event."""

from collections.abc import Callable, Mapping
from typing import Any

from beamwright.app.context import Context, RunningTask
from beamwright.app.ui.elements import Element, button, heading, waiting_page
from beamwright.app.ui.screen import Screen
from beamwright.app.work.tasks import Task, TaskRunner

SECONDS_AT_ONCE = 0.1


def run_task(context: Context, task: Task[None], title: str, way_out: str = "Cancel") -> None:
    """Run a task now if it is short, and else behind a progress bar.

    The task must leave its own screen fit to show wherever it yields.
    """
    runner = TaskRunner(task, context.clock.steady)
    context.task = None
    runner.advance(SECONDS_AT_ONCE)
    if not runner.done:
        context.task = RunningTask(runner, title, way_out)
        context.focus("heading")
        context.next_frame()


class TaskScreen(Screen):
    def __init__(self, context: Context, task: RunningTask) -> None:
        super().__init__(context)
        self._task, self.title = task, task.title

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"cancel-task": self._cancel}

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        return "cancel-task" if key["key"] == "Escape" else None

    def render(self) -> Element:
        way_out = button("plain", "cancel-task", self._task.way_out)
        return waiting_page("task", heading(self.title), self._task.runner.percent, way_out)

    def work(self) -> None:
        self.context.task = None  # first, since the task may raise
        self._task.runner.advance()
        if not self._task.runner.done:
            self.context.task = self._task
            self.context.next_frame()

    def _cancel(self, _: str) -> None:
        self.context.task = None
