"""Reads a level file. Whatever is wrong with it becomes one `LevelError`."""

from dataclasses import replace
from os import PathLike
from typing import NoReturn

from beamwright.errors import BeamwrightError, LevelError, printable, quote, suggest
from beamwright.level.faults import find_faults
from beamwright.level.files import default_id, read_up_to
from beamwright.level.grid import read_board
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.level.model import FORMAT, Level, find_lowest_format
from beamwright.level.source import Source
from beamwright.level.text import decode
from beamwright.optics.geometry import Cell
from beamwright.pieces import OPEN_ITEMS, TRAY_ITEMS
from beamwright.world.actions import Action, parse_actions, parse_cell
from beamwright.world.board import DEFAULT_SEGMENTS, Board
from beamwright.world.state import Position
from beamwright.world.walkers import MOST_WALKERS, Walker

MAX_BYTES = 256 * 1024
TOO_LARGE = f"a level may be {MAX_BYTES // 1024} KiB at most"
MAX_SEGMENTS = 1024
MAX_COUNT = 100_000

_KEYS = (
    *("format", "id", "title", "tip", "tip_cell", "nudge", "par", "solution", "bonus_solution"),
    *("placement", "segments", "walkers", "map", "legend", "tray"),
)


def read_level_file(path: str | PathLike[str]) -> Level:
    return parse_level(read_level_bytes(path), str(path))


def read_level_bytes(path: str | PathLike[str]) -> bytes:
    try:
        return read_up_to(path, MAX_BYTES)
    except OSError as error:
        raise LevelError(f"{printable(str(path))}: cannot be read: {error.strerror}.") from None


def parse_level(content: str | bytes, name: str = "level") -> Level:
    """Read a level. `name` is used in messages, and its stem is the default id."""
    return prepare_for_play(_read(content, name, checked=True))


def parse_draft(content: str | bytes, name: str = "level") -> Level:
    """Read a level as it is written, without refusing its faults or adding implied pieces."""
    return _read(content, name, checked=False)


def prepare_for_play(draft: Level) -> Level:
    """Return a draft that has no faults with its implied pieces, so that it can be played."""
    board = with_implied_pieces(draft.opening.board)
    moves = board.count_items() if board.is_open else 0
    return replace(draft, opening=replace(draft.opening, board=board, moves=moves))


def _read(content: str | bytes, name: str, *, checked: bool) -> Level:
    source = decode_source(content, name)
    table = _Table(source, source.parse())
    version = table.number("format", 1, MAX_COUNT) or FORMAT
    if version > FORMAT:
        table.fail(
            "format",
            f"format {version} is newer than this Beamwright, which reads format {FORMAT}. "
            "Update Beamwright to open it.",
        )
    for key in table.values:
        if key not in _KEYS:
            table.fail(key, f"a level has no {quote(key)}. {suggest(key, _KEYS)}")
    if "map" not in table.values:
        source.fail("there is no map. A level needs one, above any [legend] or [tray].")

    board, symbols = read_board(source, table.values["map"], table.table("legend").values)
    segments = table.number("segments", 1, MAX_SEGMENTS) or DEFAULT_SEGMENTS
    board = board._replace(segments=segments, is_open=_is_open(table))
    if version < (needed := find_lowest_format(board)):
        cause = "placement" if board.is_open else "a bender"
        table.fail("format", f"a level with {cause} needs format = {needed}, not {version}.")
    tray = _read_tray(table.table("tray"), is_open=board.is_open)
    try:
        walkers = _read_walkers(table.values.get("walkers", []), board)
    except BeamwrightError as error:
        table.fail("walkers", str(error))
    opening = Position(board, tray, walkers=walkers)
    if board.is_open and (walkers or board.size[2] > 1):
        having = "walkers" if walkers else f"{board.size[2]} layers"
        table.fail(
            "placement",
            f"placement is only for a flat level without walkers, and this one has {having}.",
        )
    if checked:
        _refuse_faults(source, opening, symbols)
    level_id = table.text("id") or default_id(name)
    return Level(
        id=level_id,
        title=table.text("title") or level_id,
        tip=table.text("tip") or "",
        tip_cell=_read_cell(table, "tip_cell"),
        nudge=table.text("nudge") or "",
        par=table.number("par", 0, MAX_COUNT),
        opening=opening,
        solution=_read_actions(table, "solution"),
        bonus_solution=_read_actions(table, "bonus_solution"),
    )


