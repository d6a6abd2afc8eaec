"""Renders the panel for sharing a draft as a link, as a file or in a pack."""

from collections.abc import Container

from beamwright.app.context import Context
from beamwright.app.drafts.draft_store import HOME
from beamwright.app.editor.verdict import judge_draft
from beamwright.app.editor.views.controls import field
from beamwright.app.editor.workspace import Workspace
from beamwright.app.sharing.addresses import read_base
from beamwright.app.ui.elements import Child, button, el, icon, link


def share_panel(
    context: Context, workspace: Workspace, link_text: str, awaited: Container[str]
) -> list[Child]:
    """Return the panel. `awaited` names the commands that are waiting for the review's verdict."""
    verdict = judge_draft(workspace.document.analysis, workspace.reviewer)
    doubtful = verdict.tone in ("flawed", "open")
    copied = link_text and context.copied == link_text
    shown = {"type": "text", "readonly": True, "value": link_text, "aria-label": "Link"}
    return [
        el("p.fault", icon("warning"), f" {verdict.doubt}") if doubtful else None,
        field(
            "Link",
            el("p", "It carries the whole level, without its solution."),
            button(
                "primary",
                "share",
                icon("check" if copied else "link"),
                "Copied" if copied else "Copy link anyway" if doubtful else "Copy link",
            ),
            _waiting_prompt("share", "Copy now") if "share" in awaited else None,
            el("input", attrs=shown) if link_text else None,
            None if read_base(context) or context.address else _no_address(),
        ),
        field(
            "File",
            el("p", "A level file has the par and a solution too."),
            el("div.buttons", button("plain", "save", icon("download"), "Save file")),
            _waiting_prompt("save", "Save now") if "save" in awaited else None,
        ),
        field("Pack", el("p", "Gather several in ", link("term", HOME, "your levels"), ".")),
    ]


def _waiting_prompt(command: str, label: str) -> Child:
    words = "Waiting for the check. Until it ends, the level may have no par."
    return el("div.searching", el("p", words), button("plain", f"{command} now", label))


def _no_address() -> Child:
    return el(
        "p",
        "This copy of the game has no web address, so players paste the link into “Open a link”. "
        "You can give links an address in ",
        link("term", "#settings", "Settings"),
        ".",
    )
