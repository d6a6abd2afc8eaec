"""Works out what follows from one version of a draft: its faults, its light and its text."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from beamwright.app.drafts.draft import Draft
from beamwright.app.work.limits import try_to_open
from beamwright.errors import LevelError
from beamwright.level.faults import Fault
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.level.model import Level
from beamwright.level.reader import prepare_for_play
from beamwright.level.warnings import find_warnings
from beamwright.optics.light import Light
from beamwright.world.readings import find_receivers, read_receivers
from beamwright.world.settling import Outcome
from beamwright.world.state import Position

_DARK = Light((), {}, [], [], [])


class Lighting(NamedTuple):
    outcome: Outcome
    traced: bool  # false if there is too much light for the page, which then shows none


class Analysis:
    """Holds the faults, light and text of one version of a draft, each worked out on first use."""

    def __init__(self, draft: Draft, remark: str = "") -> None:
        """Analyse a draft. `remark` is a warning about the edit that made this version."""
        self.draft, self._remark = draft, remark

    def with_same_board(self, draft: Draft) -> "Analysis":
        """Return the analysis of a draft with this board, without tracing its light again."""
        analysis = Analysis(draft, self._remark)
        vars(analysis).update(faults=self.faults, lighting=self.lighting)
        return analysis

    @cached_property
    def faults(self) -> list[Fault]:
        return self.draft.faults

    @cached_property
    def lighting(self) -> Lighting:
        return _trace(self.draft.level.opening, sound=not self.faults)

    @property
    def playable_level(self) -> Level | None:
        """The level to play, or `None` if it has a fault or too much light for the page."""
        return (
            prepare_for_play(self.draft.level) if not self.faults and self.lighting.traced else None
        )

    @cached_property
    def warnings(self) -> list[str]:
        found = [] if self.draft.typed is None else find_warnings(self.draft.typed)
        return [self._remark, *found] if self._remark else found

    @cached_property
    def text(self) -> str:
        return self.draft.text

    @cached_property
    def text_error(self) -> LevelError | None:
        may_have_one = self.faults or self.draft.typed is not None
        return self.draft.find_text_error() if may_have_one else None


def _trace(opening: Position, *, sound: bool) -> Lighting:
    """Trace a draft's light. With faults, walkers do not act, as an elevator may be missing."""
    # An open board's empty cells stay truly empty here, as they are to the author.
    board = opening.board._replace(is_open=False)
    board = with_implied_pieces(board) if sound else board
    position = replace(opening, board=board, walkers=opening.walkers if sound else ())
    if state := try_to_open(position):
        outcome = state.outcome
        return Lighting(outcome if sound else replace(outcome, walkers=opening.walkers), True)
    readings = read_receivers(find_receivers(board), _DARK)
    return Lighting(
        Outcome(board, _DARK, readings, (), True, False, [], True, opening.walkers), False
    )
