"""Saves, announces and sounds each change of position, once the board has been painted."""

from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.recorder import Recorder
from beamwright.app.play.sounds import notes_for
from beamwright.app.play.views.verdict import clear_headline
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.words.advice import advice_text
from beamwright.world.actions import Action, count_moves
from beamwright.world.settling import Outcome


class Happening(NamedTuple):
    """What an event did to the position: some actions, or an undo, a redo or a reset."""

    before: Outcome
    actions: tuple[Action, ...] = ()
    word: str = ""


def report(
    context: Context, recorder: Recorder, game: Game, view: View, happening: Happening
) -> None:
    before, actions, word = happening
    outcome = game.outcome
    recorder.save(game, actions=count_moves(actions))
    if outcome.cleared:
        context.status = f"{clear_headline(game)}. Press N for the next level."
    else:
        parts = [speech.move_made(outcome.board, actions[-1], view) if actions else word]
        if outcome.walkers:
            parts.append(
                speech.sentence(chamber_speech.whereabouts(outcome, game.state.active, view))
            )
        parts.append(speech.light_changes(before, outcome, view))
        parts.append(advice_text(game.hinter.advice) if game.hinter.advice else "")
        context.status = " ".join(filter(None, parts))
    if context.setting("sound"):
        context.effect("sound", notes=notes_for(before, outcome))
