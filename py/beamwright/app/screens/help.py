"""How to play."""

from beamwright.app import speech
from beamwright.app.elements import Element, el, page, picture, section
from beamwright.app.keys import KEY_LIST
from beamwright.app.looks import receiver_look
from beamwright.app.scene import icon_scene
from beamwright.app.screens.base import Screen
from beamwright.app.screens.samples import sample
from beamwright.optics.board import DEFAULT_SEGMENTS
from beamwright.optics.colors import BLACK, LIGHT_COLORS, RED, WHITE, YELLOW, Color, is_mix
from beamwright.optics.pieces import KINDS, Receiver

_EXAMPLES = {
    "sender": "R... G...",
    "receiver": "..V. R.y.",
    "mirror": "R%.. .L.r",
    "splitter": "Gs.g .%.g",
    "brick": "Rk.g Gk.b",
    "portal": "R.o. o..r",
    "blocker": "RrxV ...g",
    "slot": "R_=. ..r.",
}
_ENIGMA_EXAMPLES = {
    "support": "YS.g .r..",
    "filter_sphere": "YF.g WF.g",
    "reflect_sphere": "Y..O G..O",
    "mirror_block": "Q..r .... .MM.",
    "prism": "..r. YP.. ..g.",
    "concentrator": ".V.. RC.y",
    "burnable": "R.Z. G.Zg",
    "gravity": "R... ..A. ....",
    "door": "G.td R.Dr",
}
_IDEAS = (
    (
        "l--n R.Dr",
        "Lever, wire and sensor",
        "A lever that is on, or a lit receiver, powers its neighbours. Wire carries that on, and "
        "a powered sensor works the pieces that bear its letter.",
    ),
    ("YH.g YI.r", "Glass and pane", "Both let their own colours through, and absorb the rest."),
    (
        "Jh%. .%/.",
        "Holding",
        "A piece with a ring of arrows stays on for as long as its own light keeps it so. A "
        "concentrator in a closed ring keeps every colour that it has been given.",
    ),
    (
        "YE.g YK.y .y..",
        "Edges and black mirrors",
        "Along its edge, a mirror lets only its own colours by. A black one splits any beam.",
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
        "Tilt a piece to send light up or down. A bead marks each cell that a beam crosses, and "
        "its drop line shows which. A number gives each piece's layer. You can turn the view, "
        "and cut layers away.",
    ),
    (
        "T..r .... ....",
        "Time",
        "Every move is a tick, and so is Wait, which is free. A badge says what a piece does "
        "next and in how many ticks. Dashes show the light that the next tick would bring.",
    ),
)
_READINGS = (
    (BLACK, "Waiting", "Hollow pips are the colours that it needs."),
    (RED, "Not enough", "Red has arrived, but green is still missing."),
    (WHITE, "Too much", "A cross is a colour that must be kept away."),
    (YELLOW, "Lit", "Exactly right."),
)
_QUESTIONS = (
    (
        "The beam hits the receiver. Why is it not lit?",
        "It is getting the wrong colour. A receiver adds up all the light in its cell and wants "
        "exactly its own colour. Its pips show what is missing or extra.",
    ),
    (
        "What happens when light runs in a loop?",
        "Nothing bad: it goes round once and the loop stays lit. A beam also ends after "
        f"{DEFAULT_SEGMENTS} straight runs, and the board marks where. No level needs that many.",
    ),
    (
        "Do beams mix when they cross?",
        "Only in that one cell. Each beam goes on in its own colour, even along the same track.",
    ),
    (
        "What does a hint cost?",
        "Nothing, and you can have as many as you like. It marks one cell that must change on the "
        "shortest way from where you are now, or says how long to wait or how far to undo.",
    ),
    (
        "What counts as a move, and what is par?",
        "Each change to a piece counts one, and Undo takes it back off. Waiting is free. Par is "
        "the fewest moves possible, and earns a star. Only a smaller count replaces your best.",
    ),
    (
        "Where does my progress live?",
        "In this browser, on this device, and nowhere else. Clearing the site's data erases it. "
        "To keep a copy or move to another device, export it from the players screen.",
    ),
)


class Help(Screen):
    title = "How to play"

    def render(self) -> Element:
        colors = (
            _swatch(color, BLACK, name.capitalize(), _recipe(color))
            for name, color in LIGHT_COLORS.items()
        )
        readings = (_swatch(YELLOW, *reading) for reading in _READINGS)
        keys = (
            el("div", el("dt", *(el("kbd", key) for key in keys)), el("dd", meaning))
            for keys, meaning in KEY_LIST
        )
        questions = (el("div", el("h3", asked), el("p", answer)) for asked, answer in _QUESTIONS)
        return page(
            "help",
            self.title,
            self.way_back,
            el(
                "p.lead",
                "Light every receiver in its own colour, all at once. Click or tap a piece on a "
                "round dial to turn it, and an empty slot to fill it from your tray. To lift a "
                "piece out again, choose Take and then the piece. Everything else is bolted down.",
            ),
            section("Classic", el("ul.pieces", *map(self._piece, _EXAMPLES))),
            section(
                "Enigma",
                el(
                    "p",
                    "Select a piece to see what it is doing to the light, and to get its buttons. "
                    "A piece turns by 45°, or by 90° while it is tilted.",
                ),
                el(
                    "ul.pieces",
                    *map(self._piece, _ENIGMA_EXAMPLES),
                    *(self._example(*idea) for idea in _IDEAS),
                ),
            ),
            section(
                "Colours",
                el("p", "Three pips spell each colour: red on top, green left, blue right."),
                el("ul.swatches.colors", *colors),
            ),
            section("Reading a receiver", el("ul.swatches", *readings)),
            section("Questions", el("div.questions", *questions)),
            section("Keys", el("dl.keys", *keys)),
        )

    def _piece(self, kind: str) -> Element:
        rows, piece = (_EXAMPLES | _ENIGMA_EXAMPLES)[kind], KINDS[kind]
        return self._example(rows, piece.noun.capitalize(), piece.description)

    def _example(self, rows: str, title: str, text: str) -> Element:
        scene = sample(rows, patterns=self.context.setting("patterns"))
        return el("li", picture(scene, "card"), el("div", el("h3", title), el("p", text)))


def _recipe(color: Color) -> str:
    return speech.primaries_named(color) if is_mix(color) else ""


def _swatch(wants: Color, sees: Color, name: str, meaning: str) -> Element:
    scene = icon_scene(receiver_look(Receiver(wants, through=True), sees))
    return el("li", picture(scene, "bare"), el("div", el("b", name), el("p", meaning)))
