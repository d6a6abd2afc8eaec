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
from beamwright.optics.pieces import KINDS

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
        "shortest way from where you are now.",
    ),
    (
        "What counts as a move, and what is par?",
        "Turning, placing and taking count one each; Undo takes the move back off. Par is the "
        "fewest moves possible, and earns a star. Only a smaller count replaces your best.",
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
            section("The pieces", el("ul.pieces", *map(self._piece, _EXAMPLES))),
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
        scene = sample(_EXAMPLES[kind], patterns=self.context.setting("patterns"))
        words = el("div", el("h3", KINDS[kind].noun.capitalize()), el("p", KINDS[kind].description))
        return el("li", picture(scene, "card"), words)


def _recipe(color: Color) -> str:
    return speech.primaries_named(color) if is_mix(color) else ""


def _swatch(wants: Color, sees: Color, name: str, meaning: str) -> Element:
    scene = icon_scene(receiver_look(wants, sees))
    return el("li", picture(scene, "bare"), el("div", el("b", name), el("p", meaning)))
