"""The Hint button: asking, announcing the answer, and getting the board ready for its move."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.looking import Looking
from beamwright.app.play.note import Note
from beamwright.app.play.views.dock import FIRST_ACTION_ID, HINTED_STEP_ID
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.search.hints import Advice
from beamwright.words import speech
from beamwright.words.advice import advice_text
from beamwright.world.actions import WAIT


class Hinting:
    def __init__(self, context: Context, game: Game, looking: Looking, note: Note) -> None:
        self._context, self._game, self._looking, self._note = context, game, looking, note

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {"hint": self._ask_or_stop}

    def show(self, advice: Advice) -> None:
        self.take_up()
        self._move_focus(advice)
        self._announce(advice)

    def take_up(self) -> None:
        """Select the hinted piece, and bring back any layer that the hint needs."""
        game, advice = self._game, self._game.hinter.advice
        if not advice or not advice.moves:
            return
        if advice.move:
            game.take_up(advice.move)
        self._looking.reveal(game.cursor, game.hinter.cell, game.hinter.stand)

    def _ask_or_stop(self, _: str) -> None:
        hinter = self._game.hinter
        if hinter.request:
            hinter.drop()
        elif not self._game.outcome.cleared and (advice := hinter.ask()):
            self.show(advice)

    def _move_focus(self, advice: Advice) -> None:
        if self._context.keyed and not self._game.classic:
            first = advice.moves[0] if advice.moves else WAIT
            target = HINTED_STEP_ID if first.verb == "step" else CURSOR_ID
            self._context.focus(FIRST_ACTION_ID if first.is_move else target)

    def _announce(self, advice: Advice) -> None:
        hinter, view = self._game.hinter, self._looking.view
        where = f" {speech.position(view, cell)}." if (cell := hinter.cell) else ""
        if stand := hinter.stand:
            where += f" Footprints at {speech.position(view, stand)}."
        self._note.clear()
        self._context.status = f"Hint:{where} {advice_text(advice)}"
