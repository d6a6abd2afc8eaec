"""Which crews have a walker in the right place for each move: in reach, aboard or in sight."""

from functools import partial
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.optics.geometry import DIRECTIONS, Cell, add
from beamwright.pieces.piece import Piece
from beamwright.search.canonical_moves import canonical_move
from beamwright.search.chambers.walker_states import Crew, Crews, Layout, Roster, bytes_of, work_on
from beamwright.world.actions import Action
from beamwright.world.sight import aim_fault, reaches
from beamwright.world.walker_actions import list_possible_moves

_BYTES_PER_ENTRY = 300


class Try(NamedTuple):
    action: Action
    canonical: Action
    walker: int
    able: Crews  # those in which the walker is placed for it


Spot = tuple[Cell, int]  # with a number that pieces share only if they allow the same moves
# The moves on a piece, each with its working, by the face that they are aimed at, if any.
_Menu = dict[str, list[tuple[Action, Action]]]


class Placings:
    def __init__(self, roster: Roster) -> None:
        self._roster, self._budget = roster, roster.budget
        self._menus: dict[tuple[Layout, Spot], _Menu] = {}
        self._verdicts: dict[tuple[Layout, Cell, Cell, str], bool] = {}

    def tries(self, layout: Layout, crews: Crews, piece: Piece, spot: Spot) -> list[Try]:
        cell, budget, tries = spot[0], self._budget, list[Try]()
        if (menu := self._menus.get((layout, spot))) is None:
            menu = self._menus[layout, spot] = _menu(layout, piece, cell)
            budget.hold(_BYTES_PER_ENTRY * (1 + sum(map(len, menu.values()))))
        work = work_on(crews)
        for face, moves in menu.items():
            for walker in range(len(self._roster.crews[0])):
                deed = walker, cell, face
                able = layout.select(crews, deed, partial(self.is_placed, layout, *deed))
                if able:
                    tries += [Try(action, canonical, walker, able) for action, canonical in moves]
                    budget.hold(_BYTES_PER_ENTRY * len(moves) + bytes_of(able))
        budget.spend(2 + work * len(menu) * len(self._roster.crews[0]))
        budget.hold(_BYTES_PER_ENTRY)
        return tries

    def is_placed(self, layout: Layout, walker: int, cell: Cell, face: str, crew: Crew) -> bool:
        here, gun, _, _ = crew[walker]
        if face and not gun:
            return False
        if (verdict := self._verdicts.get(key := (layout, here, cell, face))) is None:
            verdict = self._verdicts[key] = _is_placed(*key)
            self._budget.hold(_BYTES_PER_ENTRY)
        return verdict


def _is_placed(layout: Layout, here: Cell, cell: Cell, face: str) -> bool:
    if face:
        return not aim_fault(layout.board, here, cell, DIRECTIONS[face])
    riding = type(layout.board.pieces[cell]) is kinds.Elevator
    return here == cell if riding else reaches(layout.board, here, cell)


def _menu(layout: Layout, piece: Piece, cell: Cell) -> _Menu:
    menu: _Menu = {}
    for action in list_possible_moves(piece, cell):
        face = action.option[2:] * (action.verb == "fire")
        if not face or layout.is_free(add(cell, DIRECTIONS[face])):
            menu.setdefault(face, []).append((action, canonical_move(action)))
    return menu
