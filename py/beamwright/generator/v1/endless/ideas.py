"""Lists the ideas that a puzzle can be about.

An idea is a few parts that show a mechanic, such as a prism that splits white light. A puzzle has a
few ideas, with plain mirrors between them.
"""

from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.generator.v1.endless import parts
from beamwright.generator.v1.endless.kits import Kit
from beamwright.generator.v1.rng import Rng


class Idea(NamedTuple):
    family: str
    parts: tuple[parts.Part, ...]
    needs: tuple[str, ...] = ()
    shade: str = "primary"  # the kind of colour that its sender must have
    forks: bool = False  # it makes two beams of one
    slanted: bool = False  # it needs a diagonal beam
    last: bool = False  # it only makes sense once the other light is there


def _make_tint_ideas(family: str, part: parts.Part, prefix: str) -> list[Idea]:
    shades = {"from_white": "white", "primary_from_secondary": "secondary", "overlap": "secondary"}
    return [Idea(family, (part,), (f"{prefix}.{case}",), shade) for case, shade in shades.items()]


_SORTING = {
    "white_primary": "white",
    "white_secondary": "white",
    "primary_from_secondary": "secondary",
    "overlap": "secondary",
}
_CLASSIC = (
    Idea("splitter", (parts.upright(kinds.Splitter),), forks=True),
    Idea("splitter", (parts.upright(kinds.Splitter),) * 2, forks=True),
    Idea("brick", (parts.plain(kinds.Brick()),)),
    Idea("portal", (parts.portals,)),
    Idea("blocker", (parts.plain(kinds.Blocker()),), last=True),
)
_ENIGMA = (
    Idea("sender", ()),
    Idea("splitter", (parts.black_mirror,), ("support.black_face",), forks=True),
    Idea("colour", (parts.matching_mirror,) * 2, ("support.color_face_same",)),
    *(
        Idea("colour", (parts.sorting_mirror,), (f"support.color_face_{case}",), shade, forks=True)
        for case, shade in _SORTING.items()
    ),
    *_make_tint_ideas("glass", parts.tinted(kinds.Glass), "glass"),
    *_make_tint_ideas("filter", parts.tinted(kinds.FilterSphere), "filter_sphere"),
    *(
        Idea("prism", (parts.prism,), (f"prism.{shade}",), shade, forks=True)
        for shade in ("secondary", "white")
    ),
    *(
        Idea("reflector", (parts.black_mirror, parts.reflector), needs, shade, forks=True)
        for case, shade in (("white", "primary"), ("same", "primary"), ("from_white", "white"))
        for needs in [(f"reflect_sphere.{case}", "support.black_face", "support.black_face_multi")]
    ),
    *(
        Idea("block", (parts.block_wall,), (f"mirror_block.{case}",), shade, slanted=True)
        for case, shade in (("white", "primary"), ("same", "primary"), ("from_white", "white"))
    ),
    *(
        Idea("gravity", (parts.gravity(pull, resize=how == "resize"),), (f"gravity.{name}_{how}",))
        for name, pull in (("attract", 1), ("repel", -1))
        for how in ("fixed", "resize")
    ),
)


def group_ideas(kit: Kit) -> dict[str, list[Idea]]:
    """Return the ideas that a kit allows, by their family."""
    families: dict[str, list[Idea]] = {}
    for idea in _CLASSIC if kit.classic else _ENIGMA:
        if kit.has(*idea.needs, f"sender.{idea.shade}"):
            families.setdefault(idea.family, []).append(idea)
    return families


def choose_ideas(kit: Kit, count: int, rng: Rng) -> list[Idea]:
    return [rng.choice(family) for family in rng.shuffled(group_ideas(kit).values())[:count]]
