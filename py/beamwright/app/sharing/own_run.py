"""Carries the player's own run from the board screen to the replay screen."""

from collections.abc import Sequence

from beamwright.app.context import Context
from beamwright.level.model import Level
from beamwright.world.actions import Action


class OwnRun:
    """Holds the run that `#watch` shows. It has no level until the player asks to watch one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.level: Level | None = None
        self.actions: Sequence[Action] = ()
        self.board_route = "#"

    def watch(self, level: Level, actions: Sequence[Action]) -> None:
        self.level, self.actions, self.board_route = level, actions, self._context.way_back
        self._context.go("#watch")
