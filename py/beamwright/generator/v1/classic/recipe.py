"""Defines what a generated Classic level is made of."""

from typing import NamedTuple

SIZE = (8, 6, 1)
MOST_OPEN_CELLS = 9


class Recipe(NamedTuple):
    par: int
    senders: int
    receivers: int  # at most: only those that the puzzle needs are kept
    mirrors: int = 0
    splitters: int = 0
    bricks: int = 0
    portals: int = 0  # pairs
    blockers: int = 0
    mixes: int = 0  # the fewest receivers that want a mixed colour; with 0, none may
    lifted: str = ""  # the kinds that go to the tray; turned pieces make up the rest of the par
    steady: int = 0  # pieces that can be turned but are right as they stand
    spare_slots: int = 0  # decoys: slots that stay empty
    false_trails: int = 0  # decoys: bolted mirrors that only misdirected light reaches
    luckproof: bool = False  # random moves must not clear it

    def kinds(self) -> list[str]:
        counts = {
            "mirror": self.mirrors,
            "splitter": self.splitters,
            "brick": self.bricks,
            "portal": self.portals,
            "blocker": self.blockers,
        }
        return [kind for kind, count in counts.items() for _ in range(count)]


class RejectedError(Exception):
    """Ends an attempt that would make a poor level."""
