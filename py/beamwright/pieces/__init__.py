"""Lists the kinds of piece. A new one needs a class, a place in `GROUPS` and a drawing."""

from beamwright.pieces.bender import Bender
from beamwright.pieces.chests import GUN, Chest, KeyChest, Lock
from beamwright.pieces.classic import (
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
from beamwright.pieces.fittings import Bonus, Button, Elevator, Exit, Landing, Plate, Surface
from beamwright.pieces.glassware import Glass, MirrorBlock, Pane, Prism, Tinted
from beamwright.pieces.holders import (
    MIRROR_ITEMS,
    FilterSphere,
    Holder,
    ReflectSphere,
    Support,
    item_name,
)
from beamwright.pieces.machines import Burnable, Concentrator, Door, Gravity
from beamwright.pieces.piece import Piece
from beamwright.pieces.power import Lever, Sensor, Wire
from beamwright.pieces.senders_and_receivers import Goal, Receiver, Sender, receiver_label
from beamwright.pieces.spots import OPEN_ITEMS, Spot
from beamwright.pieces.traits import Aimed, Device, Scheduled

GROUPS: dict[str, tuple[type[Piece], ...]] = {  # as the editor's palette has them
    "Classic": (Sender, Receiver, Mirror, Splitter, Brick, Portal, Blocker, Wall, Slot),
    "Optics": (Support, Glass, Pane, FilterSphere, ReflectSphere, MirrorBlock, Prism, Bender),
    "Machines": (Concentrator, Burnable, Gravity, Door, Lever, Wire, Sensor),
    "Chambers": (Chest, KeyChest, Lock, Elevator, Button, Plate, Bonus, Exit, Surface),
}
KINDS: dict[str, type[Piece]] = {kind.kind: kind for group in GROUPS.values() for kind in group}
TRAY_ITEMS = (*SLOT_ITEMS, *MIRROR_ITEMS)  # those for slots and holders, which any level can have

__all__ = [
    "GROUPS", "GUN", "KINDS", "MIRROR_ITEMS", "OPEN_ITEMS", "SLOT_ITEMS", "TRAY_ITEMS", "Aimed",
    "Bender", "Blocker", "Bonus", "Brick", "Burnable", "Button", "Chest", "Concentrator", "Device",
    "Door", "Elevator", "Exit", "FilterSphere", "Glass", "Goal", "Gravity", "Holder", "KeyChest",
    "Landing", "Lever", "Lock", "Mirror", "MirrorBlock", "Pane", "Plate", "Portal", "Prism",
    "Receiver", "ReflectSphere", "Scheduled", "Sender", "Sensor", "Slot", "Splitter", "Spot",
    "Support", "Surface", "Tinted", "UprightMirror", "Wall", "Wire", "item_name", "receiver_label",
]  # fmt: skip
