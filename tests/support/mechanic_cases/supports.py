"""Cases for the mirror supports."""

from support.chambers import plan
from support.mechanic_cases.case import Case
from support.sketches import OPEN, sketch

FACE, EDGE = "NW", "N"  # for a beam that heads east
SPLITTER = "splitter slant=slash"


def support(mirror, facing, more=""):
    return f"support mirror={mirror} facing={facing} {more}"


def solved(moves):
    return f'solution = "{moves}"'


def meets(light, mirror, facing, rows="X.a.", head="", more="", **legend):
    """Light from `X` heads east, to the support `a`."""
    sender = f"sender color={light} facing=E"
    return sketch(rows, head, X=sender, a=support(mirror, facing, more), **legend)


def crossing(mirror, facing):
    """Red heads east and green south. Facing E, the one meets the face and the other the edge."""
    return sketch(".G. Ra. ...", a=support(mirror, facing))


def ring(mirror, way_in="NE", rows=".ab Rkc", **legend):
    """Black `k` lets red into a ring. Facing NW, it lets the light out again after one lap."""
    corners = {"a": "NW", "b": "NE", "c": "NW"}
    mirrors = {symbol: support(mirror, facing) for symbol, facing in corners.items()}
    return sketch(rows, k=support("black", way_in), **mirrors | legend)


def free(facing, more):
    """An empty support that no light reaches."""
    return sketch("R.. ..a", a=support("none", facing, more))


def by_the_door(moves):
    """The white mirror is there in odd ticks only, and the clear comes in an even one."""
    return plan(
        "R.a.. @.D.E Ls...",
        solved(moves),
        L="lever on",
        a=support("none", FACE, "schedule=mirror_white,mirror_none"),
    )


CASES = {
    "bender.bend": Case(
        shown=2,
        near_miss=sketch("Rr .b", b="bender"),
        more=(
            (sketch("Rb. ..r", b="bender"), 1),
            (sketch("Rr x. | b. ..", x="sender color=red facing=NU", b="bender"), 0),
            (sketch("R.. ..r", f"{OPEN}\n{solved('place bender 1,0')}", {"bender": 1}), 1),
        ),
    ),
    "support.white_face": Case(
        1,
        meets("red", "white", EDGE),
        (
            (sketch(r"R.\. ..\r"), 2),
            (meets("red", "white", FACE, head=solved("turn 2,0"), more="turn"), 0),
            (by_the_door("wait; step E; step E; step E; step E; wait"), 1),
            (by_the_door("step E; step E; step E; step E"), 0),
        ),
    ),
    "support.white_face_multi": Case(
        1,
        crossing("white", "E"),
        (
            # The second beam is the first, sent back by the mirror block.
            (sketch(".M .. R/"), 1),
            (sketch(".G. R/. ..."), 1),
        ),
    ),
    "support.white_face_loop": Case(
        3,
        ring("white", "NW"),
        (
            # The mirror that feeds the ring is not on it.
            (ring("white", rows=r"G.ab \.kc"), 3),
            (sketch(r"./\ Rk/", k="splitter slant=backslash"), 3),
            (sketch(r"./\ RC/", C="concentrator facing=E"), 3),
        ),
    ),
    "support.white_edge": Case(
        1,
        meets("red", "white", "E"),
        ((meets("red", "none", EDGE), 0), (sketch(r"Q.. .\. ..."), 1)),
    ),
    "support.black_face": Case(
        1, meets("red", "black", EDGE), ((sketch("R.a.a.", a=SPLITTER), 2),)
    ),
    "support.black_face_multi": Case(1, crossing("black", "E")),
    "support.black_face_loop": Case(
        4,
        ring("black", "NW"),
        ((ring("white"), 1), (sketch("..G.. o.a.o", a=SPLITTER), 1)),
    ),
    "support.black_edge": Case(1, meets("white", "black", "E")),
    "support.color_face_same": Case(
        1,
        meets("yellow", "green", FACE),
        ((meets("red", "yellow", FACE), 1), (meets("red", "white", FACE), 0)),
    ),
    "support.color_face_passes": Case(
        1, meets("red", "blue", EDGE), ((meets("yellow", "blue", FACE, "Xaa."), 2),)
    ),
    "support.color_face_white_primary": Case(
        1,
        meets("white", "yellow", FACE),
        # Only cyan is left for the second mirror.
        ((meets("white", "red", FACE, "Xaa."), 1),),
    ),
    "support.color_face_white_secondary": Case(1, meets("white", "red", FACE)),
    "support.color_face_primary_from_secondary": Case(1, meets("blue", "magenta", FACE)),
    "support.color_face_overlap": Case(1, meets("yellow", "yellow", FACE)),
    "support.color_face_multi": Case(
        1,
        crossing("yellow", "E"),
        # White is one beam, though it leaves as two.
        ((meets("white", "red", FACE), 0),),
    ),
    "support.color_face_loop": Case(
        3,
        ring("red", "NW"),
        # A face that passes the ring's light lies on it too.
        ((ring("white", rows=".a.b Rkdc", d=support("blue", FACE)), 1),),
    ),
    "support.color_edge_same": Case(
        1, meets("green", "green", FACE), ((meets("white", "green", EDGE, "Xaaa."), 2),)
    ),
    "support.color_edge_from_white": Case(1, meets("white", "white", EDGE)),
    "support.color_edge_primary_in_secondary": Case(1, meets("yellow", "red", EDGE)),
    "support.color_edge_primary_from_secondary": Case(1, meets("green", "cyan", EDGE)),
    "support.color_edge_overlap": Case(1, meets("magenta", "magenta", EDGE)),
    "support.color_edge_blocks": Case(
        1,
        # Red would do no harm to a receiver that takes any light.
        meets("red", "blue", EDGE, "...G X.ag", g="receiver color=any"),
        (
            # Either edge would do, so neither is needed.
            (meets("red", "blue", EDGE, "...G Xaag"), 0),
            (meets("red", "blue", EDGE, "X.ar", r="receiver color=red goal=off"), 1),
        ),
    ),
    "support.turn": Case(
        2,
        free("N", "turn tilt"),
        (
            (free("N", "turn"), 1),
            (sketch("Rm/ .a.", a=f"{SPLITTER} turn"), 2),
            (sketch(".r. R_.", solved("place mirror 1,1"), {"mirror": 2}), 1),
        ),
    ),
    # A support that faces a diagonal for good cannot tilt.
    "support.tilt": Case(1, free("NE", "tilt"), ((free("N", "turn tilt"), 0),)),
    "support.turn_tilt": Case(1, free("N", "turn schedule=tilt")),
    "support.swap": Case(
        1,
        sketch(".r. Ra.", solved("turn 1,1"), a=support("white", "W", "swap turn")),
        (
            (sketch("R__g", solved("place brick 1,0"), {"brick": 1}), 1),
            (sketch("Rar", solved("take 1,0"), a="filter_sphere mirror=blue swap"), 0),
            (
                sketch(
                    ".r. Ra.",
                    solved("take 1,1; place red_mirror 1,1"),
                    {"red_mirror": 1},
                    a=support("blue", FACE, "swap"),
                ),
                1,
            ),
        ),
    ),
    "support.scheduled": Case(
        1,
        sketch("Rab", a=support("red", EDGE), b="filter_sphere schedule=mirror_red,mirror_none"),
        ((free("N", "schedule=wait,mirror_red"), 1),),
    ),
}
