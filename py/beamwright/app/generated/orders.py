"""Lets the screens ask either generator for a puzzle without minding which it is."""

from datetime import date

from beamwright.generator.open_v1 import orders as open_orders
from beamwright.generator.open_v1.orders import OpenOrder
from beamwright.generator.v1.endless import orders as slot_orders
from beamwright.generator.v1.endless.orders import Order

AnyOrder = Order | OpenOrder

OPEN = open_orders.GAME


def find_game(order: AnyOrder) -> str:
    return OPEN if isinstance(order, OpenOrder) else order.kit.game


def find_grade_number(order: AnyOrder) -> int:
    """Return the grade of an endless puzzle, from 1 to 5."""
    return int(order.id.split("/")[2])


def name_series(game: str, grade: int) -> str:
    """Return the name under which a game's endless puzzles of one grade are counted."""
    return f"{game}/{grade}"


def make_daily_order(day: date, *, is_open: bool) -> AnyOrder:
    return open_orders.make_daily_order(day) if is_open else slot_orders.daily_order(day)


def list_daily_orders(day: date) -> list[AnyOrder]:
    """Return a day's two puzzles, with the open one first."""
    return [make_daily_order(day, is_open=is_open) for is_open in (True, False)]


def read_address(address: str) -> AnyOrder:
    """Return the order for what follows `#endless/`. Raises `BeamwrightError` if there is none."""
    is_open = address.lower().startswith(OPEN)
    return open_orders.read_address(address) if is_open else slot_orders.read_order(address)
