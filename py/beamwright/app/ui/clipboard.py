"""Copies or shares a text, or shows it for copying where the browser refuses."""

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, button, el, icon

_FIELD_ID = "to-copy"


def copy_button(context: Context, style: str, text: str) -> Element:
    sign, label = ("check", "Copied") if context.copied == text else ("copy", "Copy result")
    return button(f"{style}.copy", f"copy {text}", icon(sign), label)


def share_button(context: Context, style: str, text: str, *, confirms: bool = True) -> Element:
    """Return a button for a screen whose `share-text` command calls `share_text`."""
    sign, label = (
        ("check", "Copied") if confirms and context.copied == text else ("upload", "Share")
    )
    return button(style, f"share-text {text}", icon(sign), label)


def share_text(context: Context, text: str) -> None:
    """Hand a text to the system's share sheet, or copy it where there is none."""
    context.effect("copy", text=text, sheet={"text": text})


def share_link(context: Context, link: str) -> None:
    """Hand a web address to the system's share sheet, or copy it where there is none."""
    context.effect("copy", text=link, sheet={"url": link})


class Clipboard:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.refused = ""

    def report(self, text: str, *, done: bool) -> None:
        context = self._context
        context.copied, self.refused = (text, "") if done else ("", text)
        if done:
            context.status = "Copied."
        else:
            context.effect("select", id=_FIELD_ID)

    def close(self) -> None:
        self._context.copied = self.refused = ""

    def render(self) -> Element | None:
        if not self.refused:
            return None
        words = "This browser keeps its clipboard shut. Here is the text, for you to copy."
        rows = self.refused.count("\n") + 2
        field = {"id": _FIELD_ID, "readonly": True, "rows": rows, "value": self.refused}
        return el(
            "div.to-copy",
            el("label", words, attrs={"for": _FIELD_ID}),
            el("textarea", attrs=field),
            button("plain", "close-copy", "Done"),
            attrs={"role": "dialog", "aria-label": "Text to copy"},
        )
