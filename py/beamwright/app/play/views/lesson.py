"""Renders the line that a level teaches, over the board."""

from beamwright.app.play.lesson import Lesson
from beamwright.app.play.views.grid import Grid
from beamwright.app.ui.elements import Element, el


def render_lesson(lesson: Lesson, grid: Grid) -> Element | None:
    if lesson.is_used(grid.game):
        return None
    return el("p.lesson", lesson.text, attrs={"data-lesson": ""})
