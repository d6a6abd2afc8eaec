"""Puts a hint's piece and its move into words. `clues.py` has its nudges and reasons."""

from collections.abc import Sequence
from itertools import groupby

from beamwright.optics.geometry import DIRECTIONS, opposite
from beamwright.pieces import (
    Button,
    Chest,
    FilterSphere,
    KeyChest,
    Lever,
    Lock,
    ReflectSphere,
    Spot,
    item_name,
)
from beamwright.pieces.piece import Change, Piece
from beamwright.scene.view import View
from beamwright.search.hints import Advice
from beamwright.words.chamber_speech import name_face
from beamwright.words.speech import count, name_cell, name_direction, punctuate
from beamwright.world.actions import Action, count_moves
from beamwright.world.state import State
from beamwright.world.walkers import STEPS, Terrain

LONGEST_HINT = 85  # characters, which fill two lines on a small phone
NOT_FOUND = "No way to clear this level was found."

_DEGREES_PER_TURN = 45
_STEPS_IN_DEPTH = {"near": "towards you", "far": "away from you"}
_USES: dict[type[Piece], str] = {
    Chest: "open",
    KeyChest: "take the key from",
    Lock: "open",
    Button: "press",
}


def describe_undo(advice: Advice) -> str:
    why = "No clear can be reached from here" if advice.nearest else "No clear was found from here"
    return f"{why}. Undo {_say_how_often(advice.undo)}."


def describe_marked_cell(advice: Advice) -> str:
    """Return the first hint on a Classic board, which is the same whatever the cell needs."""
    return _add_moves_to_go(advice, "Look at the marked cell.")


def describe_marked_piece(advice: Advice, piece: Piece, *, is_early: bool) -> str:
    """Return a hint that names the piece of the next move, but not the move."""
    when = ", but not just yet" if is_early else ""
    return _add_moves_to_go(advice, punctuate(f"{_name_marked(piece)} comes next{when}"))


def describe_moves(advice: Advice, run: Sequence[Action], state: State, view: View) -> str:
    """Return what to do to the marked piece now. Of a long run it gives as much as fits."""
    if view.tall and (phrase := _describe_handle(run, state)):
        return _add_moves_to_go(advice, punctuate(phrase))
    first, *later = _list_phrases(run, state, view)
    both = [punctuate(f"{first}, then {second}") for second in later[:1]]
    return _add_moves_to_go(advice, *both, punctuate(first))


def describe_free_action(advice: Advice, state: State, walked: int, view: View) -> str:
    """Return the walk, step, wait or switch that comes next, and the move if that follows it.

    `walked` is the number of steps that the footprints stand for, or 0 if there are none.
    """
    action, covered = advice.moves[0], walked or advice.wait_count or 1
    if walked:
        now = "go to the footprints"
    elif action.verb == "step":
        now = _describe_step(action, state, view)
    else:
        now = f"wait {count(covered, 'tick')}" if action.verb == "wait" else "switch walker"
    if not (advice.move and advice.move.cell):
        return f"No more moves are needed. {punctuate(now)}"
    if covered == advice.free_action_count:
        text = punctuate(f"{now}, then {_list_phrases(advice.first_run, state, view)[0]}")
    else:
        piece = state.outcome.board.pieces[advice.move.cell]
        text = f"{punctuate(now)} {punctuate(f'{_name_marked(piece)} comes later')}"
    return _add_moves_to_go(advice, text, punctuate(now))


def _add_moves_to_go(advice: Advice, *wordings: str) -> str:
    """Return the first of the wordings that fits, with the count of moves if that fits too."""
    text = next((each for each in wordings if len(each) <= LONGEST_HINT), wordings[-1])
    counted = f"{text} {count(count_moves(advice.moves), 'move')} to go."
    return counted if len(counted) <= LONGEST_HINT else text


def _describe_step(step: Action, state: State, view: View) -> str:
    heading, walker = STEPS[step.option], state.outcome.walkers[state.active]
    way = name_direction(view, heading)
    enters = Terrain(state.outcome.board).find_portal_exit(walker.cell, heading)
    return f"step {_STEPS_IN_DEPTH.get(way, way)}{' into the portal' if enters else ''}"


