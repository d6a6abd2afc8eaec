"""Explains the typo that stopped the TOML parser, in words that an author can act on."""

import re
import unicodedata

from beamwright.errors import printable, quote
from beamwright.level.toml_scanner import (
    BACKSLASH,
    STRINGS_AND_COMMENTS,
    Typo,
    is_closed,
    opening_quotes,
)

_CURLY = "it has curly quotes. Use straight quotes: \" and '."
_CURLY_MARKS = "“”„‘’‚"
_CURLY_ENDING = re.compile(rf"(?!'''|\"\"\")[{_CURLY_MARKS}'\"]{{3}}")
_STRING = '"'  # stands for each character of a string, once strings are masked
_FLAGS = {"true": "true", "yes": "true", "false": "false", "no": "false"}


def explain_parser_error(text: str, offset: int, complaint: str) -> Typo:
    """Explain the parser's complaint about an offset. Its own words are the last resort."""
    if complaint.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return Typo(offset, "a key or a [heading] on this line is given twice.")
    if complaint.startswith(("Unescaped", "Invalid hex", "Escaped character")):
        return Typo(offset - 2, BACKSLASH)  # the parser has passed it, and maybe the line's end
    start = text.rfind("\n", 0, offset) + 1
    if typo := _find_typo_in_strings(text, start, offset):
        return typo
    line = STRINGS_AND_COMMENTS.sub(_mask, text)[start:].partition("\n")[0]
    before, after = line[: offset - start], line[offset - start :]
    cause = (
        _explain_character(before, after)
        or _explain_value(before, after, complaint)
        or _explain_punctuation(before, after, complaint)
    )
    return Typo(offset, cause or f"{printable(complaint[:200])}.")


def _mask(found: re.Match[str]) -> str:
    return (" " if found[0][0] == "#" else _STRING) * len(found[0])


def _find_typo_in_strings(text: str, line_start: int, offset: int) -> Typo | None:
    """Look at the strings that reach the parser's line. One may have begun far above it."""
    for found in STRINGS_AND_COMMENTS.finditer(text):
        string, start = found[0], found.start()
        if start >= offset:
            break
        quotes = opening_quotes(string)
        if len(quotes) == 3 and (curly := _CURLY_ENDING.search(string, 3, len(string) - 3)):
            return Typo(start + curly.start(), _CURLY)
        if string[0] == "#" or found.end() < line_start:
            continue
        if not is_closed(string):
            return _explain_unclosed(string, start)
        if quotes == '"' and (string.count("“") + string.count("”")) % 2:
            return Typo(start, _CURLY)
        if quotes == '"' and string.startswith('"\\",'):
            return Typo(start, BACKSLASH)
    return None


def _explain_unclosed(string: str, start: int) -> Typo:
    quotes = opening_quotes(string)
    if len(quotes) == 3 and (curly := _CURLY_ENDING.search(string, 3)):
        return Typo(start + curly.start(), _CURLY)
    if len(quotes) == 1 and any(mark in string for mark in ("“”" if quotes == '"' else "‘’")):
        return Typo(start, _CURLY)
    if quotes[0] == '"' and "\\" + quotes in string:
        return Typo(start + string.index("\\" + quotes), BACKSLASH)
    advice = " Put text of several lines between ''' and '''." if len(quotes) == 1 else ""
    return Typo(start, f"the {quotes} on this line is never closed.{advice}")


def _explain_character(before: str, after: str) -> str | None:
    character = after[:1]
    if character.isascii():
        return None
    if character in _CURLY_MARKS:
        return _CURLY
    if character.isspace():
        kind = "a full-width" if character == "\u3000" else "an unusual"
        return f"it has {kind} space. Type an ordinary space in its place."
    if not character.isprintable():
        return f"it has the invisible character {quote(character)}. Type the line again."
    plain = unicodedata.normalize("NFKC", character)
    if before and plain.isascii() and len(plain) == 1 and not plain.isalpha():
        return f"it has {quote(character)}, which only looks like {quote(plain)}. Type that."
    return None


def _explain_value(before: str, after: str, complaint: str) -> str | None:
    # The parser stops inside a word that starts as a number or a flag does, such as "info".
    _, equals, begun = before.rpartition("=")
    if complaint == "Invalid value":
        begun = ""
    elif not equals or any(mark in begun for mark in ',{}[]"'):
        return None
    value = (begun + re.split(r"[,}\]]", after, maxsplit=1)[0]).strip()
    if not value:
        return "a value is missing. It must start on the same line as its =." if equals else None
    if "=" in value or value.isdigit():
        return None
    if _STRING in value:
        return None if begun else "an opening quote is missing."
    if flag := _FLAGS.get(value.lower()):
        return f"{quote(value)} must be written {flag}, in small letters and without quotes."
    return f"text needs quotes round it, as in {quote(value)}."


def _explain_punctuation(before: str, after: str, complaint: str) -> str | None:
    line = before + after
    if re.match(r"[^\w\"\[\s]\s*=|[^\x00-\x7f]++\s*=", line):
        return 'a symbol needs quotes. Put a legend symbol in quotes, like this: "@" = { … }.'
    if complaint.startswith("Expected '='") and after.startswith(":"):
        return "it has a colon after a key. Write = in its place."
    if complaint.startswith(("Expected '='", "Invalid statement")) and "=" not in line:
        return "this line is not of the form key = value. Start a remark with #."
    if complaint.startswith("Unclosed"):
        return f"a comma or a closing {']' if 'array' in complaint else '}'} is missing."
    return None
