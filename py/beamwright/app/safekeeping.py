"""Guards against a browser erasing its storage, with backups, warnings and a request to keep it."""

from beamwright.app.context import Context
from beamwright.app.ui.files import slug
from beamwright.progress.backup import write_backup
from beamwright.progress.generated import ENDLESS
from beamwright.progress.transfer import export_progress

HOSTED_RISK = "Safari erases a site's data after seven days without a visit."
ONE_FILE_RISK = "Some browsers, such as Firefox, lose progress if this file is moved or renamed."

_EARLY_MILESTONES = (3, 15)  # numbers of clears at which a backup is offered
_LATER_EVERY = 50


def describe_risk(context: Context) -> str:
    """Return a sentence on how a browser can lose the data of this copy of the game."""
    return HOSTED_RISK if context.address else ONE_FILE_RISK


def download_progress(context: Context) -> None:
    store = context.store
    store.save_player(store.player)  # the id in the file must be the one that stays
    name = slug(store.player.name, "progress")
    context.effect("download", name=f"beamwright-{name}.json", text=export_progress(store))


def download_backup(context: Context) -> None:
    context.store.save_player(context.store.player)  # so that the id in the file is stored too
    name = f"beamwright-backup-{context.clock.local().date()}.json"
    context.effect("download", name=name, text=write_backup(context.store))
    context.status = f"Saved as {name}."


class StorageGuard:
    """Notices new clears and drafts, asks the browser to keep its storage, and offers backups."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._has_asked_to_persist = False
        self._clears = 0  # when they were last counted
        self._is_offer_due = False
        self._is_offer_ready = False
        self.is_offering_backup = False

    def check_for_new_work(self) -> None:
        store = self._context.store
        if not store.has_new_work:
            return
        store.has_new_work = False
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self._context.effect("persist-storage")
        if (clears := self._count_clears()) > self._clears:
            self._is_offer_due |= clears in _EARLY_MILESTONES or clears % _LATER_EVERY == 0
        self._clears = clears

    def begin_screen(self) -> None:
        """Get any backup offer ready. This waits for a new screen, so no board shifts in play."""
        self._is_offer_ready |= self._is_offer_due
        self.is_offering_backup = self._is_offer_due = False
        self._clears = self._count_clears()

    def make_offer(self) -> None:
        """Show the offer if it is ready. It then stays until the screen is left."""
        self.is_offering_backup |= self._is_offer_ready
        self._is_offer_ready = False

    def withdraw_offer(self) -> None:
        self.is_offering_backup = self._is_offer_due = self._is_offer_ready = False

    def _count_clears(self) -> int:
        store = self._context.store
        records = (
            each for key, each in store.records().items() if not key.level.startswith(ENDLESS)
        )
        return sum(record.cleared for record in records) + sum(store.counts().values())
