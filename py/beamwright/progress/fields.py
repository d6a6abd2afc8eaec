"""Reads saved JSON, which may be damaged or edited, and checks the type of each field."""

import json
import re
from itertools import accumulate

from beamwright.errors import BeamwrightError, quote

FORMAT = 1
_LARGEST_NUMBER = 2**53
_DEEPEST = 64
_MOST_MARKS = 500_000  # several times those of the longest progress file
_TOO_MUCH = "a value in it is too long or too deeply nested"


class SaveError(BeamwrightError):
    """Saved text that cannot be read."""


class NewerSaveError(SaveError):
    """Saved text from a later release."""


class Fields:
    """Reads the fields of one JSON object. One that is missing or null reads as empty or 0."""

    def __init__(self, value: object, what: str) -> None:
        if not isinstance(value, dict):
            raise SaveError(f"{what} should be a JSON object")
        self._values: dict[str, object] = value
        self._what = what

    def has(self, key: str) -> bool:
        return self._values.get(key) is not None

    def require(self, *keys: str) -> None:
        for key in keys:
            if not self.has(key):
                raise SaveError(f'{self._what} has no "{key}"')

    def text(self, key: str) -> str:
        value = self._values.get(key)
        if not isinstance(value, str | None):
            raise self.wrong(key, "text")
        return value or ""

    def texts(self, key: str) -> list[str]:
        values = self._values[key] if self.has(key) else []
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise self.wrong(key, "a list of texts")
        return values

    def flag(self, key: str) -> bool | None:
        value = self._values.get(key)
        if not isinstance(value, bool | None):
            raise self.wrong(key, "true or false")
        return value

    def number(self, key: str) -> float:
        value = self._values.get(key)
        if value is None:
            return 0
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise self.wrong(key, "a number")
        if not 0 <= value < _LARGEST_NUMBER:
            raise self.wrong(key, "a number from 0 up")
        return value

    def whole(self, key: str) -> int:
        if (value := self.number(key)) != int(value):
            raise self.wrong(key, "a whole number")
        return int(value)

    def keys(self) -> list[str]:
        return list(self._values)

    def child(self, key: str) -> "Fields":
        return Fields(self._values[key] if self.has(key) else {}, f'"{key}"')

    def children(self, key: str) -> list["Fields"]:
        items = self._values[key] if self.has(key) else []
        if not isinstance(items, list):
            raise self.wrong(key, "a list")
        return [Fields(item, f'entry {n} of "{key}"') for n, item in enumerate(items, 1)]

    def wrong(self, key: str, expected: str) -> SaveError:
        found = quote(self._values[key])
        return SaveError(f'in {self._what}, "{key}" should be {expected}, not {found}')


def read_document(text: str) -> Fields:
    """Return the fields of a saved text. A later format's migrations belong here."""
    if _is_too_deep(text):
        raise SaveError(_TOO_MUCH)
    try:
        fields = Fields(json.loads(text), "the file")
    except json.JSONDecodeError as error:
        raise SaveError(f"it is not JSON, or was cut short (line {error.lineno})") from None
    except SaveError:
        raise
    except ValueError:
        raise SaveError(_TOO_MUCH) from None
    fields.require("format")
    if (version := fields.whole("format")) > FORMAT:
        raise NewerSaveError(f"it is from a newer Beamwright (format {version})")
    if version != FORMAT:
        raise fields.wrong("format", str(FORMAT))
    return fields


def _is_too_deep(text: str) -> bool:
    """Tell whether the JSON parser might overflow the browser's stack, which would end Python."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return False
    # Each match is one bracket, or else a run of strings and whatever lies between them.
    marks = re.finditer(
        r'([\[{])|([\]}])|(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', text, re.DOTALL
    )
    depths = accumulate((0, 1, -1)[mark.lastindex or 0] for mark in marks)
    return any(depth > _DEEPEST or seen > _MOST_MARKS for seen, depth in enumerate(depths))


def write_document(values: dict[str, object], *, indent: int | None = None) -> str:
    return json.dumps({"format": FORMAT, **values}, indent=indent)
