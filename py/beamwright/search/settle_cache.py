"""Caches the results of settling under the few pieces that each depended on.

A place is an index into a search's list of changeable pieces. Settling looks at the same places, in
the same order, for as long as it finds the same pieces there. So the results form a tree, in which
each branches off at the first place where it found a different piece.
"""

from collections.abc import Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

_BYTES_PER_BRANCH = 600  # besides its places


class _Branch(Generic[T]):
    __slots__ = ("forks", "found", "places", "result")

    def __init__(self, places: Sequence[int], found: Sequence[int], result: T) -> None:
        self.places, self.found, self.result = places, found, result
        self.forks: dict[tuple[int, int], _Branch[T]] = {}  # keyed by place and other piece


class SettleCache(Generic[T]):
    """Maps lists of piece numbers to results. Pieces with one `canonical` number count as equal."""

    def __init__(self) -> None:
        self._root: _Branch[T] | None = None

    def find(self, pieces: Sequence[int], canonical: Sequence[int]) -> T | None:
        branch = self._root
        while branch:
            if (fork := _fork(branch, pieces, canonical)) is None:
                return branch.result
            branch = branch.forks.get(fork)
        return None

    def add(
        self, places: list[int], pieces: Sequence[int], canonical: Sequence[int], result: T
    ) -> int:
        """Keep a result that `find` lacks, with the places consulted. Returns the bytes taken."""
        parent, branch, fork = None, self._root, None
        while branch and (fork := _fork(branch, pieces, canonical)):
            parent, branch = branch, branch.forks.get(fork)
        rest = places[places.index(fork[0]) + 1 :] if fork else places
        branch = _Branch(rest, [canonical[pieces[place]] for place in rest], result)
        if parent and fork:
            parent.forks[fork] = branch
        else:
            self._root = branch
        return _BYTES_PER_BRANCH + 16 * len(rest)


def _fork(
    branch: _Branch[T], pieces: Sequence[int], canonical: Sequence[int]
) -> tuple[int, int] | None:
    for place, expected in zip(branch.places, branch.found, strict=True):
        if (found := canonical[pieces[place]]) != expected:
            return place, found
    return None
