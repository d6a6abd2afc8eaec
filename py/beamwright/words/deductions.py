"""Puts the steps of a deduction, and the hints that are taken from them, into words.

A sentence speaks of the step's cells as marked, and fits the two lines of a note on a phone.
"""

from beamwright.deduction import Hint, Step
from beamwright.deduction.options import EMPTY
from beamwright.optics.colors import COLOR_NAMES, WHITE
from beamwright.optics.geometry import opposite
from beamwright.pieces import Receiver
from beamwright.scene.view import View

_STEPS = {
    "used_up": "The tray has no more of those pieces, so no other cell can hold one.",
    "one_way": "{Light} can reach the marked receiver only {way}.",
    "none_to_spare": "Lighting {receivers} takes {turners}. None can be wasted.",
    "must_turn": "Unless a piece is in its way, the marked beam {spoils}.",
    "only_brick": "No sender has {color}. Only one cell suits the brick that makes it for this receiver.",
    "only_place": "Work back from the marked receiver: only one cell can send {light} its way.",
    "wrong_color": "{Piece} in the marked cell would {spoil}.",
    "dead_end": "Some pieces would do nothing for any receiver in the marked cells.",
    "fork": "The marked receivers lie on different branches, so the beam splits before both.",
    "last_chance": "The marked beam needs a piece on it, or no {light} can reach the marked receiver.",
    "cut_off": "With {piece} in the marked cell, no {light} could reach this receiver.",
    "detour": "If the marked beam ran straight on, {receivers} would need too many pieces.",
    "wasted_piece": "{Piece} in the marked cell leaves too few pieces for {these}.",
    "finished": "The board is clear without the last piece, so that stays in the tray.",
}
_SUPPOSITIONS = {
    "wrong_color": "Suppose {supposed}: it would {spoil}.",
    "cut_off": "Suppose {supposed}: no {light} could reach this receiver.",
    "too_few": "Suppose {supposed}: too few pieces are left for {these}.",
    "no_room": "Suppose {supposed}: the tray would run out.",
}
# Why a piece cannot stay, by the rule that ruled it out or by the fault that it leads to.
_MISPLACED = {
    "used_up": "This piece is needed somewhere else.",
    "one_way": "This piece is no use on the only way for {light} to the marked receiver.",
    "none_to_spare": "This piece is wasted: lighting {receivers} takes every turn that is left.",
    "only_brick": "This cell is needed for making {color} for the marked receiver.",
    "only_place": "Only this cell can send {light} to the marked receiver, and this piece does not.",
    "dead_end": "Like this, the piece can do nothing for any receiver.",
    "fork": "The beam has to split here, as the marked receivers lie on different branches.",
    "finished": "The board can be cleared without this piece.",
    "wrong_color": "{Then}, this piece would {spoil}.",
    "cut_off": "{Then}, this piece leaves no way for {light} to reach the marked receiver.",
    "too_few": "{Then}, this piece leaves too few others to light {receivers}.",
    "no_room": "{Then}, this piece would make the tray run out.",
}


def describe_step(step: Step, view: View) -> str:
    template = _SUPPOSITIONS[step.fault] if step.fault else _STEPS[step.rule]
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
    color = COLOR_NAMES.get(step.color, "")
    light = "light" if step.color == WHITE else f"{color} light"
    is_one, count = len(step.receivers) == 1, step.finding.pieces
    piece = _name_ruled_out(step)
    phrases = {
        "color": color,
        "light": light,
        "Light": light.capitalize(),
        "piece": piece,
        "Piece": piece.capitalize(),
        "receivers": "the marked receiver" if is_one else "the marked receivers",
        "these": "this receiver" if is_one else "these receivers",
        "turners": {1: "the last turn", 2: "both turning pieces"}.get(
            count, f"all {count} turning pieces"
        ),
        "supposed": "the marked cell is empty"
        if EMPTY in step.finding.removal
        else f"{piece} here",
        "way": _name_way(step, view),
    }
    if isinstance(receiver := step.receiver, Receiver) and receiver.goal == "on":
        harm = f"{color} to the {receiver.label}"
        return phrases | {"spoil": f"bring {harm}", "spoils": f"brings {harm}"}
    return phrases | {
        "spoil": "light the keep-off receiver",
        "spoils": "lights the keep-off receiver",
    }


def _name_ruled_out(step: Step) -> str:
    """Name what a step rules out, in a way that claims nothing about the other aims of a piece."""
    options, removal = step.before.graph.options, step.finding.removal
    nouns = {options[number].noun for number in removal}
    if len(nouns) > 1:
        return "a wrong piece"
    items = {options[number].item for number in removal}
    cells = next(iter(removal.values()))
    has_others = any(
        each.item in items and number not in removal and step.before.places[number] & cells
        for number, each in enumerate(options)
    )
    return "a wrong aim" if has_others else f"a {nouns.pop()}"


def _name_way(step: Step, view: View) -> str:
    if step.heading is None:
        return "by one way"
    across, down, _ = view.to_screen_direction(opposite(step.heading))
    side = ("", "right", "left")[across]
    if not across:
        return f"along its column, from {('', 'below', 'above')[down]}"
    if not down:
        return f"along its row, from the {side}"
    return f"aslant, from the {('', 'lower', 'upper')[down]} {side}"
