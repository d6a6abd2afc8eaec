"""Puts a hint into words."""

from beamwright.pieces import SLOT_ITEMS, item_name
from beamwright.search.hints import Advice
from beamwright.words.speech import count
from beamwright.world.actions import Action, count_moves

_MOVE_PHRASES = {
    "turn": "turn the marked piece",
    "tilt": "tilt the marked piece",
    "resize": "resize the marked sphere",
    "use": "use the marked piece",
    "take": "take the marked piece out",
    "fire": "fire at the marked surface",
}


def describe_advice(advice: Advice) -> str:
    if advice.undo:
        why = "No clear can be reached from here" if advice.nearest else "This is far off the way"
        return f"{why}. Undo {count(advice.undo, 'time')}."
    if not advice.moves:
        return "No way to clear this level was found."
    first = {
        "wait": f"Wait {count(advice.waits, 'tick')}",
        "step": "Go to the footprints",
        "switch": "Switch walker",
    }.get(advice.moves[0].verb)
    if advice.move is None:
        return f"No more moves are needed. {first}."
    deed = _describe_move(advice.move)
    if first and advice.moves[0].verb != "step" and not advice.moves[advice.waits or 1].is_move:
        deed = "go to the footprints"
    steps = f"{first}, then {deed}" if first else deed.capitalize()
    return f"{steps}. {count(count_moves(advice.moves), 'move')} to go."


def _describe_move(move: Action) -> str:
    if move.verb == "place":
        where = "slot" if move.option in SLOT_ITEMS else "holder"
        return f"the marked {where} needs a {item_name(move.option)}"
    if move.option in ("up", "down"):
        return f"ride the elevator {move.option}"
    return _MOVE_PHRASES[move.verb] + " back" * (move.option == "back" and move.verb != "resize")
