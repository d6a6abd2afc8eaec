"""Keeps out TOML that no level needs, and that is slow to parse or cannot be shown in a message."""

import re

from beamwright.level.toml_strings import STRINGS_AND_COMMENTS

_MOST_DEPTH = 20  # a level goes five deep
_MOST_BITS = 1000

_LONG_KEY = re.compile(rf"(?:\.[^\S\n]*+[\w-]++[^\S\n]*+){{{_MOST_DEPTH}}}")


def has_long_key(text: str) -> bool:
    """Such as `a.b.c.…`, on which tomllib spends quadratic time and memory."""
    return _LONG_KEY.search(STRINGS_AND_COMMENTS.sub("s", text)) is not None


def is_outsize(value: object, depth: int = 0) -> bool:
    """Whether a parsed value is so deep, or holds so long a number, that `str` might raise."""
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return depth > _MOST_DEPTH or any(is_outsize(part, depth + 1) for part in parts)
    return isinstance(value, int) and value.bit_length() > _MOST_BITS
