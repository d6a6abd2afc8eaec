"""Renders the panel by the board, with advice, the receivers, what comes next, and the tray.

Parts that depend on a few plain values are cached, so that comparing two frames skips them too.
"""

from functools import lru_cache
from itertools import islice

from beamwright.app.play.game import TAKE, Game
from beamwright.app.play.keys import SCROLLING
from beamwright.app.play.views.dock import render_action_bar, render_step_pad
from beamwright.app.play.views.inspector import render_inspector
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
_SHORT_TIP, _LONGEST_TIP = 100, 2000  # a short one fits without scrolling
_FEW_GOALS, _MOST_LISTED = 6, 24
_SCROLLS: dict[str, object] = {"tabindex": 0, "data-do": SCROLLING}


def render_panel(game: Game, view: View, note: str) -> Element:
    parts: tuple[Element | None, ...]
    if game.classic:
        parts = (_render_advice(game, view, note), _render_goals(game))
    else:
        details = [render_inspector(game, view)] if game.selected else [_render_upcoming(game)]
        attrs = _SCROLLS | {"role": "group", "aria-label": "Notes"}
        notes = el(
            "div.notes",
            _render_advice(game, view, note),
            *details,
            _render_goals(game),
            attrs=attrs,
        )
        parts = (
            notes,
            render_action_bar(game, view),
            render_step_pad(game, view) if game.chamber else None,
        )
    return el("div.panel", *parts, _render_tray(game), attrs={"key": "on"})


def _render_advice(game: Game, view: View, note: str) -> Element:
    """Return the level's tip and the latest note. A narrow screen shows only the note."""
    tip, hinter, outcome = game.level.tip, game.hinter, game.outcome
    if hinter.request:
        note = "Looking for a hint…"
    elif not note and (hint := hinter.describe(view)):
        return el(
            "div.advice", el("p.note", hint, attrs={"data-hint-text": ""}), attrs={"id": "advice"}
        )
    elif (
        game.chamber
        and not note
        and (flight := chamber_speech.describe_flight(outcome, game.state.active, view))
    ):
        note = f"The walker {flight}. Any move or wait carries it on."
    fault = (
        speech.describe_fault(outcome) if game.state.moves or not tip or not outcome.settled else ""
    )
    word: Element | None
    if note:
        word = el("p.note", note)
    elif fault:
        word = el("p.note.fault" if outcome.settled else "p.note.unrest", icon("warning"), fault)
    else:
        word = None if tip else el("p.note.tally", speech.describe_progress(outcome))
    return el("div.advice", word, _render_tip(tip) if tip else None, attrs={"id": "advice"})


@_cached
def _render_tip(text: str) -> Element:
    if len(text) <= _SHORT_TIP:
        return el("p.tip", text, attrs={"dir": "auto"})
    return el("p.tip.long", speech.shorten(text, _LONGEST_TIP), attrs=_SCROLLS | {"dir": "auto"})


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
    goals = (_render_goal(reading, pieces[reading.cell].transparent) for reading in readings)
    long = len(readings) > _FEW_GOALS
    attrs = {"aria-label": "Goals"} | (_SCROLLS if long else {})
    return el("ul.goals" + ".long" * long, *goals, rest, _render_exit_goal(game), attrs=attrs)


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
def _render_goal(reading: Reading, through: bool) -> Element:
    name = ("keep-off " if reading.goal == "off" else "") + wanted_name(reading.wants)
    return el(
        "li.active" if reading.met else "li.wrong" if reading.wrong else "li",
        picture(
            build_icon(make_receiver_look(Receiver(reading.wants, through, reading.goal))), "bare"
        ),
        el("span", el("b", name.capitalize()), f" {speech.describe_reading(reading)}"),
    )


def _render_tray(game: Game) -> Element | None:
    chosen, tray = game.tool, game.state.tray
    tools = [_render_tool(tool, tray.get(tool, 0), tool == chosen) for tool in game.tools]
    return el("div.tray", *tools, attrs={"role": "group", "aria-label": "Tray"}) if tools else None


@_cached
def _render_tool(tool: str, left: int, chosen: bool) -> Element:
    attrs = {"data-tray": tool, "aria-pressed": "true" if chosen else "false"}
    if tool == TAKE:
        return button("tool", f"tool {tool}", icon("take"), el("span", "Take"), attrs=attrs)
    first, _, rest = item_name(tool).partition(" ")
    return button(
        "tool" if left else "tool.spent",
        f"tool {tool}",
        picture(build_icon(make_item_look(tool)), "bare"),
        el("span", f"{first.capitalize()} ", el("span.unseen", f"{rest} ") if rest else None),
        el("b.count", str(left), el("span.unseen", " left")),
        attrs=attrs,
    )
