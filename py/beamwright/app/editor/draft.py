"""A level in the making. It may have faults, and its text may not even read."""

import re
from dataclasses import replace
from typing import NamedTuple

from beamwright.errors import LevelError
from beamwright.level.chamber import without_landings
from beamwright.level.faults import Fault, faults_in
from beamwright.level.model import Level
from beamwright.level.reader import completed, parse_draft, parse_level
from beamwright.level.writer import write_level
from beamwright.optics.board import Board
from beamwright.world.state import State

UNTITLED = "Untitled"
TEXT_NAME = "level"  # what messages call the text view's file
_LONGEST_SLUG = 40


class Draft(NamedTuple):
    level: Level  # as it is written: see `parse_draft`
    typed: str | None = None  # the author's own text, until the board is next drawn on
    stale: bool = False  # whether the board has changed since its solution last cleared it

    @classmethod
    def blank(cls, size: tuple[int, int, int], name: str = "") -> "Draft":
        opening = State(Board(size, {}), {})
        return cls(Level(id=name or slug(UNTITLED), title=name or UNTITLED, opening=opening))

    @classmethod
    def of(cls, level: Level) -> "Draft":
        opening = replace(level.opening, board=without_landings(level.opening.board))
        return cls(replace(level, opening=opening))

    @property
    def text(self) -> str:
        return write_level(self.level) if self.typed is None else self.typed

    @property
    def faults(self) -> list[Fault]:
        return list(faults_in(self.level.opening))

    def drawn(self, level: Level) -> "Draft":
        """After an edit anywhere but in the text."""
        if level.opening == self.level.opening:
            return self if level == self.level else Draft(level, stale=self.stale)
        # The solution stays, since the next edit may well make it clear again.
        return Draft(replace(level, par=None, bonus_solution=None), stale=True)

    def retyped(self, text: str) -> "Draft":
        """While the text does not read, the board stays as it last did."""
        try:
            level = parse_draft(text, self.level.id + ".toml")
        except LevelError:
            return self._replace(typed=text)
        return Draft(level, text, self.stale or level.opening != self.level.opening)

    def text_error(self) -> LevelError | None:
        try:
            parse_level(self.text, TEXT_NAME)
        except LevelError as error:
            return error
        return None

    def finished(self) -> Level:
        """For a draft with no faults. It claims no par or solution that may no longer hold."""
        level = completed(self.level)
        return replace(level, par=None, solution=None, bonus_solution=None) if self.stale else level

    def file_text(self) -> str:
        """The author's own text, comments and all, unless the check has more to say than it."""
        if self.faults or self.text_error():
            return self.text
        level = self.finished()
        return (
            self.text if parse_level(self.text, f"{level.id}.toml") == level else write_level(level)
        )


def slug(title: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", title.lower()))[:_LONGEST_SLUG].strip("-") or "level"
