"""Says what the selected piece is, and what it is doing."""

from collections.abc import Iterator
from typing import NamedTuple

from beamwright.app.play.game import Game
from beamwright.app.ui.elements import Element, el
from beamwright.optics.geometry import Cell
from beamwright.pieces import Surface
from beamwright.scene.letters import assign_letters
from beamwright.scene.view import View
from beamwright.words import explanations, speech
from beamwright.words.chamber_speech import list_chamber_facts
from beamwright.world.state import State


class Inspection(NamedTuple):
    """Holds what is said of one piece. A phone shows only the name and the summary."""

    name: str
    summary: str
    more: list[str]
    spoken_name: str  # with the way that it lies or faces, for those who cannot see that

    @property
    def spoken(self) -> str:
        return " ".join((speech.punctuate(self.spoken_name), self.summary, *self.more))


def inspect_piece(game: Game, view: View) -> Inspection:
    """Return what there is to say about the piece under the cursor."""
    return inspect_cell(game.state, game.cursor, view)


def inspect_cell(state: State, cell: Cell, view: View) -> Inspection:
    """Return what there is to say about a piece. The summary is the first lead that fits."""
    piece = state.outcome.board.pieces[cell]
    name = piece.label[0].upper() + piece.label[1:]
    leads, rest = _list_sentences(state, cell, view)
    room = speech.LONGEST_NOTE - len(f"{name}: ")
    summary = next((lead for lead in leads if len(lead) <= room), leads[-1])
    more = [sentence for sentence in dict.fromkeys(leads + rest) if sentence != summary]
    return Inspection(name, summary, more, speech.name_piece(piece, view))


def render_inspector(game: Game, view: View) -> Element:
    name, summary, more, _ = inspect_piece(game, view)
    return el(
        "div.inspector",
        el("h2", name),
        el("p.gist", summary),
        el("p.more", " ".join(more)) if more else None,
    )


def _list_sentences(state: State, cell: Cell, view: View) -> tuple[list[str], list[str]]:
    """Return the sentences that could sum a piece up, with the most useful first, and the rest."""
    outcome, tick = state.outcome, state.tick
    piece, letters = outcome.board.pieces[cell], assign_letters(outcome.board).get(cell, [])
    standing = explanations.explain_state(outcome, cell, letters)
    control = explanations.describe_control(piece, letters)
    fittings = list_chamber_facts(outcome, cell, view)
    effects = explanations.list_effects_at(outcome, cell)
    light = explanations.describe_effects(effects)

    leads = [standing, explanations.describe_next_change(piece, tick)]
    if isinstance(piece, Surface) and len(fittings) == 1:
        leads += fittings
    if len(light) == 1 and not explanations.are_ordinary(effects):
        leads.append(light.pop())
    elif len({effect.phrase for effect in effects}) == 1:
        light = []  # it would only repeat the description
    rest = [
        *_punctuate(["" if control in standing else control, *fittings]),
        explanations.describe_schedule(piece, tick),
        *piece.list_details(),
        *(f"Now it {line}." for line in light),
        f"Can be {freedom}." if (freedom := piece.describe_freedom()) else "",
        explanations.describe_footing(piece) if outcome.walkers else "",
    ]
    return [*_punctuate(leads), piece.describe()], list(filter(None, rest))


def _punctuate(phrases: list[str]) -> Iterator[str]:
    return map(speech.punctuate, filter(None, phrases))
