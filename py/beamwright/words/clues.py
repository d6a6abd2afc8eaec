"""Puts the reason for a hint, or a nudge that was worked out from the light, into words."""

from collections.abc import Callable

from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import Cell, Direction, opposite
from beamwright.pieces.piece import Piece
from beamwright.scene.view import View
from beamwright.search.clues import Nudge, Reason
from beamwright.words.speech import join_words, name_primaries, punctuate
from beamwright.world.settling import Outcome

# The words for the two ends of each axis on the screen: 0 is columns, 1 is rows and 2 is layers.
_FLAT_PLACES = {1: ("top", "bottom"), 0: ("leftmost", "rightmost")}
_TALL_PLACES = {2: ("lowest", "highest")}
_CHAMBER_NUDGES = {
    "gun": "Portals have a part to play. Think about where the two ends should go.",
    "exit": "Work backwards from the exit: what has to change before you can get there?",
}


def describe_reason(reason: Reason, outcome: Outcome, view: View) -> str:
    if reason.receiver is None:
        return "What is in the marked cell is needed somewhere else."
    receiver = _name_receiver(outcome, reason.receiver, view)
    if reason.kind == "affects":
        return punctuate(f"{receiver} depends on the marked cell")
    if reason.kind == "shields":
        return f"The marked cell should keep {name_primaries(reason.color)} off {receiver}."
    is_part = outcome.readings[reason.receiver].wants != reason.color
    light = f"{COLOR_NAMES[reason.color].capitalize()} light" if is_part else "Light"
    return f"{light} should reach {receiver} by way of the marked cell."


def describe_nudge(nudge: Nudge, outcome: Outcome, view: View) -> str:
    if nudge.kind in _CHAMBER_NUDGES:
        return _CHAMBER_NUDGES[nudge.kind]
    if nudge.receiver is None:
        assert nudge.piece
        name = _name_among_likes(outcome, nudge.piece, view, lambda piece: piece.label)
        if nudge.kind == "burn":
            return f"Light should get past {name}. What could burn it?"
        return punctuate(f"{name} should open. Look for what it needs")
    receiver = _name_receiver(outcome, nudge.receiver, view)
    if nudge.piece:
        name = _name_among_likes(outcome, nudge.piece, view, lambda piece: piece.noun)
        return punctuate(f"{name} has a part in lighting {receiver}")
    if nudge.heading:
        return f"Work back from {receiver}: light it from {_name_origin(view, nudge.heading)}."
    if nudge.kind == "mix":
        colors = join_words(COLOR_NAMES[color] for color in nudge.colors)
        return punctuate(f"separate beams of {colors} should meet at {receiver}")
    return f"Find a way to keep {name_primaries(nudge.colors[0])} off {receiver}."


def _name_receiver(outcome: Outcome, cell: Cell, view: View) -> str:
    return _name_among_likes(outcome, cell, view, lambda piece: piece.label)


def _name_among_likes(
    outcome: Outcome, cell: Cell, view: View, get_name: Callable[[Piece], str]
) -> str:
    """Name a piece, with its place on the screen if others have the same name."""
    pieces = outcome.board.pieces
    name, place = get_name(pieces[cell]), view.to_screen_cell(cell)
    others = [
        view.to_screen_cell(at) for at in pieces if at != cell and get_name(pieces[at]) == name
    ]
    if not others:
        return f"the {name}"
    # With height, columns and rows run aslant, so only the layer is plain to see.
    axes = _TALL_PLACES if view.tall else _FLAT_PLACES
    for axis, (least, most) in axes.items():
        if all(place[axis] < other[axis] for other in others):
            return f"the {least} {name}"
        if all(place[axis] > other[axis] for other in others):
            return f"the {most} {name}"
    if len(others) == 2 and any(
        (place[axis] - others[0][axis]) * (place[axis] - others[1][axis]) < 0 for axis in axes
    ):
        return f"the middle {name}"
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def _name_origin(view: View, heading: Direction) -> str:
    """Name the side of the screen that light with this heading comes from."""
    across, down, up = view.to_screen_direction(opposite(heading))
    side = ("", "right", "left")[across]
    if not view.tall:
        if not side:
            return ("", "below", "above")[down]
        return f"the {('', 'lower ', 'upper ')[down]}{side}"
    level = " ".join(filter(None, (("", "front", "back")[down], side)))
    height = ("", "above", "below")[up]
    return f"{height}, at the {level}" if height and level else height or f"the {level}"
