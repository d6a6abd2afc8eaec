"""Renders the buttons for the selected piece's actions, and the handles for its aims."""

from collections.abc import Mapping
from functools import lru_cache

from beamwright.app.play.aiming import Aim
from beamwright.app.play.game import Game
from beamwright.app.play.pathfinding import can_walk_to
from beamwright.app.play.views.aim_icons import draw_aim
from beamwright.app.play.views.marks import choose_end_style
from beamwright.app.ui.elements import Element, button, cell_id, el, icon, picture
from beamwright.optics.geometry import (
    DIRECTION_NAMES,
    DIRECTIONS,
    FACING_NAMES,
    Cell,
    Direction,
    add,
)
from beamwright.pieces import Surface, item_name
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.board import build_icon
from beamwright.scene.looks import make_item_look
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.words.chamber_speech import name_face
from beamwright.world.actions import Action
from beamwright.world.walker_actions import list_possible_moves
from beamwright.world.walkers import UP

FIRST_ACTION_ID = "first-action"  # the hinted one, if there is one
_ORDER = ("turn", "tilt", "resize", "use", "take", "place", "fire")
_LEAST_WIDTH, _PADDING, _LETTER_WIDTH = 44, 14, 6  # pixels
_USE_ICONS = {"Open": "take", "Take the key": "key", "Unlock": "key", "Press": "toggle"}


def render_handle(
    piece: Piece,
    cell: Cell,
    aim: Aim,
    view: View,
    sign: Element,
    style: str,
    place: Mapping[str, object],
    *,
    is_hinted: bool,
) -> Element:
    """Return the handle of an aim. `style` has any further classes, and `place` positions it."""
    name, at = FACING_NAMES[aim.facing], cell_id(cell)
    label = f"Aim: {speech.name_aim(piece, aim.facing, view)}"
    attrs = {
        "data-aim": name,
        "data-grab": at,
        "data-wheel": at,
        "data-preview": "" if aim.turns else None,
        "aria-label": f"{label}, {speech.count(len(aim.turns), 'move')}" if aim.turns else label,
        "aria-pressed": "false" if aim.turns else "true",
        "id": FIRST_ACTION_ID if is_hinted else None,
        "style": place,
    }
    return button("handle" + ".hinted" * is_hinted + style, f"aim {at} {name}", sign, attrs=attrs)


def estimate_button_width(element: Element) -> int:
    """Return about how many pixels a button needs, from the words under its sign."""
    label = element[-1]
    assert isinstance(label, list)
    return max(_LEAST_WIDTH, _PADDING + _LETTER_WIDTH * len(str(label[-1])))


def render_piece_buttons(
    game: Game, cell: Cell, view: View, *, has_handles: bool = False
) -> list[Element]:
    if cell in game.pins:
        return [_render_pin_button(cell, is_pinned=True)]
    piece, actions = game.outcome.board.pieces[cell], game.list_moves_at(cell)
    is_handle_hinted = has_handles and game.hinted_aim
    press = None if is_handle_hinted else game.hinter.press
    hinted = [action for action in actions if str(action) == press]
    first = [] if is_handle_hinted else (hinted or actions)[:1]
    buttons = [
        _render_button(
            action,
            _write_label(piece, action, view, enabled=action in actions),
            _describe_result(piece, action, view) if action in actions else None,
            first=action in first,
            hinted=action in hinted,
            owner=game.state.active,
            is_bare=has_handles and action.verb == "turn",
            outlook=_find_outlook(piece, action, view),
        )
        for action in _add_unavailable_moves(piece, cell, actions)
        # Over the board, a button has to earn the room that it takes.
        if action in actions or action.verb not in ("take", "place")
    ]
    if isinstance(piece, Surface) and game.chamber:
        # Go in has its place before there is a way in, so that a shot moves no button.
        if buttons or piece.ends:
            is_open = any(at == cell for at, _ in game.terrain.mouths)
            buttons.append(_render_walk_button(game, cell, "enter", "Go in", is_open=is_open))
        has_top = piece.end_on(UP) or (cell, UP) in game.surroundings.faces
        if has_top and (top := add(cell, UP)) != game.walker.cell:
            buttons.append(_render_walk_button(game, top, "footprints", "Stand on"))
    if piece.changes():
        buttons.append(_render_pin_button(cell, is_pinned=False))
    return buttons


