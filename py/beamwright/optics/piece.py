"""What every piece can say about itself. The defaults describe a piece that only absorbs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from beamwright.optics.colors import Color
from beamwright.optics.geometry import Direction
from beamwright.optics.properties import Property
from beamwright.optics.reflection import Outgoing


class Change(NamedTuple):
    """Something that the player does to a piece: `turn`, `turn back`, `place mirror`, `take`."""

    verb: str
    option: str = ""


@dataclass(frozen=True, kw_only=True)
class Piece:
    kind: ClassVar[str]  # its word in a level file; like `properties`, part of the file format
    noun: ClassVar[str]
    description: ClassVar[str]
    properties: ClassVar[Mapping[str, Property]] = {}

    name: str = ""

    @property
    def label(self) -> str:
        """What a player would call this very piece."""
        return self.noun

    @property
    def transparent(self) -> bool:
        """Whether light crosses it unchanged, without ending its segment."""
        return False

    @property
    def opaque(self) -> bool:
        """Whether it fills its cell, so that two of them stop a slanted beam between them."""
        return False

    @property
    def item(self) -> str | None:
        """The tray item that it holds."""
        return None

    @property
    def link(self) -> str | None:
        """Light that enters this piece leaves from the other one with the same link."""
        return None

    def emit(self) -> Outgoing:
        return ()

    def redirect(self, heading: Direction, color: Color) -> Outgoing:
        """The beams that leave when this one arrives."""
        return ()

    def changes(self) -> Mapping[Change, "Piece"]:
        """Everything that the player can do to it, and the piece that each leaves behind."""
        return _changes(self)

    def _list_changes(self) -> Mapping[Change, "Piece"]:
        return {}


# Pieces are values, and a game asks the same few of them again and again.
@lru_cache(maxsize=1024)
def _changes(piece: Piece) -> Mapping[Change, Piece]:
    return piece._list_changes()
