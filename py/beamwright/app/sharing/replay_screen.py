"""Controls the replay screen, which shows a run step by step and writes no record."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from beamwright.app.context import Context
from beamwright.app.play import keys
from beamwright.app.play.game import Game
from beamwright.app.play.series import Destination
from beamwright.app.play.viewport import Viewport
from beamwright.app.play.views.board import render_header
from beamwright.app.sharing.replay import Replay
from beamwright.app.sharing.replay_view import PLAY_ID, render_replay_screen
from beamwright.app.ui.elements import Element
from beamwright.app.ui.screen import Screen
from beamwright.app.ui.task_screen import run_task
from beamwright.app.work.tasks import Task
from beamwright.level.links.link import LinkError, write_fragment
from beamwright.level.model import Level
from beamwright.scene.chamber import join_trails
from beamwright.scene.types import Scene
from beamwright.words import speech
from beamwright.world.actions import Action
from beamwright.world.walkers import Trail

_SECONDS_PER_MOVE = 0.9
_SECONDS_PER_STEP = 0.4  # of a walker, or a wait
_KEYS = {
    "arrowleft": "seek-by -1",
    "arrowright": "seek-by 1",
    "home": "seek-start",
    "end": "seek-end",
    "pageup": "cut -1",
    "pagedown": "cut 1",
}


class ReplayScreen(Screen):
    """Shows one run. It raises `BudgetSpentError` if the page cannot show the level's opening."""

    is_way_back = True
    playable = False  # whether it offers the level to play, as a link

    def __init__(
        self,
        context: Context,
        level: Level,
        run: Sequence[Action],
        *,
        caption: str,
        way_out: Destination,
    ) -> None:
        super().__init__(context)
        self.title, self._caption, self._way_out = level.title, caption, way_out
        self.parent = way_out.route
        self._run = Replay(level, run)
        self._game = Game(level, self._run.history)
        self._viewport = Viewport(context, self._game, self._run.name)
        self._is_playing = False
        self._trails: list[Trail] = []  # of the last step, if it was one forward
        run_task(context, self._run.check(), "Checking the run", "Watch it unchecked")
        context.status = f"A replay of {speech.count(len(run), 'step')}. {self._run.verdict}"

    def render(self) -> Element:
        top = render_header(self._caption, self.title, self._way_out)
        return render_replay_screen(
            top, self._run, self._viewport, playing=self._is_playing, playable=self.playable
        )

    def scene(self) -> Scene:
        return self._viewport.build_replay_scene(self._trails)

    def commands(self) -> dict[str, Callable[[str], None]]:
        run = self._run
        return {
            "seek-start": lambda _: self._seek(0),
            "seek-by": lambda steps: self._seek(run.done + int(steps)),
            "seek-end": lambda _: self._seek(run.length),
            "roll": self._toggle_playing,
            "play-it": lambda _: self._play_it(),
            **self._viewport.commands(),
        }

    def find_command(self, key: Mapping[str, Any]) -> str | None:
        name, focused = keys.read_key(key), key.get("focused")
        if key.get("ctrl") or key.get("meta") or key.get("alt") or focused == keys.SCROLLING:
            return super().find_command(key)
        if name == " " and not focused:  # on a button, Space presses that button
            return "roll"
        if name in ("pageup", "pagedown") and not self._viewport.view.tall:
            return None
        return _KEYS.get(name) or keys.find_camera_command(key) or super().find_command(key)

    def take_focus(self) -> None:
        self.context.focus(PLAY_ID)

    def pause(self) -> None:
        self._is_playing = False

    def wake(self) -> None:
        if self._is_playing:
            self._seek(self._run.done + 1, playing=True)

    def _play_it(self) -> None:
        try:
            self.context.go(write_fragment(self._game.level))
        except LinkError as error:  # as we write it, the level may be past the size limit
            self.context.notice = str(error)

    def _toggle_playing(self, _: str) -> None:
        run = self._run
        if self._is_playing:
            self._is_playing, self.context.status = False, "Paused."
        else:
            self._seek(0 if run.done == run.length else run.done + 1, playing=True)

    def _seek(self, done: int, *, playing: bool = False) -> None:
        self._is_playing = False
        run_task(self.context, self._wind_to(done, playing), "Winding the replay")

    def _wind_to(self, done: int, playing: bool) -> Task[None]:
        run = self._run
        start, before = run.done, run.history.state
        yield from run.go_to(done)
        self._trails = join_trails(before, [run.history.state]) if run.done == start + 1 else []
        self._reveal_last_action()
        words = run.describe_step(self._viewport.view)
        ending = f" {run.verdict}" if run.done == run.length else ""
        self.context.status = f"Step {run.done} of {len(run.actions)}. {words}{ending}"
        self._is_playing = playing and run.done < run.length
        if self._is_playing:
            is_move = run.done == 0 or run.actions[run.done - 1].is_move
            self.context.effect("wake", seconds=_SECONDS_PER_MOVE if is_move else _SECONDS_PER_STEP)

    def _reveal_last_action(self) -> None:
        run, game = self._run, self._game
        cell = run.actions[run.done - 1].final_cell if run.done else None
        self._viewport.reveal(cell or (game.walker.cell if game.chamber else None))
