"""The board screen: the bench, the score, the tray, the controls and the clear.

Parts that depend on a few plain values are cached, which also lets `delta` skip them at a glance.
"""

from functools import lru_cache

from beamwright.app import speech
from beamwright.app.context import Context
from beamwright.app.elements import Element, button, el, heading, icon, icon_link, picture
from beamwright.app.game import TAKE, Game
from beamwright.app.looks import Look, piece_look, receiver_look
from beamwright.app.scene import icon_scene
from beamwright.app.screens.grid import Grid
from beamwright.app.view import View
from beamwright.optics.colors import BLACK, COLOR_NAMES
from beamwright.optics.pieces import SLOT_ITEMS
from beamwright.world.readings import Reading

_part = lru_cache(maxsize=64)


def board_screen(
    context: Context, grid: Grid, looks: list[Look], *, note: str, beat_record: bool
) -> Element:
    game = grid.game
    if game.outcome.cleared:
        panel = _clear_panel(context, game, beat_record=beat_record)
    else:
        panel = el("div.panel", _advice(game, note), _goals(game), _tray(game), attrs={"key": "on"})
    best = context.store.record(context.campaign.key(game.level)).best
    return el(
        "main.play",
        _header(context.campaign.number(game.level), game.level.title),
        el(
            "dl.score",
            _figure("Moves", game.state.moves, "data-moves"),
            _figure("Par", game.level.par, "data-par"),
            _figure("Best", best, "data-best"),
        ),
        el("div.stage", _bench(grid, looks)),
        panel,
        _controls(game),
        attrs={"key": game.level.id},
    )


def clear_headline(game: Game) -> str:
    return f"Cleared in {speech.count(game.state.moves, 'move')}"


@_part
def _header(number: int, title: str) -> Element:
    return el(
        "header.top",
        icon_link("grid", "#levels", "Levels"),
        heading(el("small", f"Level {number} "), title),
        el(
            "nav",
            icon_link("help", "#help", "How to play"),
            icon_link("settings", "#settings", "Settings"),
        ),
    )


@_part
def _figure(name: str, value: int | None, marker: str) -> Element:
    return el(
        "div", el("dt", name), el("dd", "–" if value is None else str(value), attrs={marker: ""})
    )


def _bench(grid: Grid, looks: list[Look]) -> Element:
    view = grid.view
    return el(
        "div.bench.cleared" if grid.game.outcome.cleared else "div.bench",
        ["board", {"looks": looks}],
        grid.render(),
        attrs={"style": {"--columns": view.columns, "--rows": view.rows}},
    )


def _advice(game: Game, note: str) -> Element:
    """The level's tip and the latest word. A narrow screen has room for the word alone."""
    tip = game.level.tip
    if game.hint_states is not None:
        note = f"Looking for a hint: {game.hint_states:,} positions so far."
    fault = speech.fault(game.outcome) if game.state.moves or not tip else ""
    word: Element | None
    if note:
        word = el("p.note", note)
    elif fault:
        word = el("p.note.fault", icon("warning"), fault)
    else:
        word = None if tip else el("p.note.tally", speech.tally(game.outcome))
    return el("div.advice", word, el("p.tip", tip) if tip else None, attrs={"id": "advice"})


def _goals(game: Game) -> Element:
    goals = map(_goal, game.outcome.readings.values())
    return el("ul.goals", *goals, attrs={"aria-label": "Receivers"})


@_part
def _goal(reading: Reading) -> Element:
    return el(
        "li.active" if reading.active else "li.wrong" if reading.wrong else "li",
        picture(icon_scene(receiver_look(reading.wants, BLACK)), "bare"),
        el("span", el("b", COLOR_NAMES[reading.wants].capitalize()), f" {speech.verdict(reading)}"),
    )


def _tray(game: Game) -> Element | None:
    chosen, tray = game.tool, game.state.tray
    tools = [_tool(tool, tray.get(tool, 0), tool == chosen) for tool in game.tools]
    return el("div.tray", *tools, attrs={"role": "group", "aria-label": "Tray"}) if tools else None


@_part
def _tool(tool: str, left: int, chosen: bool) -> Element:
    attrs = {"data-tray": tool, "aria-pressed": "true" if chosen else "false"}
    if tool == TAKE:
        return button("tool", f"tool {tool}", icon("take"), el("span", "Take"), attrs=attrs)
    return button(
        "tool" if left else "tool.spent",
        f"tool {tool}",
        picture(icon_scene(piece_look(SLOT_ITEMS[tool], View(1, 1))), "bare"),
        el("span", f"{tool.capitalize()} "),
        el("b.count", str(left), el("span.unseen", " left")),
        attrs=attrs,
    )


def _controls(game: Game) -> Element:
    return el(
        "div.controls",
        _control("undo", "Undo", game.history.can_undo),
        _control("redo", "Redo", game.history.undone > 0),
        _control("reset", "Reset", game.state.moves > 0),
        _control("hint", "Hint" if game.hint_states is None else "Stop", not game.outcome.cleared),
    )


@_part
def _control(name: str, label: str, enabled: bool) -> Element:
    # Not `disabled`: a button that turned itself off would drop the keyboard's focus.
    attrs = {"aria-disabled": None if enabled else "true"}
    return button("control", name, icon(name), label, attrs=attrs)


def _clear_panel(context: Context, game: Game, *, beat_record: bool) -> Element:
    campaign, records = context.campaign, context.store.records()
    par, at_par = game.level.par, game.state.moves == game.level.par
    if campaign.after(records, game.level) is None:
        remark = f"That is all {len(campaign.levels)} levels. The bench is yours."
    elif at_par:
        remark = "Par. It cannot be done in fewer."
    else:
        remark = ("A new best. " if beat_record else "") + (
            f"It can be done in {par}." if par else ""
        )
    return el(
        "div.panel.clear",
        el("div.medal.par" if at_par else "div.medal", icon("star" if at_par else "check")),
        el("div.verdict", el("h2", clear_headline(game)), el("p", remark), attrs={"id": "advice"}),
        el(
            "div.onward",
            button("primary", "next", "Next", icon("next")),
            button("plain", "again", "Play again"),
        ),
        attrs={"key": "clear"},
    )
