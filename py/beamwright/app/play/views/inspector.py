"""Says what the selected piece is, and what it is doing."""

from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.app.ui.elements import Element, el
from beamwright.scene.letters import assign_letters
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.words.chamber_speech import list_chamber_facts
from beamwright.words.explanations import (
    describe_next_change,
    describe_schedule,
    explain_light,
    explain_state,
)


class Inspection(NamedTuple):
    name: str
    light: list[str]
    facts: list[str]
    description: str

    @property
    def spoken(self) -> str:
        light = map(speech.punctuate, self.light)
        return " ".join((speech.punctuate(self.name), *light, *self.facts, self.description))


def inspect_piece(game: Game, view: View) -> Inspection:
    """Return what there is to say about the piece under the cursor."""
    outcome, cell, tick = game.outcome, game.cursor, game.state.tick
    piece = outcome.board.pieces[cell]
    facts = explain_state(outcome, cell, assign_letters(outcome.board).get(cell, []))
    facts += map(speech.punctuate, list_chamber_facts(outcome, cell, view))
    if deed := describe_next_change(piece, tick):
        facts += filter(None, (f"It {deed}.", describe_schedule(piece, tick)))
    return Inspection(
        speech.name_piece(piece, view), explain_light(outcome, cell), facts, piece.description
    )


def render_inspector(game: Game, view: View) -> Element:
    name, light, facts, description = inspect_piece(game, view)
    return el(
        "div.inspector",
        el("h2", name[0].upper() + name[1:]),
        *(el("p.light", line) for line in light),
        el("p", " ".join(facts)) if facts else None,
        el("p.description.spare" if light or facts else "p.description", description),
    )
