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
    hinted: bool | None = None  # `None` if that is not known, as in an older record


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
    pencil_marks: tuple[str, ...] = ()  # on an open board, such as `cross 3,2`
    unaided_best: int | None = None  # the fewest moves in a clear without a hint
    hinted_at: str | None = None  # when a hint was last shown
    # A run is known to be without a hint if it begins this many clicks into `history`, or later.
    unaided_from: int | None = None

    @property
    def cleared(self) -> bool:
        return self.best is not None

    @property
    def unaided(self) -> bool:
        """Whether the level has been cleared without a hint."""
        return self.unaided_best is not None

    @property
    def seconds_to_win(self) -> float:
        """How long the first win took, or 0 if that is not known."""
        return self.first_win.seconds if self.first_win else 0

    def beats(self, moves: int | None) -> bool:
        return self.best is not None and moves is not None and self.best < moves

    def is_at_par(self, par: int | None) -> bool:
        """Tell whether the best clear is at par or below, since a par may be only a claim."""
        return self.best is not None and par is not None and self.best <= par

    def with_clear(self, moves: int, *, unaided: bool = False) -> "Record":
        return self._replace(
            best=_find_fewest(self.best, moves),
            unaided_best=_find_fewest(self.unaided_best, moves if unaided else None),
        )

    def with_bonuses(self, cells: Iterable[str]) -> "Record":
        return self._replace(bonuses=tuple(sorted({*self.bonuses, *cells})))

    def merge(self, other: "Record") -> "Record":
        """Return the better parts of both records. A game in progress in this one is kept."""
        wins = [win for win in (self.first_win, other.first_win) if win]
        game = self if self.history else other
        hinted_at = max(filter(None, (self.hinted_at, other.hinted_at)), default=None)
        return Record(
            best=_find_fewest(self.best, other.best),
            first_win=min(wins, key=_rank_win, default=None),
            seconds=max(self.seconds, other.seconds),
            actions=max(self.actions, other.actions),
            history=game.history,
            undone=game.undone,
            pins=game.pins,
            pencil_marks=game.pencil_marks or other.pencil_marks,
            par=self.par or other.par,
            begun_at=min(filter(None, (self.begun_at, other.begun_at)), default=None),
            unaided_best=_find_fewest(self.unaided_best, other.unaided_best),
            hinted_at=hinted_at,
            # A later hint in the other record may have helped with this game.
            unaided_from=game.unaided_from if game.hinted_at == hinted_at else None,
        ).with_bonuses(self.bonuses + other.bonuses)


def _find_fewest(*counts: int | None) -> int | None:
    return min((count for count in counts if count is not None), default=None)


def _rank_win(win: FirstWin) -> tuple[bool, str, bool]:
    """Put the earliest win first and, of two copies of one win, the one that says more."""
    return not win.won_at, win.won_at or "", win.hinted is None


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


def _read_utc_time(fields: Fields, key: str) -> str | None:
    if not (written := fields.text(key)):
        return None
    try:
        moment = datetime.fromisoformat(written)
        return timestamp(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())
    except (ValueError, OverflowError, OSError):
        raise fields.wrong(key, "a time such as 2026-01-31T18:00:00Z") from None


def _read_count(fields: Fields, key: str) -> int | None:
    return fields.whole(key) if fields.has(key) else None


def read_first_win(fields: Fields) -> FirstWin:
    fields.require("seconds", "actions")
    won_at = _read_utc_time(fields, "won_at")
    seconds, actions = fields.number("seconds"), fields.whole("actions")
    return FirstWin(seconds, actions, fields.text("solution"), won_at, fields.flag("hinted"))


def first_win_values(win: FirstWin) -> dict[str, object]:
    values: dict[str, object] = win._asdict()
    if win.hinted is None:
        del values["hinted"]
    return values


def read_record(fields: Fields) -> Record:
    best, unaided_best = _read_count(fields, "best"), _read_count(fields, "unaided_best")
    if _find_fewest(best, unaided_best) != best:
        raise fields.wrong("unaided_best", 'the moves of a clear, and no fewer than "best"')
    return Record(
        best=best,
        first_win=read_first_win(fields.child("first_win")) if fields.has("first_win") else None,
        seconds=fields.number("seconds"),
        actions=fields.whole("actions"),
        history=fields.text("history"),
        undone=fields.whole("undone"),
        par=fields.whole("par") or None,
        begun_at=_read_local_time(fields, "begun_at"),
        pins=tuple(fields.texts("pins")),
        pencil_marks=tuple(fields.texts("pencil_marks")),
        unaided_best=unaided_best,
        hinted_at=_read_utc_time(fields, "hinted_at"),
        unaided_from=_read_count(fields, "unaided_from"),
    ).with_bonuses(fields.texts("bonuses"))


def record_values(record: Record) -> dict[str, object]:
    values = record._asdict() | {
        "first_win": record.first_win and first_win_values(record.first_win)
    }
    return {key: value for key, value in values.items() if value not in (None, ())}
