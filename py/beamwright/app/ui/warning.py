"""Renders the box that says what has gone wrong."""

from collections.abc import Sequence

from beamwright.app.ui.elements import Element, el, icon

_MOST_CAUSES_SHOWN = 50


def warning(headline: str, causes: Sequence[str] = ()) -> Element:
    shown, more = list(causes[:_MOST_CAUSES_SHOWN]), len(causes) - _MOST_CAUSES_SHOWN
    if more > 0:
        shown.append(f"And {more:,} more.")
    return el(
        "div.warning",
        icon("warning"),
        el("p", f"{headline} " if shown else headline),
        el("ul", *(el("li", f"{cause} ") for cause in shown)) if shown else None,
        attrs={"role": "alert"},
    )
