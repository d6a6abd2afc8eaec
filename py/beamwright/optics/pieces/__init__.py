"""The kinds of piece. A new one needs a class, a place in `KINDS` and a drawing."""

from beamwright.optics.piece import Piece
from beamwright.optics.pieces.classic import (
    SLOT_ITEMS,
    Blocker,
    Brick,
    Mirror,
    Portal,
    Slot,
    Splitter,
    UprightMirror,
    Wall,
)
from beamwright.optics.pieces.ends import Goal, Receiver, Sender, receiver_label
from beamwright.optics.pieces.glassware import Glass, MirrorBlock, Pane, Prism, Tinted
from beamwright.optics.pieces.holders import (
    MIRROR_ITEMS,
    FilterSphere,
    Holder,
    ReflectSphere,
    Support,
    item_name,
)
from beamwright.optics.pieces.machines import Burnable, Concentrator, Door, Gravity
from beamwright.optics.pieces.power import Lever, Sensor, Wire
from beamwright.optics.pieces.traits import Aimed, Device, Scheduled

KINDS: dict[str, type[Piece]] = {
    kind.kind: kind
    for kind in (
        *(Sender, Receiver, Mirror, Splitter, Brick, Portal, Blocker, Wall, Slot),
        *(Support, Glass, Pane, FilterSphere, ReflectSphere, MirrorBlock, Prism),
        *(Concentrator, Burnable, Gravity, Door, Lever, Wire, Sensor),
    )
}
TRAY_ITEMS = (*SLOT_ITEMS, *MIRROR_ITEMS)

__all__ = [
    "KINDS", "MIRROR_ITEMS", "SLOT_ITEMS", "TRAY_ITEMS", "Aimed", "Blocker", "Brick", "Burnable",
    "Concentrator", "Device", "Door", "FilterSphere", "Glass", "Goal", "Gravity", "Holder", "Lever",
    "Mirror", "MirrorBlock", "Pane", "Portal", "Prism", "Receiver", "ReflectSphere", "Scheduled",
    "Sender", "Sensor", "Slot", "Splitter", "Support", "Tinted", "UprightMirror", "Wall", "Wire",
    "item_name", "receiver_label",
]  # fmt: skip
