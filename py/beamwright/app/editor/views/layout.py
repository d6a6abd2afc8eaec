"""Lays out the editor's screen."""

from beamwright.app.drafts.draft_store import HOME
from beamwright.app.editor.toolbox import ERASE, SELECT
from beamwright.app.editor.views.controls import icon_control
from beamwright.app.editor.views.palette import palette
from beamwright.app.editor.views.review_panel import verdict_strip
from beamwright.app.editor.workspace import Workspace
from beamwright.app.ui.elements import (
    Child,
    Element,
    button,
    el,
    heading,
    icon,
    icon_button,
    icon_link,
    user_text,
)

TABS = ("piece", "level", "check", "text", "share")


def editor_screen(
    workspace: Workspace, stage: Element, panel: list[Child], note: str, *, kept: bool
) -> Element:
    carried, tab = workspace.toolbox.carried, workspace.tab
    if carried and not note:
        note = f"Pick the cell to {carried.verb} it to. It may be on another layer."
    return el(
        f"main.editor.on-{tab}" + ".folded-panel" * workspace.is_panel_folded,
        el(
            "header.top",
            icon_link("back", HOME, "Your levels"),
            heading(el("small", "Editor "), user_text(workspace.level.title)),
        ),
        el(
            "div.editor-news",
            el("p.finding.remark", note) if note else verdict_strip(workspace),
            None if kept else _no_room_alert(),
        ),
        stage,
        _tools(workspace),
        palette(workspace.toolbox),
        el(
            "div.side",
            el(
                "div.tabs",
                *(_tab(each, tab) for each in TABS),
                _fold_button(is_folded=workspace.is_panel_folded),
                attrs={"role": "group", "aria-label": "Panels"},
            ),
            el(
                "section.sheet",
                *panel,
                attrs={"key": tab, "aria-label": tab.capitalize(), "tabindex": 0},
            ),
        ),
        attrs={
            "key": f"editor {workspace.document.key}",
            "style": {"--quarter": workspace.view.quarter},
        },
    )


def _no_room_alert() -> Element:
    words = "This browser has no room for this draft, and drafts live only in this browser."
    return el(
        "div.not-kept",
        el("p", words),
        button("plain", "save now", "Save a file"),
        button("plain", "back-up", "Back up"),
        attrs={"role": "alert"},
    )


def _tools(workspace: Workspace) -> Element:
    def tool(name: str, sign: str) -> Element:
        attrs = {"aria-pressed": "true" if workspace.toolbox.tool == name else "false"}
        return button("plain.option", f"tool {name}", icon(sign), name.capitalize(), attrs=attrs)

    return el(
        "div.tools",
        tool(SELECT, "pointer"),
        tool(ERASE, "eraser"),
        icon_control("undo", "undo", "Undo", enabled=workspace.document.can_undo),
        icon_control("redo", "redo", "Redo", enabled=workspace.document.can_redo),
        button("primary", "test", icon("play"), "Test"),
        attrs={"role": "group", "aria-label": "Tools"},
    )


def _fold_button(*, is_folded: bool) -> Element:
    label = "Show the panel" if is_folded else "Hide the panel"
    return icon_button("fold-panel", "next", label, style="round.fold-panel")


def _tab(name: str, chosen: str) -> Element:
    attrs = {"aria-pressed": "true" if name == chosen else "false"}
    return button("plain", f"tab {name}", name.capitalize(), attrs=attrs)
