"""Defines conditions, which hold when the right number of certain named pieces are active."""

from typing import NamedTuple

from beamwright.errors import BeamwrightError, quote, suggest
from beamwright.pieces.properties import NAME, WholeNumber, Written

_BOUND = WholeNumber(0, 10_000)
_KEYS = ("of", "min", "max")


class Condition(NamedTuple):
    of: tuple[str, ...]
    least: int | None = None
    most: int | None = None

    def span(self, counted: int) -> tuple[int, int]:
        """Return the range of active pieces, out of `counted`, in which the condition holds."""
        if self.least is None and self.most is None:
            return counted, counted
        return self.least or 0, counted if self.most is None else self.most


class ConditionProperty:
    """Reads and writes a condition."""

    @property
    def example(self) -> Written:
        return {"of": [NAME.example]}

    def read(self, written: object) -> Condition:
        if not isinstance(written, dict):
            raise BeamwrightError(f'{quote(written)} must be a table, such as {{ of = ["a"] }}.')
        for key in written:
            if key not in _KEYS:
                raise BeamwrightError(f"{{ … }} has no {quote(key)}. {suggest(key, _KEYS)}")
        names = written.get("of")
        names = [names] if isinstance(names, str) else names
        if not isinstance(names, list) or not names:
            raise BeamwrightError('{ … } needs the names that it counts, such as of = ["a"].')
        least, most = (_BOUND.read(written[key]) if key in written else None for key in _KEYS[1:])
        if least is not None and most is not None and least > most:
            raise BeamwrightError(f"{{ … }} has a min of {least}, above its max of {most}.")
        return Condition(tuple(dict.fromkeys(map(NAME.read, names))), least, most)

    def write(self, value: object) -> Written:
        assert isinstance(value, Condition)
        parts: tuple[Written | None, ...] = (list(value.of), value.least, value.most)
        return {key: part for key, part in zip(_KEYS, parts, strict=True) if part is not None}


CONDITION = ConditionProperty()
