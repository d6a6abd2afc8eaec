"""Writes and restores backups, which hold all that one browser stores for the game.

A backup is the present player's progress file with one more field, `storage`, which holds every
stored text by its key. So whatever reads a progress file can read a backup too.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import count

from beamwright.errors import quote
from beamwright.progress.fields import Fields, SaveError
from beamwright.progress.storage import DRAFTS, PACKS, PREFIX, ROOM_FOR_PACKS, SET_ASIDE
from beamwright.progress.store import Store, is_progress_key
from beamwright.progress.transfer import Progress, export_progress, find_owner, import_progress

NO_ROOM = "no room"  # counts the packs that were left out
_MOST_TEXTS = 50_000  # more than a browser's storage has room for


def write_backup(store: Store) -> str:
    return export_progress(store, {"storage": dict(sorted(store.storage.texts.items()))})


def read_backup(fields: Fields) -> Store | None:
    """Return the store that a backup holds, or `None` for a plain progress file."""
    if not fields.has("storage"):
        return None
    storage = fields.child("storage")
    keys = storage.keys()
    if len(keys) > _MOST_TEXTS:
        raise SaveError(f"it holds more than {_MOST_TEXTS:,} texts")
    for key in keys:
        if not key.startswith(PREFIX):
            raise SaveError(f"{quote(key)} is not one of this game's keys")
    backup = Store()
    backup.load({key: storage.text(key) for key in keys})
    return backup


def restore_backup(store: Store, backup: Store) -> Counter[str]:
    """Add a backup to the store, replacing nothing, and return counts such as `{"draft": 2}`.

    Its players are matched by id. The others become new players, so nobody gets another's records.
    """
    brought: Counter[str] = Counter()
    seat = store.seat
    # The backup's present player goes first, to become the present player of an unused browser.
    for own in sorted(backup.players, key=lambda each: each != backup.seat):
        progress = Progress(backup.players[own], backup.records(own), backup.counts(own))
        owner = find_owner(store, progress.player)
        if own != backup.seat and owner and store.players[owner].id != progress.player.id:
            owner = None
        brought["level"] += import_progress(store, progress, owner)
        brought["new player"] += owner is None
    store.switch_to(seat)
    _restore_texts(store, backup.storage.texts, brought)
    for key in backup.unreadable:
        brought["set-aside text"] += _restore_aside(store, key, backup.storage.texts[key])
    return +brought


def _restore_texts(store: Store, texts: Mapping[str, str], brought: Counter[str]) -> None:
    here = store.storage.texts
    drafts = {text for key, text in here.items() if key.startswith(DRAFTS)}
    room = ROOM_FOR_PACKS - sum(len(text) for key, text in here.items() if key.startswith(PACKS))
    for key, text in texts.items():
        if key.startswith(SET_ASIDE):
            origin = key.removeprefix(SET_ASIDE).partition(":")[2]
            brought["set-aside text"] += _restore_aside(store, origin, text)
        elif key.startswith(DRAFTS):
            if text not in drafts:
                keys = (f"{key}-{number}" if number > 1 else key for number in count(1))
                store.keep(next(each for each in keys if each not in here), text)
                brought["draft"] += 1
        elif is_progress_key(key) or key in here:
            continue
        elif not key.startswith(PACKS):
            store.keep(key, text)
        elif len(text) <= room:
            room -= len(text)
            store.keep(key, text)
            brought["pack"] += 1
        else:
            brought[NO_ROOM] += 1


def _restore_aside(store: Store, key: str, text: str) -> bool:
    """Set a text aside unless the store already has it, and return whether it was new."""
    is_new = text not in store.storage.texts.values()
    if is_new:
        store.storage.write_aside(key, text)
    return is_new
