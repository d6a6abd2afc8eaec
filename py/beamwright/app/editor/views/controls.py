"""Renders the small controls that the editor's panels are made of."""

from beamwright.app.ui.elements import Attributes, Child, Element, button, el, icon, icon_button


def user_line(selector: str, text: str) -> Element:
    """Return a line of the author's text, which may be written from right to left."""
    return el(selector, text, attrs={"dir": "auto"})


def field(label: str, *children: Child, note: str = "") -> Element:
    name = el("span.label", label, el("small", f" {note}") if note else None)
    return el("div.field", name, *children, attrs={"role": "group", "aria-label": label})


def toggle_button(command: str, *children: Child, chosen: bool, name: str | None = None) -> Element:
    attrs = {"aria-pressed": "true" if chosen else "false", "aria-label": name, "title": name}
    return button("plain.option", command, *children, attrs=attrs)


def checkbox(command: str, label: str, *, chosen: bool) -> Element:
    return toggle_button(command, el("i.tick", icon("check")), label, chosen=chosen)


def button_row(*children: Child) -> Element:
    return el("div.options", *children)


def icon_control(command: str, icon: str, label: str, *, enabled: bool = True) -> Element:
    return icon_button(command if enabled else "nothing", icon, label, enabled=enabled)


def stepper(
    label: str, value: str, less: str | None, more: str | None, picture: Child = None
) -> Element:
    """Return a number between two buttons. A button whose command is `None` is disabled."""
    return el(
        "div.stepper",
        picture,
        el("span", label),
        icon_control(less or "", "minus", f"{label}: less", enabled=less is not None),
        el("b", value),
        icon_control(more or "", "plus", f"{label}: more", enabled=more is not None),
    )


def text_field(label: str, command: str, value: str, attrs: Attributes | None = None) -> Element:
    entry = {"type": "text", "value": value, "data-input-do": command, "autocomplete": "off"}
    typed = el("input", attrs={**entry, "dir": "auto", **(attrs or {})})
    return el("label.field", el("span.label", label), typed)


def chooser(label: str, command: str, verb: str, *choices: Element) -> Element:
    """Return a list with a button that sends the choice, so that arrow keys only browse."""
    # `data-input-do` marks it as a field, so that keys typed in it are not taken as shortcuts.
    attrs = {"aria-label": label, "name": "value", "required": True, "data-input-do": "nothing"}
    return el(
        "form.chooser",
        el("select.plain", el("option", label, attrs={"value": ""}), *choices, attrs=attrs),
        el("button.plain", verb),
        attrs={"data-submit-do": command},
    )