def _list_phrases(run: Sequence[Action], state: State, view: View) -> list[str]:
    """Return a phrase for each stretch of equal moves in a run on one piece."""
    assert run[0].cell
    piece = state.outcome.board.pieces[run[0].cell]
    phrases: list[str] = []
    for move, repeats in groupby(run):
        name, times = "it" if phrases else _name_marked(piece), len(list(repeats))
        before = piece
        for _ in range(times):
            piece = piece.changes().get(Change(move.verb, move.option), piece)
        if move.verb == "turn" and move.option and isinstance(piece, Spot):
            times = _count_taps(before, piece)
        if move.verb in ("turn", "tilt"):
            phrases.append(_describe_aiming(move, times, piece, name, view))
        elif move.verb == "place":
            item = item_name(move.option, state.tray)
            phrases.append(f"put a {item} in" + f" {name}" * (name != "it"))
        else:
            phrases.append(_describe_other_move(move, piece, name, view))
    return phrases


def _describe_handle(run: Sequence[Action], state: State) -> str:
    """Return a phrase that points to a handle, if the run does nothing but give a new aim."""
    assert run[0].cell
    verbs = dict.fromkeys(move.verb for move in run)
    before = after = state.outcome.board.pieces[run[0].cell]
    for tick, move in enumerate(run, state.tick + 1):
        after = after.changes().get(Change(move.verb, move.option), after)
        after = after.at_tick(tick) if after.schedule else after
    old, new = before.facing, after.facing
    if not (old and set(verbs) <= {"turn", "tilt"}) or before.moves_on_click:
        return ""
    is_same = new == old or (before.two_sided and new == opposite(old))
    return "" if is_same else f"{' and '.join(verbs)} {_name_marked(before)} to the white handle"


def _count_taps(piece: Piece, goal: Piece) -> int:
    """Return how many taps give a placed piece an aim, since a tap only turns it forwards."""
    turned = piece.changes()[Change("turn")]
    return 1 if turned.canonical_form == goal.canonical_form else 1 + _count_taps(turned, goal)


def _describe_aiming(move: Action, times: int, piece: Piece, name: str, view: View) -> str:
    """Give a level turn on a flat board in degrees, and any other in the buttons' own words."""
    is_back = move.option == "back" and not piece.moves_on_click
    if view.tall and not piece.moves_on_click:  # its buttons show where they lead, in no words
        return f"{move.verb} {name}" + f" {_say_how_often(times)}" * (times > 1)
    is_level = piece.facing and not piece.facing[2]
    if move.verb == "turn" and is_level and not piece.moves_on_click:
        return f"turn {name} {times * _DEGREES_PER_TURN}° {'anti' * is_back}clockwise"
    return f"{move.verb} {name}{' back' * is_back}" + f" {_say_how_often(times)}" * (times > 1)


def _describe_other_move(move: Action, after: Piece, name: str, view: View) -> str:
    match move.verb:
        case "move" if move.destination:
            return f"move {name} to {name_cell(view, move.destination)}"
        case "take":
            is_sphere = isinstance(after, FilterSphere | ReflectSphere)
            return f"empty {name}" if is_sphere else f"take {name} out"
        case "fire":
            end, face = move.option.split()
            side = name_face(view, DIRECTIONS[face])
            where = side if side in ("top", "underside") else f"{side} side"
            return f"fire end {end} at the {where} of {name}"
        case "resize" if after.gravity:
            return f"resize {name} to {after.gravity[0]}"
    if move.option:
        return f"ride the marked elevator {move.option}"
    if isinstance(after, Lever):
        return f"switch {name} {'on' if after.on else 'off'}"
    return f"{_USES.get(type(after), 'use')} {name}"


def _name_marked(piece: Piece) -> str:
    return f"the marked {piece.occupant.noun}"


def _say_how_often(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times} times")
