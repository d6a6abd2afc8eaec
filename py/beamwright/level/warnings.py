"""Finds things in a level file that are valid, but that its author probably did not mean."""

from beamwright.errors import LevelError
from beamwright.level.grid import ROWS_OR_LAYERS, is_list_of_rows
from beamwright.level.reader import decode_source, parse_draft
from beamwright.level.text import is_windows_1252

_NOT_UNICODE = (
    "The file is not UTF-8, so it was read as Windows-1252, and some letters may be wrong. "
    "Save it as UTF-8."
)


def find_warnings(content: str | bytes) -> list[str]:
    """Return warnings to show the author, or none if the file cannot be read at all."""
    warnings = []
    try:
        if is_list_of_rows(decode_source(content, "level").parse().get("map")):
            warnings.append(ROWS_OR_LAYERS)
        if isinstance(content, bytes) and is_windows_1252(content):
            warnings.append(_NOT_UNICODE)
        if warnings:
            parse_draft(content)
    except LevelError:
        return []
    return warnings
