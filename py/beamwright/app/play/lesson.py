"""Chooses the one line that a level teaches, and the piece that it is about."""

from collections.abc import Sequence
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.level.model import Level
from beamwright.rating.catalogue import sort_hardest_first


class IntroducedMechanics:
    """Keeps the mechanics that generated puzzles have shown, so that the codex can list them."""

    def __init__(self, _: Context) -> None:
        self.ids: set[str] = set()


class Lesson(NamedTuple):
    text: str

    @property
    def spoken(self) -> str:
        return self.text

    def is_used(self, game: Game) -> bool:
        """Return whether the player has done what the line teaches."""
        return game.state.moves > 0


def choose_lesson(level: Level, new_mechanics: Sequence[str]) -> Lesson | None:
    """Return the level's tip or, if it has none, a line on the hardest of its new mechanics."""
    if level.tip:
        return Lesson(level.tip)
    return Lesson(sort_hardest_first(new_mechanics)[0].sentence) if new_mechanics else None
