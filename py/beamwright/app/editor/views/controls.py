"""The small controls that the editor's panels are made of."""

from beamwright.app.ui.elements import Attributes, Child, Element, button, el, icon_button


def field(label: str, *children: Child, note: str = "") -> Element:
    name = el("span.label", label, el("small", f" {note}") if note else None)
    return el("div.field", name, *children, attrs={"role": "group", "aria-label": label})


def option(command: str, *children: Child, chosen: bool, name: str | None = None) -> Element:
    attrs = {"aria-pressed": "true" if chosen else "false", "aria-label": name, "title": name}
    return button("plain.option", command, *children, attrs=attrs)


def options(*children: Child) -> Element:
    return el("div.options", *children)


def control(command: str, sign: str, label: str, *, enabled: bool = True) -> Element:
    return icon_button(command if enabled else "nothing", sign, label, enabled=enabled)


def stepper(
    label: str, value: str, less: str | None, more: str | None, sign: Child = None
) -> Element:
    """With the commands that lower and raise it, where it can be."""
    return el(
        "div.stepper",
        sign,
        el("span", label),
        control(less or "", "minus", f"{label}: less", enabled=less is not None),
        el("b", value),
        control(more or "", "plus", f"{label}: more", enabled=more is not None),
    )


def text_field(label: str, command: str, value: str, attrs: Attributes | None = None) -> Element:
    entry = {"type": "text", "value": value, "data-input-do": command, "autocomplete": "off"}
    return el("label.field", el("span.label", label), el("input", attrs={**entry, **(attrs or {})}))


def chooser(label: str, command: str, *choices: Element) -> Element:
    """A list that sends what is picked, and then shows its label again."""
    attrs = {"aria-label": label, "data-input-do": command, "value": ""}
    return el("select.plain", el("option", label, attrs={"value": ""}), *choices, attrs=attrs)
