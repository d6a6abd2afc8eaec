"""Reads a pack into a listing of its levels. Boards are large, so the listing keeps none."""

from typing import NamedTuple

from beamwright.app.work.tasks import Task
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import Contents, read_levels, unwrap
from beamwright.level.writer import fingerprint
from beamwright.progress.campaign import Records, Totals
from beamwright.progress.records import PACKED, LevelKey, Record, short_name
from beamwright.words.speech import shorten_title
from beamwright.world.walker_effects import find_bonuses


class Entry(NamedTuple):
    name: str  # its id, kept short enough for an address and a storage key
    board: str
    title: str
    par: int | None
    bonuses: int
    pieces: int

    @property
    def key(self) -> LevelKey:
        """The key of its record. It names no pack, so unchanged levels keep theirs in a new one."""
        return LevelKey(PACKED + self.name, self.board)

    def record(self, records: Records) -> Record:
        return records.get(self.key) or Record()


class Listing(NamedTuple):
    contents: Contents
    entries: tuple[Entry, ...]

    @property
    def title(self) -> str:
        return self.contents.title

    def totals(self, records: Records) -> Totals:
        return Totals.of([(each.par, each.bonuses, each.record(records)) for each in self.entries])

    def up_next(self, records: Records, after: int = -1) -> Entry | None:
        """Return the first uncleared level after this place, going round to the start."""
        entries = self.entries[after + 1 :] + self.entries[: after + 1]
        return next((each for each in entries if not each.record(records).cleared), None)


def read_listing(content: str | bytes) -> Task[Listing]:
    """Read every level of a pack's file, and yield the percentage done."""
    contents = unwrap(content)
    entries = []
    for level in read_levels(contents):
        entries.append(_make_entry(level))
        yield 100 * len(entries) // len(contents.texts)
    return Listing(contents, tuple(entries))


def _make_entry(level: Level) -> Entry:
    name, title, board = short_name(level.id), shorten_title(level.title), level.opening.board
    bonuses = len(find_bonuses(board))
    return Entry(name, fingerprint(level), title, level.par, bonuses, len(board.pieces))
