"""Says what the codex has an entry for, and which mechanics belong to which piece."""

from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from beamwright.pieces import KINDS
from beamwright.rating.catalogue import Mechanic, group_by_family
from beamwright.rating.summary import Summary

CONTENTS_ROUTE = "#codex"
PIECES = "Pieces"  # the family of every piece's entry

# A kind's mechanics are those whose ids start with the kind, unless it has other patterns here.
_MECHANIC_PATTERNS = {
    "mirror": ("support.white_*", "support.turn"),
    "splitter": ("support.black_*", "support.turn"),
    "slot": ("support.swap",),
    "portal": ("portal.laser",),
    "pane": ("glass.*",),
    "key_chest": ("lock.*",),
    "surface": ("surface.*", "portal.*"),
    **dict.fromkeys(("door", "lever", "wire", "plate"), ("sensor.powered",)),
}


class PieceEntry(NamedTuple):
    """Describes a kind of piece, with the same fields for its words as a mechanic has."""

    kind: str
    name: str
    sentence: str
    family: str = PIECES


Entry = PieceEntry | Mechanic


def list_pieces() -> list[PieceEntry]:
    return [
        PieceEntry(kind, piece.noun.capitalize(), piece.description)
        for kind, piece in KINDS.items()
    ]


def list_mechanics() -> list[Mechanic]:
    """Return the mechanics in the codex's order."""
    return [mechanic for family in group_by_family().values() for mechanic in family]


@cache
def list_mechanics_of(piece: PieceEntry) -> tuple[Mechanic, ...]:
    patterns = _MECHANIC_PATTERNS.get(piece.kind, (f"{piece.kind}.*",))
    return tuple(
        mechanic
        for mechanic in list_mechanics()
        if any(fnmatchcase(mechanic.id, pattern) for pattern in patterns)
    )


def list_pieces_with(mechanic: Mechanic) -> list[PieceEntry]:
    return [piece for piece in list_pieces() if mechanic in list_mechanics_of(piece)]


def is_in_level(entry: Entry, level: Summary) -> bool:
    if isinstance(entry, PieceEntry):
        return entry.kind in level.piece_kinds
    return entry.id in level.mechanics


def make_page_route(entry: Entry) -> str:
    """Return the route of the page that tells all about an entry."""
    if isinstance(entry, PieceEntry):
        return f"{CONTENTS_ROUTE}/piece/{entry.kind}"
    return f"{CONTENTS_ROUTE}/{entry.id}/about"


def make_board_route(entry: Entry) -> str:
    """Return the route of the board on which an entry can be tried."""
    if isinstance(entry, PieceEntry):
        return f"{CONTENTS_ROUTE}/piece/{entry.kind}/try"
    return f"{CONTENTS_ROUTE}/{entry.id}"
