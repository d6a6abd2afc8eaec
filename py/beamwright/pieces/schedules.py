"""Reads and writes schedules. A schedule is a repeating list of changes, one for each tick."""

from collections.abc import Iterable

from beamwright.errors import BeamwrightError, quote
from beamwright.pieces.piece import Change
from beamwright.pieces.properties import Words, Written

WAIT = Change("wait")
LONGEST_SCHEDULE = 256


def list_both_ways(*verbs: str) -> list[Change]:
    return [Change(verb, option) for verb in verbs for option in ("", "back")]


def list_each_option(verb: str, options: Iterable[str]) -> list[Change]:
    return [Change(verb, option) for option in options]


class Schedule:
    """Reads and writes the schedule of a kind of piece that can follow the given entries."""

    def __init__(self, *entries: Change) -> None:
        self.example: Written = []
        self.entry = Words("thing that it can do", {str(each): each for each in (WAIT, *entries)})

    def read(self, written: object) -> tuple[object, ...]:
        if not isinstance(written, list):
            raise BeamwrightError(f'{quote(written)} must be a list, such as ["wait", "turn"].')
        if len(written) > LONGEST_SCHEDULE:
            raise BeamwrightError(f"[ … ] has more than {LONGEST_SCHEDULE} entries.")
        return tuple(map(self.entry.read, written))

    def write(self, value: object) -> Written:
        assert isinstance(value, tuple)
        return [str(entry) for entry in value]
