"""Defines what the tracer needs to know about a thing on the board."""

from collections.abc import Mapping
from typing import ClassVar, Protocol

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.reflection import Outgoing


class Optic:
    """Stands in the way of light. By default it absorbs every beam that enters its cell."""

    recolors: ClassVar[bool] = False  # whether a beam can leave with a primary that it lacked
    acts_beyond_cell: ClassVar[bool] = False  # worked out for each subclass

    def __init_subclass__(cls) -> None:
        far_reaching = ("emit", "link", "bounced_color", "gravity")
        cls.acts_beyond_cell = any(getattr(cls, n) is not getattr(Optic, n) for n in far_reaching)

    @property
    def transparent(self) -> bool:
        """Whether light crosses it unchanged, without ending its segment."""
        return False

    @property
    def opaque(self) -> bool:
        """Whether it fills its cell, so that two of them stop a slanted beam between them."""
        return False

    @property
    def link(self) -> str | None:
        """A name, if light that enters it leaves from the other optic with the same name."""
        return None

    @property
    def bounced_color(self) -> Color | None:
        """The colours that bounce off its outside, if it is a block that light never enters."""
        return None

    @property
    def gravity(self) -> tuple[int, int] | None:
        """The radius and the pull of its field, if it bends the beams around it."""
        return None

    def emit(self) -> Outgoing:
        """Return the beams that it shines by itself."""
        return ()

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        """Return the beams that leave when this one arrives."""
        return ()


class TraceableBoard(Protocol):
    """Describes what the tracer needs of a board: its size, its pieces and its segment limit."""

    @property
    def size(self) -> tuple[int, int, int]: ...

    @property
    def pieces(self) -> Mapping[Cell, Optic]: ...

    @property
    def segments(self) -> int: ...


def find_twins(optics: Mapping[Cell, Optic]) -> dict[Cell, Cell]:
    """Return the cell of each linked optic's twin, by the optic's own cell."""
    first: dict[str, Cell] = {}
    twins = {}
    for cell, optic in optics.items():
        if (link := optic.link) is not None:
            other = first.setdefault(link, cell)
            twins[cell], twins[other] = other, cell
    return twins
