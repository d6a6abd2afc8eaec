"""Reads and writes what a tab remembers across a reload: its player, unsaved time and cameras.

The page keeps it in `sessionStorage`. That belongs to the tab alone, so writing there cannot
disturb a game in another tab.
"""

from contextlib import suppress

from beamwright.progress.fields import SaveError, read_document, write_document
from beamwright.progress.records import LevelKey
from beamwright.progress.storage import PREFIX
from beamwright.progress.store import Store

TAB_KEY = f"{PREFIX}tab"


def write_tab_memory(store: Store) -> str:
    unsaved = [
        {"seat": seat, **key._asdict(), "seconds": round(seconds, 2)}
        for (seat, key), seconds in store.unsaved_seconds.items()
    ]
    return write_document({"seat": store.seat, "unsaved": unsaved, "cameras": store.cameras})


def read_tab_memory(store: Store, text: str) -> None:
    """Put what the tab remembered into the store. A text that cannot be read is ignored."""
    with suppress(SaveError):
        fields = read_document(text)
        store.seat = fields.text("seat")
        for entry in fields.children("unsaved"):
            key = LevelKey(entry.text("level"), entry.text("board"))
            store.unsaved_seconds[entry.text("seat"), key] = entry.number("seconds")
        cameras = fields.child("cameras")
        store.cameras = {name: cameras.text(name) for name in cameras.keys()}  # noqa: SIM118 - not a dict
