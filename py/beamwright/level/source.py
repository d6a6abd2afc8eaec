"""Tidies a level file's text, parses it as TOML, and says at which line something is wrong."""

import re
import tomllib
from typing import NoReturn

from beamwright.errors import LevelError, printable
from beamwright.level.toml_scanner import (
    STRING_OR_COMMENT,
    STRINGS_AND_COMMENTS,
    Typo,
    find_newer_syntax,
)

_OVERSIZED = "this is not a level: a value is too long or too deeply nested."
_LONGEST_CAUSE = 1000  # a list of the valid words can be as long as the file
# No level needs TOML beyond these limits, and it is slow to parse or cannot be shown.
_MOST_DEPTH = 20  # a level goes five deep
_MOST_BITS = 1000

_LONG_KEY = re.compile(rf"(?:\.[^\S\n]*+[\w-]++[^\S\n]*+){{{_MOST_DEPTH}}}")
_FENCE = re.compile(rf"(?P<fence>```+(?:\w++$)?)|{STRING_OR_COMMENT}", re.MULTILINE)
_TOML_LINE = re.compile(r"""^(?:(?:[\w."'-]++|"[^"\n]++")[^\S\n]*+=|\[[\w. ]++\]$)""", re.MULTILINE)


class Source:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.text = _tidy(text)
        self._lines = self.text.split("\n")

    def parse(self) -> dict[str, object]:
        if _has_long_key(self.text):
            self.fail(_OVERSIZED)
        newer = find_newer_syntax(self.text)
        try:
            # No TOML allows a NUL, so every Python stops there, unless at an earlier slip.
            values = _loads(self.text[: newer.offset] + "\0" if newer else self.text)
        except tomllib.TOMLDecodeError as error:
            offset, cause = self._explain_error(error, newer)
            self.fail(f"this is not valid TOML: {cause}", self.line_at(offset))
        except (RecursionError, ValueError):
            self.fail(_OVERSIZED)
        if _is_oversized(values):
            self.fail(_OVERSIZED)
        return values

    def fail(self, cause: str, line: int | None = None) -> NoReturn:
        place = printable(self.name) + (f", line {line}" if line else "")
        if len(cause) > _LONGEST_CAUSE:
            cause = cause[:_LONGEST_CAUSE] + "…"
        error = LevelError(f"{place}: {cause}")
        error.line = line
        raise error from None

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def line_of(self, *keys: str) -> int | None:
        """Return the line of a key, given with the tables round it: `line_of("legend", "R")`."""
        found = None
        for key in keys:
            # `*+` never backtracks, so a long run of spaces is crossed only once.
            pattern = re.compile(rf"""(^|[\[.{{,])\s*+["']?{re.escape(key[:80])}["']?\s*+[=\].]""")
            start = (found or 1) - 1
            lines = enumerate(self._lines[start:], start + 1)
            found = next((number for number, line in lines if pattern.search(line)), found)
        return found

    def line_of_row(self, rows: list[str]) -> int | None:
        """Return the line of the last of `rows`, which are the map's rows so far."""
        number = self.line_of("map") or 1
        ending = re.compile(r"""^(map\s*=\s*+)?\[?\s*+('''|\"\"\")|('''|\"\"\").*$""")
        for row in rows:
            lines = enumerate(self._lines[number - 1 :], number)
            match = next(
                (n for n, line in lines if _line_gives_row(ending.sub("", line), row)), None
            )
            if match is None:
                return self.line_of("map")
            number = match + 1
        return number - 1

    def _explain_error(self, error: tomllib.TOMLDecodeError, newer: Typo | None) -> Typo:
        # Imported here to keep it out of the page's start-up.
        from beamwright.level.toml_errors import explain_parser_error  # noqa: PLC0415

        complaint, _, place = str(error).rpartition(" (at ")
        if numbers := re.findall(r"\d+", place):
            line, column = map(int, numbers)
            offset = sum(len(each) + 1 for each in self._lines[: line - 1]) + column - 1
        else:  # at the end
            offset = newer.offset if newer else len(self.text.rstrip())
        if newer and offset >= newer.offset:
            return newer
        return explain_parser_error(self.text, offset, complaint)


def _line_gives_row(line: str, row: str) -> bool:
    """Tell whether a line gives this row, as it stands or once TOML has read its escapes."""
    line = line.strip()
    return row in (line, line.replace("\\\\", "\\"), line.removesuffix("\\").strip())


def _loads(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        if "\u00a0" not in text:
            raise
        # Chat windows turn spaces into no-break ones, which TOML allows only inside quotes.
        return tomllib.loads(text.replace("\u00a0", " "))


def _tidy(text: str) -> str:
    """Mend line ends, indentation by no-break spaces and code fences. Line numbers stay."""
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = "\n".join(line.strip() for line in text.split("\n"))
    return _strip_chat_text(text) if "```" in text else text


def _strip_chat_text(text: str) -> str:
    """Blank out Markdown code fences, and each stretch that they mark off that has no TOML."""
    parts, start = [], 0
    for found in _FENCE.finditer(text):
        if found["fence"]:
            parts.append(text[start : found.start()])
            start = found.end()
    if not parts:
        return text
    parts.append(text[start:])
    return "".join(part if _TOML_LINE.search(part) else "\n" * part.count("\n") for part in parts)


def _has_long_key(text: str) -> bool:
    """Tell whether it has a key such as `a.b.c.…`, which costs tomllib quadratic time."""
    return _LONG_KEY.search(STRINGS_AND_COMMENTS.sub("s", text)) is not None


def _is_oversized(value: object, depth: int = 0) -> bool:
    """Tell whether a value is so deep, or holds so long a number, that `str` might raise."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth > _MOST_DEPTH or any(_is_oversized(part, depth + 1) for part in parts)
    return isinstance(value, int) and value.bit_length() > _MOST_BITS