@lru_cache(maxsize=16)
def _render_pin_button(cell: Cell, *, is_pinned: bool) -> Element:
    attrs = {"id": FIRST_ACTION_ID if is_pinned else None, "key": "pin"}
    label = el("span", "Unpin" if is_pinned else "Pin")
    return button("action.quiet", f"pin {cell_id(cell)}", icon("pin"), label, attrs=attrs)


def _render_walk_button(
    game: Game, cell: Cell, sign: str, label: str, *, is_open: bool = True
) -> Element:
    attrs = {"aria-disabled": None if is_open and can_walk_to(game.state, cell) else "true"}
    return button("action", f"enter {cell_id(cell)}", icon(sign), el("span", label), attrs=attrs)


def _add_unavailable_moves(piece: Piece, cell: Cell, actions: list[Action]) -> list[Action]:
    """Add the moves that cannot be made just now, so that no button slides under the pointer."""
    everything = list_possible_moves(piece, cell)
    if isinstance(piece, Surface):
        taken = {DIRECTION_NAMES[end.face] for end in piece.ends}
        return [shot for shot in everything if shot in actions or shot.option[2:] in taken]
    wanted = [action for action in everything if action.verb != "place"]
    can_place = any(action.verb == "place" for action in actions)
    offers = (
        each for each in piece.list_standing_offers() if each.verb != "place" or not can_place
    )
    wanted += [Action(*change, cell) for change in offers]
    return sorted(dict.fromkeys(wanted + actions), key=lambda action: _ORDER.index(action.verb))


def _find_outlook(piece: Piece, action: Action, view: View) -> tuple[View, Direction, bool] | None:
    """Return what is needed to draw where a turn or a tilt leads, on a board with height."""
    after = piece.changes().get(Change(action.verb, action.option))
    if view.tall and action.verb in ("turn", "tilt") and after and after.occupant.facing:
        return view, after.occupant.facing, after.occupant.two_sided
    return None


def _write_label(piece: Piece, action: Action, view: View, *, enabled: bool) -> str:
    change = Change(action.verb, action.option)
    if action.verb == "place":
        return f"Place {item_name(action.option).removesuffix(' mirror')}" if enabled else "Place"
    if action.verb == "fire":
        return name_face(view, DIRECTIONS[action.option[2:]]).capitalize()
    return piece.label_move(change)


@lru_cache(maxsize=128)
def _describe_result(piece: Piece, action: Action, view: View) -> str:
    if action.verb == "fire":
        return f"Fire portal {action.option[0]}"
    after = piece.changes().get(Change(action.verb, action.option))
    return f"Then: {speech.name_piece(after, view)}" if after else piece.describe()


@lru_cache(maxsize=128)
def _render_button(
    action: Action,
    label: str,
    result: str | None,
    *,
    first: bool,
    hinted: bool,
    owner: int,
    is_bare: bool,
    outlook: tuple[View, Direction, bool] | None,
) -> Element:
    """Return an action's button. Without a result it is greyed out, and a press says why."""
    attrs = {
        "data-action": str(action) if result else None,
        "data-preview": "" if result else None,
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
    elif outlook:
        sign = draw_aim(*outlook[:2], is_mirror=outlook[2])
    else:
        way = action.option in ("back", "up", "down")
        sign = icon(f"{action.verb}-{action.option}" if way else _USE_ICONS.get(label, action.verb))
    style = "action.hinted" if hinted else "action"
    if outlook or action.verb == "tilt":  # the sign tells the two ways apart
        attrs["aria-label"], label, is_bare = label, action.verb.capitalize(), False
    words = el("span.unseen" if is_bare else "span", label)
    return button(style, f"act {action}", sign, words, attrs=attrs)
