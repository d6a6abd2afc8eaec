"""Defines a record, which is what one player has done in one level, and reads and writes one."""

from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from typing import NamedTuple

from beamwright.optics.geometry import cell_text
from beamwright.progress.fields import Fields
from beamwright.world.board import Board
from beamwright.world.walker_effects import find_bonuses

_LONGEST_NAME = 64
PACKED = "pack/"  # how the ids of packs' levels begin, in records


class LevelKey(NamedTuple):
    level: str
    board: str  # the fingerprint, so that an edited level shares no record with its old self

    @property
    def in_campaign(self) -> bool:
        """Whether it is a campaign level. Any other's id has a prefix, such as `daily/`."""
        return "/" not in self.level


class FirstWin(NamedTuple):
    seconds: float
    actions: int
    solution: str
    won_at: str | None = None


class Record(NamedTuple):
    best: int | None = None  # the fewest moves in a clear
    first_win: FirstWin | None = None
    seconds: float = 0.0  # the time that the level was in view, up to the first win
    actions: int = 0  # the moves made, up to the first win
    history: str = ""
    undone: int = 0
    bonuses: tuple[str, ...] = ()  # the cells of those picked up in any clear
    # These two are kept only for a generated puzzle, whose level is not stored.
    par: int | None = None
    begun_at: str | None = None  # by the player's own clock, as 2027-01-15T23:58:00
    pins: tuple[str, ...] = ()  # the cells that the player has pinned in the saved game

    @property
    def cleared(self) -> bool:
        return self.best is not None

    def beats(self, moves: int | None) -> bool:
        return self.best is not None and moves is not None and self.best < moves

    def is_at_par(self, par: int | None) -> bool:
        """Tell whether the best clear is at par or below, since a par may be only a claim."""
        return self.best is not None and par is not None and self.best <= par

    def with_clear(self, moves: int) -> "Record":
        return self._replace(best=moves if self.best is None else min(self.best, moves))

    def with_bonuses(self, cells: Iterable[str]) -> "Record":
        return self._replace(bonuses=tuple(sorted({*self.bonuses, *cells})))

    def merge(self, other: "Record") -> "Record":
        """Return the better parts of both records. A game in progress in this one is kept."""
        wins = [win for win in (self.first_win, other.first_win) if win]
        game = self if self.history else other
        return Record(
            best=min((best for best in (self.best, other.best) if best is not None), default=None),
            first_win=min(wins, key=lambda win: (not win.won_at, win.won_at), default=None),
            seconds=max(self.seconds, other.seconds),
            actions=max(self.actions, other.actions),
            history=game.history,
            undone=game.undone,
            pins=game.pins,
            par=self.par or other.par,
            begun_at=min(filter(None, (self.begun_at, other.begun_at)), default=None),
        ).with_bonuses(self.bonuses + other.bonuses)


def short_name(level_id: str) -> str:
    """Return what a pack's level is called in addresses and records."""
    if len(level_id) <= _LONGEST_NAME:
        return level_id
    return f"{level_id[:_LONGEST_NAME]}-{sha256(level_id.encode()).hexdigest()[:12]}"


def list_collected_bonuses(board: Board) -> list[str]:
    return [cell_text(cell) for cell, taken in find_bonuses(board).items() if taken]


def timestamp(seconds_since_1970: float) -> str:
    """Write a time in UTC and to the second, so that the texts sort as the times do."""
    return datetime.fromtimestamp(int(seconds_since_1970), UTC).isoformat().replace("+00:00", "Z")


def local_timestamp(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="seconds")


def _read_local_time(fields: Fields, key: str) -> str | None:
    written = fields.text(key)
    try:
        return local_timestamp(datetime.fromisoformat(written)) if written else None
    except ValueError:
        raise fields.wrong(key, "a time such as 2026-01-31T18:00:00") from None


def read_first_win(fields: Fields) -> FirstWin:
    fields.require("seconds", "actions")
    won_at = None
    if written := fields.text("won_at"):
        try:
            moment = datetime.fromisoformat(written)
            won_at = timestamp(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
        except (ValueError, OverflowError, OSError):
            raise fields.wrong("won_at", "a time such as 2026-01-31T18:00:00Z") from None
    seconds, actions = fields.number("seconds"), fields.whole("actions")
    return FirstWin(seconds, actions, fields.text("solution"), won_at)


def read_record(fields: Fields) -> Record:
    return Record(
        best=fields.whole("best") if fields.has("best") else None,
        first_win=read_first_win(fields.child("first_win")) if fields.has("first_win") else None,
        seconds=fields.number("seconds"),
        actions=fields.whole("actions"),
        history=fields.text("history"),
        undone=fields.whole("undone"),
        par=fields.whole("par") or None,
        begun_at=_read_local_time(fields, "begun_at"),
        pins=tuple(fields.texts("pins")),
    ).with_bonuses(fields.texts("bonuses"))


def record_values(record: Record) -> dict[str, object]:
    values = record._asdict() | {"first_win": record.first_win and record.first_win._asdict()}
    return {key: value for key, value in values.items() if value not in (None, ())}
