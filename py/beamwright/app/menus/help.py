"""How to play."""

from collections.abc import Iterable

from beamwright.app.menus.examples import (
    CHAMBER_IDEAS,
    CLASSIC_PIECES,
    ENIGMA_IDEAS,
    ENIGMA_PIECES,
)
from beamwright.app.menus.samples import sample
from beamwright.app.play.keys import CHAMBER_KEY_LIST, KEY_LIST
from beamwright.app.scene.board import icon_scene
from beamwright.app.scene.looks import receiver_look
from beamwright.app.ui.elements import Element, el, page, picture, section
from beamwright.app.ui.screen import Screen
from beamwright.app.words import speech
from beamwright.optics.board import DEFAULT_SEGMENTS
from beamwright.optics.colors import BLACK, LIGHT_COLORS, RED, WHITE, YELLOW, Color, is_mix
from beamwright.optics.pieces import KINDS, Receiver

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
        "What are Daily and Endless?",
        "Puzzles that the game makes by itself, each with one solution. Everyone gets the same "
        "daily one, and it grows harder from Monday to Sunday. Endless has as many as you like.",
    ),
    (
        "What keeps a streak going?",
        "Clearing each day's puzzle, by your own clock. One that you begin before midnight still "
        "counts when you finish it. You can play a day that you missed, but it mends no streak.",
    ),
    (
        "Can I make levels, and share them?",
        "The Editor checks your level as you draw it. On any board, the link button copies a link "
        "that holds the whole level, and after a clear a replay of it too.",
    ),
    (
        "How do I play other people's levels?",
        'Follow their link, or paste it into "Open a link", under Packs. Packs also opens level '
        "files and packs of them. Their records are kept apart from the campaign's.",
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
            section("Classic", el("ul.pieces", *map(self._piece, CLASSIC_PIECES))),
            section(
                "Enigma",
                el(
                    "p",
                    "Select a piece to see what it is doing to the light, and to get its buttons. "
                    "A piece turns by 45°, or by 90° while it is tilted.",
                ),
                el(
                    "ul.pieces",
                    *map(self._piece, ENIGMA_PIECES),
                    *(self._example(*idea) for idea in ENIGMA_IDEAS),
                ),
            ),
            section(
                "Chambers",
                el(
                    "p",
                    "Pick a tile to walk there, or a piece to walk up to it. Steps cost no moves. "
                    "Undo takes back a whole click, in mid-air too.",
                ),
                el("ul.pieces", *(self._example(*idea) for idea in CHAMBER_IDEAS)),
            ),
            section(
                "Colours",
                el("p", "Three pips spell each colour: red on top, green left, blue right."),
                el("ul.swatches.colors", *colors),
            ),
            section("Reading a receiver", el("ul.swatches", *readings)),
            section("Questions", el("div.questions", *questions)),
            section("Keys", _key_list(KEY_LIST)),
            section("In a chamber", _key_list(CHAMBER_KEY_LIST)),
        )

    def _piece(self, kind: str) -> Element:
        rows, piece = (CLASSIC_PIECES | ENIGMA_PIECES)[kind], KINDS[kind]
        return self._example(rows, piece.noun.capitalize(), piece.description)

    def _example(self, rows: str, title: str, text: str) -> Element:
        scene = sample(rows, patterns=self.context.setting("patterns"))
        return el("li", picture(scene, "card"), el("div", el("h3", title), el("p", text)))


def _key_list(entries: Iterable[tuple[tuple[str, ...], str]]) -> Element:
    rows = (
        el("div", el("dt", *(el("kbd", key) for key in keys)), el("dd", meaning))
        for keys, meaning in entries
    )
    return el("dl.keys", *rows)


def _recipe(color: Color) -> str:
    return speech.primaries_named(color) if is_mix(color) else ""


def _swatch(wants: Color, sees: Color, name: str, meaning: str) -> Element:
    scene = icon_scene(receiver_look(Receiver(wants, through=True), sees))
    return el("li", picture(scene, "bare"), el("div", el("b", name), el("p", meaning)))
