"""Defines how each kind of piece and its mount look from above, following `web/src/paint/`.

A mount is the dial, plate, gear, slot or carrier that a piece stands on.
"""

from typing import NamedTuple

from beamwright.svg.markup import at, box, disc, line, path, repeat, rotate, tint
from beamwright.svg.palette import BRASS, ENDS, INK, LIGHT, LIVE, NONE, STEEL, TONE, WELL, WHITE


class Drawing(NamedTuple):
    body: str = ""
    aimed: str = ""  # lies under the body, and is drawn facing east
    sign: tuple[float, float, float] | None = (0, 0, 17.5)  # the centre and radius of its pips
    tone: str = STEEL  # for a look that has no colour
    turns: bool = False  # whether the body turns with what is aimed


# From top to bottom.
GRADIENTS = {
    "night": ("#111829", "#06080f"),
    "rim": ("#252e42", "#151b29"),
    "stone": ("#39435a", "#283044"),
    "metal": ("#5d6a88", "#2a3349"),
    "brass": ("#dcc08a", "#a3824a", "#6f562e"),
    "wood": ("#6b4a2c", "#3d2a19"),
    "silver": (WHITE, "#aab7cf", "#5d6a85", "#aab7cf", WHITE),
}
_STONE, _METAL, _WOOD = "url(#stone)", "url(#metal)", "url(#wood)"
_EDGE, _PALE, _HAZARD, _COPPER, _GOLD = "#8492ad", "#dcebff", "#d9a441", "#96653f", "#ffd978"
_HUB = disc(36, "#1b2233")

MOUNTS = {
    "plate": box(80, 80, "#1b2333", "#303b52", 1.4) + repeat(4, at(31, 31, disc(4, "#5b6882"))),
    "dial": disc(42, "url(#brass)") + disc(40, NONE, "#241a0a/.5", 1.6, ".1 8.28") + _HUB,
    "gear": repeat(12, at(41, 0, box(12, 11, "#566380"))) + disc(40.5, "#566380") + _HUB,
    "slot": box(84, 84, "#050810") + repeat(4, line("M42 20v10q0 12-12 12H20", BRASS, 3.6)),
    "carrier": box(86, 86, "#262018", "url(#brass)", 4),
}
SPECTRUM = [LIGHT[name] for name in ("red", "yellow", "green", "cyan", "blue", "magenta")]
HOLD = disc(15, "#d5dded", INK) + repeat(2, line("M-6-5a8 8 0 0 1 13 2m1-5v5H3", INK, 2.6))
SLOPE = box(44, 66, NONE, _PALE) + line("M-22-31v62", WHITE, 7)
SLOPE += line("M-9 0h21m-8-8l8 8-8 8", WHITE, 4)
GUN = at(26, 10, box(27, 14, "#39445c", INK, 2), at(11, 0, disc(6, TONE)))
WALKER = (
    line("M-8 20l-2 17M8 20l2 17", STEEL, 8.5)
    + at(0, 10, box(34, 32, "#d5dded", INK, 2), line("M-9 2H9", TONE, 8))
    + at(0, -20, box(42, 31, WHITE, INK, 2), box(31, 16, INK), line("M-7-2v4M7-2v4", WHITE, 5))
)