def _refuse_faults(source: Source, opening: Position, symbols: dict[int, str]) -> None:
    for fault in find_faults(opening):
        cell, key, cause = fault.cell, fault.key, fault.cause + fault.advice
        if key == "walkers":
            source.fail(cause, source.line_of(key))
        symbol = symbols[id(opening.board.pieces[cell])]
        entry = "" if key == "pair" else f"legend entry {quote(symbol)}: "
        source.fail(entry + cause, source.line_of("legend", symbol))


def decode_source(content: str | bytes, name: str) -> Source:
    """Decode a file's content, unless it is too large or is not text."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if len(data) > MAX_BYTES:
            raise BeamwrightError(f"{TOO_LARGE}.")
        return Source(decode(data), name)
    except BeamwrightError as error:
        raise LevelError(f"{printable(name)}: {error}") from None


class _Table:
    """Reads the values of one table of the file, and checks their types."""

    def __init__(self, source: Source, values: dict[str, object], *path: str) -> None:
        self.values = values
        self._source = source
        self._path = path

    def fail(self, key: str, cause: str) -> NoReturn:
        self._source.fail(cause, self._source.line_of(*self._path, key))

    def text(self, key: str) -> str | None:
        value = self.values.get(key)
        if not isinstance(value, str | None):
            self.fail(key, f"{key} must be text in quotes, not {quote(value)}.")
        return value

    def number(self, key: str, least: int, most: int) -> int | None:
        value = self.values.get(key)
        if value is not None and (type(value) is not int or not least <= value <= most):
            span = f"from {least} to {most}"
            self.fail(key, f"{key} must be a whole number {span}, not {quote(value)}.")
        return value

    def table(self, key: str) -> "_Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            self.fail(key, f"{key} must be a table: start it with the line [{key}].")
        return _Table(self._source, value, key)


def _is_open(table: _Table) -> bool:
    placement = table.values.get("placement")
    if placement is not None and str(placement).strip().lower() != "anywhere":
        table.fail(
            "placement", f'placement must be "anywhere" or left out, not {quote(placement)}.'
        )
    return placement is not None


def _read_tray(table: _Table, *, is_open: bool) -> dict[str, int]:
    tray: dict[str, int] = {}
    items = tuple(OPEN_ITEMS) if is_open else TRAY_ITEMS
    for key in table.values:
        item = key.lower()
        if item in OPEN_ITEMS and item not in items:
            table.fail(key, f'{quote(key)} can be in the tray only with placement = "anywhere".')
        if item not in items:
            table.fail(key, f"{quote(key)} is not a tray item. {suggest(key, items)}")
        if count := table.number(key, 0, MAX_COUNT):
            tray[item] = tray.get(item, 0) + count
    return tray


def _read_cell(table: _Table, key: str) -> Cell | None:
    if (text := table.text(key)) is None:
        return None
    if (cell := parse_cell(text)) is None:
        table.fail(key, f'{key} must be a cell, such as "3,2", not {quote(text)}.')
    return cell


def _read_actions(table: _Table, key: str) -> tuple[Action, ...] | None:
    text = table.text(key)
    try:
        return parse_actions(text) if text else None
    except BeamwrightError as error:
        table.fail(key, f"in the {key}, {error}")


def _read_walkers(written: object, board: Board) -> tuple[Walker, ...]:
    texts = [written] if isinstance(written, str) else written
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BeamwrightError(f'walkers must list cells, such as ["1,2"], not {quote(written)}.')
    if len(texts) > MOST_WALKERS:
        raise BeamwrightError(f"a chamber may have {MOST_WALKERS} walkers at most.")
    walkers = []
    for text in texts:
        cell = parse_cell(text)
        if cell is None or not board.contains(cell):
            raise BeamwrightError(f"the walker at {quote(text)} is on no cell of the map.")
        walkers.append(Walker(cell))
    return tuple(walkers)
