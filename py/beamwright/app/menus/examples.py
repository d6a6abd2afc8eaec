"""Lists the help's example boards, in the symbols of `samples.py`, and the words beside them."""

from beamwright.app.menus.samples import find_kinds
from beamwright.pieces import KINDS

CLASSIC_PIECES = {
    "sender": "R... G...",
    "receiver": "..V. R.y.",
    "mirror": "R%.. .L.r",
    "splitter": "Gs.g .%.g",
    "brick": "Rk.g Gk.b",
    "portal": "R.o. o..r",
    "blocker": "RrxV ...g",
    "slot": "R_=. ..r.",
}
ENIGMA_PIECES = {
    "support": "YS.g .r..",
    "filter_sphere": "YF.g WF.g",
    "reflect_sphere": "Y..O G..O",
    "mirror_block": "Q..r .... .MM.",
    "prism": "..r. YP.. ..g.",
    "bender": "R^.. ..^r",
    "concentrator": ".V.. RC.y",
    "burnable": "R.Z. G.Zg",
    "gravity": "R... ..A. ....",
    "door": "G.td R.Dr",
}
ENIGMA_IDEAS = (
    (
        "l--n R.Dr",
        "Lever, wire and sensor",
        "A lever that is on, or a lit receiver, powers its neighbours. Wire carries that on, and "
        "a powered sensor works the pieces that bear its letter.",
    ),
    ("YH.g YI.r", "Glass and pane", "Both let their own colours through, and stop the rest."),
    (
        "Jh%. .%/.",
        "Holding",
        "A piece with a ring of arrows stays on for as long as its own light keeps it so. A "
        "concentrator in a closed ring keeps every colour that it has been given.",
    ),
    (
        "YE.g YK.y .y..",
        "Edges and splitters",
        "Along its edge, a mirror lets only its own colours by. A splitter splits any beam.",
    ),
    (
        "R.f! G.*t",
        "More receivers",
        "A funnel takes light from its front only, and a star takes any colour. One that is "
        "struck through must stay off. A diamond only works other pieces.",
    ),
    (
        "U.. ... | ... ... | ..r ...",
        "Height",
        "Tilt a piece to send light up or down. Drag to look round the board, or choose Top or "
        "Side to see one slice at a time. Tap a faint piece there to go to its slice.",
    ),
    (
        "T..r .... ....",
        "Time",
        "Every move is a tick, and so is Wait, which is free. A badge says what a piece does "
        "next and in how many ticks. Dashes show the light that the next tick would bring.",
    ),
)
CHAMBER_IDEAS = (
    (
        "@#.X | ....",
        "Walking",
        "A walker climbs one block, and falls from any edge. It works the pieces in the cells "
        "round it, which get a bright outline. It must end on an exit, with the light right.",
    ),
    (
        "@.ij $.q.",
        "Chests, keys and bonuses",
        "Chests hold mirrors, keys or a portal gun. A lock needs a key of each of its colours. "
        "A bonus counts if you go on to clear the level.",
    ),
    (
        "@e# ..u | ... ...",
        "Elevators",
        "Stand on one to ride it. A button calls it, when pressed or when power comes.",
    ),
    ("&--n R.Dr", "Plates", "A plate gives power for as long as a walker stands on it."),
    (
        "R.1. @... 2..r",
        "The portal gun",
        "Select a portal surface, and fire portal a or b at a face that the walker can see. "
        "Walkers and straight beams that go into one come out of the other.",
    ),
    (
        "#w..# | #...# | @...X",
        "Speed",
        "A walker keeps the speed of its fall through a portal, and flies that many cells. It "
        "pauses after each portal, so you can fire in mid-air. Wait lets it go on.",
    ),
    (
        "2..3 .@..",
        "Stored light",
        "Light that has just left a portal is caught if the two now face each other. Move one "
        "again, and it comes out for one tick.",
    ),
)


def list_kinds_without_example() -> list[str]:
    ideas = (rows for rows, _, _ in ENIGMA_IDEAS + CHAMBER_IDEAS)
    shown = find_kinds("".join((*CLASSIC_PIECES.values(), *ENIGMA_PIECES.values(), *ideas)))
    return [kind for kind in KINDS if kind not in shown]
