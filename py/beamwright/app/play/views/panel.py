"""Renders the panel by the board, with advice, the receivers, what comes next, and the tray.

Parts that depend on a few plain values are cached, so that comparing two frames skips them too.
"""

from functools import lru_cache
from itertools import islice

from beamwright.app.play.game import MOVE, TAKE, Game
from beamwright.app.play.keys import SCROLLING
from beamwright.app.play.lesson import Lesson
from beamwright.app.play.views.inspector import render_inspector
from beamwright.app.play.views.lesson import render_lesson_note
from beamwright.app.play.views.step_pad import render_step_pad
from beamwright.app.ui.elements import Element, button, el, icon, picture
from beamwright.optics.colors import wanted_name
from beamwright.pieces import Exit, Receiver, item_name
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look, make_piece_look, make_receiver_look
from beamwright.scene.view import View
from beamwright.words import chamber_speech, speech
from beamwright.words.explanations import describe_next_change
from beamwright.world.readings import Reading
from beamwright.world.state import find_scheduled

_cached = lru_cache(maxsize=64)
_LONGEST_TIP = 2000
_MOST_LISTED = 24
_SCROLLS: dict[str, object] = {"tabindex": 0, "data-do": SCROLLING}


def render_panel(game: Game, view: View, note: str, lesson: Lesson | None) -> Element:
    """Return the panel. Its notes come most urgent first, and a narrow screen shows only one."""
    notes = el(
        "div.notes",
        _render_answer(game, view, note) or (render_lesson_note(lesson, game) if lesson else None),
        render_inspector(game, view) if game.selected else None,
        _render_fault(game),
        _render_tip(game.level.tip) if game.level.tip and not lesson else None,
        el("p.tally", _describe_standing(game, view)),
        None if game.selected or game.classic else _render_upcoming(game),
        _render_goals(game),
        attrs=_SCROLLS | {"role": "group", "aria-label": "Notes", "id": "advice"},
    )
    return el(
        "div.panel",
        notes,
        el("div.kit", _render_tray(game), render_step_pad(game, view) if game.chamber else None),
        attrs={"key": "on"},
    )


def _render_answer(game: Game, view: View, note: str) -> Element | None:
    """Return the answer to the last press, or else the hint, or else news of a flight."""
    if game.hinter.request:
        return el("p.note", "Looking for a hint…")
    if note:
        return el("p.note", note)
    if hint := game.hinter.describe(view):
        return el("p.note.hint", hint, attrs={"data-hint-text": "", "dir": "auto"})
    if not game.chamber:
        return None
    if flight := chamber_speech.describe_flight(game.outcome, game.state.active, view):
        return el("p.note", f"The walker {flight}. Any move or wait carries it on.")
    return None


def _render_fault(game: Game) -> Element | None:
    """Return what is wrong with the light. Before the first move, nothing is the player's fault."""
    outcome, is_touched = game.outcome, game.state.moves > 0
    if (outcome.settled and not is_touched) or not (fault := speech.describe_fault(outcome)):
        return None
    if not is_touched:
        return el("p.note", fault)
    return el("p.note.fault" if outcome.settled else "p.note.unrest", icon("warning"), fault)


def _describe_standing(game: Game, view: View) -> str:
    if game.has_surfaces and game.surroundings.faces and not game.terrain.mouths:
        return "Tap a marked face to fire at it."
    if game.chamber and not game.state.tick:
        return "Tap a cell or a piece to go to."
    if view.tall and not game.state.tick:
        return "Tap a piece. Brass ones move."
    progress = speech.describe_progress(game.outcome)
    lit = sum(goal.goal == "off" and not goal.met for goal in game.outcome.goals)
    return f"{progress}, and {lit} to turn off" if progress and lit else progress


@_cached
def _render_tip(text: str) -> Element:
    return el("p.tip", speech.shorten(text, _LONGEST_TIP), attrs={"dir": "auto"})


def _render_upcoming(game: Game) -> Element | None:
    deeds = [
        el("li", icon("wait"), el("span", speech.punctuate(f"{piece.label} {deed}")))
        for piece in islice(find_scheduled(game.outcome.board.pieces).values(), _MOST_LISTED)
        if (deed := describe_next_change(piece, game.state.tick))
    ]
    return el("ul.upcoming", *deeds, attrs={"aria-label": "What happens next"}) if deeds else None


def _render_goals(game: Game) -> Element:
    pieces, readings, rest = game.outcome.board.pieces, game.outcome.goals, None
    if (more := len(readings) - _MOST_LISTED) > 0:
        readings = sorted(readings, key=lambda reading: reading.met)[:_MOST_LISTED]
        rest = el("li.rest", f"And {more:,} more. {speech.describe_progress(game.outcome)}")
    is_touched = game.state.moves > 0
    goals = (_render_goal(each, pieces[each.cell].transparent, is_touched) for each in readings)
    return el("ul.goals", *goals, rest, _render_exit_goal(game), attrs={"aria-label": "Goals"})


def _render_exit_goal(game: Game) -> Element | None:
    if not game.chamber:
        return None
    walkers = game.outcome.walkers
    out = sum(map(game.terrain.is_on_exit, walkers))
    words = f" has {out} of {len(walkers)} walkers" if walkers[1:] else " is reached" * out
    return el(
        "li.active" if out == len(walkers) else "li",
        picture(build_icon(make_piece_look(Exit())), "bare"),
        el("span", el("b", "Exit"), words or " is not reached"),
    )


@_cached
def _render_goal(reading: Reading, through: bool, is_touched: bool) -> Element:
    name = ("keep-off " if reading.goal == "off" else "") + wanted_name(reading.wants)
    return el(
        "li.active" if reading.met else "li.wrong" if reading.wrong and is_touched else "li",
        picture(
            build_icon(make_receiver_look(Receiver(reading.wants, through, reading.goal))), "bare"
        ),
        el("span", el("b", name.capitalize()), f" {speech.describe_reading(reading)}"),
    )


def _render_tray(game: Game) -> Element | None:
    chosen, tray = game.tool, game.state.tray
    items = tuple(tray)
    tools = [
        _render_tool(tool, tray.get(tool, 0), tool == chosen, items, game.is_open)
        for tool in game.tools
    ]
    return el("div.tray", *tools, attrs={"role": "group", "aria-label": "Tray"}) if tools else None


@_cached
def _render_tool(
    tool: str, left: int, chosen: bool, items: tuple[str, ...], is_open: bool
) -> Element:
    attrs = {"data-tray": tool, "aria-pressed": "true" if chosen else "false"}
    if tool in (TAKE, MOVE):
        return button(
            "tool", f"tool {tool}", icon(tool), el("span", tool.capitalize()), attrs=attrs
        )
    first, _, rest = item_name(tool, items).partition(" ")
    if rest == "glass":  # or red glass and a red mirror would both read "Red"
        name = el("span", el("span.spare", f"{first.capitalize()} "), "glass ")
    else:
        name = el("span", f"{first.capitalize()} ", el("span.spare", f"{rest} ") if rest else None)
    return button(
        "tool" if left else "tool.spent",
        f"tool {tool}",
        picture(build_icon(make_item_look(tool, is_open=is_open)), "bare"),
        name,
        el("b.count", str(left), el("span.unseen", " left")),
        attrs=attrs | {"data-grab": tool if left else None},
    )
