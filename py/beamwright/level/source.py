"""A level file's text, parsed as TOML, with a way to say where in it something is wrong."""

import re
import tomllib
from typing import NoReturn

from beamwright.errors import LevelError, printable
from beamwright.level.text import tidy
from beamwright.level.toml_limits import has_long_key, is_outsize
from beamwright.level.toml_version import Slip, find_newer_syntax

_OUTSIZE = "this is not a level: a value is too long or too deeply nested."
_LONGEST_CAUSE = 1000  # a list of the valid words can be as long as the file


class Source:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.text = tidy(text)
        self._lines = self.text.split("\n")

    def parse(self) -> dict[str, object]:
        if has_long_key(self.text):
            self.fail(_OUTSIZE)
        newer = find_newer_syntax(self.text)
        try:
            # No TOML allows a NUL, so every Python stops there, unless at an earlier slip.
            values = _loads(self.text[: newer.offset] + "\0" if newer else self.text)
        except tomllib.TOMLDecodeError as error:
            offset, cause = self._slip_behind(error, newer)
            self.fail(f"this is not valid TOML: {cause}", self.line_at(offset))
        except (RecursionError, ValueError):
            self.fail(_OUTSIZE)
        if is_outsize(values):
            self.fail(_OUTSIZE)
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
        """The line of a key, given with the tables round it: `line_of("legend", "R")`."""
        found = None
        for key in keys:
            # `*+` never gives back, so a long run of spaces is crossed only once.
            pattern = re.compile(rf"""(^|[\[.{{,])\s*+["']?{re.escape(key[:80])}["']?\s*+[=\].]""")
            start = (found or 1) - 1
            lines = enumerate(self._lines[start:], start + 1)
            found = next((number for number, line in lines if pattern.search(line)), found)
        return found

    def line_of_row(self, rows: list[str]) -> int | None:
        """The line of the last of `rows`, which are the map's rows so far."""
        number = self.line_of("map") or 1
        ending = re.compile(r"""^(map\s*=\s*+)?\[?\s*+('''|\"\"\")|('''|\"\"\").*$""")
        for row in rows:
            lines = enumerate(self._lines[number - 1 :], number)
            match = next((n for n, line in lines if _spells(ending.sub("", line), row)), None)
            if match is None:
                return self.line_of("map")
            number = match + 1
        return number - 1

    def _slip_behind(self, error: tomllib.TOMLDecodeError, newer: Slip | None) -> Slip:
        # Imported here to keep it out of the page's start-up.
        from beamwright.level.toml_slips import name_slip  # noqa: PLC0415

        complaint, _, place = str(error).rpartition(" (at ")
        if numbers := re.findall(r"\d+", place):
            line, column = map(int, numbers)
            offset = sum(len(each) + 1 for each in self._lines[: line - 1]) + column - 1
        else:  # at the end
            offset = newer.offset if newer else len(self.text.rstrip())
        if newer and offset >= newer.offset:
            return newer
        return name_slip(self.text, offset, complaint)


def _spells(line: str, row: str) -> bool:
    """Whether a line of the file gives this row, as it stands or once TOML has read its escapes."""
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