CORNER, _IRIS = (-33, 33, 16.5), (0, 0, 27)
_BARREL = at(32, 0, box(26, 22, _EDGE)) + at(45, 0, box(7, 30, TONE))
_FUNNEL = path("M8-12L47-27V27L8 12", f"{TONE}/.35", TONE, 3.6)
_CLAMPS = repeat(2, at(0, 35, box(21, 8, "#74819c", INK, 1.2)))
_MIRROR = rotate(90, box(72, 11, "url(#silver)"))
_SPLITTER = box(19, 72, "#1b2a48/.75", _PALE, 2) + line("M0-24v49", WHITE, 4.6, "4 10.7")
_NEEDLE = "M0-46L17 0 0 46-17 0z"
_BENDER = path(_NEEDLE, "#46557a", INK, 7) + path("M0-46V46L-17 0H17z", WHITE)
_GLEAM = line("M-26-6A27 27 0 0 1-8-26", f"{WHITE}/.8", 3.5)
_EMPTY_BALL = disc(34, NONE, STEEL, 2.6, "6 7.3")
_FILTER = path("M-14-11h28L3 2v13l-6-4V2z", STEEL)
_RETURN = "M-13-11H5a10 10 0 0 1 0 20H-14m7-7l-7 7 7 7"
_CHEST = path("M-32 29V-10q0-16 16-16h32q16 0 16 16V29zm0-34h64", _WOOD, BRASS)
_OPEN_CHEST = path("M-32-5v-11q0-16 16-16h32q16 0 16 16v11", "#17100a", "#66583c")
_OPEN_CHEST += at(0, 12, box(64, 34, _WOOD, "#66583c"))
_LEVER = line("M0 0v-36", "#c6d0e4", 7) + at(0, -38, disc(11, TONE, INK, 1.5))
_PIVOT = path("M-21 23a21 21 0 0 1 42 0z", TONE, INK, 2)
_BOLT = "M6-21L-12 4H-1L-6 21 12-5H1z"
_LIFT = box(88, 88, f"{TONE}/.18", TONE, 5) + line("M-18-8L0-28 18-8M-18 8L0 28 18 8", TONE, 6)
_PLATE = box(82, 82, f"{TONE}/.3", TONE, 4.5) + disc(12, NONE, TONE) + disc(26, NONE, TONE)
_BUTTON = box(48, 56, _METAL, STEEL, 2) + disc(18, TONE) + repeat(2, path("M-8-3l8-10 8 10z", INK))
_GEM = "M-12-17h24L23-4 0 25-23-4z"
_BALL = disc(34, INK) + disc(34, f"{TONE}/.25", TONE, 2.2)
_CORE = _BALL + disc(6, TONE)
_HALO = "".join(disc(radius, f"{TONE}/.07") for radius in range(42, 60, 3))
_FLAME = "M2-40C6-20 27-14 27 8a27 27 0 0 1-54 0q0-16 8-28l7 8q0-18 14-28z"
_RING = disc(38.5, TONE) + disc(33, NONE, f"{WHITE}/.8", 3.5)
_POSTS = _CLAMPS + repeat(2, at(0, 41, disc(4.5, STEEL, INK, 1.2)))
_CYCLE = line("M13-13A18 18 0 0 0-7-17m4-6l-7 7 9 4", TONE, 5)
_SHIFT = "".join(rotate(-120 * i, tint(each, _CYCLE)) for i, each in enumerate(SPECTRUM[::2]))
_FAN = "".join(path(f"M0-17L{10 * i - 30} 25h10z", each) for i, each in enumerate(SPECTRUM))
_CHEVRONS = "".join(f"M-12 {y}l12-10 12 10" for y in range(-26, 40, 20))
_CLASP = _CHEST + disc(17, WELL, BRASS, 2.5)
_OVAL = box(9, 19, NONE, TONE)
_CHECK = box(22, 22, f"{TONE}/.75")

