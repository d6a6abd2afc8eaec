"""Finds mistakes in a map that TOML accepts, such as a backslash that it takes for an escape."""

import re
from collections.abc import Collection, Iterator

from beamwright.errors import quote
from beamwright.level.source import Source
from beamwright.level.toml_scanner import ESCAPE, STRING_OR_COMMENT, opening_quotes

SINGLE_QUOTES = "Put the map between ''' and ''', where a backslash is a mirror."

_MAP_KEY = r"""^(?P<key>map|"map"|'map')[^\S\n]*+="""
_MARKS = re.compile(rf"{_MAP_KEY}|{STRING_OR_COMMENT}|[\[\]\n]", re.MULTILINE)
_COMMENT_START = re.compile(r"(?<!\S)(?:#|//)")
_WORD = re.compile(r"[^\W\d_]{2,}")
# Skin tones, the tags of regional flags, and whatever a zero-width joiner ties on.
_EMOJI_PART = re.compile("[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u200d]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def refuse_swallowed_cells(source: Source, symbols: Collection[str]) -> None:
    """Fail at a backslash in the map that TOML takes as an escape, but that may be a mirror."""
    for string in _map_strings_with_escapes(source.text):
        quotes = opening_quotes(string[0])
        body = string[0][len(quotes) : -len(quotes)]
        if (offset := _find_swallowing_escape(body, symbols)) is not None:
            cause = "a backslash between double quotes swallows cells of the map."
            line = source.line_at(string.start() + len(quotes) + offset)
            source.fail(f"{cause} {SINGLE_QUOTES}", line)


def has_escaped_backslash(source: Source) -> bool:
    """Tell whether TOML has dropped a backslash from the map, which may be why a row is short."""
    strings = _map_strings_with_escapes(source.text)
    return any(each != "\\n" for string in strings for each in ESCAPE.findall(string[0]))


def _map_strings_with_escapes(text: str) -> Iterator[re.Match[str]]:
    if "\\" not in text:
        return
    in_map, depth = False, 0
    for found in _MARKS.finditer(text):
        mark = found[0]
        if found["key"]:
            in_map = True
        elif in_map:
            depth += (mark == "[") - (mark == "]")
            if mark == "\n" and not depth:
                return
            if mark[0] == '"' and "\\" in mark:
                yield found


def _find_swallowing_escape(body: str, symbols: Collection[str]) -> int | None:
    escapes = list(ESCAPE.finditer(body))
    if "\n" not in body and any(escape[0] == "\\n" for escape in escapes):
        return None  # an author who separates rows with \n knows about escapes
    last_of_several_rows = len(body.rstrip()) - 1 if "\n" in body.strip() else None
    wrapped = _has_wrapped_rows(body)
    for escape in escapes:
        offset, letter = escape.start(), escape[0][1]
        if letter.isspace():
            # TOML's usual way to drop a first or last line break joins no rows.
            at_an_end = offset in (0, last_of_several_rows) or body.endswith("\\n", 0, offset)
            if not (at_an_end or wrapped):
                return offset
        elif letter in "bfnrt" and letter in symbols:
            return offset
    return None


def _has_wrapped_rows(body: str) -> bool:
    """Tell whether the rows are even only when lines that end in a backslash are joined."""
    typed = body.replace("\\\\", "/")  # any one character will do for a doubled backslash
    apart, joined = _row_widths(typed), _row_widths(re.sub(r"\\\n\s*", "", typed))
    return len(set(apart)) > 1 and len(joined) > 1 and len(set(joined)) == 1


def _row_widths(layer: str) -> list[int]:
    return [len("".join(line.split())) for line in layer.split("\n") if line.strip()]


def explain_row(row: str, cells: str, symbols: Collection[str]) -> str | None:
    """Say why a row has cells that are not in the legend, if it is more than a wrong symbol."""
    unknown = set(cells).difference(symbols)
    if not unknown:
        return None
    # Cells are either all spaced or not at all, so a word among spaces is prose.
    if len(row.split()) > 1 and (comment := _COMMENT_START.search(row)):
        words = _WORD.findall(row, comment.end())
        if not unknown.isdisjoint("".join(words)):
            return "a map cannot hold a comment: # is a wall there. Move the comment above the map."
    for symbol in _split_graphemes(cells):
        if len(symbol) > 1 and not unknown.isdisjoint(symbol):
            return _explain_joined_symbol(symbol)
    return None


def explain_long_symbol(symbol: str) -> str:
    """Say what is wrong with a legend key that is not one character."""
    if len(list(_split_graphemes(symbol))) == 1:
        return _explain_joined_symbol(symbol)
    return "a symbol must be one character. Keys such as title go above [legend]."


def _explain_joined_symbol(symbol: str) -> str:
    return (
        f"{quote(symbol)} looks like one symbol, but is {len(symbol)} characters joined, "
        "and a cell takes one. Use a letter or a plainer emoji."
    )


def _split_graphemes(cells: str) -> Iterator[str]:
    """Split text into the symbols that a person sees."""
    from unicodedata import category  # noqa: PLC0415 - kept out of the page's start-up

    start = 0
    for place in range(1, len(cells)):
        character = cells[place]
        if not (
            _EMOJI_PART.match(character)
            or cells[place - 1] == "\u200d"
            or category(character).startswith("M")
            or _FLAG.fullmatch(cells, start, place + 1)
        ):
            yield cells[start:place]
            start = place
    if cells:
        yield cells[start:]
