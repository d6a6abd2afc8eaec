"""The selected piece: what it is, what it is doing, and a button for each thing to do with it."""

from functools import lru_cache
from typing import NamedTuple

from beamwright.app import speech
from beamwright.app.elements import Element, button, el, icon, picture
from beamwright.app.explanations import light_lines, next_deed, schedule_line, state_lines
from beamwright.app.game import Game
from beamwright.app.letters import letters_of
from beamwright.app.looks import item_look
from beamwright.app.scene import icon_scene
from beamwright.app.view import View
from beamwright.optics.piece import Change, Piece
from beamwright.optics.pieces import Aimed, Gravity, Lever, item_name
from beamwright.world.actions import Action
from beamwright.world.state import offered

FIRST_ACTION_ID = "first-action"


class Inspection(NamedTuple):
    name: str
    light: list[str]
    facts: list[str]
    description: str

    @property
    def spoken(self) -> str:
        light = map(speech.sentence, self.light)
        return " ".join((speech.sentence(self.name), *light, *self.facts, self.description))


def inspection(game: Game, view: View) -> Inspection:
    """Of the piece under the cursor."""
    outcome, cell, tick = game.outcome, game.cursor, game.state.tick
    piece = outcome.board.pieces[cell]
    facts = state_lines(outcome, cell, letters_of(outcome.board).get(cell, []))
    if deed := next_deed(piece, tick):
        facts += filter(None, (f"It {deed}.", schedule_line(piece, tick)))
    if view.tall:
        facts.append(f"It is on layer {cell[2] + 1}." if cell[2] else "It is on the floor.")
    return Inspection(
        speech.piece_title(piece, view), light_lines(outcome, cell), facts, piece.description
    )


def inspector(game: Game, view: View) -> Element:
    name, light, facts, description = inspection(game, view)
    return el(
        "div.inspector",
        el("h2", name[0].upper() + name[1:]),
        *(el("p.light", line) for line in light),
        el("p", " ".join(facts)) if facts else None,
        el("p.description.spare" if light or facts else "p.description", description),
    )


def action_bar(game: Game, view: View) -> Element:
    cell, attrs = game.selected, {"role": "group", "aria-label": "Actions"}
    if cell is None:
        return el("div.actions", el("p", "Select a piece. Brass ones move."), attrs=attrs)
    piece, actions = game.outcome.board.pieces[cell], offered(game.state, cell)
    shown = list(actions)
    if isinstance(piece, Aimed) and piece.tilt and Change("tilt") not in piece.changes():
        # They keep their places, so that no other button slides under the pointer.
        after_turns = sum(action.verb == "turn" for action in actions)
        shown[after_turns:after_turns] = (Action("tilt", way, cell) for way in ("", "back"))
    buttons = [
        _button(
            action,
            _label(piece, action),
            _result(piece, action, view),
            enabled=action in actions,
            first=action in actions[:1],
            hinted=str(action) == game.hinter.press,
        )
        for action in shown
    ]
    idle = "The tray has nothing for it." if piece.changes() else "It is bolted down."
    return el("div.actions", *(buttons or [el("p", idle)]), attrs=attrs)


def _label(piece: Piece, action: Action) -> str:
    if action.verb == "place":
        return f"Place {item_name(action.option)}"
    if isinstance(piece, Lever):
        return "Switch off" if piece.on else "Switch on"
    change = Change(action.verb, action.option)
    return f"Radius {piece.after(change).radius}" if isinstance(piece, Gravity) else str(change)


@lru_cache(maxsize=128)
def _result(piece: Piece, action: Action, view: View) -> str:
    change = Change(action.verb, action.option)
    if after := piece.changes().get(change):
        return f"Then: {speech.piece_title(after, view)}"
    return f"It {piece.objection(change)}"


@lru_cache(maxsize=128)
def _button(
    action: Action, label: str, result: str, *, enabled: bool, first: bool, hinted: bool
) -> Element:
    label = label.capitalize()
    attrs = {
        "data-action": str(action) if enabled else None,
        "aria-disabled": None if enabled else "true",
        "id": FIRST_ACTION_ID if first else None,
        "title": result,
    }
    if action.verb == "place":
        sign = picture(icon_scene(item_look(action.option)), "bare")
        attrs["aria-label"], label = label, "Place"
    else:
        sign = icon(f"{action.verb}-back" if action.option else action.verb)
    style = "action.hinted" if hinted else "action"
    return button(style, f"act {action}", sign, el("span", label), attrs=attrs)
