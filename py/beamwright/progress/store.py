"""Keeps every player's progress in this browser.

Each player and each of their levels has a key of its own. So two tabs that play different levels
never write the same key, and damage to one text costs one level.

A seat is the name under which one player's keys are stored. To set a text aside is to move it,
unchanged, to a spare key, which is done when it cannot be read.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from beamwright.progress.fields import NewerSaveError, SaveError, read_document, write_document
from beamwright.progress.players import (
    DEFAULT_NAME,
    Player,
    player_values,
    random_id,
    read_player,
)
from beamwright.progress.records import LevelKey, Record, read_record, record_values
from beamwright.progress.storage import DEVICE, DRAFTS, PREFIX, Storage

# The first seat has a fixed name, so that two new tabs agree on it.
FIRST_SEAT = "first"


class Checkpoint(NamedTuple):
    seat: str
    texts: Mapping[str, str]


class Store:
    def __init__(self) -> None:
        self.storage = Storage()
        self.seat = ""
        self.players: dict[str, Player] = {}
        self.unreadable: dict[str, SaveError] = {}
        # Time in view that is in no record yet, by seat and level.
        self.unsaved_seconds: dict[tuple[str, LevelKey], float] = {}
        self.cameras: dict[str, str] = {}  # as text, by board; only the tab remembers them
        self.has_new_work = False  # set by a level's first clear, and by a change to a draft
        self._records: dict[str, dict[LevelKey, Record]] = {}
        self._counts: dict[str, dict[str, int]] = {}

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    def list_seats(self) -> list[str]:
        """Return every player's seat, in the order of their names."""
        return sorted(self.players, key=lambda seat: self.players[seat].name.casefold())

    def records(self, seat: str | None = None) -> Mapping[LevelKey, Record]:
        return self._records.get(seat or self.seat, {})

    def record(self, key: LevelKey) -> Record:
        return self.records().get(key) or Record()

    def counts(self, seat: str | None = None) -> Mapping[str, int]:
        """Return how many endless puzzles were cleared, by series. This outlasts their records."""
        return self._counts.get(seat or self.seat, {})

    def is_unused(self) -> bool:
        """Return whether nobody has made a move or taken a name in this browser."""
        played = any(record.history or record.cleared for record in self.records().values())
        alone = len(self.players) == 1 and self.player.name == DEFAULT_NAME
        return alone and not played and not self.counts()

    def load(self, items: Mapping[str, str] | None) -> None:
        """Read the browser's storage, at the start and whenever another tab may have written."""
        self.storage.load(items)
        self._read()

    def _read(self) -> None:
        self.players, self._records, self._counts, self.unreadable = {}, {}, {}, {}
        last_seat = ""
        for key, text in sorted(self.storage.texts.items()):
            try:
                match key.removeprefix(PREFIX).split(":", 3):
                    case ["device"]:
                        last_seat = read_document(text).text("seat")
                    case ["player", seat]:
                        self.players[seat] = read_player(read_document(text))
                    case ["level", seat, board, level]:
                        record = read_record(read_document(text))
                        self._records.setdefault(seat, {})[LevelKey(level, board)] = record
                    case ["count", seat, series]:
                        cleared = read_document(text).whole("cleared")
                        self._counts.setdefault(seat, {})[series] = cleared
            except SaveError as error:
                self.unreadable[key] = error
        for seat in [*self._records, *self._counts] or ([] if self.players else [FIRST_SEAT]):
            self.players.setdefault(seat, Player(random_id()))
        self.seat = next(s for s in (self.seat, last_seat, *self.players) if s in self.players)

    def save_player(self, player: Player) -> None:
        self.players[self.seat] = player
        self._write(_player_key(self.seat), player_values(player))

    def save_record(self, key: LevelKey, record: Record) -> None:
        self._keep_player()
        self.has_new_work |= record.cleared and not self.record(key).cleared
        self._records.setdefault(self.seat, {})[key] = record
        self._write(_level_key(self.seat, key), record_values(record))

    def drop_record(self, key: LevelKey) -> None:
        del self._records[self.seat][key]
        self.storage.write(_level_key(self.seat, key), None)

    def save_count(self, series: str, cleared: int) -> None:
        self._keep_player()
        self._counts.setdefault(self.seat, {})[series] = cleared
        self._write(_count_key(self.seat, series), {"cleared": cleared})

    def switch_to(self, seat: str) -> None:
        self.seat = seat
        self._write(DEVICE, {"seat": seat})

    def keep(self, key: str, text: str) -> None:
        """Store a text that is no one player's, such as a draft or a pack."""
        # If this were the only key, removing it later would look as if the storage had been wiped.
        if DEVICE not in self.storage.texts:
            self.switch_to(self.seat)
        self.has_new_work |= key.startswith(DRAFTS)
        self.storage.write(key, text)

    def add_player(self, player: Player) -> None:
        self.save_player(self.player)
        self.seat = random_id()[:8]
        self.save_player(player)
        self.switch_to(self.seat)

    def erase_player(self) -> None:
        """Remove the present player and all that they did. Texts that were set aside stay."""
        seat = self.seat
        self._remove(*(_level_key(seat, key) for key in self.records()))
        self._remove(*(_count_key(seat, series) for series in self.counts()))
        self.switch_to("")  # once there is room for it, and before the last key goes
        self._remove(_player_key(seat))
        self.unsaved_seconds.clear()
        self.cameras.clear()
        self._read()

    def take_checkpoint(self) -> Checkpoint:
        self.set_damaged_aside()  # now, so that an undo cannot take away their copies
        return Checkpoint(self.seat, dict(self.storage.texts))

    def prepare_undo(self, checkpoint: Checkpoint) -> Callable[[], None]:
        """Return a function that undoes all that has changed between the checkpoint and now.

        It spares any key that is written again in the meantime, as by a move in another tab.
        """
        (seat, before), after = checkpoint, dict(self.storage.texts)

        def undo() -> None:
            for key in sorted((before.keys() | after.keys()) - {DEVICE}):
                if self.storage.texts.get(key) == after.get(key):
                    self.storage.write(key, before.get(key))
            self.switch_to(seat)
            self._read()

        return undo

    def set_damaged_aside(self) -> None:
        """Set unreadable texts aside. A newer release's stay in place until their key is needed."""
        for key, error in list(self.unreadable.items()):
            if not isinstance(error, NewerSaveError):
                self._set_aside(key)

    def _keep_player(self) -> None:
        if _player_key(self.seat) not in self.storage.texts or self.unreadable:
            self.save_player(self.player)

    def _remove(self, *keys: str) -> None:
        for key in keys:
            if key not in self.unreadable:
                self.storage.write(key, None)

    def _set_aside(self, key: str) -> None:
        del self.unreadable[key]
        self.storage.set_aside(key)

    def _write(self, key: str, values: dict[str, object]) -> None:
        self.set_damaged_aside()
        if key in self.unreadable:
            self._set_aside(key)
        self.storage.write(key, write_document(values))


def _player_key(seat: str) -> str:
    return f"{PREFIX}player:{seat}"


def _count_key(seat: str, series: str) -> str:
    return f"{PREFIX}count:{seat}:{series}"


def _level_key(seat: str, key: LevelKey) -> str:
    return f"{PREFIX}level:{seat}:{key.board}:{key.level}"


def is_progress_key(key: str) -> bool:
    """Return whether `Store` reads this key. The others hold drafts, packs and the like."""
    return key.removeprefix(PREFIX).partition(":")[0] in ("device", "player", "level", "count")
