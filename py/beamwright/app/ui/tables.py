"""Renders tables of figures, and the collapsible sections that long ones go in."""

from collections.abc import Iterable

from beamwright.app.ui.elements import Element, el


def table(name: str, columns: Iterable[str], rows: Iterable[Element]) -> Element:
    head = el("tr", *(el("th", column, attrs={"scope": "col"}) for column in columns))
    return el(
        "table.figures-table", el("thead", head), el("tbody", *rows), attrs={"aria-label": name}
    )


def fold(title: str, content: Element) -> Element:
    return el("details.folded", el("summary", title), content)
