"""Shows a game's levels on a map, by chapter or by difficulty."""

from collections.abc import Callable, Iterable

from beamwright.app.context import Context
from beamwright.app.menus.chapter_map import render_chapter_map
from beamwright.app.menus.map_key import render_map_key
from beamwright.app.menus.milestone_links import render_chapter_link, render_ending_link
from beamwright.app.ui.cards import game_tabs, level_card, tally
from beamwright.app.ui.elements import Element, button, el, page, section
from beamwright.app.ui.places import find_place
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.app.visits import Visit
from beamwright.progress.campaign import GAMES
from beamwright.progress.milestones import Milestone
from beamwright.rating.progression import list_unknown_mechanics
from beamwright.rating.summary import Summary

_WITH_MAP = ("map", "chapters", "difficulty")
_ORDERS = {"classic": _WITH_MAP[1:], "enigma": _WITH_MAP, "open": _WITH_MAP}
_ORDER_NAMES = {"map": "Map", "chapters": "Chapters", "difficulty": "Easiest first"}


class _ListMemory:
    """Keeps what the lists remember until the tab is closed."""

    def __init__(self, _: Context) -> None:
        self.layout = ""  # the map or the chapters, whichever the player last chose
        self.visits: dict[str, Visit] = {}  # the latest to each game's list


class LevelsScreen(Screen):
    is_way_back = True
    title = "Levels"
    parent = "#"

    def __init__(self, context: Context, game: str = "classic") -> None:
        super().__init__(context)
        self._game = game
        self._way_in = context.way_back
        self._memory = context.shared(_ListMemory)
        # Back returns to an earlier visit, which keeps its place in the list.
        self._is_return = self._memory.visits.get(game) is context.visits.present
        self._memory.visits[game] = context.visits.present
        self._must_reveal_next = not self._is_return

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"order": self._choose_order, "chapter": self._show_chapter}

    def take_focus(self) -> None:
        """Focus the level that Back has come from, the next of a game under way, or the heading."""
        ids = self.context.campaign.games[self._game]
        if self._is_return:
            level_id = self._way_in.removeprefix("#play/")
        else:
            up_next = self._find_up_next()
            level_id = up_next.id if up_next and up_next.id != ids[0] else ""
        self.context.focus(f"level-{level_id}" if level_id in ids else "heading")

    def catch_up(self) -> None:
        if self._must_reveal_next and (up_next := self._find_up_next()):
            self.context.effect("reveal", id=f"level-{up_next.id}")
        self._must_reveal_next = False

    def render(self) -> Element:
        context, game = self.context, self._game
        records, up_next = context.store.records(), self._find_up_next()
        totals = context.campaign.totals(records, game)
        with draw_thumbnails(context) as thumbnail:
            if self._order == "map":
                parts = [
                    render_map_key(context.campaign, game),
                    render_chapter_map(context, game, thumbnail, up_next),
                ]
            else:
                parts = self._render_sections(thumbnail, up_next)
        return page(
            "levels",
            self.title,
            self.way_back,
            self._render_choices(),
            render_ending_link(context, game),
            *parts,
            aside=tally(totals, spelt_out=True),
        )

    @property
    def _is_rated(self) -> bool:
        return any(level.rated for level in self.context.campaign.easiest_first(self._game))

    @property
    def _order(self) -> str:
        if self.context.setting("easiest_first"):
            return "difficulty"
        offered = _ORDERS[self._game]
        return self._memory.layout if self._memory.layout in offered else offered[0]

    def _find_up_next(self) -> Summary | None:
        context, store = self.context, self.context.store
        return context.campaign.find_next_in(
            self._game,
            store.records(),
            store.player.last_level,
            easiest_first=context.setting("easiest_first"),
        )

    def _choose_order(self, order: str) -> None:
        if (order == "difficulty") != self.context.setting("easiest_first"):
            self.context.toggle("easiest_first")
        if order != "difficulty":
            self._memory.layout = order

    def _show_chapter(self, number: str) -> None:
        self._choose_order("chapters")
        chapter = self.context.campaign.chapters[self._game][int(number) - 1]
        self.context.focus(f"level-{chapter.main_path[0]}")

    def _render_sections(self, thumbnail: Thumbnail, up_next: Summary | None) -> list[Element]:
        context, campaign, game = self.context, self.context.campaign, self._game
        known = campaign.list_known_mechanics(context.store.records())

        def card(level: Summary) -> Element:
            new = list_unknown_mechanics(level, known)
            return level_card(context, level, thumbnail, new=new, up_next=level is up_next)

        def cards(levels: Iterable[Summary]) -> Element:
            return el(f"ol.cards.{game}", *map(card, levels))

        if self._order == "difficulty":
            name = "By how players fared" if self._is_rated else "By difficulty"
            return [section(name, cards(campaign.easiest_first(game)))]
        return [
            el(
                "section",
                el(
                    "header.chapter-banner",
                    el("h2", chapter.title),
                    render_chapter_link(context, Milestone(game, number)),
                    attrs={"data-place": find_place(game, chapter.title)},
                ),
                cards(campaign.summaries[each] for each in chapter.level_ids),
            )
            for number, chapter in enumerate(campaign.chapters[game], 1)
        ]

    def _render_choices(self) -> Element:
        orders = (
            button(
                "plain",
                f"order {key}",
                _ORDER_NAMES[key],
                attrs={"aria-pressed": key == self._order},
            )
            for key in _ORDERS[self._game]
        )
        return el(
            "div.choices",
            game_tabs(GAMES, self._game, "Games"),
            el("div.tabs", *orders, attrs={"role": "group", "aria-label": "Order"}),
        )
