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
from beamwright.optics.geometry import Cell
from beamwright.optics.piece import Change, Piece
from beamwright.optics.pieces import Aimed, Gravity, Holder, Lever
from beamwright.world.actions import Action
from beamwright.world.state import offered

FIRST_ACTION_ID = "first-action"  # the hinted one, if there is one
_ORDER = ("turn", "tilt", "resize", "use", "take", "place")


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
    hinted = [action for action in actions if str(action) == game.hinter.press]
    buttons = [
        _button(
            action,
            _label(piece, action, enabled=action in actions),
            _result(piece, action, view) if action in actions else None,
            first=action in (hinted or actions)[:1],
            hinted=action in hinted,
        )
        for action in _with_stand_ins(piece, cell, actions)
    ]
    return el("div.actions", *(buttons or [el("p", "It is bolted down.")]), attrs=attrs)


def _with_stand_ins(piece: Piece, cell: Cell, actions: list[Action]) -> list[Action]:
    """What cannot be done just now keeps its place, so no other button slides under the pointer."""
    wanted = []
    if isinstance(piece, Aimed) and piece.tilt:
        wanted += [Action("tilt", way, cell) for way in ("", "back")]
    if isinstance(piece, Holder) and piece.swap:
        wanted.append(Action("take", "", cell))
        if not any(action.verb == "place" for action in actions):
            wanted.append(Action("place", "white_mirror", cell))
    return sorted(dict.fromkeys(actions + wanted), key=lambda action: _ORDER.index(action.verb))


def _label(piece: Piece, action: Action, *, enabled: bool) -> str:
    change = Change(action.verb, action.option)
    if action.verb == "place":
        return f"Place {action.option.removesuffix('_mirror')}" if enabled else "Place"
    if isinstance(piece, Lever):
        return "Switch off" if piece.on else "Switch on"
    if isinstance(piece, Gravity):
        return f"Resize to {piece.after(change).radius}"
    return "Take out" if action.verb == "take" else str(change).capitalize()


@lru_cache(maxsize=128)
def _result(piece: Piece, action: Action, view: View) -> str:
    return f"Then: {speech.piece_title(piece.changes()[Change(*action[:2])], view)}"


@lru_cache(maxsize=128)
def _button(
    action: Action, label: str, result: str | None, *, first: bool, hinted: bool
) -> Element:
    """Without a result it is a stand-in, and a press says why it cannot be done."""
    attrs = {
        "data-action": str(action) if result else None,
        "aria-disabled": None if result else "true",
        "id": FIRST_ACTION_ID if first else None,
        "title": result,
    }
    if action.verb == "place" and result:
        sign = picture(icon_scene(item_look(action.option)), "bare")
    else:
        sign = icon(f"{action.verb}-back" if action.option == "back" else action.verb)
    style = "action.hinted" if hinted else "action"
    return button(style, f"act {action}", sign, el("span", label), attrs=attrs)
