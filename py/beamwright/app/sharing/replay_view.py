"""Renders the replay screen: the board, what has just happened, and the playback buttons."""

from beamwright.app.play.keys import SCROLLING
from beamwright.app.play.viewport import Viewport
from beamwright.app.play.views.board import render_arena
from beamwright.app.play.views.grid import Grid
from beamwright.app.play.views.marks import render_marks
from beamwright.app.sharing.replay import Replay
from beamwright.app.ui.elements import Element, button, el, figure, icon, icon_button
from beamwright.scene.projection import project_centre
from beamwright.words.speech import name_unit

PLAY_ID = "roll"


def render_replay_screen(
    top: Element, run: Replay, viewport: Viewport, *, playing: bool, playable: bool
) -> Element:
    grid = viewport.grid
    level = grid.game.level
    counted = f"{name_unit(level.opening.board).capitalize()}s"
    return el(
        "main.play.replay",
        top,
        el("dl.score", figure(counted, run.history.state.moves), figure("Par", level.par)),
        render_arena(viewport, None, render_marks(grid), _render_ring(run, grid)),
        _render_commentary(run, grid, playable=playable),
        _render_playback_controls(run, playing=playing),
        attrs={"key": run.name},
    )


def _render_ring(run: Replay, grid: Grid) -> Element | None:
    """Return a ring round the piece that the last action changed."""
    cell = run.actions[run.done - 1].final_cell if run.done else None
    if cell is None or not grid.view.shows(cell):
        return None
    x, y = project_centre(grid.view, cell)
    ring = el("span.worked", attrs={"style": {"--x": x, "--y": y}})
    return el("div.marks", ring, attrs={"aria-hidden": "true"})


def _render_commentary(run: Replay, grid: Grid, *, playable: bool) -> Element:
    steps = len(run.actions)
    sign = icon("check" if run.clears else "warning")
    bar = {"max": steps or 1, "value": run.done, "aria-labelledby": "step"}
    return el(
        "div.panel.commentary",
        el("h2", f"Step {run.done:,} of {steps:,}", attrs={"id": "step"}),
        el("progress", attrs=bar),
        el(
            "div.account",
            el("p", run.describe_step(grid.view)),
            el("p.ending" + ".clears" * run.clears, sign, run.verdict) if run.verdict else None,
            attrs={"tabindex": 0, "role": "group", "aria-label": "Notes", "data-do": SCROLLING},
        ),
        button("plain", "play-it", "Play it yourself") if playable else None,
    )


def _render_playback_controls(run: Replay, *, playing: bool) -> Element:
    begun, more = run.done > 0, run.done < run.length
    sign, label = ("pause", "Pause") if playing else ("play", "Play")
    roll = {"id": PLAY_ID, "aria-label": label, "title": label}
    return el(
        "div.controls",
        _render_control("seek-start", "reset", "To the start", begun),
        _render_control("seek-by -1", "back", "Step back", begun),
        button("primary.control", "roll", icon(sign), attrs=roll),
        _render_control("seek-by 1", "forward", "Step forward", more),
        _render_control("seek-end", "finish", "To the end", more),
        attrs={"role": "group", "aria-label": "Replay"},
    )


def _render_control(command: str, sign: str, label: str, enabled: bool) -> Element:
    return icon_button(command, sign, label, enabled=enabled, style="control")
