"""Makes the pieces that the palette paints. A few kinds get more useful settings."""

from beamwright.level.legend import properties_of, read_piece, required_properties
from beamwright.pieces import GUN, KINDS
from beamwright.pieces.piece import Piece
from beamwright.pieces.properties import Written

WALKER = "walker"  # in the palette beside the pieces

_PREFERRED: dict[str, dict[str, Written]] = {
    "sender": {"facing": "E"},
    "receiver": {"through": True},
    "mirror": {"turn": True},
    "splitter": {"turn": True},
    "bender": {"turn": True},
    "support": {"mirror": "white", "facing": "NE", "turn": True},
    "filter_sphere": {"mirror": "green"},
    "reflect_sphere": {"mirror": "blue"},
    "pane": {"color": "blue"},
    "glass": {"color": "green"},
    "mirror_block": {"color": "white"},
    "concentrator": {"facing": "E"},
    "chest": {"items": {GUN: 1}},
}


def make_starter(kind: str) -> Piece:
    needed, properties = required_properties(KINDS[kind]), properties_of(KINDS[kind])
    entry = {key: each.example for key, each in properties.items() if key in needed}
    return read_piece({"kind": kind, **entry, **_PREFERRED.get(kind, {})})
