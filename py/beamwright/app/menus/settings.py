"""Shows the settings: the switches, the address for links, and the offline copy."""

from collections.abc import Callable
from functools import partial

from beamwright import __version__
from beamwright.app.menus.samples import build_sample
from beamwright.app.safekeeping import ONE_FILE_RISK, describe_risk
from beamwright.app.sharing.base_setting import render_base_setting, set_base
from beamwright.app.ui.elements import Element, button, el, icon, link, page, picture, section
from beamwright.app.ui.screen import Screen

_SWITCHES = {
    "patterns": ("Beam patterns", "Red is solid, green is dashed and blue is dotted."),
    "motion": ("Motion", "Pieces swing round and receivers ripple."),
    "sound": ("Sound", "A few quiet notes. Each lit receiver adds one to the chord."),
    "easiest_first": ("Easiest first", "Next goes by difficulty, and not along the map."),
}


class SettingsScreen(Screen):
    title = "Settings"

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"toggle": self.context.toggle, "set-base": partial(set_base, self.context)}

    def render(self) -> Element:
        context = self.context
        preview = build_sample("R......r G..s...g ...%.k.b", patterns=context.setting("patterns"))
        return page(
            "narrow",
            self.title,
            self.way_back,
            el("div.preview", picture(preview, "card")),
            el("div.rows", *map(self._render_switch, _SWITCHES)),
            section(
                "Your progress",
                el("p", f"It is kept only in this browser. {describe_risk(context)}"),
                el(
                    "div.buttons",
                    button("plain", "back-up", icon("download"), "Back up"),
                    link("plain", "#players", icon("player"), "Players and progress"),
                ),
            ),
            render_base_setting(context),
            self._render_offline() if context.download else None,
            section(
                "About",
                el("p", f"Beamwright {__version__} is free software under the MIT licence."),
                el(
                    "div.buttons",
                    _render_download(context.licences, "licences.txt", "All licences"),
                ),
            ),
        )

    def _render_switch(self, name: str) -> Element:
        label, meaning = _SWITCHES[name]
        return button(
            "row",
            f"toggle {name}",
            el("span", el("b", label), el("small", meaning, attrs={"id": f"about-{name}"})),
            el("span.switch"),
            attrs={
                "role": "switch",
                "aria-checked": "true" if self.context.setting(name) else "false",
                "aria-label": label,
                "aria-describedby": f"about-{name}",
            },
        )

    def _render_offline(self) -> Element:
        download = _render_download(
            self.context.download, "beamwright.html", "Download the one-file game"
        )
        return section(
            "Play offline",
            el(
                "p",
                "One file holds the whole game. It opens with a double click, with no network, "
                f"and keeps its own progress. {ONE_FILE_RISK} Use a backup to carry it over.",
            ),
            el("div.buttons", download),
        )


def _render_download(address: str, name: str, label: str) -> Element:
    return link("plain", address, icon("download"), label, attrs={"download": name})
