"""Plays the moves of a walker: changing a piece, using one, and firing the portal gun."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.optics.colors import COLOR_NAMES, Color
from beamwright.optics.geometry import DIRECTION_NAMES, DIRECTIONS, STRAIGHT, Cell
from beamwright.pieces.gun_ends import END_NAMES, End
from beamwright.pieces.piece import Piece
from beamwright.world.actions import Action
from beamwright.world.board import Board
from beamwright.world.elevators import Ride, carry_walkers, find_ride_fault, list_possible_rides
from beamwright.world.sight import can_reach, find_aim_fault
from beamwright.world.tray import RefusedError, Tray, apply_change, require_piece, update_tray
from beamwright.world.walkers import Walker, list_gun_ends

_SHOTS = [f"{name} {DIRECTION_NAMES[face]}" for face in STRAIGHT for name in END_NAMES]


class MoveResult(NamedTuple):
    """Holds what a move leaves, before anything falls or settles."""

    edits: Mapping[Cell, Piece]
    tray: Tray
    walkers: tuple[Walker, ...]


def list_possible_moves(piece: Piece, cell: Cell) -> list[Action]:
    """Return every move on a piece that a walker might make, ignoring its reach and the tray."""
    if isinstance(piece, kinds.Surface):
        return [Action("fire", shot, cell) for shot in _SHOTS]
    if piece.usable:
        return [Action("use", option, cell) for option in piece.use_options]
    return [Action(*change, cell) for change in piece.changes()]


def find_held_keys(board: Board) -> set[Color]:
    return {chest.key for chest in board.pieces_of(kinds.KeyChest).values() if chest.taken}


class Actor(NamedTuple):
    """Makes moves as the walker in control."""

    board: Board
    tray: Tray
    walkers: tuple[Walker, ...]
    number: int

    def can_make(self, action: Action) -> bool:
        try:
            self.make_move(action)
        except RefusedError:
            return False
        return True

    def make_move(self, action: Action) -> MoveResult:
        """Return the result of a move, or raise `RefusedError` if it cannot be made."""
        assert action.cell
        cell, here = action.cell, self.walkers[self.number].cell
        piece = require_piece(self.board, cell, action)
        if action.verb == "fire":
            return self._fire(action, cell, piece)
        if action.verb == "use" and isinstance(piece, kinds.Elevator):
            return self._ride(action, cell, piece)
        if action == Action("use", "", cell) and piece.usable:
            result = self._use(action, cell, piece)
        else:
            after = apply_change(piece, self.tray, action)
            if not after.is_walkable and any(walker.cell == cell for walker in self.walkers):
                raise RefusedError(action, "a walker is standing there")
            result = MoveResult({cell: after}, update_tray(self.tray, piece, after), self.walkers)
        if not can_reach(self.board, here, cell):
            raise RefusedError(action, f"the {piece.noun} is out of the walker's reach")
        return result

    def _fire(self, action: Action, cell: Cell, piece: Piece) -> MoveResult:
        name, way = action.option.split()
        walker, face = self.walkers[self.number], DIRECTIONS[way]
        if not walker.gun:
            raise RefusedError(action, "the walker has no portal gun")
        if not isinstance(piece, kinds.Surface):
            raise RefusedError(action, f"the {piece.noun} there takes no portal")
        if piece.end_on(face):
            raise RefusedError(action, "that face has a portal already")
        if fault := find_aim_fault(self.board, walker.cell, cell, face):
            raise RefusedError(action, fault)
        ends, end = {cell: piece.ends}, End(face, self.number, name)
        for old_cell, old in list_gun_ends(self.board):
            if (old.owner, old.name) == (self.number, name):
                holder = self.board.piece_at(old_cell, kinds.Surface)
                ends[old_cell] = tuple(each for each in holder.ends if each is not old)
                end = old._replace(face=face)
        ends[cell] = tuple(sorted((*ends[cell], end)))
        edits = {
            at: kinds.Surface(its, name=self.board.pieces[at].name) for at, its in ends.items()
        }
        return MoveResult(edits, self.tray, self.walkers)

    def _ride(self, action: Action, cell: Cell, elevator: kinds.Elevator) -> MoveResult:
        if not action.option:
            raise RefusedError(action, 'an elevator needs "up" or "down"')
        if self.walkers[self.number].cell != cell:
            raise RefusedError(action, "the walker is not on the elevator")
        index = elevator.stops.index(cell[2]) + (1 if action.option == "up" else -1)
        if not 0 <= index < len(elevator.stops):
            raise RefusedError(action, f"the elevator goes no further {action.option}")
        ride = Ride(cell, (cell[0], cell[1], elevator.stops[index]))
        if fault := find_ride_fault(self.board, [walker.cell for walker in self.walkers], ride):
            raise RefusedError(action, fault)
        return self._make_rides([ride])

    def _make_rides(self, rides: list[Ride]) -> MoveResult:
        pieces = self.board.pieces
        edits = {here: pieces[there] for ride in rides for here, there in (ride, ride[::-1])}
        return MoveResult(edits, self.tray, carry_walkers(self.walkers, rides))

    def _use(self, action: Action, cell: Cell, piece: Piece) -> MoveResult:
        if isinstance(piece, kinds.Chest):
            return self._open_chest(action, cell, piece)
        if isinstance(piece, kinds.Button):
            return self._make_rides(
                list_possible_rides(self.board, [each.cell for each in self.walkers], piece)
            )
        held = find_held_keys(self.board) if piece.needed_keys else ()
        if missing := [f"a {COLOR_NAMES[key]} key" for key in piece.needed_keys if key not in held]:
            raise RefusedError(action, f"the {piece.noun} needs {' and '.join(missing)}")
        return MoveResult({cell: piece.after_use()}, self.tray, self.walkers)

    def _open_chest(self, action: Action, cell: Cell, chest: kinds.Chest) -> MoveResult:
        """Empty a chest. A gun that this walker has no use for stays in it, for another walker."""
        items, walkers = dict(chest.items), list(self.walkers)
        guns = items.pop(kinds.GUN, 0)
        if guns and not walkers[self.number].gun:
            walkers[self.number], guns = walkers[self.number]._replace(gun=True), guns - 1
        elif not items:
            raise RefusedError(action, "the walker has a portal gun already")
        tray = {**self.tray, **{item: self.tray.get(item, 0) + n for item, n in items.items()}}
        left = ((kinds.GUN, guns),) if guns else ()
        return MoveResult({cell: replace(chest, items=left)}, tray, tuple(walkers))
