"""Shows the screen that takes a pasted link, and says why one was refused."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, page, text_form
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.warning import warning
from beamwright.level.links.envelope import LinkError, seal, unseal

_FIELD_ID = "link"


class OpenLinkScreen(Screen):
    title = "Open a link"

    def __init__(self, context: Context, cause: str = "") -> None:
        """With a `cause`, the screen explains why the link in the address bar does not open."""
        super().__init__(context)
        self._cause = cause
        if cause:
            self.title = "This link does not open"

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"open-link": self._open}

    def render(self) -> Element:
        return page(
            "narrow.open-link",
            self.title,
            self.way_back,
            warning(self._cause) if self._cause else None,
            text_form("open-link", "Paste a link", "Open", {"id": _FIELD_ID}),
            el(
                "p",
                "A link holds a whole level, or a replay of one. Paste all of it, or just the "
                "part from #level/ or #replay/ on. Your own progress stays as it is.",
            ),
        )

    def _open(self, text: str) -> None:
        try:
            self.context.go(seal(*unseal(text)))  # the fragment alone, as it was made
        except LinkError as error:
            self._cause = str(error)
            self.context.effect("select", id=_FIELD_ID)
