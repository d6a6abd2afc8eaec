"""Holds how a game is seen: its camera, the slice in view, and its grid and scene."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from beamwright.app.context import Context
from beamwright.app.play.camera_control import CameraControl
from beamwright.app.play.game import Game
from beamwright.app.play.keys import FAR
from beamwright.app.play.views.grid import Grid
from beamwright.app.play.views.view_bar import describe_slice
from beamwright.app.ui.elements import cell_id
from beamwright.optics.geometry import Cell
from beamwright.scene.board import build_scene
from beamwright.scene.camera import Camera
from beamwright.scene.chamber import build_chamber_in_play
from beamwright.scene.looks import LookCache
from beamwright.scene.projection import project_centre
from beamwright.scene.surroundings import Surroundings
from beamwright.scene.types import Scene
from beamwright.scene.view import View, clamp_index
from beamwright.scene.viewpoint import choose_opening_camera
from beamwright.world.settling import Outcome
from beamwright.world.state import State
from beamwright.world.walkers import Trail


class Viewport:
    """Holds the camera and moves the cursor, for the board screen or the replay screen."""

    def __init__(self, context: Context, game: Game, canvas_name: str) -> None:
        self._context, self._game, self._canvas_name = context, game, canvas_name
        self._size = game.state.board.size
        opening = choose_opening_camera(game.level.opening)
        name = f"{game.level.id} {cell_id(self._size)}"
        self.camera = CameraControl(context, name, opening, self._make_view)
        self._grid: Grid | None = None
        self._looks = LookCache(self.view)
        self._keep_cursor_in_view()

    @property
    def view(self) -> View:
        return self.camera.view

    @property
    def grid(self) -> Grid:
        if self._grid is None or self._grid.view != self.view:
            self._grid = Grid(self._game, self.view)
        return self._grid

    def commands(self) -> dict[str, Callable[[str], None]]:
        """Return the commands of the view bar and of the camera's keys and gestures."""
        commands = {
            name: partial(self._move_camera, run) for name, run in self.camera.commands().items()
        }
        return commands | {"cut": lambda layers: self._cut_layers(int(layers))}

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
        self.reveal(self._game.cursor)

    def change_slice(self, slices: int) -> None:
        """Move the cursor towards the eye or away, or on a flat board to the first or last row."""
        if self.view.tall:
            self._game.select(self.view.shift(self._game.cursor, 0, 0, slices))
            self.reveal(self._game.cursor)
        else:
            self.move_cursor(0, -FAR * slices)

    def follow_walker(self) -> None:
        """Put the cursor on the walker. An elevator there is selected, to show its buttons."""
        game, cell = self._game, self._game.walker.cell
        if cell in game.surroundings.in_reach:
            game.select(cell)
        else:
            game.place_cursor(cell)
        self.reveal(cell)

    def reveal(self, *cells: Cell | None) -> None:
        """Bring these cells into view. Where they cannot all be, the last comes first."""
        for cell in filter(None, cells):
            view = self.view
            if view.is_3d and not view.shows(cell):
                self.camera.set_cut(view.layers - 1 - cell[2])
            elif not view.shows(cell):
                self._game.place_cursor(cell)
            self.camera.follow(project_centre(self.view, cell))

    def toggle_cut_at_cursor(self) -> None:
        view = self.view
        above = view.layers - 1 - self._game.cursor[2]
        if view.is_3d:
            self._set_cut(0 if view.cut == above else above)

    def _make_view(self, camera: Camera) -> View:
        game = self._game
        if self._size[2] > 1:
            return _make_tall_view(camera, self._size, game.cursor)
        return _make_flat_view(self._size, self._context.window, game.classic and not game.is_open)

    def _move_camera(self, command: Callable[[str], None], argument: str) -> None:
        command(argument)
        self._keep_cursor_in_view()

    def _cut_layers(self, layers: int) -> None:
        """Cut away more layers, or fewer if negative. A flat view goes to that slice instead."""
        game, view = self._game, self.view
        if not view.is_3d:
            game.place_cursor(view.shift(game.cursor, 0, 0, -layers))
            self._context.status = f"{describe_slice(self.view)}."
            return
        self._set_cut(view.cut + layers)
        if not game.selected:  # so that these buttons lead a screen reader through all layers
            game.place_cursor((*game.cursor[:2], self.view.top))
        self._keep_cursor_in_view()

    def _set_cut(self, layers: int) -> None:
        self.camera.set_cut(clamp_index(layers, self.view.layers))
        self._context.status = f"{describe_slice(self.view)}."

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
        if view.is_3d and self._game.selected:
            scene["selected"] = self._game.selected
        return scene


_make_tall_view = lru_cache(maxsize=8)(Camera.make_view)


@lru_cache(maxsize=8)
def _make_flat_view(size: Cell, window: tuple[float, float], classic: bool) -> View:
    return View.of(size).fit_to(window, classic=classic)
