"""Shows one entry of the codex as a board that is played like a level, with nothing saved."""

from beamwright.app.codex.contents import CodexScreen, find_level_left, list_shown_mechanics
from beamwright.app.context import Context
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.recorder import Recorder
from beamwright.app.play.series import Destination, Series
from beamwright.app.ui.elements import Element, el, link
from beamwright.app.ui.screen import Screen
from beamwright.errors import quote
from beamwright.progress.records import LevelKey
from beamwright.progress.store import Store
from beamwright.rating.catalogue import MECHANICS, Mechanic
from beamwright.rating.exhibits import load_exhibit
from beamwright.words.speech import count


def open_codex(context: Context, mechanic_id: str) -> Screen:
    mechanic = MECHANICS.get(mechanic_id)
    if mechanic and mechanic in list_shown_mechanics(context):
        return BoardScreen(context, CodexSeries(context, mechanic))
    if mechanic:
        context.notice = "You have not met that mechanic yet. Show spoilers to read its entry."
    elif mechanic_id:
        context.notice = f"The codex has no entry called {quote(mechanic_id)}."
    return CodexScreen(context)


class CodexSeries(Series):
    def __init__(self, context: Context, mechanic: Mechanic) -> None:
        scratch = Store()
        scratch.load({})
        level = load_exhibit(mechanic.id)
        super().__init__(context, Recorder(context, scratch, level, LevelKey(level.id, "codex")))
        self.caption = f"Codex · {mechanic.family}"
        left = find_level_left(context)
        self.way_out = (
            Destination(left, "Back to the level") if left else Destination("#codex", "Codex")
        )
        self._mechanic = mechanic
        self._uses = self._list_uses()

    def list_figures(self) -> dict[str, int | None]:
        return {"Learning": self._mechanic.learning, "Weight": self._mechanic.weight}

    def render_banner(self) -> Element:
        return self._uses

    def find_next(self) -> Destination:
        shown, sentence = list_shown_mechanics(self.context), self._mechanic.sentence
        later = shown[shown.index(self._mechanic) + 1 :] if self._mechanic in shown else []
        if not later:
            return Destination(self.way_out.route, "", sentence)
        return Destination(f"#codex/{later[0].id}", later[0].name, sentence)

    def _list_uses(self) -> Element:
        summaries = self.context.campaign.summaries.values()
        levels = [each for each in summaries if self._mechanic.id in each.mechanics]
        links = (el("li", link("plain", f"#play/{each.id}", each.title)) for each in levels)
        return el(
            "nav.banner.uses",
            el("b", f"In {count(len(levels), 'level')}"),
            el("ul", *links),
            attrs={"aria-label": "Levels that use it"},
        )
