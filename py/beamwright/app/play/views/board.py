"""Renders the board screen: its header, the score, the board (or bench) and the controls.

Parts that depend on a few plain values are cached, so that comparing two frames skips them too.
"""

from collections.abc import Iterator
from functools import lru_cache

from beamwright.app.play.game import PENCIL, PIN, Game
from beamwright.app.play.preview import Preview
from beamwright.app.play.series import Destination, Series
from beamwright.app.play.stage_size import StageSize
from beamwright.app.play.viewport import Viewport
from beamwright.app.play.views.clear_panel import render_clear_panel
from beamwright.app.play.views.faces import render_faces
from beamwright.app.play.views.handles import render_handles
from beamwright.app.play.views.lesson import render_lesson
from beamwright.app.play.views.marks import render_marks
from beamwright.app.play.views.panel import render_panel
from beamwright.app.play.views.preview import (
    render_carried_item,
    render_drop_targets,
    render_preview_label,
)
from beamwright.app.play.views.share_menu import ShareMenu, render_share_button
from beamwright.app.play.views.slice_key import render_layer_numbers, render_slice_key
from beamwright.app.play.views.stage import has_camera, render_stage
from beamwright.app.play.views.view_bar import render_view_bar
from beamwright.app.ui.elements import (
    Child,
    Element,
    button,
    el,
    figure,
    heading,
    icon,
    icon_link,
    user_text,
)
from beamwright.pieces import KeyChest
from beamwright.words.chamber_speech import name_keys
from beamwright.words.speech import name_unit, shorten_title
from beamwright.world.state import State
from beamwright.world.walker_effects import find_bonuses

_cached = lru_cache(maxsize=64)


def render_board_screen(
    series: Series,
    viewport: Viewport,
    menu: ShareMenu | None,
    *,
    stage: StageSize,
    note: str,
    preview: Preview | None,
    beat_record: bool,
) -> Element:
    grid = viewport.grid
    game, view, level = grid.game, grid.view, grid.game.level
    player = series.recorder.player_name
    traits = {
        "enigma": not game.classic,
        "tall": view.tall,
        "stocked": game.tools,
        "chamber": game.chamber,
        "aloft": game.chamber and any(walker.way for walker in game.outcome.walkers),
        "previewing": preview and preview.state,
        "dragging": preview and preview.is_dragged,
    }
    arena = render_arena(
        viewport,
        series.render_banner(),
        grid.render(),
        grid.render_other_layers(),
        render_faces(game, view),
        render_marks(grid),
        render_lesson(series.lesson, grid) if series.lesson else None,
        render_drop_targets(game, view, preview),
        render_preview_label(game, view, preview),
        render_handles(game, view, stage, series.context.window, preview),
    )
    return el(
        ".".join(["main.play", *(name for name, has in traits.items() if has)]),
        render_header(series.caption, level.title, series.way_out, *menu.render(), player=player)
        if menu and menu.is_open
        else _render_closed_header(series.caption, level.title, series.way_out, bool(menu), player),
        el(
            "dl.score",
            render_count(game.state),
            *(_render_figure(name, value) for name, value in series.list_figures().items()),
            *(_render_finds(game) if game.chamber else ()),
        ),
        arena,
        series.celebration.render() if game.outcome.cleared else None,
        render_clear_panel(series, game, menu, beat_record=beat_record)
        if game.outcome.cleared
        else render_panel(game, view, note, series.lesson),
        _render_controls(game),
        render_carried_item(game, preview),
        attrs={"key": series.board_name, "data-place": series.place},
    )


def render_header(
    caption: str, title: str, way_out: Destination, *tools: Element, player: str = ""
) -> Element:
    who = el("span.who", icon("player"), user_text(player), el("span.unseen", " is playing "))
    above = el("small", who if player else None, user_text(f"{shorten_title(caption)} "))
    return el(
        "header.top",
        icon_link(way_out.sign, way_out.route, way_out.name),
        heading(above, el("span", shorten_title(title), attrs={"dir": "auto"})),
        el(
            "nav",
            icon_link("help", "#help", "How to play"),
            icon_link("settings", "#settings", "Settings"),
            *tools,
        ),
    )


@_cached
def _render_closed_header(
    caption: str, title: str, way_out: Destination, shareable: bool, player: str
) -> Element:
    return render_header(
        caption, title, way_out, *[render_share_button(expanded=False)] * shareable, player=player
    )


_render_figure = _cached(figure)


def render_count(state: State) -> Element:
    """Return the figure that is compared with par. Its hook is `data-moves`, whatever it counts."""
    return _render_count(f"{name_unit(state.board).capitalize()}s", state.moves)


@_cached
def _render_count(name: str, count: int) -> Element:
    return el("div", el("dt", name), el("dd", str(count), attrs={"data-moves": ""}))


def _render_finds(game: Game) -> Iterator[Element]:
    board = game.outcome.board
    if bonuses := find_bonuses(board).values():
        yield _render_figure("Bonus", f"{sum(bonuses)}/{len(bonuses)}")
    if board.pieces_of(KeyChest):
        held = name_keys(game.outcome)
        keys = (
            el(f"b.chip.{name}", name[0].upper(), el("span.unseen", f"{name[1:]} "))
            for name in held
        )
        yield el("div", el("dt", "Keys"), el("dd.ring", *keys) if held else el("dd", "–"))


def render_arena(viewport: Viewport, banner: Child, *overlays: Child) -> Element:
    """Return the board with all that lies over it, and the buttons of its camera if it has one."""
    grid = viewport.grid
    camera = viewport.camera.camera if has_camera(grid.view) else None
    return el(
        "div.arena",
        banner,
        render_stage(
            grid.view,
            camera,
            grid.looks,
            render_layer_numbers(grid.view),
            *overlays,
            cleared=grid.game.outcome.cleared,
        ),
        render_slice_key(grid.view),
        render_view_bar(viewport.camera) if camera else None,
    )


def _render_controls(game: Game) -> Element:
    hinter, cleared = game.hinter, game.outcome.cleared
    return el(
        "div.controls",
        _render_control("undo", "Undo", game.history.can_undo, hinter.press == "undo"),
        _render_control("redo", "Redo", game.history.undone > 0),
        _render_control("reset", "Reset", game.history.can_reset),
        # Only pieces that are never selected need the tool, as the others have a button for it.
        _render_tool_control(PIN, game.tool == PIN) if game.classic else None,
        _render_tool_control(PENCIL, game.tool == PENCIL) if game.is_open else None,
        _render_control(
            "hint", "Stop" if hinter.request else "Hint", not cleared, has_more=hinter.has_more
        ),
        _render_control("wait", "Wait", not cleared, hinter.press == "wait")
        if game.timed or game.chamber
        else None,
        _render_control("switch", "Switch", not cleared, hinter.press == "switch")
        if game.state.walkers[1:]
        else None,
    )


@_cached
def _render_control(
    name: str, label: str, enabled: bool, hinted: bool = False, *, has_more: bool = False
) -> Element:
    # Not `disabled`: a button that turned itself off would drop the keyboard's focus.
    attrs = {"aria-disabled": None if enabled else "true"}
    if name in ("wait", "switch"):
        attrs["data-action"] = name
    style = "control" + ".hinted" * hinted + ".has-more" * has_more
    return button(style, name, icon(name), label, attrs=attrs)


@_cached
def _render_tool_control(tool: str, is_chosen: bool) -> Element:
    attrs = {"aria-pressed": "true" if is_chosen else "false"}
    return button("control", f"tool {tool}", icon(tool), tool.capitalize(), attrs=attrs)
