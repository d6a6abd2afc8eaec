"""Queues the files that the player hands over, which JavaScript reads a batch at a time."""

from binascii import a2b_base64
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.progress.transfer import MAX_BYTES

FILES_A_BATCH = 64
_BYTES_A_BATCH = 512 * 1024


class OfferedFile(NamedTuple):
    id: int
    name: str  # with its folders, if it was found in one
    size: int


class ReceivedFile(NamedTuple):
    name: str
    size: int
    data: bytes | None  # `None` if it is over the limit or could not be read


class Inbox:
    """Queues files, with at most two batches in memory however many are waiting."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._unasked: deque[OfferedFile] = deque()
        self._asked: list[OfferedFile] = []
        self._arrived: deque[tuple[OfferedFile, str | None]] = deque()

    def __len__(self) -> int:
        return len(self._unasked) + len(self._asked) + len(self._arrived)

    @property
    def ready(self) -> bool:
        return bool(self._arrived)

    def add(self, files: Iterable[OfferedFile]) -> None:
        self._unasked.extend(files)
        self._ask()

    def receive(self, contents: dict[int, str | None]) -> None:
        """Take the base64 of files by id. An answer that is no longer awaited is ignored."""
        if self._asked and contents.keys() == set(_list_readable_ids(self._asked)):
            self._arrived.extend((file, contents.get(file.id)) for file in self._asked)
            self.release(self._asked)
            self._asked = []
            self._ask()

    def take(self) -> ReceivedFile | None:
        """Return the next file, if its contents have arrived."""
        if not self._arrived:
            return None
        file, base64 = self._arrived.popleft()
        self._ask()
        return ReceivedFile(file.name, file.size, None if base64 is None else a2b_base64(base64))

    def clear(self) -> None:
        self.release([*self._asked, *self._unasked])
        self._unasked, self._asked, self._arrived = deque(), [], deque()

    def release(self, files: list[OfferedFile]) -> None:
        if files:
            self._context.effect("release-files", ids=[file.id for file in files])

    def _ask(self) -> None:
        """Ask the page to read the next batch, which it does while the last is worked on."""
        if self._asked or not self._unasked or _is_full([file for file, _ in self._arrived]):
            return
        while self._unasked and not _is_full(self._asked):
            self._asked.append(self._unasked.popleft())
        self._context.effect("read-files", ids=_list_readable_ids(self._asked))


def _is_full(batch: list[OfferedFile]) -> bool:
    return len(batch) >= FILES_A_BATCH or sum(file.size for file in batch) >= _BYTES_A_BATCH


def _list_readable_ids(files: list[OfferedFile]) -> list[int]:
    return [file.id for file in files if file.size <= MAX_BYTES]
