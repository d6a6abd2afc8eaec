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


def _render_game_link(game: str, blurb: str) -> Element:
    return link("plain.game", GAMES[game], el("b", f"{GAME_NAMES[game]} "), el("span", blurb))


class TitleScreen(Screen):
    is_way_back = True

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        return None

    def render(self) -> Element:
        context = self.context
        totals = context.campaign.totals(context.store.records())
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
                el(
                    "dl.score",
                    figure("Levels cleared", totals.cleared, out_of),
                    figure("Total moves", totals.moves),
                ),
                self._render_play_button(),
                link("plain.site-pack", "#packs/site", icon("star"), "This site's own levels")
                if context.site_pack
                else None,
                el(
                    "div.modes",
                    _render_game_link("enigma", "Prisms, height, portals"),
                    _render_game_link("open", "Pieces go anywhere"),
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
        return button("primary", f"go {way.route}", way.name, icon("next"))
