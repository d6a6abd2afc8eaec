"""Defines what a simulated player can see of a position, and what it can do there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from beamwright.optics.geometry import Cell

Attempt = Callable[[], "Trial"]  # something to do, which gives the position that it leads to
TICKS_WATCHED = 8  # how long a player watches a timed level


class Trial(ABC):
    """Stands for one position. A position that is reached twice has the same trial both times."""

    is_cleared: bool
    receivers_right: int
    milestones = 0  # what walkers have opened, and how many of them can get to an exit
    is_timed = False  # whether there is any point in waiting
    looks_before_reset: int | None = None  # for random play, where a move can spoil the level

    @property
    def progress(self) -> int:
        """How many of the things that a player can see need doing are done."""
        return self.receivers_right + self.milestones

    @property
    @abstractmethod
    def cells(self) -> Sequence[Cell]:
        """The cells in which somebody might click."""

    @property
    def reached_cells(self) -> Sequence[Cell]:
        """The cells in which a change would show, in the order that they are reached."""
        return self.cells

    @property
    def filled_cells(self) -> Sequence[Cell]:
        """The cells from which an item can be taken back, lit or not."""
        return ()

    @abstractmethod
    def rate_promise(self) -> int:
        """Return how near to a clear the position looks to somebody who does not think ahead."""

    @abstractmethod
    def list_clicks(self, cell: Cell) -> Sequence[Attempt]:
        """Return the single moves that can be made in a cell."""

    def list_changes(self, cell: Cell) -> Sequence[Attempt]:
        """Return the other things that can be made of a cell, by however many moves."""
        return self.list_clicks(cell)

    def list_carries(self, cell: Cell) -> Sequence[Attempt]:
        """Return the ways to carry a piece to this cell from another."""
        return ()

    def wait(self) -> "Trial":
        return self
