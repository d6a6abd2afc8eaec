"""Holds level files to TOML 1.0, which the page reads, though Python 3.15 and later read 1.1."""

import re
from typing import NamedTuple

from beamwright.level.toml_strings import ESCAPE, STRING_OR_COMMENT, is_closed

BACKSLASH = (
    "a backslash between double quotes is an escape. "
    "Put a map between ''' and ''', and write a slant as \"backslash\"."
)
_SEVERAL_LINES = "an entry must stay on one line, from its { to its }."
_LAST_COMMA = "there is a comma just before }. Take it out."
_TIME = "a time needs quotes round it."

_MARKS = re.compile(STRING_OR_COMMENT + r"|[{}\[\]\n]|,(?=[^\S\n]*+\})|(?<![\d:+-])\d\d:\d\d(?!:)")


class Slip(NamedTuple):
    offset: int  # in the text
    cause: str


def find_newer_syntax(text: str) -> Slip | None:
    """Return the first place where the text has what only TOML 1.1 allows."""
    brackets: list[str] = []
    for found in _MARKS.finditer(text):
        mark, offset = found[0], found.start()
        if mark[0] in "\"'":
            if slip := _find_newer_escape(mark, offset):
                return slip
            if not is_closed(mark):
                break  # no version reads any further
        elif mark in ("{", "["):
            brackets.append(mark)
        elif mark in ("}", "]"):
            del brackets[-1:]
        elif mark[0] in "\n#":
            if brackets[-1:] == ["{"]:
                return Slip(offset, _SEVERAL_LINES)
        else:
            return Slip(offset, _LAST_COMMA if mark == "," else _TIME)
    return None


def _find_newer_escape(string: str, offset: int) -> Slip | None:
    if string[0] == '"' and "\\" in string:
        for escape in ESCAPE.finditer(string):
            if escape[0] in ("\\e", "\\x"):
                return Slip(offset + escape.start(), BACKSLASH)
    return None
