"""What it does to pick a cell or a tool: a move, a walk, a selection or a word of advice."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.play.game import TAKE, Game
from beamwright.app.play.looking import Looking
from beamwright.app.play.moving import Moving
from beamwright.app.play.note import Note
from beamwright.app.play.tools import classic_remark, drop_tool, pick_tool
from beamwright.app.play.views.dock import FIRST_ACTION_ID
from beamwright.app.play.views.grid import CURSOR_ID
from beamwright.app.play.views.inspector import inspection
from beamwright.app.play.walking import meant_cell, walk_for_click
from beamwright.app.ui.elements import read_cell
from beamwright.pieces import MIRROR_ITEMS, item_name
from beamwright.words import speech
from beamwright.world.state import legal_moves_at


class Pointing:
    def __init__(
        self, context: Context, game: Game, looking: Looking, note: Note, moving: Moving
    ) -> None:
        self._context, self._game, self._looking = context, game, looking
        self._note, self._moving = note, moving

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "cell": self._click,
            "at-hand": self._next_at_hand,
            "tool": self._choose,
            "tool-number": self._choose_number,
        }

    def _click(self, text: str) -> None:
        game, cell = self._game, meant_cell(self._game, read_cell(text))
        if cell[2] != game.cursor[2]:
            # Another layer's grid is about to replace what was clicked.
            self._context.focus(CURSOR_ID)
        game.point_at(cell)
        if action := game.click_action(cell):
            self._moving.attempt(action)
        elif game.classic:
            self._note.say(classic_remark(game, cell))
        elif game.chamber and cell not in game.near.in_reach:
            walk = walk_for_click(game, cell)
            self._moving.walk(walk)
            if not (walk.steps or walk.remark):
                self._inspect()
        elif game.tool == TAKE or game.tool in MIRROR_ITEMS:
            self._note.say(drop_tool(game))
        else:
            self._inspect()

    def _next_at_hand(self, _: str) -> None:
        if self._looking.next_at_hand():
            self._inspect()
        elif self._game.chamber:
            self._note.say("Nothing is in reach, or in the gun's sight.")

    def _inspect(self) -> None:
        game, context = self._game, self._context
        self._note.clear()
        if game.selected:
            context.status = inspection(game, self._looking.view).spoken
            if context.keyed:
                context.focus(
                    FIRST_ACTION_ID if legal_moves_at(game.state, game.cursor) else CURSOR_ID
                )

    def _choose(self, tool: str) -> None:
        game = self._game
        if tool in game.tools:
            self._note.say(pick_tool(game, tool))
            if not self._note.text and game.tool:
                self._context.status = speech.sentence(f"{item_name(game.tool)} chosen")

    def _choose_number(self, number: str) -> None:
        for tool in self._game.tools[int(number) - 1 : int(number)]:
            self._choose(tool)
