"""Scans TOML text without parsing it, for its strings, its comments and syntax that is too new.

Level files are held to TOML 1.0, which the page reads, though Python 3.15 and later read 1.1.
"""

import re
from typing import NamedTuple

# Each closing quote is optional, so that an unclosed string is scanned only once.
STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|""?(?!"))*"{0,5}'
    r"|'''(?:[^']|''?(?!'))*'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
)
STRINGS_AND_COMMENTS = re.compile(STRING_OR_COMMENT)
ESCAPE = re.compile(r"\\[\s\S]")

BACKSLASH = (
    "a backslash between double quotes is an escape. "
    "Put a map between ''' and ''', and write a slant as \"backslash\"."
)
_SEVERAL_LINES = "an entry must stay on one line, from its { to its }."
_LAST_COMMA = "there is a comma just before }. Take it out."
_TIME = "a time needs quotes round it."

_MARKS = re.compile(STRING_OR_COMMENT + r"|[{}\[\]\n]|,(?=[^\S\n]*+\})|(?<![\d:+-])\d\d:\d\d(?!:)")


class Typo(NamedTuple):
    offset: int  # in the text
    cause: str


def opening_quotes(string: str) -> str:
    """Return the one or three quotation marks that a string starts with."""
    return string[:3] if string.startswith(("'''", '"""')) else string[0]


def is_closed(string: str) -> bool:
    quotes = opening_quotes(string)
    rest = string[len(quotes) :]
    return (ESCAPE.sub("_", rest) if quotes[0] == '"' else rest).endswith(quotes)


def find_newer_syntax(text: str) -> Typo | None:
    """Return the first place where the text has what only TOML 1.1 allows."""
    brackets: list[str] = []
    for found in _MARKS.finditer(text):
        mark, offset = found[0], found.start()
        if mark[0] in "\"'":
            if typo := _find_newer_escape(mark, offset):
                return typo
            if not is_closed(mark):
                break  # no version reads any further
        elif mark in ("{", "["):
            brackets.append(mark)
        elif mark in ("}", "]"):
            del brackets[-1:]
        elif mark[0] in "\n#":
            if brackets[-1:] == ["{"]:
                return Typo(offset, _SEVERAL_LINES)
        else:
            return Typo(offset, _LAST_COMMA if mark == "," else _TIME)
    return None


def _find_newer_escape(string: str, offset: int) -> Typo | None:
    if string[0] == '"' and "\\" in string:
        for escape in ESCAPE.finditer(string):
            if escape[0] in ("\\e", "\\x"):
                return Typo(offset + escape.start(), BACKSLASH)
    return None
