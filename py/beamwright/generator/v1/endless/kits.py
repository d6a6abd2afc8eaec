"""Defines kits. A kit is the set of mechanics that a puzzle may show."""

from collections.abc import Iterable
from typing import NamedTuple

_TINTS = "from_white primary_from_secondary overlap same primary_in_secondary white blocks multi"
_CASES = {
    "sender": "fixed turn primary secondary white",
    "receiver": "fixed same_color through mix_two_primaries mix_three_primaries "
    "mix_primary_secondary",
    "support": "turn swap white_face white_face_multi white_edge black_face black_face_multi "
    "black_edge color_face_same color_face_passes color_face_white_primary "
    "color_face_white_secondary color_face_primary_from_secondary color_face_overlap "
    "color_face_multi",
    "prism": "primary secondary white multi",
    "gravity": "repel_fixed repel_resize attract_fixed attract_resize",
    "glass": _TINTS,
    "mirror_block": _TINTS,
    "filter_sphere": f"{_TINTS} swap",
    "reflect_sphere": f"{_TINTS} swap",
}
# An address has a bit for each of these, so their order is fixed for good.
OPTICS = tuple(f"{family}.{case}" for family, cases in _CASES.items() for case in cases.split())

# `BASICS` are the first level's mechanics. `STARTER` adds the fewest that allow a hard puzzle.
BASICS = frozenset(
    {"sender.fixed", "sender.primary", "receiver.fixed", "receiver.same_color"}
    | {"support.turn", "support.white_face"}
)
STARTER = BASICS.union(
    ("sender.turn", "receiver.through", "receiver.mix_two_primaries", "support.white_face_multi")
)


class Kit(NamedTuple):
    game: str
    mechanics: frozenset[str]

    @property
    def classic(self) -> bool:
        return self.game == "classic"

    def has(self, *mechanics: str) -> bool:
        return self.mechanics.issuperset(mechanics)


def enigma_kit(known: Iterable[str]) -> Kit:
    return Kit("enigma", STARTER | frozenset(OPTICS).intersection(known))


CLASSIC_KIT = Kit(
    "classic",
    STARTER - {"sender.turn"}
    | {"support.swap", "support.black_face", "support.black_face_multi"}
    | {"receiver.mix_three_primaries", "brick.shift", "portal.laser"},
)
FULL_KIT = enigma_kit(OPTICS)
