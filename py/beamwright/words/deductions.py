"""Puts the steps of a deduction, and the hints that are taken from them, into words.

A sentence speaks of the step's cells as marked, and fits the two lines of a note on a phone.
"""

from beamwright.deduction import Hint, Step
from beamwright.deduction.options import EMPTY
from beamwright.optics.colors import COLOR_NAMES, WHITE, Color
from beamwright.optics.geometry import Direction, is_diagonal, opposite
from beamwright.pieces import Receiver
from beamwright.pieces.piece import Piece
from beamwright.scene.view import View

_STEPS = {
    "used_up": "The tray has no more of those pieces, so no other cell can hold one.",
    "only_brick": "The marked receiver needs a brick to make {color}, and only one cell will do.",
    "must_turn": "Unless a piece is in its way, the marked beam {spoils}.",
    "one_way": "{Light} can reach the marked receiver only {line}{side}.",
    "wrong_color": "{Choice} here would {spoil}.",
    "only_place": "Work back from the marked receiver: only one cell can send {light} its way.",
    "dead_end": "In the marked cells, some pieces could do nothing for any receiver.",
    "none_to_spare": "Lighting {receivers} takes {turners}, so none can be wasted.",
    "fork": "The marked receivers lie on different branches, so the beam splits before both.",
    "last_chance": "The marked beam needs a piece on it, or {light} cannot reach this receiver.",
    "cut_off": "With {choice} here, {light} could not reach the marked receiver.",
    "detour": "If the marked beam ran straight on, {receivers} would need too many pieces.",
    "wasted_piece": "{Choice} here would leave too few pieces for {receivers}.",
    "finished": "The board is clear already, so the other pieces stay in the tray.",
}
# What these rules find often holds only because of the count, so then their sentences say so.
_STEPS_AFTER_COUNT = {
    "one_way": "With no piece to spare, {light} can reach this receiver only {side}.",
    "last_chance": "With no piece to spare, lighting this receiver takes one on the marked beam.",
}
_SUPPOSITIONS = {
    "wrong_color": "{Trial}, and later {harm}.",
    "cut_off": "{Trial}, and later {light} cannot reach this receiver.",
    "too_few": "{Trial}, and later too few pieces are left for {these}.",
    "no_room": "{Trial}, and later the tray runs out.",
}
# Why a piece cannot stay, by the rule that ruled it out or by the fault that it leads to.
_MISPLACED = {
    "used_up": "This piece is needed somewhere else.",
    "only_brick": "Only a brick in this cell can make {color} for the marked receiver.",
    "one_way": "This piece does not keep {light} on its only way to the marked receiver.",
    "only_place": "Only this cell can send {light} to the marked receiver. This piece does not.",
    "dead_end": "{Then}, this piece can do nothing for any receiver.",
    "none_to_spare": "This piece is wasted here, and lighting {receivers} leaves none to spare.",
    "fork": "The beam has to split here, as the marked receivers lie on different branches.",
    "finished": "The board can be cleared without this piece.",
    "wrong_color": "{Then}, this piece would {spoil}.",
    "cut_off": "With this piece here, the rest cannot bring {light} to the marked receiver.",
    "too_few": "With this piece here, too few are left to light {receivers}.",
    "no_room": "{Then}, this piece would make the tray run out.",
}


def describe_step(step: Step, view: View) -> str:
    if step.fault:
        template = _SUPPOSITIONS[step.fault]
    elif step.follows_count and step.rule in _STEPS_AFTER_COUNT:
        template = _STEPS_AFTER_COUNT[step.rule]
    else:
        template = _STEPS[step.rule]
    return template.format_map(_list_phrases(step, view))


def describe_hint(hint: Hint, view: View) -> str:
    """Return why a piece cannot stay, or the reason that leads to the next piece."""
    step = hint.reason
    if not hint.is_misplaced:
        return describe_step(step, view)
    cause = step.fault or ("too_few" if step.rule == "wasted_piece" else step.rule)
    then = "In the end" if hint.is_ahead or step.look_ahead else "As it stands"
    return _MISPLACED[cause].format_map(_list_phrases(step, view) | {"Then": then})


def _list_phrases(step: Step, view: View) -> dict[str, str]:
    color, count = COLOR_NAMES.get(step.color, ""), step.finding.pieces
    light = "light" if step.color == WHITE else f"{color} light"
    choice, (line, side) = _name_choice(step, view), _name_way(step, view)
    turners = {1: "the last turn", 2: "both turning pieces"}
    return _list_harms(step, color) | {
        "color": color,
        "light": light,
        "Light": light.capitalize(),
        "choice": choice,
        "Choice": choice.capitalize(),
        "receivers": "the marked receiver" + "s" * (len(step.receivers) > 1),
        "these": "these receivers" if len(step.receivers) > 1 else "this receiver",
        "Trial": "Leave this cell empty" if EMPTY in step.finding.removal else f"Try {choice} here",
        "turners": turners.get(count, f"all {count} turning pieces"),
        "line": line,
        "side": side,
    }


def _list_harms(step: Step, color: str) -> dict[str, str]:
    """Return the ways to say that light of a colour spoils the step's receiver."""
    if isinstance(receiver := step.receiver, Receiver) and receiver.goal == "on":
        return {
            "spoil": f"bring {color} to the {receiver.label}",
            "spoils": f"brings {color} to the {receiver.label}",
            "harm": f"{color} reaches the {receiver.label}",
        }
    return {
        "spoil": "light the keep-off receiver",
        "spoils": "lights the keep-off receiver",
        "harm": "the keep-off receiver is lit",
    }


def _name_choice(step: Step, view: View) -> str:
    """Name what a step rules out in its cell, in words that cover none of the options it leaves."""
    cell, ruled_out = next(iter(step.ruled_out.items()))
    options, beams = step.before.list_options(cell), step.before.list_light(cell)
    names = {each: _list_names(each, beams, view) for each in options}
    for name in names.get(ruled_out[0], ()):
        if all((name in names[each]) == (each in ruled_out) for each in options):
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
    return "one choice"


def _list_names(spot: Piece, beams: list[tuple[Direction, Color]], view: View) -> list[str]:
    """Return the names that fit an option in the light that meets it, the plainest first."""
    turns = [way for beam in beams for way, _ in spot.redirect(*beam) if way != beam[0]]
    if len(beams) != 1 or len(turns) != 1 or is_diagonal(turns[0]):
        return [spot.noun]
    across, down, _ = view.to_screen_direction(turns[0])
    way = ("", "rightward", "leftward")[across] or ("", "downward", "upward")[down]
    return [spot.noun, f"{way} turn", *([f"{way} {spot.noun}"] if " " not in spot.noun else [])]


def _name_way(step: Step, view: View) -> tuple[str, str]:
    """Name the line along which light must reach a receiver, and the side that it comes from."""
    if step.heading is None:
        return "", "by one way"
    across, down, _ = view.to_screen_direction(opposite(step.heading))
    side = ("", "right", "left")[across]
    if not across:
        return "along its column, ", f"from {('', 'below', 'above')[down]}"
    if not down:
        return "along its row, ", f"from the {side}"
    return "", f"from the {('', 'lower', 'upper')[down]} {side}"
