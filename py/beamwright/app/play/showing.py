"""A game as it is seen: the grid and the scene, which are begun afresh when the view changes."""

from collections.abc import Sequence

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.looking import Looking
from beamwright.app.play.views.grid import Grid
from beamwright.scene.board import Scene, scene_of
from beamwright.scene.chamber import in_play
from beamwright.scene.looks import Looks
from beamwright.scene.surroundings import Surroundings
from beamwright.world.settling import Outcome
from beamwright.world.walkers import Trail


class Showing:
    def __init__(self, context: Context, game: Game, looking: Looking, name: str) -> None:
        self._context, self._game, self._looking, self._name = context, game, looking, name
        self._grid: Grid | None = None
        self._looks = Looks(looking.view)

    @property
    def grid(self) -> Grid:
        if self._grid is None or self._grid.view != self._looking.view:
            self._grid = Grid(self._game, self._looking.view)
        return self._grid

    def in_play(self) -> Scene:
        game = self._game
        return self._scene(game.near if game.chamber else None, game.trails, coming=game.coming)

    def in_replay(self, trails: Sequence[Trail]) -> Scene:
        """Nothing is in reach, and nothing is foretold."""
        return self._scene(Surroundings([], []), trails, coming=None)

    def _scene(
        self, near: Surroundings | None, trails: Sequence[Trail], coming: Outcome | None
    ) -> Scene:
        state, view, setting = self._game.state, self._looking.view, self._context.setting
        if self._looks.view != view:
            self._looks = Looks(view)
        chamber = in_play(state, near, trails, view) if near else None
        scene = scene_of(
            state.outcome, self._looks, patterns=setting("patterns"), coming=coming, chamber=chamber
        )
        scene.update(level=self._name, cleared=state.outcome.cleared, motion=setting("motion"))
        return scene
