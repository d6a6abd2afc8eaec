"""Finds the strings and comments of TOML text, even of text that does not parse."""

import re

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


def opening_quotes(string: str) -> str:
    """Return the one or three quotation marks that a string starts with."""
    return string[:3] if string.startswith(("'''", '"""')) else string[0]


def is_closed(string: str) -> bool:
    quotes = opening_quotes(string)
    rest = string[len(quotes) :]
    return (ESCAPE.sub("_", rest) if quotes[0] == '"' else rest).endswith(quotes)
