"""Defines an order, which is everything that decides a puzzle, and reads and writes its id."""

import re
from datetime import date
from typing import NamedTuple

from beamwright.errors import BeamwrightError
from beamwright.generator.v1.endless.grades import GRADES, Grade
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, FULL_KIT, OPTICS, Kit, enigma_kit

SEEDS = 2**32

# Every part has a fixed width, so that an address which was cut short is never another's.
_OPTICS_DIGITS = (len(OPTICS) + 3) // 4
_ADDRESS = rf"(classic|enigma)/([0-9]+)/([0-9a-f]{{8}})(?:/([0-9a-f]{{{_OPTICS_DIGITS}}}))?"


class Order(NamedTuple):
    id: str
    kit: Kit
    grade: Grade
    seed: int


def endless_order(kit: Kit, grade: Grade, seed: int) -> Order:
    bits = sum(1 << place for place, each in enumerate(OPTICS) if each in kit.mechanics)
    optics = "" if kit.classic else f"/{bits:0{_OPTICS_DIGITS}x}"
    return Order(f"endless/{series_of(kit.game, grade)}/{seed:08x}{optics}", kit, grade, seed)


def series_of(game: str, grade: Grade) -> str:
    return f"{game}/{GRADES.index(grade) + 1}"


def read_order(address: str) -> Order:
    """Return the order for an address, which is an endless id without its first word."""
    match = re.fullmatch(_ADDRESS, address.lower())
    if not match or (match[1] == "enigma") != bool(match[4]):
        raise BeamwrightError("it is misspelt, or was cut short")
    game, number, seed, optics = match.groups()
    grades = {str(place): grade for place, grade in enumerate(GRADES, 1)}
    if number not in grades:
        raise BeamwrightError(f"the grades go from 1 to {len(GRADES)}")
    bits = int(optics or "0", 16)
    allowed = (each for place, each in enumerate(OPTICS) if bits >> place & 1)
    kit = CLASSIC_KIT if game == "classic" else enigma_kit(allowed)
    return endless_order(kit, grades[number], int(seed, 16))


_GENTLE, _STEADY, _TRICKY, _TOUGH, _FIENDISH = GRADES
# From Monday. Two grades serve two days each, so that the par rises every day.
WEEK = (
    (CLASSIC_KIT, _GENTLE),
    (FULL_KIT, _STEADY),
    (CLASSIC_KIT, _TRICKY._replace(par=range(6, 7), points=range(74, 88))),
    (FULL_KIT, _TRICKY._replace(par=range(7, 8), points=range(86, 101))),
    (CLASSIC_KIT, _TOUGH),
    (FULL_KIT, _FIENDISH._replace(par=range(10, 11), points=range(110, 126), ideas=2, parts=9)),
    (FULL_KIT, _FIENDISH._replace(par=range(11, 15), points=range(126, 200), most_states=2000)),
)


def daily_order(day: date) -> Order:
    return Order(f"daily/{day}", *WEEK[day.weekday()], SEEDS + day.toordinal())


def order_for(puzzle_id: str) -> Order:
    """Return the order that has this id, daily or endless."""
    series, _, rest = puzzle_id.partition("/")
    return daily_order(date.fromisoformat(rest)) if series == "daily" else read_order(rest)
