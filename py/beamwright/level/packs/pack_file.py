"""Reads and writes a pack's file: JSON with a title, the texts of level files and a checksum."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import NamedTuple

from beamwright.errors import BeamwrightError, LevelError, printable, quote
from beamwright.level.model import Level
from beamwright.level.reader import MAX_BYTES as MAX_LEVEL_BYTES
from beamwright.level.reader import parse_level
from beamwright.level.text import decode
from beamwright.level.writer import write_level

FORMAT = 1
MAX_BYTES = 16 * 1024 * 1024
MAX_LEVELS = 500
LONGEST_TITLE = 200

TOO_LARGE = f"a pack may be {MAX_BYTES // 1024**2} MiB at most."
TOO_MANY = f"a pack may have {MAX_LEVELS} levels at most."
_CUT = "this pack is cut short or damaged. Ask for the file again."
_NOT_A_PACK = "this is not a pack."
_KEYS = {"format", "title", "levels", "checksum"}
_MOST_BRACKETS = 16  # a pack has two; allowing a few more lets a later check give a better message
_MOST_STRINGS = MAX_LEVELS + 2 * len(_KEYS) - 2  # all keys, and two of their values
_MARK = re.compile(r'["\[{,]')


class PackError(BeamwrightError):
    """A pack that cannot be read or made."""


class Contents(NamedTuple):
    title: str
    texts: tuple[str, ...]

    def checksum(self) -> str:
        """Hash the parsed contents, so that it does not matter how the JSON was saved."""
        digest = sha256()
        for text in (self.title, *self.texts):
            data = text.encode(errors="surrogatepass")
            digest.update(b"%d:%b" % (len(data), data))
        return digest.hexdigest()[:32]


class Pack(NamedTuple):
    title: str
    levels: tuple[Level, ...]
    faults: tuple[str, ...] = ()  # of the files that were left out of it


class UniqueIds:
    """Refuses a level whose id it has seen before, since routes and records depend on ids."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def add(self, level: Level, name: str) -> Level:
        if level.id in self._names:
            raise LevelError(
                f"{printable(name)}: its id, {quote(level.id)}, is also that of "
                f"{printable(self._names[level.id])}. Give each level its own."
            )
        self._names[level.id] = name
        return level


def write_pack(title: str, levels: Sequence[Level]) -> str:
    unique_ids = UniqueIds()
    texts = (write_level(unique_ids.add(level, f"level {n}")) for n, level in enumerate(levels, 1))
    return wrap(Contents(title, tuple(texts)))


def read_pack(content: str | bytes, name: str = "pack") -> Pack:
    """Read a pack from a file's content. `name` is used in messages."""
    with prefix_errors(name):
        contents = unwrap(content)
        return Pack(contents.title, tuple(read_levels(contents)))


def read_levels(contents: Contents) -> Iterator[Level]:
    """Yield the levels. Each is read when it is asked for, so the page can pause between them."""
    unique_ids = UniqueIds()
    for place in range(len(contents.texts)):
        yield unique_ids.add(read_level_at(contents, place), f"level {place + 1}")


def read_level_at(contents: Contents, place: int) -> Level:
    return parse_level(contents.texts[place], f"level {place + 1}")


@contextmanager
def prefix_errors(name: str) -> Iterator[None]:
    """Put a pack's name before the message of any error in the block."""
    try:
        yield
    except BeamwrightError as error:
        raise PackError(f"{printable(name)}: {error}") from None


def wrap(contents: Contents) -> str:
    """Return the file's text. It is all ASCII, which no editor's choice of encoding can spoil."""
    _check_limits(contents)
    title, texts = contents
    values = {"format": FORMAT, "title": title, "levels": texts, "checksum": contents.checksum()}
    text = json.dumps(values, indent=1) + "\n"
    if len(text) > MAX_BYTES:
        raise PackError(TOO_LARGE)
    return text


def unwrap(content: str | bytes) -> Contents:
    """Return a file's contents once its limits and checksum are checked. No level is read yet."""
    text = _decode_pack(content)
    _refuse_other_formats(text)
    _refuse_deep_or_long(text)
    try:
        values = json.loads(text)
    except ValueError:
        raise PackError(_CUT) from None
    contents = _read_contents(values)
    _check_limits(contents)
    if values["checksum"] != contents.checksum():
        raise PackError("this pack was changed after it was made: its checksum does not match.")
    return contents


def _decode_pack(content: str | bytes) -> str:
    if len(content) > MAX_BYTES:
        raise PackError(TOO_LARGE)
    if isinstance(content, bytes) and content.startswith((b"PK", b"\x1f\x8b")):
        raise PackError("this is a compressed archive, not a pack. Unpack it first.")
    try:
        text = decode(content) if isinstance(content, bytes) else content
    except BeamwrightError as error:
        raise PackError(str(error)) from None
    text = text.lstrip("\ufeff").rstrip("\x1a").strip()
    if not text.startswith("{"):
        raise PackError(_NOT_A_PACK if text else "this file is empty.")
    return text


def _refuse_other_formats(text: str) -> None:
    """Refuse a progress file or a newer pack by its keys alone, since it may have any shape."""
    if re.search(r'"first_wins"\s*:', text):
        raise PackError("this is a progress file, not a pack. Import it under Players.")
    if (version := re.search(r'"format"\s*:\s*([0-9]{1,9})', text)) and int(version[1]) > FORMAT:
        raise PackError(
            f"pack format {version[1]} is newer than this Beamwright, which reads format {FORMAT}. "
            "Update Beamwright to open it."
        )


def _refuse_deep_or_long(text: str) -> None:
    """Refuse JSON that would take the parser deep, or make it build millions of values."""
    brackets = values = 0
    for mark in _find_marks(text):
        brackets += mark in "[{"
        values += mark in '",'
        if brackets > _MOST_BRACKETS:
            raise PackError("this is not a pack: it is too deeply nested.")
        if values > 2 * _MOST_STRINGS:
            raise PackError(TOO_MANY)


def _find_marks(text: str) -> Iterator[str]:
    """Yield the commas, opening brackets and opening quotes that are outside strings."""
    decoder, place = json.JSONDecoder(), 0
    while mark := _MARK.search(text, place):
        yield mark[0]
        try:
            place = decoder.raw_decode(text, mark.start())[1] if mark[0] == '"' else mark.end()
        except ValueError:
            raise PackError(_CUT) from None


def _read_contents(values: dict[str, object]) -> Contents:
    version, title, texts = values.get("format"), values.get("title"), values.get("levels")
    if values.keys() != _KEYS or type(version) is not int or version != FORMAT:
        raise PackError(
            f"{_NOT_A_PACK} A pack has a format of {FORMAT}, a title, levels and a checksum."
        )
    if not isinstance(title, str):
        raise PackError("a pack's title must be text.")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise PackError("a pack's levels must be a list of texts.")
    return Contents(title, tuple(texts))


def _check_limits(contents: Contents) -> None:
    if not contents.title.strip() or len(contents.title) > LONGEST_TITLE:
        raise PackError(f"a pack needs a title, of {LONGEST_TITLE} characters at most.")
    if not contents.texts:
        raise PackError("a pack needs at least one level.")
    if len(contents.texts) > MAX_LEVELS:
        raise PackError(TOO_MANY)
    for number, text in enumerate(contents.texts, 1):
        if len(text.encode(errors="replace")) > MAX_LEVEL_BYTES:
            raise PackError(f"level {number} is over the limit of {MAX_LEVEL_BYTES // 1024} KiB.")
