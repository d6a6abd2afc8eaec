"""Shows the settings: the switches, the volume, the address for links, and the offline copy."""

from collections.abc import Callable
from functools import partial

from beamwright import __version__
from beamwright.app.menus.samples import build_sample
from beamwright.app.play.sounds import play_notes, vibrate
from beamwright.app.safekeeping import ONE_FILE_RISK, describe_risk
from beamwright.app.sharing.base_setting import render_base_setting, set_base
from beamwright.app.ui.elements import Element, button, el, icon, link, page, picture, section
from beamwright.app.ui.screen import Screen

_SWITCHES = {
    "patterns": ("Beam patterns", "Red is solid, green is dashed and blue is dotted."),
    "motion": ("Motion", "Pieces swing, light travels and receivers ripple."),
    "sound": ("Sound", "Each event has its own. Each lit receiver adds a note to the chord."),
    "vibration": ("Vibration", "A light tap for each move, and a flutter at a clear."),
    "easiest_first": ("Easiest first", "Next goes by difficulty, and not along the map."),
}


class SettingsScreen(Screen):
    title = "Settings"

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "toggle": self._toggle,
            "volume": lambda percent: self._set_volume(int(percent)),
            "set-base": partial(set_base, self.context),
        }

    def _toggle(self, name: str) -> None:
        """Flip a switch. Sound and vibration give a sample as they come on."""
        self.context.toggle(name)
        if name == "sound":
            play_notes(self.context, ["chord"], lit=3)
        elif name == "vibration":
            vibrate(self.context, ["clear"])

    def _set_volume(self, percent: int) -> None:
        self.context.change_settings(volume=percent)
        play_notes(self.context, ["chord"], lit=2)

    def render(self) -> Element:
        context = self.context
        preview = build_sample("R......r G..s...g ...%.k.b", patterns=context.setting("patterns"))
        return page(
            "narrow",
            self.title,
            self.way_back,
            el("div.preview", picture(preview, "card")),
            el(
                "div.rows",
                self._render_switch("patterns"),
                self._render_switch("motion"),
                self._render_switch("sound"),
                self._render_volume() if context.setting("sound") else None,
                self._render_switch("vibration") if context.can_vibrate else None,
                self._render_switch("easiest_first"),
            ),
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

    def _render_volume(self) -> Element:
        volume = self.context.volume
        slider = {"type": "range", "min": 10, "max": 100, "step": 10, "value": volume}
        spoken = {"aria-label": "Volume", "aria-valuetext": f"{volume}%"}
        return el(
            "label.row.volume",
            el("b", "Volume"),
            el("input", attrs={**slider, **spoken, "data-input-do": "volume"}),
            el("small", f"{volume}%", attrs={"aria-hidden": "true"}),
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
