"""Renders the dock: the panel with the selected piece's buttons and the walker's step buttons."""

from functools import lru_cache

from beamwright.app.play.game import Game
from beamwright.app.play.pathfinding import can_walk_to
from beamwright.app.play.views.marks import choose_end_style
from beamwright.app.play.walking import step_towards
from beamwright.app.ui.elements import Element, button, cell_id, el, icon, picture
from beamwright.optics.geometry import DIRECTIONS, Cell, add
from beamwright.pieces import Surface
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.words.chamber_speech import name_face
from beamwright.world.actions import Action
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import STEPS, UP

FIRST_ACTION_ID = "first-action"  # the hinted one, if there is one
HINTED_STEP_ID = "hinted-step"
_ORDER = ("turn", "tilt", "resize", "use", "take", "place", "fire")
_USE_ICONS = {"Open": "take", "Take the key": "key", "Unlock": "key", "Press": "toggle"}
_PAD = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def render_action_bar(game: Game, view: View) -> Element:
    cell = game.selected
    buttons = _render_piece_buttons(game, cell, view) if cell else []
    idle = el("p", _explain_no_actions(game, cell))
    return el("div.actions", *(buttons or [idle]), attrs={"role": "group", "aria-label": "Actions"})


def _explain_no_actions(game: Game, cell: Cell | None) -> str:
    if not game.chamber:
        return "It is bolted down." if cell else "Select a piece. Brass ones move."
    if cell and isinstance(game.outcome.board.pieces[cell], Surface):
        return "No face can be hit from here." if game.walker.gun else "That takes a portal gun."
    return (
        "Select a pale surface to fire."
        if game.surroundings.faces
        else "Pick a cell or piece to go to."
    )


def _render_piece_buttons(game: Game, cell: Cell, view: View) -> list[Element]:
    piece, actions = game.outcome.board.pieces[cell], game.list_moves_at(cell)
    hinted = [action for action in actions if str(action) == game.hinter.press]
    buttons = [
        _render_button(
            action,
            _write_label(piece, action, view, enabled=action in actions),
            _describe_result(piece, action, view) if action in actions else None,
            first=action in (hinted or actions)[:1],
            hinted=action in hinted,
            owner=game.state.active,
        )
        for action in _add_unavailable_moves(piece, cell, actions)
    ]
    if isinstance(piece, Surface) and game.chamber:
        if any(at == cell for at, _ in game.terrain.mouths):
            buttons.append(_render_walk_button(game, cell, "enter", "Go in"))
        if (cell, UP) in game.surroundings.faces and (top := add(cell, UP)) != game.walker.cell:
            buttons.append(_render_walk_button(game, top, "footprints", "Stand on"))
    return buttons


def _render_walk_button(game: Game, cell: Cell, sign: str, label: str) -> Element:
    attrs = {"aria-disabled": None if can_walk_to(game.state, cell) else "true"}
    return button("action", f"enter {cell_id(cell)}", icon(sign), el("span", label), attrs=attrs)


def render_step_pad(game: Game, view: View) -> Element:
    terrain, walker = game.terrain, game.walker
    barred = frozenset(name for name, way in STEPS.items() if terrain.find_step_fault(walker, way))
    return _render_pad(view, barred, game.hinter.press)


@lru_cache(maxsize=64)
def _render_pad(view: View, barred: frozenset[str], press: str | None) -> Element:
    buttons = []
    for name, offsets in _PAD.items():
        action = step_towards(view, *offsets)
        hinted = str(action) == press
        attrs = {
            "data-action": str(action),
            "aria-label": f"Step {speech.name_direction(view, STEPS[action.option])}",
            "aria-disabled": "true" if action.option in barred else None,
            "id": HINTED_STEP_ID if hinted else None,
        }
        style = f"action.step.{name}" + ".slanted" * view.tall + ".hinted" * hinted
        buttons.append(button(style, f"act {action}", icon("next"), attrs=attrs))
    return el("div.pad", *buttons, attrs={"role": "group", "aria-label": "Steps"})


def _add_unavailable_moves(piece: Piece, cell: Cell, actions: list[Action]) -> list[Action]:
    """Add the moves that cannot be made just now, so that no button slides under the pointer."""
    everything = [] if isinstance(piece, Surface) else list_possible_moves(piece, cell)
    wanted = [action for action in everything if action.verb != "place"]
    can_place = any(action.verb == "place" for action in actions)
    offers = (
        each for each in piece.list_standing_offers() if each.verb != "place" or not can_place
    )
    wanted += [Action(*change, cell) for change in offers]
    return sorted(dict.fromkeys(wanted + actions), key=lambda action: _ORDER.index(action.verb))


def _write_label(piece: Piece, action: Action, view: View, *, enabled: bool) -> str:
    change = Change(action.verb, action.option)
    if action.verb == "place":
        return f"Place {action.option.removesuffix('_mirror')}" if enabled else "Place"
    if action.verb == "fire":
        return name_face(view, DIRECTIONS[action.option[2:]]).capitalize()
    return piece.label_move(change)


@lru_cache(maxsize=128)
def _describe_result(piece: Piece, action: Action, view: View) -> str:
    if action.verb == "fire":
        return f"Fire end {action.option[0]}"
    after = piece.changes().get(Change(action.verb, action.option))
    return f"Then: {speech.name_piece(after, view)}" if after else piece.description


@lru_cache(maxsize=128)
def _render_button(
    action: Action, label: str, result: str | None, *, first: bool, hinted: bool, owner: int
) -> Element:
    """Return an action's button. Without a result it is greyed out, and a press says why."""
    attrs = {
        "data-action": str(action) if result else None,
        "aria-disabled": None if result else "true",
        "id": FIRST_ACTION_ID if first else None,
        "title": result,
    }
    if action.verb == "place" and result:
        sign = picture(build_icon(make_item_look(action.option)), "bare")
    elif action.verb == "fire":
        name = action.option[0]
        sign = el("span.shot", "Fire ", el(f"b.{choose_end_style(name, owner)}", name))
        attrs["aria-label"] = f"Fire {name}: {label}"
    else:
        way = action.option in ("back", "up", "down")
        sign = icon(f"{action.verb}-{action.option}" if way else _USE_ICONS.get(label, action.verb))
    style = "action.hinted" if hinted else "action"
    return button(style, f"act {action}", sign, el("span", label), attrs=attrs)