# A look takes the drawing of its kind and variant, such as `lever off`, or else that of its kind.
DRAWINGS = {
    "sender": Drawing(box(58, 58, _METAL, TONE, 4), _BARREL, (0, 0, 24), turns=True),
    "sender off": Drawing(box(58, 58, _STONE, f"{TONE}/.4", 4), _BARREL, (0, 0, 24), turns=True),
    "receiver": Drawing(disc(39, WELL) + disc(34.5, NONE, TONE, 5.5), _FUNNEL, _IRIS),
    "receiver wrong": Drawing(disc(39, WELL) + disc(34.5, NONE, TONE, 5.5, "13.5"), _FUNNEL, _IRIS),
    "receiver active": Drawing(_HALO + _RING, _FUNNEL, _IRIS),
    "concentrator": Drawing(
        disc(34, _STONE, STEEL, 2) + repeat(8, path("M31-7v14L19 0z", TONE)), _BARREL),
    "mirror": Drawing(aimed=_MIRROR + _CLAMPS),
    "splitter": Drawing(aimed=_SPLITTER + _CLAMPS),
    "bender": Drawing(aimed=_BENDER + line(_NEEDLE, _PALE, 2.4)),
    "support": Drawing(aimed=box(15, 72, TONE, WHITE, 2) + _POSTS, sign=CORNER),
    "support white": Drawing(aimed=_MIRROR + _POSTS, sign=None),
    "support black": Drawing(aimed=_SPLITTER + _POSTS),
    "support empty": Drawing(aimed=line("M-6-32v64M6-32v64", STEEL, 2.6, "4 6") + _POSTS),
    "support tilted": Drawing(aimed=box(44, 66, f"{TONE}/.6") + SLOPE, sign=CORNER, tone=INK),
    "support tilted white": Drawing(aimed=box(44, 66, "#55658a") + SLOPE, sign=None),
    "support level": Drawing(
        box(62, 62, f"{TONE}/.5", _PALE, 2.6) + disc(5, BRASS, INK), sign=CORNER, tone=INK),
    "loose_mirror": Drawing(disc(38, f"{TONE}/.7", _PALE, 4), sign=(0, 0, 23)),
    "loose_mirror black": Drawing(disc(38, "#16233d", _PALE, 4), sign=None),
    "slot": Drawing(disc(17, NONE, BRASS, 3.4, "7.5 5.85")),
    "brick": Drawing(box(62, 62, "#2b3650", _PALE, 2) + _SHIFT),
    "portal": Drawing(_BALL + repeat(6, line("M34 0Q26 20 4 18", TONE, 3.2))),
    "blocker": Drawing(
        path("M15-33l18 18v30L15 33h-30l-18-18v-30l18-18z", _METAL, _EDGE) + box(38, 11, _PALE)),
    "wall": Drawing(box(96, 96, _STONE) + line("M-47 0h94M-15-47V0M15 0v47", "#161c29", 2.5)),
    "surface": Drawing(
        box(96, 96, "#7f8ca8") + box(84, 84, NONE, "#b4c1da", 2) + disc(24, NONE, "#566380")),
    "glass": Drawing(box(84, 84, f"{TONE}/.3", TONE, 2.2) + line("M-32-14v-18h18", f"{WHITE}/.7")),
    "pane": Drawing(box(74, 74, f"{TONE}/.35", STEEL, 4) + repeat(4, line("M0-37L37 0", STEEL, 2))),
    "mirror_block": Drawing(
        box(94, 94, "#1c2538") + box(92, 92, f"{TONE}/.25", TONE, 3.6)
        + line("M-34-6l28-28M-34-22l12-12M14 34l20-20", f"{WHITE}/.45")),
    "filter_sphere": Drawing(disc(34, f"{TONE}/.35", TONE) + _GLEAM),
    "filter_sphere black": Drawing(disc(34, INK, STEEL) + _GLEAM + _FILTER),
    "filter_sphere empty": Drawing(_EMPTY_BALL + _FILTER),
    "reflect_sphere": Drawing(disc(34, TONE, _PALE, 2) + line(_RETURN, INK, 5.5), sign=CORNER),
    "reflect_sphere black": Drawing(disc(34, INK, STEEL) + _GLEAM + line(_RETURN, STEEL, 5.5)),
    "reflect_sphere empty": Drawing(_EMPTY_BALL + line(_RETURN, STEEL, 5.5)),
    "prism": Drawing(path("M0-39l37 66h-74z", "#2b3650", _PALE) + _FAN),
    "gravity": Drawing(_CORE + repeat(4, line("M29 0H13m7-6l-7 6 7 6", WHITE, 4))),
    "gravity repelling": Drawing(_CORE + repeat(4, line("M12 0h17m-7-6l7 6-7 6", WHITE, 4))),
    "burnable": Drawing(
        box(86, 86, _WOOD, "#7d5b38", 6) + line("M-40-15h80M-40 15h80", "#21160c", 2)
        + path(_FLAME, TONE, INK), sign=(0, 9, 19)),
    "ashes": Drawing(
        repeat(5, at(30, 8, disc(3.5, "#4a4a52")) + at(17, -9, disc(2, "#a8622c"))), sign=None),
    "door": Drawing(
        box(94, 94, _METAL, _EDGE, 2) + box(30, 86, _HAZARD) + line(_CHEVRONS, "#1a1508", 6)
        + line("M0-46v92", INK)),
    "doorway": Drawing(
        box(92, 92, NONE, f"{STEEL}/.35", 1.6)
        + repeat(4, path("M46 24v22H24z", "#66749a") + line("M44 28L28 44", _HAZARD))),
    "lever": Drawing(at(0, 17, rotate(32, _LEVER)) + _PIVOT, tone=LIVE),
    "lever off": Drawing(at(0, 17, rotate(-32, _LEVER)) + _PIVOT, tone=_EDGE),
    "wire": Drawing(disc(7, WELL, TONE, 4), tone=LIVE),
    "wire off": Drawing(disc(7, WELL, TONE, 4), tone=_COPPER),
    "sensor": Drawing(box(56, 56, LIVE, "#fff0d8") + path(_BOLT, INK), tone=LIVE),
    "sensor off": Drawing(box(56, 56, _STONE, TONE) + path(_BOLT, "#c9946b"), tone=_COPPER),
    "chest": Drawing(_CLASP + line("M-8 8L8-8", WHITE, 6)),
    "chest gun": Drawing(
        _CLASP + at(-6, 0, tint(ENDS[0]["a"], _OVAL)) + at(6, 0, tint(ENDS[0]["b"], _OVAL))),
    "chest off": Drawing(_OPEN_CHEST),
    "key_chest": Drawing(
        _CHEST + line("M0 0h27v11M17 0v9", TONE, 6) + at(-13, 0, disc(17, TONE)),
        sign=(-13, 0, 12.5)),
    "key_chest off": Drawing(_OPEN_CHEST, sign=None),
    "lock": Drawing(
        box(90, 92, NONE, STEEL, 3.5) + repeat(2, line("M9-45v90M27-45v90", "#66749a", 3.5))
        + line("M-13-12a13 15 0 0 1 26 0", _PALE, 6) + at(0, 8, box(80, 40, "url(#brass)"))),
    "lock off": Drawing(box(90, 92, NONE, f"{STEEL}/.3", 3.5)),
    "elevator": Drawing(_LIFT, tone="#dcc08a"),
    "elevator off": Drawing(_LIFT, tone="#7a6840"),
    "landing": Drawing(line("M-43-43h86v86h-86z", f"{BRASS}/.6", 3, "8 10")),
    "button": Drawing(_BUTTON, tone=LIVE),
    "button off": Drawing(_BUTTON, tone="#dcc08a"),
    "plate": Drawing(_PLATE, tone="#ffe0b8"),
    "plate off": Drawing(_PLATE, tone=_COPPER),
    "bonus": Drawing(
        disc(32, f"{_GOLD}/.1") + path(_GEM, _GOLD)
        + line("M-23-4h46M-8-4L0 25 8-4 0-17z", "#8a5a14", 1.6)),
    "bonus off": Drawing(line(_GEM, f"{_GOLD}/.3", 2, "3 5")),
    "exit": Drawing(
        box(86, 86, "#0c2a1e", TONE, 5) + _CHECK + repeat(4, at(22, 22, _CHECK)), tone="#7dffb8"),
}  # fmt: skip

# For a kind that has no drawing. It also gets its initial.
GENERIC = Drawing(disc(30, _STONE, TONE, 4), path("M24-16L47 0 24 16z", TONE), CORNER)
