"""These functions each forbid one mechanic of a chamber and leave the rest of the game as it is.

Each takes an opening position and pytest's `monkeypatch`, and gives the position to solve.
"""

from copy import copy
from dataclasses import replace

from beamwright import pieces as kinds
from beamwright.optics.colors import BLACK, WHITE
from beamwright.optics.tracer import Tracer
from beamwright.world import elevators, settling, walker_actions
from beamwright.world.portal_light import PortalLight
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import Actor
from beamwright.world.walkers import DOWN, UP, Terrain, Walker


def changing(kind, change):
    """Puts `change(piece)` in the place of each piece of that kind."""

    def forbid(state, _):
        pieces = state.board.pieces.items()
        edits = {cell: change(each) for cell, each in pieces if isinstance(each, kind)}
        return replace(state, board=state.board.with_pieces(edits))

    return forbid


def keeping_in_chests(is_kept):
    def lighter(chest):
        return replace(chest, items=tuple(each for each in chest.items if is_kept(each[0])))

    return changing(kinds.Chest, lighter)


def refusing(is_forbidden):
    """Refuses the moves for which `is_forbidden(actor, action, piece)` holds."""

    class Bound(Actor):
        def make_move(self, action):
            if is_forbidden(self, action, self.board.pieces[action.cell]):
                raise RefusedError(action, "it is forbidden")
            return super().make_move(action)

    return lambda position, _: replace(position, rules=position.rules._replace(actor=Bound))


def firing_at(faces):
    return refusing(lambda _, action, __: action.verb == "fire" and action.option[-1] in faces)


def firing_by(walker):
    return refusing(lambda actor, action, _: action.verb == "fire" and actor.number == walker)


def opening_locks(is_forbidden):
    return refusing(lambda _, __, piece: type(piece) is kinds.Lock and is_forbidden(piece.keys))


def riding(state, monkeypatch):
    """Elevators still run, but not with a walker on them."""
    find_ride_fault = elevators.find_ride_fault

    def unless_laden(board, occupied, ride):
        return (
            "it is forbidden" if ride.start in occupied else find_ride_fault(board, occupied, ride)
        )

    for module in (walker_actions, elevators):
        monkeypatch.setattr(module, "find_ride_fault", unless_laden)
    return state


def powering_sensors(state, monkeypatch):
    find_powered_cells = settling.find_powered_cells

    def all_but_sensors(sources, pieces):
        return {
            c for c in find_powered_cells(sources, pieces) if type(pieces[c]) is not kinds.Sensor
        }

    monkeypatch.setattr(settling, "find_powered_cells", all_but_sensors)
    return state


def walking_between_walls(state, monkeypatch):
    find_portal_exit = Terrain.find_portal_exit

    def unless_both_are_walls(terrain, cell, way):
        mouth = find_portal_exit(terrain, cell, way)
        return mouth if mouth and {way, mouth[1]} & {UP, DOWN} else None

    monkeypatch.setattr(Terrain, "find_portal_exit", unless_both_are_walls)
    return state


def speed_out_of(faces):
    """Walkers still come out of ends that look these ways, but with no speed."""

    def forbid(state, monkeypatch):
        through = Terrain.pass_through

        def slowed(terrain, walker, trail, way, mouth, speed):
            return through(terrain, walker, trail, way, mouth, 0 if mouth[1] in faces else speed)

        monkeypatch.setattr(Terrain, "pass_through", slowed)
        return state

    return forbid


class _Dropped(Walker):
    """A walker who has gone from a floor to a ceiling, and has not landed since."""

    def __eq__(self, other):
        return type(other) is _Dropped and tuple(self) == tuple(other)

    def __hash__(self):
        return hash((*self, _Dropped))


def second_fall(state, monkeypatch):
    """A walker may go from floor to ceiling once. The next time, it lands on the floor's end."""
    moved = Terrain.move_walker

    def is_drop(entry, mouth):
        return (entry[1], mouth[1]) == (UP, DOWN)

    def moved_once(terrain, walker, step=None):
        dropped = type(walker) is _Dropped
        if dropped:
            terrain = copy(terrain)
            terrain.mouths = dict(pair for pair in terrain.mouths.items() if not is_drop(*pair))
        after, trail = moved(terrain, walker, step)
        if None in trail:
            before, entry = trail[-5:-3]
            dropped = dropped or (before[2] > entry[2] and after.way == DOWN)
        return (_Dropped if dropped and after.way else Walker)(*after), trail

    monkeypatch.setattr(Terrain, "move_walker", moved_once)
    return state


def light_through_ends(state, monkeypatch):
    monkeypatch.setattr(Tracer, "_send_through", lambda *_: None)
    return state


def storing_light(state, monkeypatch):
    monkeypatch.setattr(PortalLight, "_leads_back", lambda *_: False)
    return state


splitting = changing(
    kinds.Support, lambda each: replace(each, mirror=WHITE) if each.mirror == BLACK else each
)
calling = changing(kinds.Button, lambda button: replace(button, calls="no elevator"))
