"""Gives the simulated players random choices that are the same on every Python."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

# Knuth's linear congruential generator. Only its high bits are used, as the low ones repeat soon.
_MULTIPLIER, _INCREMENT, _BITS = 6364136223846793005, 1442695040888963407, 64


class Dice:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def roll(self, sides: int) -> int:
        """Return a number from 0 up to one less than `sides`."""
        self._state = (self._state * _MULTIPLIER + _INCREMENT) % (1 << _BITS)
        return self._state * sides >> _BITS

    def choose(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options))]

    def shuffle(self, options: Iterable[T]) -> Iterator[T]:
        """Yield the options in a random order."""
        left = list(options)
        while left:
            yield left.pop(self.roll(len(left)))
