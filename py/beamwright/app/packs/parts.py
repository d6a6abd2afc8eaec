"""What the list of packs and a pack's own page share."""

from collections.abc import Sequence
from urllib.parse import quote

from beamwright.app.ui.elements import Element, el, icon

HOME = "#packs"
_MOST_FAULTS_SHOWN = 50


def route_to(*names: str) -> str:
    """A pack's page by its id, or one of its levels by that and its name."""
    return "/".join([HOME, *(quote(name, safe="", errors="replace") for name in names)])


def warning(headline: str, lines: Sequence[str]) -> Element:
    shown, more = list(lines[:_MOST_FAULTS_SHOWN]), len(lines) - _MOST_FAULTS_SHOWN
    if more > 0:
        shown.append(f"And {more:,} more.")
    return el(
        "div.pack-warning",
        icon("warning"),
        el("b", f"{headline} "),
        el("ul", *(el("li", f"{line} ") for line in shown)),
        attrs={"role": "alert"},
    )
