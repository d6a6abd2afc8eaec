"""Turns a file, as editors and chat windows really save it, into clean text."""

import codecs
import re

from beamwright.errors import BeamwrightError
from beamwright.level.toml_strings import STRING_OR_COMMENT

# What JSON and XML leave bare, though it drives a terminal, breaks a line or reorders it.
UNSAFE = re.compile("[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")

_FENCE = re.compile(rf"(?P<fence>```+(?:\w++$)?)|{STRING_OR_COMMENT}", re.MULTILINE)
_TOML_LINE = re.compile(r"""^(?:(?:[\w."'-]++|"[^"\n]++")[^\S\n]*+=|\[[\w. ]++\]$)""", re.MULTILINE)

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, with or without a mark; failing those, Notepad's old Western encoding."""
    return _text_and_encoding(data)[0]


def is_windows_1252(data: bytes) -> bool:
    """Whether `decode` has to fall back on Notepad's old Western encoding."""
    return _text_and_encoding(data)[1] == "cp1252"


def _text_and_encoding(data: bytes) -> tuple[str, str]:
    encodings = [encoding for mark, encoding in _BYTE_ORDER_MARKS if data.startswith(mark)]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.lstrip("\ufeff"), encoding
    raise BeamwrightError("this is not a text file. Save it as UTF-8.")


def tidy(text: str) -> str:
    """Mend line ends, indentation by no-break spaces and code fences. Line numbers stay."""
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = "\n".join(line.strip() for line in text.split("\n"))
    return _without_chat(text) if "```" in text else text


def _without_chat(text: str) -> str:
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
