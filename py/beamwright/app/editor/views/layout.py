"""How the editor's parts are put together."""

from beamwright.app.editor.drafts import HOME
from beamwright.app.editor.hand import ERASE, SELECT
from beamwright.app.editor.views.controls import control
from beamwright.app.editor.views.findings import verdict_strip
from beamwright.app.editor.views.palette import palette
from beamwright.app.editor.workbench import Workbench
from beamwright.app.ui.elements import (
    Child,
    Element,
    button,
    el,
    heading,
    icon,
    icon_link,
    user_text,
)

TABS = ("piece", "level", "check", "text", "share")


def editor_screen(
    bench: Workbench, stage: Element, panel: list[Child], note: str, *, kept: bool
) -> Element:
    hand = bench.hand
    if hand.carried and not note:
        note = f"Pick the cell to {hand.carried.verb} it to. It may be on another layer."
    return el(
        f"main.editor.on-{hand.tab}",
        el(
            "header.top",
            icon_link("back", HOME, "Your levels"),
            heading(el("small", "Editor "), user_text(bench.level.title)),
        ),
        el(
            "div.editor-news",
            el("p.finding.remark", note) if note else verdict_strip(bench),
            None if kept else _not_kept(),
        ),
        stage,
        _tools(bench),
        palette(hand),
        el(
            "div.side",
            el(
                "div.tabs",
                *(_tab(each, hand.tab) for each in TABS),
                attrs={"role": "group", "aria-label": "Panels"},
            ),
            el(
                "section.sheet",
                *panel,
                attrs={"key": hand.tab, "aria-label": hand.tab.capitalize(), "tabindex": 0},
            ),
        ),
        attrs={"key": f"editor {bench.key}"},
    )


def _not_kept() -> Element:
    words = "This browser has no room for this draft, and drafts live only in this browser."
    return el(
        "div.not-kept",
        el("p", words),
        button("plain", "save now", "Save a file"),
        button("plain", "back-up", "Back up"),
        attrs={"role": "alert"},
    )


def _tools(bench: Workbench) -> Element:
    def tool(name: str, sign: str) -> Element:
        attrs = {"aria-pressed": "true" if bench.hand.tool == name else "false"}
        return button("plain.option", f"tool {name}", icon(sign), name.capitalize(), attrs=attrs)

    return el(
        "div.tools",
        tool(SELECT, "pointer"),
        tool(ERASE, "eraser"),
        control("undo", "undo", "Undo", enabled=bench.can_undo),
        control("redo", "redo", "Redo", enabled=bench.can_redo),
        button("primary", "test", icon("play"), "Test"),
        attrs={"role": "group", "aria-label": "Tools"},
    )


def _tab(name: str, chosen: str) -> Element:
    attrs = {"aria-pressed": "true" if name == chosen else "false"}
    return button("plain", f"tab {name}", name.capitalize(), attrs=attrs)
