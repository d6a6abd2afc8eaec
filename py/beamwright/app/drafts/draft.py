"""Defines a draft, a level that is being made. It may have faults, and its text may be invalid."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

from beamwright.app.drafts.ids import file_name, make_id
from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError, LevelError
from beamwright.level.faults import Fault, find_faults
from beamwright.level.implied_pieces import without_implied_pieces
from beamwright.level.model import Level
from beamwright.level.reader import parse_draft, parse_level, prepare_for_play
from beamwright.level.writer import write_level
from beamwright.progress.records import list_collected_bonuses
from beamwright.rating.review import Review
from beamwright.search.checks import count_run
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.state import Position, State, play

UNTITLED = "Untitled"
BLANK_BOARDS = {
    "flat": Board((8, 6, 1), {}),
    "open": Board((8, 6, 1), {}, is_open=True),
    "room": Board((6, 5, 3), {}),
}
MEND_THE_TEXT = "Mend the text first, or undo it."
TEXT_NAME = "level"  # what messages call the text view's file
_MOST_REPLAY_WORK = 250_000  # within one event

Run = tuple[Action, ...]


class Draft(NamedTuple):
    level: Level  # it may have faults, and has no implied pieces
    typed: str | None = None  # the author's own text, until the board is next drawn on
    stale: bool = False  # whether its par and solution are in doubt, as after a change of board

    @classmethod
    def blank(cls, board: Board, name: str = "") -> "Draft":
        opening = Position(board, {})
        return cls(Level(id=name or make_id(), title=name or UNTITLED, opening=opening))

    @classmethod
    def from_level(cls, level: Level) -> "Draft":
        board = without_implied_pieces(level.opening.board)
        return cls(replace(level, opening=replace(level.opening, board=board, moves=0)))

    @property
    def text(self) -> str:
        return write_level(self.level) if self.typed is None else self.typed

    @property
    def faults(self) -> list[Fault]:
        return list(find_faults(self.level.opening))

    def count_cost(self, run: Run) -> int:
        """Return the moves of a run that can be played or, on an open board, its pieces."""
        return count_run(prepare_for_play(self.level).opening, run)

    def with_level(self, level: Level) -> "Draft":
        """Return the draft after an edit that was not made in its text."""
        if level == self.level:
            return self
        if self.typed is not None and self._read(self.typed) is None:
            raise BeamwrightError(MEND_THE_TEXT)
        if level.opening == self.level.opening:
            return Draft(level, stale=self.stale)
        # The solutions stay, since the next edit may well make them clear again.
        return Draft(replace(level, par=None), stale=True)

    def with_text(self, text: str) -> "Draft":
        """Return the draft with this text. While that is unreadable, the board stays as it was."""
        if (level := self._read(text)) is None:
            return self._replace(typed=text)
        stale = self.stale or level.opening != self.level.opening
        return Draft(self._with_unwritten_runs(level), text, stale)

    def with_id(self, level_id: str) -> "Draft":
        """Change the id, and the author's own text too if that takes no other change."""
        level, typed = replace(self.level, id=level_id), self.typed
        if typed is not None and (before := self._read(typed)):
            line = f"id = {json.dumps(level_id, ensure_ascii=False)}"
            text, found = re.subn(r"(?m)^[ \t]*id[ \t]*=.*$", lambda _: line, typed, count=1)
            text = text if found else f"{line}\n{typed}"
            after = self._read(text)
            if after and replace(after, title=before.title) == replace(before, id=level_id):
                typed = text
        return self._replace(level=level, typed=typed)

    def with_review(self, found: Review) -> "Draft":
        """Return the draft with the par and a solution, if the review has found them."""
        level = self.level
        if found.verdict in ("unsolvable", "cleared_at_start") and (level.par or level.solution):
            return self._replace(stale=True)
        if not found.solutions or found.verdict == "pending":
            return self
        own = level.solution if found.own_clear else None
        if found.par is not None:
            best = own if own and self.count_cost(own) == found.par else found.solutions[0]
            level = replace(level, par=found.par, solution=best)
        elif own is None:  # the search found a clear, but ran out before it had proved the par
            level = replace(level, par=None, solution=found.solutions[0])
        elif level.par is not None and (self.stale or self.count_cost(own) < level.par):
            level = replace(level, par=None)
        return self._replace(level=level, stale=False)

    def with_clear(self, run: Run, *, with_bonuses: bool) -> "Draft":
        """Make the author's own clear the solution, unless one as good is known."""
        level, known = self.level, self.level.solution or ()
        still_clears = _play_to_clear(prepare_for_play(level), known)
        if not still_clears or self.count_cost(run) < self.count_cost(known):
            level = replace(level, solution=run, par=None)
        if with_bonuses:
            level = replace(level, bonus_solution=run)
        return self._replace(level=level, stale=False)

    def find_text_error(self) -> LevelError | None:
        try:
            parse_level(self.text, TEXT_NAME)
        except LevelError as error:
            return error
        return None

    def to_finished_level(self) -> Level:
        """Return the level of a faultless draft, without a par or solution that is in doubt."""
        level = prepare_for_play(self.level)
        end = level.bonus_solution and _play_to_clear(level, level.bonus_solution)
        if not (end and list_collected_bonuses(end.outcome.board)):
            level = replace(level, bonus_solution=None)
        return replace(level, par=None, solution=None) if self.stale else level

    def write_file(self) -> str:
        """Return the author's own text, comments and all, unless the review has more to add."""
        if self.faults or self.find_text_error():
            return self.text
        level = self.to_finished_level()
        same = parse_level(self.text, file_name(level)) == level
        return self.text if same else write_level(level)

    def _with_unwritten_runs(self, level: Level) -> Level:
        """Keep a test play's clears, which the text lacks, unless their own lines were edited."""
        if self.typed is None:
            return level
        written = self._read(self.typed) or replace(level, solution=None, bonus_solution=None)
        if level.solution == written.solution:
            level = replace(level, solution=self.level.solution)
        if level.bonus_solution == written.bonus_solution:
            level = replace(level, bonus_solution=self.level.bonus_solution)
        return level

    def _read(self, text: str) -> Level | None:
        try:
            return parse_draft(text, f"{self.level.id}.toml")
        except LevelError:
            return None


def _play_to_clear(level: Level, run: Run) -> State | None:
    try:
        end = play(level.opening, run, Budget(_MOST_REPLAY_WORK))
    except (BeamwrightError, BudgetSpentError):
        return None
    return end if end.outcome.cleared else None
