"""A test play of a draft. Nothing is recorded but the clear, which may become its solution."""

from dataclasses import replace

from beamwright.app.context import Context
from beamwright.app.editor.drafts import route_of
from beamwright.app.editor.workbench import Workbench
from beamwright.app.play.game import Game
from beamwright.app.play.recorder import Recorder
from beamwright.app.play.series import Series, Way
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.progress.records import LevelKey, picked_up
from beamwright.progress.store import Store
from beamwright.world.actions import parse_actions


def way_back_to(bench: Workbench) -> Way:
    return Way(route_of(bench.key), "Back to the editor")


def on_trial(bench: Workbench) -> Level:
    """Each version has an id of its own, so that no view of another is used for it."""
    level = bench.draft.finished()
    return replace(level, id=f"draft/{fingerprint(level)}")


class Trial(Series):
    caption = "Test play"
    shareable = False

    def __init__(self, context: Context, bench: Workbench) -> None:
        self._keeper = _Keeper(context, bench)
        super().__init__(context, self._keeper)
        self.way_out = way_back_to(bench)
        self._proved = bool(bench.checker.review and bench.checker.review.par)

    @property
    def par_is_proved(self) -> bool:
        return self._proved

    def news(self) -> str:
        return "This clear is now the level's solution." if self._keeper.taken else ""

    def onward(self) -> Way:
        return self.way_out._replace(name="Editor")


class _Keeper(Recorder):
    def __init__(self, context: Context, bench: Workbench) -> None:
        level = on_trial(bench)
        if bench.trial is None:
            bench.trial = Store()
            bench.trial.load({})
        super().__init__(context, bench.trial, level, LevelKey(level.id, "draft"))
        self._bench, self._opening = bench, bench.level.opening
        self.taken = False

    def save(self, game: Game, *, actions: int) -> None:
        super().save(game, actions=actions)
        if game.outcome.cleared and game.history.moves_text:
            run, bonuses = parse_actions(game.history.moves_text), picked_up(game.outcome.board)
            self._bench.follow_store()
            if self._bench.level.opening == self._opening:  # unless another tab has changed it
                self.taken = self._bench.take_clear(run, with_bonuses=bool(bonuses))
