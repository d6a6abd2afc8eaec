"""Builds the element tree that the page mirrors into the DOM: `[tag, attributes, *children]`.

A string is always text, never markup. The painter's tags are `icon`, `picture` and `board`. An
element with `data-do` sends that command back when it is pressed.
"""

from collections.abc import Mapping

from beamwright.optics.geometry import Cell
from beamwright.scene.types import Scene

Element = list[object]
Child = Element | str | None
Attributes = Mapping[str, object]


def el(selector: str, *children: Child, attrs: Attributes | None = None) -> Element:
    """Return an element. The selector is a tag with any classes, such as `p.note.wrong`."""
    tag, _, classes = selector.partition(".")
    if classes:
        attrs = {"class": classes.replace(".", " "), **(attrs or {})}
    return [tag, attrs, *children]


def cell_id(cell: Cell) -> str:
    """Return a cell as attributes and commands name it, which is always `x,y,z`."""
    return f"{cell[0]},{cell[1]},{cell[2]}"


def read_cell(text: str) -> Cell:
    x, y, z = map(int, text.split(","))
    return x, y, z


def icon(name: str) -> Element:
    return ["icon", {"name": name}]


def picture(scene: Scene, frame: str) -> Element:
    """Return a painted scene, which screen readers skip. `frame` is `bench`, `card` or `bare`."""
    return ["picture", {"scene": scene, "frame": frame}]


def button(style: str, command: str, *children: Child, attrs: Attributes | None = None) -> Element:
    return el(
        f"button.{style}", *children, attrs={"type": "button", "data-do": command, **(attrs or {})}
    )


def link(style: str, target: str, *children: Child, attrs: Attributes | None = None) -> Element:
    return el(f"a.{style}", *children, attrs={"href": target, **(attrs or {})})


def icon_link(name: str, target: str, label: str) -> Element:
    return link("round", target, icon(name), attrs={"aria-label": label, "title": label})


def icon_button(
    command: str, sign: str, label: str, *, enabled: bool = True, style: str = "round"
) -> Element:
    """Return a button with an icon. It is never `disabled`, which would drop the focus."""
    attrs = {"aria-label": label, "title": label, "aria-disabled": None if enabled else "true"}
    return button(style, command, icon(sign), attrs=attrs)


def figure(name: str, value: int | str | None, *after: Child) -> Element:
    """Return one entry of a `dl.score`. Scripts find its value by name, as in `[data-moves]`."""
    hook = {f"data-{name.lower().replace(' ', '-')}": ""}
    shown = el("dd", "–" if value is None else str(value), *after, attrs=hook)
    return el("div", el("dt", name), shown)


def heading(*children: Child) -> Element:
    """Return a screen's main heading, which takes the focus when the screen opens."""
    return el("h1", *children, attrs={"id": "heading", "tabindex": -1})


def page(name: str, title: str, back: str, *children: Child, aside: Child = None) -> Element:
    """Return a screen that scrolls, under a bar with its title and a Back link."""
    bar = el("header.bar", icon_link("back", back, "Back"), heading(user_text(title)), aside)
    return el(f"main.page.{name}", bar, *children, attrs={"key": name})


def waiting_page(name: str, title: Element, percent: int, *children: Child) -> Element:
    bar = el("progress", attrs={"max": 100, "value": percent, "aria-labelledby": "heading"})
    return el("main.boot.making", title, bar, *children, attrs={"key": name})


def text_form(command: str, label: str, verb: str, field: Attributes, sign: str = "") -> Element:
    """Return a form with one line of text, which is sent with the command on submission."""
    attrs = {"name": "value", "autocomplete": "off", "dir": "auto", **field}
    return el(
        "form",
        el("label", el("span", label), el("input", attrs=attrs)),
        el("button.plain", icon(sign) if sign else None, verb),
        attrs={"data-submit-do": command},
    )


def section(title: Child, *children: Child) -> Element:
    return el("section", el("h2", title), *children)


def user_text(text: str) -> Element:
    """Return typed text in a `bdi`, so that a right-to-left name cannot reorder its neighbours."""
    return el("bdi", text)


def dialog(text: str, *answers: Child) -> Element:
    """Return a modal question, which opens when one of its answers is given the focus.

    Escape closes it and sends the command `keep`.
    """
    attrs = {"role": "alertdialog", "aria-labelledby": "question", "data-close-do": "keep"}
    return el("dialog.question", el("p", text, attrs={"id": "question"}), *answers, attrs=attrs)


def question(text: str, command: str, label: str) -> Element:
    """Ask before something is removed. The other answer has `keep` for its command and its id."""
    return dialog(
        text,
        el(
            "div.buttons",
            button("plain", "keep", "Keep", attrs={"id": "keep"}),
            button("plain.danger", command, label),
        ),
    )
