"""Mirrors the game's keys in the browser's storage, and queues the writes for the page."""

from collections.abc import Mapping

PREFIX = "beamwright:"
DEVICE = f"{PREFIX}device"
# Packs are written last, since they are large and the player still has their files.
PACKS = f"{PREFIX}pack:"
DRAFTS = f"{PREFIX}draft:"  # drafts may be large too, so they are written after progress
# The prefix of deleted drafts. It is as long as `DRAFTS`, so that deleting a draft needs no more
# room in a full storage.
TRASH = f"{PREFIX}trash:"
SET_ASIDE = f"{PREFIX}set-aside:"
# Characters, for all packs together. The tightest browsers hold 2.5 million, progress included.
ROOM_FOR_PACKS = 1_500_000

Write = tuple[str, str | None]  # `None` removes the key


class Storage:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        self.failing = False
        # Texts that were wiped from outside the game. They are written back with the next change.
        self.rescued: dict[str, str] = {}
        self._waiting: dict[str, str | None] = {}
        self._sent: dict[str, str | None] = {}
        self._refused: set[str] = set()
        self._changed = False

    def load(self, items: Mapping[str, str] | None) -> None:
        """Load what the browser holds, or `None` if it refused. Unsaved writes override it."""
        if items is None:
            self.failing = True
            return
        # Erasing a player always leaves a key. So if every key has gone, the storage was wiped from
        # outside, and this tab may hold the last copy.
        kept = self.rescued if items else self.texts
        self.rescued = {
            key: text for key, text in kept.items() if key not in items and key not in self._waiting
        }
        texts = {**self.rescued, **items, **self._waiting}
        self.texts = {key: text for key, text in texts.items() if text is not None}

    def write(self, key: str, text: str | None) -> None:
        if self.texts.get(key) == text:
            return
        if text is None:
            del self.texts[key]
        else:
            self.texts[key] = text
        self._waiting.pop(key, None)
        self._waiting[key] = text
        self._changed = True

    def is_refused(self, key: str) -> bool:
        """Tell whether the browser failed to take the key's last write."""
        return key in self._refused

    def set_aside(self, key: str) -> None:
        """Move a text to a key of its own. The copy goes first, so a failure loses nothing."""
        self.write_aside(key, self.texts[key])
        self.write(key, None)

    def write_aside(self, key: str, text: str) -> None:
        """Store a text that came from `key` under the first set-aside key that is free."""
        number = 1
        while (spare := f"{SET_ASIDE}{number}:{key}") in self.texts:
            number += 1
        self.write(spare, text)

    def take_writes(self) -> list[Write]:
        """Return what to store, in order. Failed writes come again, but only with a new one."""
        if not self._changed:
            return []
        unchanged = {key: text for key, text in self.rescued.items() if key not in self._waiting}
        writes = {**unchanged, **self._waiting}
        copied = {key.split(":", 3)[3] for key in self._waiting if key.startswith(SET_ASIDE)}
        self._sent = dict(sorted(writes.items(), key=lambda write: _write_order(write, copied)))
        self.rescued, self._waiting, self._changed = {}, {}, False
        return list(self._sent.items())

    def report(self, made: int) -> None:
        """Note that the page made this many of the last writes, and stopped at one that failed."""
        unmade = list(self._sent.items())[made:]
        again = dict(write for write in unmade if not _adds_pack(write))
        for key, _ in filter(_adds_pack, unmade):
            if key not in self._waiting:
                self.texts.pop(key, None)
        self._refused = set(again)
        self._waiting = again | self._waiting
        self.failing = bool(again) or (self.failing and not made)


def _adds_pack(write: Write) -> bool:
    return write[0].startswith(PACKS) and write[1] is not None


def _write_order(write: Write, copied: set[str]) -> tuple[int, int]:
    """Return a sort key that puts removals first and large writes last.

    The page gives up at the first write that fails, so whatever makes room must come early.
    """
    key, text = write
    if key not in copied and (text is None or key == DEVICE):  # erasing relies on its order
        return 0, 0
    if text is None or not key.startswith((DRAFTS, TRASH, PACKS)):
        return 1, 0
    return 3 if _adds_pack(write) else 2, len(text)
