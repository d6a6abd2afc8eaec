"""Renders the lesson: a strip over the board that introduces its new mechanics one at a time."""

from collections.abc import Iterable

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, el, icon, link
from beamwright.rating.catalogue import Mechanic, sort_hardest_first


class IntroducedMechanics:
    """Keeps the mechanics that generated puzzles have shown, so that the codex can list them."""

    def __init__(self, _: Context) -> None:
        self.ids: set[str] = set()


class Lesson:
    def __init__(self, mechanic_ids: Iterable[str]) -> None:
        self._mechanics = sort_hardest_first(mechanic_ids)
        self._place = 0
        self._shown = self._render_strip()

    @property
    def spoken(self) -> str:
        return f"New: {self._mechanic.name}. {self._mechanic.sentence}"

    def advance(self) -> None:
        self._place = (self._place + 1) % len(self._mechanics)
        self._shown = self._render_strip()

    def render(self) -> Element:
        return self._shown

    @property
    def _mechanic(self) -> Mechanic:
        return self._mechanics[self._place]

    def _render_strip(self) -> Element:
        mechanic, count = self._mechanic, len(self._mechanics)
        place = f"{self._place + 1}/{count}"
        more = button(
            "round.more",
            "lesson",
            el("small", place),
            icon("forward"),
            attrs={"aria-label": f"{place}: more that is new"},
        )
        return el(
            "aside.banner.lesson",
            el(
                "p",
                el("b.new", "New "),
                link("term", f"#codex/{mechanic.id}", mechanic.name),
                f" {mechanic.sentence}",
            ),
            more if count > 1 else None,
            button("round", "close-lesson", icon("close"), attrs={"aria-label": "Got it"}),
            attrs={"aria-label": "New in this level"},
        )
