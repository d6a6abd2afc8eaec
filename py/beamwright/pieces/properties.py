"""Defines the types of a piece's properties, and how a level file spells their values."""

from collections.abc import Mapping
from typing import Protocol

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.optics.colors import LIGHT_COLORS, WANTED_COLORS
from beamwright.optics.geometry import DIRECTIONS, abbreviate_direction

Written = str | bool | int | list[str] | list[int] | dict[str, "Written"]


class Property(Protocol):
    @property
    def example(self) -> Written:
        """A valid value, for a new piece that must have one."""

    def read(self, written: object) -> object:
        """Return the value that a file means, or raise `BeamwrightError` if there is none."""

    def write(self, value: object) -> Written:
        """Return the value as a file spells it."""


class Words:
    """Accepts one of a fixed set of words, in any letter case.

    If several words mean one value, the first of them is the one that is written.
    """

    def __init__(self, noun: str, values: Mapping[str, object]) -> None:
        self._noun = noun
        self.words = list(values)
        self.example = self.words[0]
        self._values = {word.lower(): value for word, value in values.items()}
        self._usual = {value: word for word, value in reversed(list(values.items()))}

    def read(self, written: object) -> object:
        word = " ".join(written.lower().split()) if isinstance(written, str) else None
        if word is None or word not in self._values:
            raise BeamwrightError(
                f"{quote(written)} is not a {self._noun}. {suggest(written, self.words)}"
            )
        return self._values[word]

    def write(self, value: object) -> str:
        return self._usual[value]


class Directions(Words):
    """Accepts a direction by its letters or by its full name."""

    def read(self, written: object) -> object:
        return super().read(abbreviate_direction(written) if isinstance(written, str) else written)


class Flag:
    example = False

    def read(self, written: object) -> bool:
        if not isinstance(written, bool):
            raise BeamwrightError(f"{quote(written)} must be true or false, without quotes.")
        return written

    def write(self, value: object) -> bool:
        return bool(value)


class WholeNumber:
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most, self.example = least, most, least

    def read(self, written: object) -> int:
        if type(written) is not int or not self.least <= written <= self.most:
            span = f"from {self.least} to {self.most}"
            raise BeamwrightError(f"{quote(written)} must be a whole number {span}.")
        return written

    def write(self, value: object) -> int:
        assert isinstance(value, int)
        return value


class Name:
    example = "a"

    def read(self, written: object) -> str:
        if not isinstance(written, str) or not written:
            raise BeamwrightError(f'{quote(written)} must be a name in quotes, such as "a".')
        return written

    def write(self, value: object) -> str:
        return str(value)


COLOR = Words("colour", LIGHT_COLORS)
WANTED_COLOR = Words("colour", WANTED_COLORS)
DIRECTION = Directions("direction", DIRECTIONS)
SLANT = Words("slant", {"/": "/", "\\": "\\", "slash": "/", "backslash": "\\"})
FLAG = Flag()
NAME = Name()
