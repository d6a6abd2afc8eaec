"""Holds how a game is seen: the turn of the view, the layers cut away, and its grid and scene."""

from collections.abc import Sequence
from functools import lru_cache

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.keys import FAR
from beamwright.app.play.views.grid import Grid
from beamwright.optics.geometry import Cell
from beamwright.scene.board import build_scene
from beamwright.scene.chamber import build_chamber_in_play
from beamwright.scene.looks import LookCache
from beamwright.scene.surroundings import Surroundings
from beamwright.scene.types import Scene
from beamwright.scene.view import View, clamp_index
from beamwright.world.settling import Outcome
from beamwright.world.state import State
from beamwright.world.walkers import Trail


class _SavedViews:
    """Keeps each board's view while the player is on another screen, such as the help."""

    def __init__(self, _: Context) -> None:
        # The key is a level's id and size. The value is the quarter turns and the layers cut away.
        self.by_level: dict[tuple[str, Cell], tuple[int, int]] = {}


class Viewport:
    """Turns and cuts the view, and moves the cursor, for the board screen or the replay screen."""

    def __init__(self, context: Context, game: Game, canvas_name: str) -> None:
        self._context, self._game, self._canvas_name = context, game, canvas_name
        self._size = game.state.board.size
        self._saved_views = context.shared(_SavedViews).by_level
        self._quarter, self._cut = self._saved_views.get((game.level.id, self._size), (0, 0))
        self._grid: Grid | None = None
        self._looks = LookCache(self.view)
        self._keep_cursor_in_view()

    @property
    def view(self) -> View:
        window, classic = self._context.window, self._game.classic and not self._game.is_open
        return _make_view(self._size, self._quarter, self._cut, window, classic)

    @property
    def grid(self) -> Grid:
        if self._grid is None or self._grid.view != self.view:
            self._grid = Grid(self._game, self.view)
        return self._grid

    def save_view(self) -> None:
        self._saved_views[self._game.level.id, self._size] = (self._quarter, self._cut)

    def build_play_scene(self) -> Scene:
        game = self._game
        return self._build_scene(game.state, game.surroundings, game.trails, game.next_outcome)

    def build_preview_scene(self, state: State) -> Scene:
        """Return the scene of a state that is only being tried, so nothing in it is celebrated."""
        scene = self._build_scene(state, Surroundings([], []), [], None)
        scene["cleared"] = scene["motion"] = False
        return scene

    def build_replay_scene(self, trails: Sequence[Trail]) -> Scene:
        """Return a scene that marks nothing as in reach, and does not sketch the next tick."""
        return self._build_scene(self._game.state, Surroundings([], []), trails, None)

    def move_cursor(self, across: int, down: int) -> None:
        self._game.select(self.view.shift(self._game.cursor, across, down))

    def change_layer(self, layers: int) -> None:
        """Move the cursor up or down. On a flat board it goes to the first or last row."""
        if not self.view.tall:
            self.move_cursor(0, -FAR * layers)
            return
        x, y, z = self._game.cursor
        self._game.select((x, y, clamp_index(z + layers, self.view.layers)))
        self.reveal(self._game.cursor)

    def follow_walker(self) -> None:
        """Put the cursor on the walker. An elevator there is selected, to show its buttons."""
        game, cell = self._game, self._game.walker.cell
        if cell in game.surroundings.in_reach:
            game.select(cell)
        else:
            game.place_cursor(cell)
        self.reveal(cell)

    def reveal(self, *cells: Cell | None) -> None:
        """Bring back the layers that these cells are in."""
        for cell in filter(None, cells):
            self._cut = min(self._cut, self.view.layers - 1 - cell[2])

    def turn(self, quarters: int) -> None:
        if self.view.tall:
            self._quarter += quarters
            self._context.status = f"View turned to {self.view.quarter * 90}°."

    def cut_layers(self, layers: int) -> None:
        """Cut away so many more layers, or bring some back if the number is negative."""
        self._set_cut(self._cut + layers)
        if not self._game.selected:  # so that these buttons lead a screen reader through all layers
            self._game.place_cursor((*self._game.cursor[:2], self.view.top))
        self._keep_cursor_in_view()

    def toggle_cut_at_cursor(self) -> None:
        above = self.view.layers - 1 - self._game.cursor[2]
        if self.view.tall:
            self._set_cut(0 if self._cut == above else above)

    def _set_cut(self, layers: int) -> None:
        self._cut = clamp_index(layers, self.view.layers)
        self._context.status = f"Showing {self.view.top + 1} of {self.view.layers} layers."

    def _keep_cursor_in_view(self) -> None:
        x, y, z = self._game.cursor
        if z > self.view.top:
            self._game.place_cursor((x, y, self.view.top))

    def _build_scene(
        self,
        state: State,
        surroundings: Surroundings,
        trails: Sequence[Trail],
        next_outcome: Outcome | None,
    ) -> Scene:
        view, setting = self.view, self._context.setting
        if self._looks.view != view:
            self._looks = LookCache(view)
        self._looks.warns = state.tick > 0  # before that, nothing is the player's fault
        scene = build_scene(
            state.outcome,
            self._looks,
            patterns=setting("patterns"),
            next_outcome=next_outcome,
            chamber=build_chamber_in_play(state, surroundings, trails, view)
            if state.walkers
            else None,
        )
        scene["level"] = self._canvas_name
        scene["cleared"] = state.outcome.cleared
        scene["motion"] = setting("motion")
        return scene


@lru_cache(maxsize=8)
def _make_view(
    size: Cell, quarter: int, cut: int, window: tuple[float, float], classic: bool
) -> View:
    return View.of(size, quarter, cut).fit_to(window, classic=classic)
