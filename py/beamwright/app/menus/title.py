"""Shows the title screen."""

from collections.abc import Mapping
from typing import Any

from beamwright.app.menus.resuming import find_way_to_continue
from beamwright.app.menus.samples import build_sample
from beamwright.app.ui.elements import (
    Element,
    button,
    el,
    figure,
    heading,
    icon,
    link,
    picture,
    user_text,
)
from beamwright.app.ui.screen import Screen
from beamwright.progress.campaign import GAME_NAMES, GAMES
from beamwright.progress.generated import count_streaks, daily_records

_SHOWPIECE = """
    ...V....
    Rs.y..%.
    .k.../m.
    g/.%.c..
    .....B..
"""


_BLURBS = {
    "classic": "Mirrors and colours",
    "enigma": "Prisms, height, portals",
    "open": "Pieces go anywhere",
}


class TitleScreen(Screen):
    is_way_back = True

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        return None

    def render(self) -> Element:
        context = self.context
        records = context.store.records()
        totals = context.campaign.totals(records)
        out_of = el("small", f" / {len(context.campaign.ids)}")
        return el(
            "main.title",
            el(
                "header.brand",
                heading("Beamwright"),
                el("div.spectrum"),
                el("p", "Bend, split and blend light until every receiver glows."),
            ),
            el(
                "div.showpiece",
                picture(build_sample(_SHOWPIECE, patterns=context.setting("patterns")), "bench"),
            ),
            el(
                "div.menu",
                self._render_play_button(),
                link("plain.site-pack", "#packs/site", icon("star"), "This site's own levels")
                if context.site_pack
                else None,
                el("div.campaigns", *map(self._render_game_link, GAMES)),
                el(
                    "dl.score",
                    figure("Levels cleared", totals.cleared, out_of),
                    figure("Total moves", context.campaign.count_moves(records)),
                ),
                el(
                    "div.modes",
                    self._render_daily_link(),
                    link("plain", "#endless", icon("endless"), "Endless"),
                    link("plain", "#editor", icon("pencil"), "Editor"),
                    link("plain", "#packs", icon("pack"), "Packs"),
                ),
                el(
                    "nav",
                    link("plain", "#levels", icon("grid"), "Levels"),
                    link("plain", "#codex", icon("book"), "Codex"),
                    link("plain", "#help", icon("help"), "How to play"),
                    link("plain", "#settings", icon("settings"), "Settings"),
                    link(
                        "plain",
                        "#players",
                        icon("player"),
                        el("span", user_text(context.store.player.name)),
                        el("span.unseen", " (players and progress)"),
                    ),
                ),
            ),
            attrs={"key": "title"},
        )

    def _render_game_link(self, game: str) -> Element:
        """Return the link to a game's levels, with a bar that fills as they are cleared."""
        totals = self.context.campaign.totals(self.context.store.records(), game)
        bar = {"max": totals.levels, "value": totals.cleared, "aria-hidden": "true"}
        return link(
            "plain.game",
            GAMES[game],
            el("b", f"{GAME_NAMES[game]} "),
            el("span", _BLURBS[game]),
            el("progress", attrs=bar) if totals.cleared else None,
        )

    def _render_daily_link(self) -> Element:
        """Return the link to the Daily. Its streak is in colour once today's puzzle is cleared."""
        context = self.context
        days, today = daily_records(context.store.records()), context.clock.local().date()
        streak, done = count_streaks(days, today).current, today in days and days[today].cleared
        if streak:
            context.wake_tomorrow()
        words = f" day streak, {'cleared' if done else 'not yet cleared'} today"
        badge = el(
            "b.streak" + ".done" * done, icon("flame"), str(streak), el("span.unseen", words)
        )
        return link("plain", "#daily", icon("calendar"), "Daily ", badge if streak else None)

    def _render_play_button(self) -> Element:
        way = find_way_to_continue(self.context)
        if not way.remark:
            return button("primary", f"go {way.route}", way.name, icon("next"))
        remark = el("small", way.remark, attrs={"id": "first-step", "aria-hidden": "true"})
        return button(
            "primary.first-step",
            f"go {way.route}",
            el("span", way.name, icon("next")),
            remark,
            attrs={"aria-describedby": "first-step"},
        )
