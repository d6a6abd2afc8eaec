"""Says what the selected piece is, and what it is doing."""

from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.app.ui.elements import Element, el
from beamwright.scene.letters import letters_of
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.words.chamber_speech import fitting_facts
from beamwright.words.explanations import light_lines, next_deed, schedule_line, state_lines


class Inspection(NamedTuple):
    name: str
    light: list[str]
    facts: list[str]
    description: str

    @property
    def spoken(self) -> str:
        light = map(speech.sentence, self.light)
        return " ".join((speech.sentence(self.name), *light, *self.facts, self.description))


def inspection(game: Game, view: View) -> Inspection:
    """Return what there is to say about the piece under the cursor."""
    outcome, cell, tick = game.outcome, game.cursor, game.state.tick
    piece = outcome.board.pieces[cell]
    facts = state_lines(outcome, cell, letters_of(outcome.board).get(cell, []))
    facts += map(speech.sentence, fitting_facts(outcome, cell, view))
    if deed := next_deed(piece, tick):
        facts += filter(None, (f"It {deed}.", schedule_line(piece, tick)))
    return Inspection(
        speech.piece_title(piece, view), light_lines(outcome, cell), facts, piece.description
    )


def inspector(game: Game, view: View) -> Element:
    name, light, facts, description = inspection(game, view)
    return el(
        "div.inspector",
        el("h2", name[0].upper() + name[1:]),
        *(el("p.light", line) for line in light),
        el("p", " ".join(facts)) if facts else None,
        el("p.description.spare" if light or facts else "p.description", description),
    )
