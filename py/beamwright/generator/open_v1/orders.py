"""Defines an order, which is everything that decides a puzzle, and reads and writes its id."""

import re
from datetime import date
from typing import NamedTuple

from beamwright.errors import BeamwrightError
from beamwright.generator.open_v1.grades import GRADES, OpenGrade
from beamwright.generator.v1.endless.orders import SEEDS

GAME = "open"
_DAILY = f"daily/{GAME}/"
_WEEK = (1, 2, 3, 3, 4, 4, 5)  # the grades of the daily puzzles, from Monday
# The seed has a fixed width, so that an address which was cut short is never another's.
_ADDRESS = rf"{GAME}/([0-9]+)/([0-9a-f]{{8}})"


class OpenOrder(NamedTuple):
    id: str
    grade: OpenGrade
    seed: int


def make_endless_order(grade: OpenGrade, seed: int) -> OpenOrder:
    return OpenOrder(f"endless/{GAME}/{grade.number}/{seed:08x}", grade, seed)


def make_daily_order(day: date) -> OpenOrder:
    return OpenOrder(f"{_DAILY}{day}", GRADES[_WEEK[day.weekday()] - 1], SEEDS + day.toordinal())


def read_address(address: str) -> OpenOrder:
    """Return the order for an address, which is an endless id without its first word."""
    if not (match := re.fullmatch(_ADDRESS, address.lower())):
        raise BeamwrightError("it is misspelt, or was cut short")
    grades = {str(grade.number): grade for grade in GRADES}
    if match[1] not in grades:
        raise BeamwrightError(f"the grades go from 1 to {len(GRADES)}")
    return make_endless_order(grades[match[1]], int(match[2], 16))


def read_id(puzzle_id: str) -> OpenOrder:
    """Return the order that has this id, daily or endless."""
    if puzzle_id.startswith(_DAILY):
        return make_daily_order(date.fromisoformat(puzzle_id.removeprefix(_DAILY)))
    return read_address(puzzle_id.removeprefix("endless/"))
