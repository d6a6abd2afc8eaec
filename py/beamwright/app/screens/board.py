"""The board screen: the bench, the grid over it, the tray, the controls and the clear."""

from beamwright.app import speech
from beamwright.app.context import Context
from beamwright.app.elements import Element, button, el, heading, icon, icon_link, picture
from beamwright.app.game import TAKE, Game
from beamwright.app.scene import piece_scene, receiver_scene, scene_of
from beamwright.app.view import View
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.pieces import TRAY_ITEMS
from beamwright.world.outcome import Reading

CURSOR_ID = "cursor"


def board_screen(
    context: Context, game: Game, view: View, *, note: str, beat_record: bool
) -> Element:
    if game.outcome.cleared:
        panel = _clear_panel(context, game, beat_record=beat_record)
    else:
        panel = el("div.panel", _advice(game, note), _goals(game), _tray(game), attrs={"key": "on"})
    return el(
        "main.play",
        _header(context, game),
        _score(context, game),
        el("div.stage", _bench(context, game, view)),
        panel,
        _controls(game),
        attrs={"key": game.level.id},
    )


def clear_headline(game: Game) -> str:
    return f"Cleared in {speech.count(game.state.moves, 'move')}"


def _header(context: Context, game: Game) -> Element:
    number = el("small", f"Level {context.campaign.number(game.level)} ")
    return el(
        "header.top",
        icon_link("grid", "#levels", "Levels"),
        heading(number, game.level.title),
        el(
            "nav",
            icon_link("help", "#help", "How to play"),
            icon_link("settings", "#settings", "Settings"),
        ),
    )


def _score(context: Context, game: Game) -> Element:
    best = context.campaign.record(context.store.records(), game.level).best
    return el(
        "dl.score",
        el("div", el("dt", "Moves"), el("dd", str(game.state.moves), attrs={"data-moves": ""})),
        el("div", el("dt", "Par"), el("dd", str(game.level.par or "–"))),
        el("div", el("dt", "Best"), el("dd", "–" if best is None else str(best))),
    )


def _bench(context: Context, game: Game, view: View) -> Element:
    scene = scene_of(game.state.board, game.outcome, view, patterns=context.setting("patterns"))
    scene |= {"cleared": game.outcome.cleared, "motion": context.setting("motion")}
    return el(
        "div.bench.cleared" if game.outcome.cleared else "div.bench",
        picture(scene, "bench"),
        _grid(game, view),
        attrs={"style": {"--columns": view.columns, "--rows": view.rows}},
    )


def _grid(game: Game, view: View) -> Element:
    board = game.state.board
    names = speech.cell_names(board, game.outcome, view)
    open_cells = board.open_cells()
    rows = []
    for row in range(view.rows):
        cells: list[Element] = []
        for column in range(view.columns):
            cell = x, y, z = view.cell(column, row)
            at = f"{x},{y},{z}"
            attrs: dict[str, object] = {
                "role": "gridcell",
                "data-cell": at,
                "data-do": f"cell {at}",
                "aria-label": f"Row {row + 1}, column {column + 1}: {names.get(cell, 'empty')}",
                "tabindex": -1,
            }
            if cell in open_cells:
                attrs["class"] = "open"
                if board.pieces[cell].item:
                    attrs["data-alt-do"] = f"take {at}"
            if cell == game.cursor:
                attrs |= {"tabindex": 0, "id": CURSOR_ID}
            if cell == game.hint:
                attrs |= {"data-hint": "", "aria-label": f"{attrs['aria-label']}; hinted"}
            cells.append(["div", attrs])
        rows.append(el("div", *cells, attrs={"role": "row"}))
    label = f"{game.level.title}: {speech.tally(game.outcome)}"
    attrs = {"role": "grid", "aria-label": label, "aria-describedby": "advice"}
    return el("div.grid", *rows, attrs=attrs)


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
    return el("div.advice", el("p.tip", tip) if tip else None, word, attrs={"id": "advice"})


def _goals(game: Game) -> Element:
    goals = map(_goal, game.outcome.readings.values())
    return el("ul.goals", *goals, attrs={"aria-label": "Receivers"})


def _goal(reading: Reading) -> Element:
    return el(
        "li.active" if reading.active else "li.wrong" if reading.wrong else "li",
        picture(receiver_scene(reading), "bare"),
        el("span", el("b", COLOR_NAMES[reading.wants].capitalize()), f" {speech.verdict(reading)}"),
    )


def _tray(game: Game) -> Element | None:
    if not game.tools:
        return None
    tools = (_tool(game, tool) for tool in game.tools)
    return el("div.tray", *tools, attrs={"role": "group", "aria-label": "Tray"})


def _tool(game: Game, tool: str) -> Element:
    attrs = {"data-tray": tool, "aria-pressed": "true" if tool == game.tool else "false"}
    if tool == TAKE:
        return button("tool", f"tool {tool}", icon("take"), el("span", "Take"), attrs=attrs)
    left = game.state.tray[tool]
    return button(
        "tool" if left else "tool.spent",
        f"tool {tool}",
        picture(piece_scene(TRAY_ITEMS[tool]), "bare"),
        el("span", tool.capitalize()),
        el("b.count", str(left)),
        attrs=attrs | {"aria-label": f"{tool.capitalize()}, {left} left"},
    )


def _controls(game: Game) -> Element:
    controls = (
        ("undo", "Undo", game.history.can_undo),
        ("redo", "Redo", game.history.undone > 0),
        ("reset", "Reset", game.state.moves > 0),
        ("hint", "Hint" if game.hint_states is None else "Stop", not game.outcome.cleared),
    )
    # Not `disabled`: a button that turned itself off would drop the keyboard's focus.
    buttons = (
        button("control", name, icon(name), label, attrs={"aria-disabled": None if on else "true"})
        for name, label, on in controls
    )
    return el("div.controls", *buttons)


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
