"""Matches the codex's entries against what a player has typed."""

import re
from collections.abc import Iterable
from functools import cache

from beamwright.app.codex.entries import Entry

_SHORTEST_PLURAL = 4  # so that "is" and "its" stay as they are


def filter_entries(entries: Iterable[Entry], query: str) -> list[Entry]:
    """Return the entries in which each word of the query starts some word, in any case.

    Only the starts of words count, or "lock" would find every block and "red" all that is shared.
    """
    starts = [f" {_drop_plural(word)}" for word in _split_words(query)]
    if query.strip() and not starts:
        return []
    return [entry for entry in entries if all(each in _join_words(entry) for each in starts)]


def _split_words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _drop_plural(word: str) -> str:
    is_plural = len(word) >= _SHORTEST_PLURAL and word.endswith("s") and not word.endswith("ss")
    return word[:-1] if is_plural else word


@cache
def _join_words(entry: Entry) -> str:
    """Return the words that find an entry, each after a space, with "colour" spelt both ways."""
    words = "".join(
        f" {word}" for word in _split_words(f"{entry.name} {entry.sentence} {entry.family}")
    )
    return words + words.replace("colour", "color")
