"""Finds the mechanics that show in a solution's moves, flights, rides and signals."""

from collections import Counter
from collections.abc import Iterator

from beamwright import pieces as kinds
from beamwright.optics.geometry import DIRECTIONS, Cell, add, opposite
from beamwright.optics.light import Mouth
from beamwright.rating.finder.in_pieces import find_in_slot
from beamwright.rating.finder.occurrences import Occurrence
from beamwright.rating.finder.replay import Tick
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.elevators import Ride, list_possible_rides
from beamwright.world.state import Position, State
from beamwright.world.walkers import DOWN, UP, Trail


class ActionWatcher:
    def __init__(self, opening: Position) -> None:
        chests = opening.board.pieces_of(kinds.KeyChest).values()
        self._key_chests = Counter(each.key for each in chests)
        self._shooters: set[int] = set()
        self._dropped: set[int] = set()  # walkers gone from floor to ceiling, and not landed since

    def find_in_tick(self, tick: Tick) -> Iterator[Occurrence]:
        before, action, after = tick
        yield from _find_powered_calls(after)
        if before is None:
            return
        if action.cell:
            yield from self._find_in_move(before, action, action.cell, after)
        yield from self._find_in_flights(after)
        for cell in after.outcome.active:
            if cell not in before.outcome.active:
                for mechanic in after.board.pieces[cell].list_active_mechanics():
                    yield Occurrence(mechanic, cell)

    def _find_in_move(
        self, before: State, action: Action, cell: Cell, after: State
    ) -> Iterator[Occurrence]:
        piece = after.board.pieces[cell]
        if action.verb == "fire":
            yield from self._find_in_shot(before.active, cell, action.option[-1])
        elif action.verb == "use":
            yield from self._find_in_use(before, cell, after)
        elif isinstance(piece, kinds.Spot):
            return  # trying things is free there, so only the pieces that stay count
        elif isinstance(piece, kinds.Slot):
            yield from find_in_slot(cell, piece)
        elif action.verb in ("place", "take"):
            yield Occurrence(f"{piece.kind}.swap", cell)

    def _find_in_shot(self, walker: int, cell: Cell, face: str) -> Iterator[Occurrence]:
        yield Occurrence("surface.present", cell)
        yield Occurrence(
            "portal.floor_ceiling" if DIRECTIONS[face][2] else "portal.wall", cell, face
        )
        self._shooters.add(walker)
        if len(self._shooters) > 1:
            yield Occurrence("portal.two_players")

    def _find_in_use(self, before: State, cell: Cell, after: State) -> Iterator[Occurrence]:
        board, walkers = before.outcome.board, before.outcome.walkers
        piece = board.pieces[cell]
        if piece.contents:
            if after.tray != before.tray:
                yield Occurrence("chest.mirrors", cell)
            if after.walkers[after.active].gun != walkers[after.active].gun:
                yield Occurrence("chest.portal_gun", cell)
        elif keys := piece.needed_keys:
            yield Occurrence("lock.many_keys" if keys[1:] else "lock.one_key", cell)
            if any(self._key_chests[key] > 1 for key in keys):
                yield Occurrence("lock.optional_keys", cell)
        elif piece.stops:
            yield _make_ride_occurrence(board, cell)
        elif isinstance(piece, kinds.Button):
            occupied = [walker.cell for walker in walkers]
            if rides := list_possible_rides(board, occupied, piece):
                yield Occurrence("button.call", cell)
                yield from _find_walker_rides(board, rides, occupied)

    def _find_in_flights(self, state: State) -> Iterator[Occurrence]:
        for number, (walker, trail) in enumerate(zip(state.walkers, state.trails, strict=True)):
            if None in trail:
                entry, way_out = _find_mouths(trail)
                pair = frozenset((entry, way_out))
                if not (entry[1][2] or way_out[1][2]):
                    yield Occurrence("portal.walk_through", other=pair)
                if walker.speed and way_out[1] != DOWN:
                    yield Occurrence("portal.momentum", other=pair)
                if (entry[1], way_out[1]) == (UP, DOWN):
                    if number in self._dropped:
                        yield Occurrence("portal.fall_loop")
                    self._dropped.add(number)
            if walker.way is None:
                self._dropped.discard(number)


def _find_mouths(trail: Trail) -> tuple[Mouth, Mouth]:
    """Return the mouths by which a trail enters and leaves a portal.

    Such a trail ends with the cell before the portal, its two surfaces and the cell beyond.
    """
    before, entry, way_out, beyond = (cell for cell in trail[-5:] if cell)
    return (entry, add(before, opposite(entry))), (way_out, add(beyond, opposite(way_out)))


def _find_powered_calls(state: State) -> Iterator[Occurrence]:
    before, after = state.board.pieces, state.outcome.board.pieces
    occupied = [walker.cell for walker in state.walkers]
    # Each elevator that has come to another stop, by the call that would bring it there.
    rides: dict[tuple[str, int], list[Ride]] = {}
    for start, elevator in state.board.pieces_of(kinds.Elevator).items():
        for stop in elevator.stops:
            end = (start[0], start[1], stop)
            if end != start and type(after.get(end)) is kinds.Elevator:
                rides.setdefault((elevator.name, stop), []).append(Ride(start, end))
    answered = set()
    for cell, button in state.outcome.board.pieces_of(kinds.Button).items():
        if not button.powered or button == before[cell]:
            continue
        if (call := (button.calls, button.stop)) in rides:
            yield Occurrence("button.call", cell)
            answered.add(call)
    for call in answered:
        yield from _find_walker_rides(state.board, rides[call], occupied)


def _find_walker_rides(
    board: Board, rides: list[Ride], occupied: list[Cell]
) -> Iterator[Occurrence]:
    return (_make_ride_occurrence(board, ride.start) for ride in rides if ride.start in occupied)


def _make_ride_occurrence(board: Board, cell: Cell) -> Occurrence:
    """Return a ride's occurrence, placed at the elevator's lowest stop so that it counts once."""
    elevator = board.pieces[cell]
    return Occurrence("elevator.ride", (cell[0], cell[1], elevator.stops[0]))
