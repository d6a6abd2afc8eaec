"""A level file's text, parsed as TOML, with a way to say where in it something is wrong."""

import re
import tomllib
from typing import NoReturn

from beamwright.errors import LevelError, printable
from beamwright.level.text import tidy
from beamwright.level.toml_limits import has_long_key, is_outsize

_OUTSIZE = "this is not a level: a value is too long or too deeply nested."
_LONGEST_CAUSE = 1000  # a list of the valid words can be as long as the file


class Source:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self._text = tidy(text)
        self._lines = self._text.split("\n")

    def parse(self) -> dict[str, object]:
        if has_long_key(self._text):
            self.fail(_OUTSIZE)
        try:
            values = _loads(self._text)
        except tomllib.TOMLDecodeError as error:
            place = re.search(r"\(at line (\d+)", str(error))
            line = int(place[1]) if place else len(self._text.rstrip().split("\n"))
            cause = printable(str(error).rpartition(" (at ")[0][:200])
            self.fail(f"this is not valid TOML: {cause}.{self._advice(line)}", line)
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
            match = next((n for n, line in lines if ending.sub("", line).strip() == row), None)
            if match is None:
                return self.line_of("map")
            number = match + 1
        return number - 1

    def _advice(self, line: int) -> str:
        near = "".join(self._lines[max(line - 2, 0) : line])
        if any(mark in near for mark in "“”‘’"):
            return " Use straight quotes, not curly ones."
        if "\\" in near:
            return " Put a map between ''' and ''', and write a slant as \"backslash\"."
        if re.match(r"[^\w\"'\[#\s]\s*=|[^\x00-\x7f]++\s*=", self._lines[line - 1]):
            return ' Put a legend symbol in quotes unless it is A to Z or a digit: "@" = { … }.'
        return ""


def _loads(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        if "\u00a0" not in text:
            raise
        # Chat windows turn spaces into no-break ones, which TOML allows only inside quotes.
        return tomllib.loads(text.replace("\u00a0", " "))
