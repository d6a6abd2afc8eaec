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
_ONE_WAY_BY_COUNT = "With no piece to spare, {light} can reach the marked receiver only {side}."
_SUPPOSITIONS = {
    "wrong_color": "Try {choice} here: in the end {harm}.",
    "cut_off": "Try {choice} here: in the end {light} cannot reach this receiver.",
    "too_few": "Try {choice} here: in the end {receivers} would need too many pieces.",
    "no_room": "Try {choice} here: in the end the tray runs out.",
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
    "cut_off": "{Then}, this piece leaves {light} no way to the marked receiver.",
    "too_few": "{Then}, this piece leaves too few others to light {receivers}.",
    "no_room": "{Then}, this piece would make the tray run out.",
}


def describe_step(step: Step, view: View) -> str:
    if step.fault:
        template = _SUPPOSITIONS[step.fault]
    elif step.rule == "one_way" and step.follows_count:
        template = _ONE_WAY_BY_COUNT
    else:
        template = _STEPS[step.rule]
    return template.format_map(_list_phrases(step, view))


def describe_hint(hint: Hint, view: View) -> str:
    """Return why a piece cannot stay, or the reason that leads to the next piece."""
    step = hint.reason
    if not hint.is_misplaced:
        return describe_step(step, view)
    cause = step.fault or ("too_few" if step.rule == "wasted_piece" else step.rule)
    then = "In the end" if hint.is_ahead or step.look_ahead else "Like this"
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
    if EMPTY in step.finding.removal:
        return "no piece"
    cell, ruled_out = next(iter(step.ruled_out.items()))
    kept = [each for each in step.before.list_options(cell) if each not in ruled_out]
    nouns = {each.noun for each in ruled_out}
    if len(nouns) == 1 and not nouns & {each.noun for each in kept}:
        return f"a {ruled_out[0].noun}"
    if len(beams := step.before.list_light(cell)) != 1:
        return "one choice"
    heading = beams[0][0]
    ways = [{way for way, _ in each.redirect(*beams[0])} - {heading} for each in ruled_out]
    turn = ways[0]
    if len(turn) != 1 or any(each != turn for each in ways):
        return "one choice"
    alike = {e.noun for e in kept if any(way in turn for way, _ in e.redirect(*beams[0]))}
    across, down, _ = view.to_screen_direction(min(turn))
    if across and down:
        return "one choice"
    way = ("", "right", "left")[across] or ("", "down", "up")[down]
    if not alike:
        return f"a turn {way}wards"
    noun = ruled_out[0].noun
    return f"a {noun} aimed {way}" if nouns == {noun} - alike and " " not in noun else "one choice"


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
    return "aslant, ", f"from {('', 'lower', 'upper')[down]} {side}"
