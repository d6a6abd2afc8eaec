"""Runs the menu for sharing a level or a clear. No link is made until it is asked for."""

from collections.abc import Callable, Sequence
from functools import partial

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.sharing.own_run import OwnRun
from beamwright.app.ui.clipboard import share_link, share_text
from beamwright.app.ui.elements import Element, button, el, icon
from beamwright.errors import BeamwrightError
from beamwright.world.actions import Action, parse_actions

_OPENER_ID, _FIRST_ID = "share", "copy-link"
_NO_ADDRESS = (
    "This copy of the game has no web address, so the link is bare text. "
    '"Open a link", under Packs, takes it. You can give an address in Settings.'
)


def render_share_button(*, expanded: bool) -> Element:
    attrs = {"id": _OPENER_ID, "aria-label": "Share or edit", "title": "Share or edit"}
    state = {"aria-expanded": "true" if expanded else "false"}
    return button("round.share", "share-menu", icon("link"), attrs=attrs | state)


def render_watch_button() -> Element:
    return button("plain", "watch", icon("play"), "Watch")


class ShareMenu:
    def __init__(self, context: Context, game: Game) -> None:
        self._context, self._game = context, game
        self.is_open = False
        self._links: dict[str, str] = {}  # the last that each command made

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "share-menu": self._toggle,
            "copy-link": lambda _: self._send_link("copy-link", None),
            "share-replay": lambda _: self._send_link("share-replay", self._get_run()),
            "share-text": partial(share_text, self._context),
            "watch": self._watch,
            "edit-copy": self._edit,
        }

    def forget_replay(self) -> None:
        self._links.pop("share-replay", None)

    def render(self) -> tuple[Element, ...]:
        """Return the open menu, its backdrop and its button."""
        replay = (
            render_watch_button(),
            self._render_copy_button("share-replay", "upload", "Share replay"),
        )
        menu = el(
            "div.share-menu",
            self._render_copy_button("copy-link", "link", "Copy link", _FIRST_ID),
            button("plain", "edit-copy", icon("pencil"), "Edit a copy"),
            *(replay if self._game.outcome.cleared else ()),
            attrs={"role": "group", "aria-labelledby": _OPENER_ID},
        )
        return (
            render_share_button(expanded=True),
            el("div.backdrop", attrs={"data-do": "share-menu"}),
            menu,
        )

    def render_share_replay_button(self) -> Element:
        """Return the clear card's button, whose words must be short."""
        is_copied = self._is_copied("share-replay")
        sign, label = ("check", "Copied") if is_copied else ("upload", "Share")
        return button("plain", "share-replay", icon(sign), label)

    def _is_copied(self, command: str) -> bool:
        return self._links.get(command) == self._context.copied

    def _render_copy_button(
        self, command: str, sign: str, label: str, name: str | None = None
    ) -> Element:
        if self._is_copied(command):
            sign, label = "check", "Link copied"
        return button("plain", command, icon(sign), label, attrs={"id": name})

    def _toggle(self, _: str) -> None:
        self.is_open = not self.is_open
        self._context.focus(_FIRST_ID if self.is_open else _OPENER_ID)

    def _get_run(self) -> Sequence[Action]:
        return parse_actions(self._game.history.moves_text)

    def _send_link(self, command: str, run: Sequence[Action] | None) -> None:
        """Share a link to a run, or copy one to the level. A bare link can only be copied."""
        from beamwright.app.sharing.addresses import make_link  # noqa: PLC0415 - kept out of start-up

        context = self._context
        try:
            link = self._links[command] = make_link(context, self._game.level, run)
        except BeamwrightError as error:
            context.notice = str(error)
            return
        is_bare = link.startswith("#")
        if run is None or is_bare:
            context.effect("copy", text=link)
        else:
            share_link(context, link)
        if is_bare:
            context.notice = _NO_ADDRESS

    def _watch(self, _: str) -> None:
        self._context.shared(OwnRun).watch(self._game.level, self._get_run())

    def _edit(self, _: str) -> None:
        from beamwright.app.drafts.draft_store import edit_copy  # noqa: PLC0415 - not for start-up

        edit_copy(self._context, self._game.level)
