"""Shows the help screen, which explains how to play."""

from collections.abc import Iterable

from beamwright.app.menus.examples import (
    CHAMBER_IDEAS,
    CLASSIC_PIECES,
    ENIGMA_IDEAS,
    ENIGMA_PIECES,
    list_kinds_without_example,
)
from beamwright.app.menus.help_texts import EDITOR_KEY_LIST, GESTURES, OPEN_BENCH, QUESTIONS
from beamwright.app.menus.samples import build_sample
from beamwright.app.play.keys import CHAMBER_KEY_LIST, KEY_LIST
from beamwright.app.ui.elements import Element, el, page, picture, section
from beamwright.app.ui.screen import Screen
from beamwright.optics.colors import BLACK, LIGHT_COLORS, RED, WHITE, YELLOW, Color, is_mix
from beamwright.pieces import KINDS, Receiver
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_icon_look, make_receiver_look
from beamwright.words import speech

_READINGS = (
    (BLACK, "Waiting", "Hollow pips are the colours that it needs."),
    (RED, "Not enough", "Red has arrived, but green is still missing."),
    (WHITE, "Too much", "A cross is a colour that must be kept away."),
    (YELLOW, "Lit", "Exactly right."),
)


class HelpScreen(Screen):
    title = "How to play"

    def render(self) -> Element:
        colors = (
            _render_swatch(color, BLACK, name.capitalize(), _describe_mix(color))
            for name, color in LIGHT_COLORS.items()
        )
        readings = (_render_swatch(YELLOW, *reading) for reading in _READINGS)
        return page(
            "help",
            self.title,
            self.way_back,
            el(
                "p.lead",
                "Light every receiver in its own colour, all at once. Pieces on brass can be "
                "changed, and everything else is bolted down.",
            ),
            section("Handling pieces", _render_questions(GESTURES)),
            section("Classic", el("ul.pieces", *map(self._render_piece, CLASSIC_PIECES))),
            section(
                "Enigma",
                el(
                    "p",
                    "Tap a piece to see what it is doing to the light, and to get its handles. "
                    "A piece turns by 45°, or by 90° while it is tilted.",
                ),
                el(
                    "ul.pieces",
                    *map(self._render_piece, ENIGMA_PIECES),
                    *map(_render_plain_piece, list_kinds_without_example()),
                    *(self._render_example(*idea) for idea in ENIGMA_IDEAS),
                ),
            ),
            section("Open Bench", _render_questions(OPEN_BENCH)),
            section(
                "Chambers",
                el(
                    "p",
                    "Tap a floor cell to walk there, or a piece to walk up to it. "
                    "Steps cost no moves. Undo takes back a whole walk, in mid-air too.",
                ),
                el("ul.pieces", *(self._render_example(*idea) for idea in CHAMBER_IDEAS)),
            ),
            section(
                "Colours",
                el("p", "Three pips spell each colour: red on top, green left, blue right."),
                el("ul.swatches.colors", *colors),
            ),
            section("Reading a receiver", el("ul.swatches", *readings)),
            section("Questions", _render_questions(QUESTIONS)),
            section("Keys", _render_key_list(KEY_LIST)),
            section("Keys in a chamber", _render_key_list(CHAMBER_KEY_LIST)),
            section("Keys in the editor", _render_key_list(EDITOR_KEY_LIST)),
        )

    def _render_piece(self, kind: str) -> Element:
        rows, piece = (CLASSIC_PIECES | ENIGMA_PIECES)[kind], KINDS[kind]
        return self._render_example(rows, piece.noun.capitalize(), piece.description)

    def _render_example(self, rows: str, title: str, text: str) -> Element:
        scene = build_sample(rows, patterns=self.context.setting("patterns"))
        return _render_entry(picture(scene, "card"), title, text)


def _render_plain_piece(kind: str) -> Element:
    from beamwright.app.editor.starters import make_starter  # noqa: PLC0415 - kept out of start-up

    look = el("span.thumbnail", picture(build_icon(make_icon_look(make_starter(kind))), "bare"))
    return _render_entry(look, KINDS[kind].noun.capitalize(), KINDS[kind].description)


def _render_entry(illustration: Element, title: str, text: str) -> Element:
    return el("li", illustration, el("div", el("h3", title), el("p", text)))


def _render_questions(entries: Iterable[tuple[str, str]]) -> Element:
    return el(
        "div.questions", *(el("div", el("h3", head), el("p", text)) for head, text in entries)
    )


def _render_key_list(entries: Iterable[tuple[tuple[str, ...], str]]) -> Element:
    rows = (
        el("div", el("dt", *(el("kbd", key) for key in keys)), el("dd", meaning))
        for keys, meaning in entries
    )
    return el("dl.keys", *rows)


def _describe_mix(color: Color) -> str:
    return speech.name_primaries(color) if is_mix(color) else ""


def _render_swatch(wants: Color, sees: Color, name: str, meaning: str) -> Element:
    scene = build_icon(make_receiver_look(Receiver(wants, through=True), sees))
    return el("li", picture(scene, "bare"), el("div", el("b", name), el("p", meaning)))
