"""Chooses the one line that a level teaches, and tells when the player has used it."""

import re
from collections.abc import Sequence

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.work.limits import MOST_WORK
from beamwright.budget import Budget, BudgetSpentError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell, add
from beamwright.pieces import Surface
from beamwright.rating.catalogue import MECHANICS
from beamwright.world.actions import SWITCH, WAIT, Action, count_moves, parse_actions
from beamwright.world.settling import Outcome
from beamwright.world.state import State
from beamwright.world.walkers import UP

LONGEST_LINE = 100  # a longer tip would hide too much of the board
# A line that is not used goes after so many clicks, or after so many that made a move.
MOST_CLICKS, MOST_MOVING_CLICKS = 12, 4

_OBVIOUS = 5  # a mechanic that is this easy to learn needs no words
_BUTTONS = {"Wait": WAIT, "Switch": SWITCH}
_GESTURES = {"tap", "drag"}


class IntroducedMechanics:
    """Keeps the mechanics that generated puzzles have shown, so that the codex can list them."""

    def __init__(self, _: Context) -> None:
        self.ids: set[str] = set()


class Lesson:
    """Holds a line, and the cell of the piece that it is about. Once used, it stays used."""

    def __init__(self, text: str, cell: Cell | None = None, *, is_used: bool = False) -> None:
        self.text, self.cell = text, cell
        words = re.split(r"\W", text)
        self._buttons = {action for name, action in _BUTTONS.items() if name in words}
        self.teaches_gesture = not _GESTURES.isdisjoint(map(str.lower, words))
        self._is_used = is_used
        self._last_seen: State | None = None

    @property
    def spoken(self) -> str:
        return "" if self._is_used else self.text

    def is_used(self, game: Game) -> bool:
        """Return whether the player has done what the line teaches, or has played on without it."""
        if not self._is_used and game.state is not self._last_seen:
            self._last_seen = game.state
            self._is_used = game.outcome.cleared or self._is_done_with(game)
        return self._is_used

    def _is_done_with(self, game: Game) -> bool:
        if game.history.done >= MOST_CLICKS:
            return True
        clicks = [parse_actions(text) for text in game.history.clicks]
        if sum(count_moves(click) > 0 for click in clicks) >= MOST_MOVING_CLICKS:
            return True
        actions = [action for click in clicks for action in click]
        if self._buttons:
            return not self._buttons.isdisjoint(actions)
        if self.cell is None:
            return count_moves(actions) > 0
        if any(action.cell == self.cell for action in actions):
            return True
        if self.teaches_gesture:
            return _has_made_like_move(game.level, self.cell, actions)
        return _has_been_affected(self.cell, game.history.opening.outcome, game.outcome)


def choose_lesson(
    level: Level, new_mechanics: Sequence[str], *, is_cleared: bool = False
) -> Lesson | None:
    """Return the level's tip or, if it has none, a line on the new mechanic that matters most.

    The tip of a level that the player has cleared counts as used.
    """
    if not level.tip:
        # On an open board, the piece that shows a mechanic is part of the answer.
        is_quiet = is_cleared or level.opening.board.is_open
        return None if is_quiet else _explain_main_mechanic(level, new_mechanics)
    if len(level.tip) > LONGEST_LINE:
        return None
    cell = level.tip_cell if level.tip_cell in level.opening.board.pieces else None
    return Lesson(level.tip, cell, is_used=is_cleared)


def _explain_main_mechanic(level: Level, new_mechanics: Sequence[str]) -> Lesson | None:
    worth_saying = {each for each in new_mechanics if MECHANICS[each].learning > _OBVIOUS}
    if not worth_saying:
        return None
    # Kept out of start-up, since the first level has a tip.
    from beamwright.rating.main_mechanic import find_main_mechanic  # noqa: PLC0415

    try:
        main = find_main_mechanic(level, worth_saying, Budget(MOST_WORK))
    except BudgetSpentError:
        return None
    if main is None:
        return None
    cell = main.cell if main.cell in level.opening.board.pieces else None
    return Lesson(MECHANICS[main.mechanic].sentence, cell)


def _has_made_like_move(level: Level, cell: Cell, actions: Sequence[Action]) -> bool:
    """Return whether the solution's first move in a cell has been made on any such piece."""
    pieces = level.opening.board.pieces
    verb = next((each.verb for each in level.solution or () if each.cell == cell), None)
    return any(
        each.cell and pieces[each.cell].kind == pieces[cell].kind and verb in (None, each.verb)
        for each in actions
    )


def _has_been_affected(cell: Cell, before: Outcome, after: Outcome) -> bool:
    """Return whether the piece in a cell has shown what it does, without being moved itself."""
    piece = before.board.pieces[cell]
    if piece.schedule:
        return False  # it changes whatever the player does
    if piece != after.board.pieces[cell]:
        return True
    if piece.changes() or piece.usable or isinstance(piece, Surface):
        return False  # it is waiting for the player's own move
    is_visited = any(walker.cell in (cell, add(cell, UP)) for walker in after.walkers)
    return is_visited or _collect_light(before, cell) != _collect_light(after, cell)


def _collect_light(outcome: Outcome, cell: Cell) -> set[object]:
    """Return the beams that enter a cell, and those that its piece turns from a distance."""
    light = outcome.light
    entering = (beam for beam in light.beams if beam[0] == cell)
    return {*entering, *(each for each in light.deflections if cell in each.by)}
