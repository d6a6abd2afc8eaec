"""A game's levels, by chapter or by difficulty."""

from collections.abc import Callable
from itertools import groupby

from beamwright.app.campaign import GAMES
from beamwright.app.context import Context
from beamwright.app.elements import Element, button, el, icon, link, page, section
from beamwright.app.screens.base import Screen
from beamwright.app.screens.cards import level_card
from beamwright.app.screens.thumbnails import thumbnails
from beamwright.rating.progression import unknown_in
from beamwright.rating.summary import Summary

_ORDERS = {"chapters": "Chapters", "difficulty": "Easiest first"}


class Levels(Screen):
    title = "Levels"

    def __init__(self, context: Context, game: str = "classic") -> None:
        super().__init__(context)
        self._game = game

    @property
    def way_back(self) -> str:
        return "#"

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"order": self._choose_order}

    def render(self) -> Element:
        context, game = self.context, self._game
        campaign, records = context.campaign, context.store.records()
        known, up_next = campaign.known(records), campaign.up_next(records, game)
        with thumbnails(context) as thumbnail:

            def card(level: Summary) -> Element:
                new = unknown_in(level, known)
                return level_card(context, level, thumbnail, new=new, up_next=level is up_next)

            groups = [
                section(name, el(f"ol.cards.{game}", *map(card, levels)))
                for name, levels in self._groups()
            ]
        totals = campaign.totals(records, game)
        summary = el(
            "p.summary",
            el("span", icon("check"), f"{totals.cleared} of {len(campaign.games[game])} cleared"),
            el("span.par", icon("star"), f"{totals.at_par} at par"),
        )
        return page("levels", self.title, self.way_back, self._choices(), *groups, aside=summary)

    @property
    def _rated(self) -> bool:
        return any(level.rated for level in self.context.campaign.easiest_first(self._game))

    @property
    def _order(self) -> str:
        return self.context.level_order or ("difficulty" if self._rated else "chapters")

    def _choose_order(self, order: str) -> None:
        self.context.level_order = order

    def _groups(self) -> list[tuple[str, list[Summary]]]:
        campaign = self.context.campaign
        if self._order == "difficulty":
            name = "By how players fared" if self._rated else "By difficulty"
            return [(name, campaign.easiest_first(self._game))]
        chapters = groupby(campaign.in_chapters(self._game), campaign.chapter)
        return [(name, list(levels)) for name, levels in chapters]

    def _choices(self) -> Element:
        games = (
            link(
                "plain",
                to,
                name.capitalize(),
                attrs={"aria-current": name == self._game and "page"},
            )
            for name, to in GAMES.items()
        )
        orders = (
            button("plain", f"order {key}", name, attrs={"aria-pressed": key == self._order})
            for key, name in _ORDERS.items()
        )
        return el(
            "div.choices",
            el("nav.games", *games, attrs={"aria-label": "Games"}),
            el("div.orders", *orders, attrs={"role": "group", "aria-label": "Order"}),
        )
