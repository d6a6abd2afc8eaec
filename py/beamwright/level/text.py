"""Decodes a file as editors really save it."""

import codecs
import re

from beamwright.errors import BeamwrightError

# What JSON and XML leave bare, though it drives a terminal, breaks a line or reorders it.
UNSAFE = re.compile("[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def decode(data: bytes) -> str:
    """Decode UTF-8 or UTF-16, with or without a mark, or else Notepad's old Western encoding."""
    return _text_and_encoding(data)[0]


def is_windows_1252(data: bytes) -> bool:
    """Tell whether `decode` has to fall back on Notepad's old Western encoding."""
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
