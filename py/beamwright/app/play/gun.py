"""Decides which end of its portal a walker's gun fires when a face is tapped."""

from beamwright.app.play.game import Game
from beamwright.optics.geometry import DIRECTION_NAMES, DIRECTIONS, Cell, Direction
from beamwright.pieces.gun_ends import END_NAMES
from beamwright.world.actions import Action, parse_actions
from beamwright.world.walkers import list_gun_ends

_MOST_CLICKS_RECALLED = 60


def find_loaded_end(game: Game) -> str:
    """Return the player's choice, or the hint's, or an end not yet fired, or else the older one."""
    if game.chosen_end:
        return game.chosen_end
    if shot := find_hinted_shot(game):
        return shot.option[0]
    ends = list_gun_ends(game.outcome.board)
    fired = {make_shot(e.name, cell, e.face) for cell, e in ends if e.owner == game.state.active}
    if len(fired) < len(END_NAMES):
        return find_other_end(fired.pop().option[0]) if fired else END_NAMES[0]
    clicks = game.history.clicks[-_MOST_CLICKS_RECALLED:]
    actions = (each for text in reversed(clicks) if "fire" in text for each in parse_actions(text))
    return next((find_other_end(each.option[0]) for each in actions if each in fired), END_NAMES[0])


def find_hinted_shot(game: Game) -> Action | None:
    return next((move for move in game.hinter.revealed_moves[:1] if move.verb == "fire"), None)


def find_other_end(name: str) -> str:
    return END_NAMES[name == END_NAMES[0]]


def make_shot(end: str, cell: Cell, face: Direction) -> Action:
    return Action("fire", f"{end} {DIRECTION_NAMES[face]}", cell)


def read_face(shot: Action) -> Direction:
    return DIRECTIONS[shot.option[2:]]
