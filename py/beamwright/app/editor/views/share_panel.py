"""The ways out of the editor: a link, a file, a pack."""

from beamwright.app.context import Context
from beamwright.app.editor.drafts import HOME
from beamwright.app.editor.views.controls import field
from beamwright.app.editor.views.findings import verdict_on
from beamwright.app.editor.workbench import Workbench
from beamwright.app.sharing.addresses import chosen_base
from beamwright.app.ui.elements import Child, button, el, icon, link


def share_panel(context: Context, bench: Workbench, link_text: str) -> list[Child]:
    """`link_text` is the link, once it has been asked for."""
    tone, headline, _ = verdict_on(bench)
    doubt = f"{headline.rstrip('…')}. A player may not be able to clear it."
    copied = link_text and context.copied == link_text
    shown = {"type": "text", "readonly": True, "value": link_text, "aria-label": "Link"}
    return [
        el("p.fault", icon("warning"), doubt) if tone in ("flawed", "open") else None,
        field(
            "Link",
            el("p", "It carries the whole level, without its solution."),
            button(
                "primary",
                "share",
                icon("check" if copied else "link"),
                "Copied" if copied else "Copy link",
            ),
            el("input", attrs=shown) if link_text else None,
            None if chosen_base(context) or context.address else _no_address(),
        ),
        field(
            "File",
            el("p", "A level file has the par and a solution too."),
            el("div.buttons", button("plain", "save", icon("download"), "Save file")),
        ),
        field("Pack", el("p", "Gather several in ", link("term", HOME, "your levels"), ".")),
    ]


def _no_address() -> Child:
    return el(
        "p",
        "This copy of the game has no web address, so players paste the link into “Open a link”. "
        "You can give links an address in ",
        link("term", "#settings", "Settings"),
        ".",
    )
