"""Gives Endless and Daily puzzles their lesson on new mechanics, and keeps their records."""

from beamwright.app.context import Context
from beamwright.app.generated.puzzles import Puzzle
from beamwright.app.play.lesson import IntroducedMechanics, Lesson, choose_lesson
from beamwright.app.play.recorder import SideRecorder
from beamwright.app.play.series import Series
from beamwright.generator.v1.endless.kits import BASICS
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.progress.generated import find_surplus, has_cleared_open_puzzle
from beamwright.progress.records import LevelKey, Record, local_timestamp

_HOW_TO_PLACE = "Drag each piece from the tray to any free cell. Tap a mirror to turn it."


class GeneratedSeries(Series):
    def __init__(self, context: Context, puzzle: Puzzle, counted_as: str = "") -> None:
        """If `counted_as` names a series, the puzzle's first clear adds to that series' count."""
        store = context.store
        known = context.campaign.list_known_mechanics(store.records()).union(store.player.taught)
        new = [mechanic for mechanic in puzzle.mechanics if mechanic not in known]
        super().__init__(context, _Recorder(context, puzzle.level, new, counted_as))
        context.shared(IntroducedMechanics).ids.update(new)
        # The lesson leaves out the basic mechanics, unless they are all that is new.
        worth_saying = [each for each in new if each not in BASICS] or new
        is_cleared = self.recorder.record.cleared
        self.lesson = choose_lesson(puzzle.level, worth_saying, is_cleared=is_cleared)
        if puzzle.level.opening.board.is_open:
            if not has_cleared_open_puzzle(store.records()):
                self.lesson = Lesson(_HOW_TO_PLACE)
            elif self.lesson:
                self.lesson = Lesson(self.lesson.text)  # its cell would give a piece's place away


class _Recorder(SideRecorder):
    def __init__(self, context: Context, level: Level, new: list[str], counted_as: str) -> None:
        super().__init__(context, context.store, level, LevelKey(level.id, fingerprint(level)))
        self._new, self._counted_as = new, counted_as
        self._opened_at = local_timestamp(context.clock.local())

    def _keep(self, record: Record) -> None:
        store, old = self._store, self.record
        begun_at = old.begun_at or self._opened_at
        super()._keep(record._replace(par=self.level.par, begun_at=begun_at))
        first_clear = record.cleared and not old.cleared
        if first_clear:
            store.save_player(store.player.with_taught(self._new))
        if first_clear and self._counted_as:
            store.save_count(self._counted_as, store.counts().get(self._counted_as, 0) + 1)
        if first_clear or not old.history:
            for key in [key for key in find_surplus(store.records()) if key != self.key]:
                store.drop_record(key)
