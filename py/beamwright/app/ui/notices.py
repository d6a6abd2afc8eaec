"""Shows the messages above any screen: trouble with saving, and the app's latest notice."""

from beamwright.app.context import Context
from beamwright.app.safekeeping import StorageGuard, describe_risk
from beamwright.app.ui.elements import Element, button, el, icon_button
from beamwright.progress.fields import NewerSaveError

_CANNOT_SAVE = (
    "This browser's storage is blocked or full, so the game can't save. "
    "You can play on; make a backup before you leave."
)
_WIPED = (
    "This browser's storage was cleared. This tab still has your progress, "
    "and saves it again with your next move."
)
_NEWER = (
    "Some saved progress is from a newer Beamwright, and is set aside unchanged. "
    "Reload to look for that version."
)
_DAMAGED = "Some saved progress was damaged. It is set aside unchanged, and the rest is here."
_WITH_BACKUP = ("saving", "wiped", "backup")


class Notices:
    def __init__(self, context: Context, safekeeping: StorageGuard) -> None:
        self._context, self._safekeeping = context, safekeeping
        self._dismissed: dict[str, int] = {}  # each with the levels cleared by then

    def dismiss(self, which: str) -> None:
        if which == "notice":
            self._context.notice = ""
        elif which == "backup":
            self._safekeeping.withdraw_offer()
        elif which == "damaged":
            self._context.store.set_damaged_aside()
        else:
            self._dismissed[which] = self._count_cleared()

    def _count_cleared(self) -> int:
        return self._context.campaign.totals(self._context.store.records()).cleared

    def _is_dismissed(self, which: str) -> bool:
        """Return whether a warning is dismissed. It comes back after the next clear."""
        return which in self._dismissed and self._dismissed[which] == self._count_cleared()

    def render(self) -> Element:
        store = self._context.store
        newer = [isinstance(error, NewerSaveError) for error in store.unreadable.values()]
        texts = {
            "saving": _CANNOT_SAVE if store.storage.failing else "",
            "wiped": _WIPED if store.storage.rescued else "",
            "newer": _NEWER if any(newer) else "",
            "damaged": "" if all(newer) else _DAMAGED,
            "notice": self._context.spoken_notice.render(),
        }
        if self._safekeeping.is_offering_backup and not store.storage.failing:
            texts["backup"] = (
                f"Your progress is only in this browser. {describe_risk(self._context)}"
            )
        shown = (
            self._render_notice(which, text)
            for which, text in texts.items()
            if text and not self._is_dismissed(which)
        )
        return el("div.notices", *shown)

    def _render_notice(self, which: str, text: str) -> Element:
        can_undo = which == "notice" and self._context.undo_notice
        return el(
            "div.notice",
            el("p", text),
            button("plain", "back-up", "Back up") if which in _WITH_BACKUP else None,
            button("plain", "undo-notice", "Undo") if can_undo else None,
            icon_button(f"dismiss {which}", "close", "Dismiss"),
            attrs={"role": "note" if which == "backup" else "alert", "key": which},
        )
