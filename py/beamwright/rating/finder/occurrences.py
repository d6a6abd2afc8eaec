"""Defines an occurrence of a mechanic."""

from typing import NamedTuple

from beamwright.optics.geometry import Cell


class Occurrence(NamedTuple):
    """Records one use of a mechanic. Equal ones count once, however often they are seen."""

    mechanic: str
    cell: Cell | None = None  # of the piece that shows it
    other: object = None  # what else tells it apart, such as a face or a pair of them
