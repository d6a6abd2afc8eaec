"""Keeps one level's record in step with the game being played."""

from collections.abc import Callable

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.history import History
from beamwright.app.play.pencil import PencilMarks
from beamwright.app.work.tasks import Task
from beamwright.budget import BudgetSpentError
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.geometry import cell_text
from beamwright.progress.players import Player
from beamwright.progress.records import (
    FirstWin,
    LevelKey,
    Record,
    list_collected_bonuses,
    timestamp,
)
from beamwright.progress.store import Store
from beamwright.world.state import State

_HINT_SECONDS = 24 * 60 * 60  # a run that begins this soon after a hint counts as helped by it


def _find_run_start(history: History) -> int:
    """Return how many clicks of the history come before the present run left the opening."""
    return history.done - len(history.clicks)


def _is_unaided(record: Record, history: History) -> bool:
    return record.unaided_from is not None and record.unaided_from <= _find_run_start(history)


def _list_pins(game: Game) -> tuple[str, ...]:
    return tuple(map(cell_text, sorted(game.pins)))


class Recorder:
    def __init__(self, context: Context, store: Store, level: Level, key: LevelKey) -> None:
        self._context = context
        self._store = store
        self.level = level
        self.key = key
        # A series outside the campaign sets this if Continue is to lead back into it.
        self.find_bookmark: Callable[[], str] | None = None
        self._unrestored: tuple[str, int] | None = None  # a saved game that was not restored

    @property
    def record(self) -> Record:
        return self._store.record(self.key)

    @property
    def player_name(self) -> str:
        """The name of the player, or nothing if there is no other player to mistake them for."""
        return self._store.player.name if len(self._store.players) > 1 else ""

    def add_time(self, seconds: float) -> None:
        """Count time in view, until the first win. It is saved with the next change."""
        if seconds and not self.record.first_win:
            unsaved, key = self._store.unsaved_seconds, (self._store.seat, self.key)
            unsaved[key] = unsaved.get(key, 0) + seconds

    def restore_game(self, opening: State) -> Task[Game]:
        """Return the saved game. If it no longer fits the level, say so and return a new one."""
        record, level = self.record, self.level
        self._unrestored = (record.history, record.undone)
        try:
            history = yield from History.restore(opening, record.history, record.undone)
        except (BeamwrightError, BudgetSpentError):
            history = None
        else:
            self._unrestored = None
        if history is None or (not record.history and self._has_other_board()):
            self._context.notice = "Your saved moves no longer fit this level, so it starts afresh."
        game = Game(level, history or History(opening))
        if history:
            game.pins = {c for c in opening.board.open_cells() if cell_text(c) in record.pins}
            game.pencil_marks = PencilMarks.read(record.pencil_marks)
        return game

    def is_up_to_date(self, game: Game) -> bool:
        """Return whether the store has nothing that this game lacks."""
        saved = (self.record.history, self.record.undone)
        if saved == (game.history.text, game.history.undone):
            return (self.record.pins, self.record.pencil_marks) == (
                _list_pins(game),
                game.pencil_marks.write(),
            )
        return saved == self._unrestored

    def save(self, game: Game, *, actions: int) -> None:
        record, self._unrestored = self._add_effort(actions), None
        if actions or record.history != game.history.text:  # and so not an undo or a redo
            record = self._note_fresh_start(record, game.history)
        record = record._replace(
            history=game.history.text,
            undone=game.history.undone,
            pins=_list_pins(game),
            pencil_marks=game.pencil_marks.write(),
        )
        if game.outcome.cleared:
            record = self._add_clear(record, game)
        self._keep(record)
        self._mark_as_last()

    def note_hint(self) -> None:
        """Record that a hint has been shown, which counts against every run in the saved game."""
        now = timestamp(self._context.clock.calendar())
        self._keep(self.record._replace(hinted_at=now, unaided_from=None))
        self._mark_as_last()

    def is_unaided(self, game: Game) -> bool:
        """Return whether the run that leads to the present position is known to have no hint."""
        return _is_unaided(self.record, game.history)

    def save_time(self) -> None:
        # Saving would set any unreadable text aside, which merely viewing a level should not do.
        has_time = (self._store.seat, self.key) in self._store.unsaved_seconds
        if has_time and not self.record.first_win and not self._store.unreadable:
            self._keep(self._add_effort(actions=0))

    def _has_other_board(self) -> bool:
        """Return whether a game was begun on this level before it was edited."""
        records = self._store.records().items()
        return any(key.level == self.key.level and old.history for key, old in records)

    def _keep(self, record: Record) -> None:
        self._store.save_record(self.key, record)

    def _mark_as_last(self) -> None:
        self._keep_player(self._store.player._replace(last_level=self.level.id, bookmark=""))

    def _keep_player(self, player: Player) -> None:
        if player != self._store.player:
            self._store.save_player(player)

    def _note_fresh_start(self, record: Record, history: History) -> Record:
        """If the latest click began a run, and no hint is recent, count from it as unaided."""
        if len(history.clicks) != 1 or _is_unaided(record, history):
            return record
        long_ago = timestamp(self._context.clock.calendar() - _HINT_SECONDS)
        if record.hinted_at and record.hinted_at > long_ago:
            return record
        return record._replace(unaided_from=_find_run_start(history))

    def _add_clear(self, record: Record, game: Game) -> Record:
        unaided = _is_unaided(record, game.history)
        if not record.first_win:
            now = timestamp(self._context.clock.calendar())
            # A game that was begun before hints were recorded is neither hinted nor unaided.
            hinted = not unaided if unaided or record.hinted_at else None
            win = FirstWin(record.seconds, record.actions, game.history.moves_text, now, hinted)
            record = record._replace(first_win=win)
        record = record.with_clear(game.state.moves, unaided=unaided)
        return record.with_bonuses(list_collected_bonuses(game.outcome.board))

    def _add_effort(self, actions: int) -> Record:
        record = self.record
        seconds = self._store.unsaved_seconds.pop((self._store.seat, self.key), 0)
        if record.first_win:
            return record
        return record._replace(
            seconds=round(record.seconds + seconds, 2), actions=record.actions + actions
        )


class SideRecorder(Recorder):
    """Records a level that is outside the campaign."""

    def _mark_as_last(self) -> None:
        if self.find_bookmark:
            self._keep_player(self._store.player._replace(bookmark=self.find_bookmark()))


class StrangersRecorder(SideRecorder):
    def _has_other_board(self) -> bool:
        """Return false: strangers' levels may share an id without one being an edit of another."""
        return False
