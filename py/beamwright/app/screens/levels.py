"""The level grid. A cleared level shows its finished light; the others show their opening."""

from itertools import groupby

from beamwright.app.campaign import GAMES
from beamwright.app.context import Context
from beamwright.app.elements import Element, el, icon, link, page, picture, section
from beamwright.app.scene import scene_of
from beamwright.app.screens.base import Screen
from beamwright.level.model import Level
from beamwright.world.chamber import bonuses_of
from beamwright.world.state import play


class Levels(Screen):
    title = "Levels"

    def __init__(self, context: Context, game: str = "classic") -> None:
        super().__init__(context)
        self._game = game

    @property
    def way_back(self) -> str:
        return "#"

    def render(self) -> Element:
        campaign, store, game = self.context.campaign, self.context.store, self._game
        levels, totals = campaign.levels(game), campaign.totals(store.records(), game)
        up_next = campaign.first_uncleared(store.records(), store.player.last_level, game)
        chapters = (
            section(
                name, el(f"ol.cards.{game}", *(self._card(e, up_next=e is up_next) for e in its))
            )
            for name, its in groupby(levels, campaign.chapter)
        )
        summary = el(
            "p.summary",
            el("span", icon("check"), f"{totals.cleared} of {len(levels)} cleared"),
            el("span.par", icon("star"), f"{totals.at_par} at par"),
        )
        tabs = (
            link("plain", route, name.capitalize(), attrs={"aria-current": name == game and "page"})
            for name, route in GAMES.items()
        )
        games = el("nav.games", *tabs, attrs={"aria-label": "Games"})
        return page("levels", self.title, self.way_back, games, *chapters, aside=summary)

    def _card(self, level: Level, *, up_next: bool) -> Element:
        campaign = self.context.campaign
        record = campaign.record(self.context.store.records(), level)
        shown = play(level.opening, (level.solution or ()) if record.cleared else ())
        number, at_par = campaign.number(level), record.cleared and record.best == level.par
        progress = f"Best {record.best}" if record.cleared else "Begun" if record.history else ""
        bonuses = len(bonuses_of(level.opening.board))
        found = el("span.bonuses", icon("bonus"), f"{len(record.bonuses)}/{bonuses} ")
        mark = el("span.medal.par" if at_par else "span.medal", icon("star" if at_par else "check"))
        card = link(
            "card" + (".cleared" if record.cleared else ".up-next" if up_next else ""),
            f"#play/{level.id}",
            el("span.thumbnail", picture(scene_of(shown.outcome), "card")),
            mark if record.cleared else None,
            el("span.name", el("b", f"{number} "), f"{level.title} "),
            el("span.unseen", "cleared ") if record.cleared else None,
            el(
                "span.figures",
                el("span", f"Par {level.par} "),
                found if bonuses else None,
                el("span", progress),
            ),
        )
        return el("li", card)
