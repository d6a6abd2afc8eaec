"""Defines the spot, which stands in each empty cell of an open board, and the items for it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces.bender import Bender
from beamwright.pieces.classic import SLOT_ITEMS, Slot
from beamwright.pieces.glassware import Glass, Prism
from beamwright.pieces.holders import MIRROR_ITEMS, Support
from beamwright.pieces.piece import Change, Piece
from beamwright.pieces.wording import vary_noun

# Every item that an open board's tray can hold, each with the piece that it is when first placed.
OPEN_ITEMS: dict[str, Piece] = {
    **SLOT_ITEMS,
    "bender": Bender(turn=True),
    "prism": Prism(),
    **{f"{name}_glass": Glass(color) for name, color in LIGHT_COLORS.items()},
    **{
        item: Support(color, facing=DIRECTIONS["NW"], turn=True)
        for item, color in MIRROR_ITEMS.items()
    },
}


@dataclass(frozen=True)
class Spot(Slot):
    """Takes any item from the tray. No file names it: see `level/implied_pieces.py`."""

    kind = "spot"
    noun = vary_noun("cell", lambda spot: spot.content.noun if spot.content else "cell")
    description = "Has room for any piece from your tray."

    held_item: str | None = None

    @property
    def label(self) -> str:
        return self.content.label if self.content else "empty cell"

    @property
    def item(self) -> str | None:
        return self.held_item

    @property
    def glyph(self) -> str:
        return self.content.glyph if self.content else ""

    def with_content_of(self, other: Slot) -> "Spot":
        return Spot(other.content, other.item)

    def explain_refusal(self, change: Change) -> str:
        return f"can only be {self.describe_freedom()}"

    def _list_changes(self) -> Mapping[Change, Piece]:
        if self.content is None:
            return {Change("place", item): Spot(each, item) for item, each in OPEN_ITEMS.items()}
        inner = self.content.changes().items()
        changes: dict[Change, Piece] = {c: replace(self, content=each) for c, each in inner}
        return changes | {Change("take"): Spot()}

    @property
    def canonical_form(self) -> Piece:
        return replace(self, content=self.content.canonical_form) if self.content else self
