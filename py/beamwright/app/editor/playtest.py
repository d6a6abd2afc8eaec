"""Runs a test play of a draft. Only a clear is kept, as it may become the draft's solution."""

from dataclasses import replace

from beamwright.app.context import Context
from beamwright.app.drafts.draft_store import route_of
from beamwright.app.editor.workspace import Workspace
from beamwright.app.play.game import Game
from beamwright.app.play.recorder import Recorder
from beamwright.app.play.series import Destination, Series
from beamwright.level.model import Level
from beamwright.level.writer import fingerprint
from beamwright.progress.records import LevelKey, list_collected_bonuses
from beamwright.progress.store import Store
from beamwright.world.actions import parse_actions


def make_way_back(workspace: Workspace) -> Destination:
    return Destination(route_of(workspace.document.key), "Back to the editor")


def make_playtest_level(workspace: Workspace) -> Level:
    """Return the level with an id made from its fingerprint, so an older view is not reused."""
    level = workspace.document.draft.to_finished_level()
    return replace(level, id=f"draft/{fingerprint(level)}")


class Playtest(Series):
    caption = "Test play"
    shareable = False

    def __init__(self, context: Context, workspace: Workspace) -> None:
        self._recorder = _PlaytestRecorder(context, workspace)
        super().__init__(context, self._recorder)
        self.way_out = make_way_back(workspace)
        self._proved = bool(workspace.reviewer.review and workspace.reviewer.review.par)

    @property
    def par_is_proved(self) -> bool:
        return self._proved

    def describe_reward(self) -> str:
        return "This clear is now the level's solution." if self._recorder.taken else ""

    def find_next(self) -> Destination:
        return self.way_out._replace(name="Editor")


class _PlaytestRecorder(Recorder):
    def __init__(self, context: Context, workspace: Workspace) -> None:
        level = make_playtest_level(workspace)
        if workspace.playtest_store is None:
            workspace.playtest_store = Store()
            workspace.playtest_store.load({})
        super().__init__(context, workspace.playtest_store, level, LevelKey(level.id, "draft"))
        self._workspace, self._opening = workspace, workspace.level.opening
        self.taken = False

    def save(self, game: Game, *, actions: int) -> None:
        super().save(game, actions=actions)
        if game.outcome.cleared and game.history.moves_text:
            run, bonuses = (
                parse_actions(game.history.moves_text),
                list_collected_bonuses(game.outcome.board),
            )
            self._workspace.document.follow_store()
            if self._workspace.level.opening == self._opening:  # unless another tab has changed it
                self.taken = self._workspace.document.take_clear(run, with_bonuses=bool(bonuses))
