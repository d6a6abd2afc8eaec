"""The level grid. A cleared level shows its finished light; the others show their opening."""

from beamwright.app.elements import Element, el, icon, link, page, picture, section
from beamwright.app.scene import scene_of
from beamwright.app.screens.base import Screen
from beamwright.level.model import Level
from beamwright.world.outcome import settle
from beamwright.world.state import play

_CHAPTERS = ("Apprentice", "Journeyman", "Beamwright")


class Levels(Screen):
    title = "Levels"

    @property
    def way_back(self) -> str:
        return "#"

    def render(self) -> Element:
        campaign, store = self.context.campaign, self.context.store
        totals = campaign.totals(store.records())
        up_next = campaign.first_uncleared(store.records(), store.player.last_level)
        cards = [self._card(level, up_next=level is up_next) for level in campaign.levels]
        size = -(-len(cards) // len(_CHAPTERS))
        chapters = (
            section(name, el("ol.cards", *cards[number * size : (number + 1) * size]))
            for number, name in enumerate(_CHAPTERS)
        )
        summary = el(
            "p.summary",
            el("span", icon("check"), f"{totals.cleared} of {len(cards)} cleared"),
            el("span.par", icon("star"), f"{totals.at_par} at par"),
        )
        return page("levels", self.title, self.way_back, *chapters, aside=summary)

    def _card(self, level: Level, *, up_next: bool) -> Element:
        campaign = self.context.campaign
        record = campaign.record(self.context.store.records(), level)
        board = play(level.opening, (level.solution or ()) if record.cleared else ()).board
        number, at_par = campaign.number(level), record.cleared and record.best == level.par
        progress = f"Best {record.best}" if record.cleared else "Begun" if record.history else ""
        mark = el("span.medal.par" if at_par else "span.medal", icon("star" if at_par else "check"))
        card = link(
            "card" + (".cleared" if record.cleared else ".up-next" if up_next else ""),
            f"#play/{level.id}",
            picture(scene_of(board, settle(board)), "card"),
            mark if record.cleared else None,
            el("span.name", el("b", f"{number} "), f"{level.title} "),
            el("span.unseen", "cleared ") if record.cleared else None,
            el("span.figures", el("span", f"Par {level.par} "), el("span", progress)),
        )
        return el("li", card)
