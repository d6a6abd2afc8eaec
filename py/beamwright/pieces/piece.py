"""Defines what every piece can say about itself. The defaults suit a piece that only absorbs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple

from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import Direction, opposite
from beamwright.optics.optic import Optic
from beamwright.pieces.properties import Property

Properties = Mapping[str, Property]


class Change(NamedTuple):
    """Names what the player or a schedule does to a piece, such as `turn back` or `color red`."""

    verb: str
    option: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.option}".rstrip()

    @property
    def way(self) -> int:
        return -1 if self.option == "back" else 1


@dataclass(frozen=True, kw_only=True)
class Piece(Optic):
    kind: ClassVar[str]  # its word in a level file; like `properties`, part of the file format
    noun: ClassVar[str]
    description: ClassVar[str]
    properties: ClassVar[Properties] = {}
    is_building_block: ClassVar[bool] = False  # whether rooms are built of it, many to a wall

    name: str = ""

    @property
    def label(self) -> str:
        """The words that a player would use for this piece as it is now."""
        return self.noun

    @property
    def is_walkable(self) -> bool:
        """Whether a walker can be in its cell."""
        return False

    @property
    def form(self) -> Literal["block", "ball", "open"]:
        """Where light is drawn to end: at its cell's side, at a ball, or in the middle."""
        return "block" if self.opaque else "open" if self.is_walkable else "ball"

    @property
    def climbable(self) -> bool:
        return self.opaque

    @property
    def blocks_sight(self) -> bool:
        return self.opaque

    @property
    def usable(self) -> bool:
        """Whether a walker can `use` it, in a way that changes more than the piece itself."""
        return False

    @property
    def item(self) -> str | None:
        """The tray item that it holds."""
        return None

    @property
    def matters_when_unlit(self) -> bool:
        """Whether its setting can matter while no light reaches it."""
        return False

    @property
    def has_memory(self) -> bool:
        """Whether light can leave a mark on it that outlasts the tick."""
        return False

    @property
    def canonical_form(self) -> "Piece":
        """One piece that stands for all that act alike and are as many moves from any setting."""
        return self

    def validate(self) -> None:
        """Raise `BeamwrightError` if its properties do not go together."""

    def effect(self, heading: Direction, color: Color) -> str:
        """Return in words what becomes of this beam, such as `red reflected, green passes`."""
        beams = ((heading, color),) if self.transparent else self.redirect(heading, color)
        fates, lost = [], color
        for way, part in sorted(beams, key=lambda beam: beam[0] == heading):
            fate = {heading: "passes", opposite(heading): "sent back"}.get(way, "reflected")
            fates.append(f"{COLOR_NAMES[part]} {fate}")
            lost &= ~part
        if lost:
            fates.append(f"{COLOR_NAMES[lost]} absorbed" if fates else "absorbed")
        return ", ".join(fates)

    def changes(self) -> Mapping[Change, "Piece"]:
        """Return each change that the player can make to it, with the piece that results."""
        return _changes(self)

    def explain_refusal(self, change: Change) -> str:
        """Return why the player cannot make a change, as the rest of a sentence about the piece."""
        if self.usable:
            return "can only be used, by a walker"
        verbs = " or ".join(dict.fromkeys(allowed.verb for allowed in self.changes()))
        return f"only allows {verbs}" if verbs else "is bolted down"

    def _list_changes(self) -> Mapping[Change, "Piece"]:
        return {}


# Pieces are values, and a game asks the same few of them again and again.
@lru_cache(maxsize=2048)
def _changes(piece: Piece) -> Mapping[Change, Piece]:
    return piece._list_changes()
