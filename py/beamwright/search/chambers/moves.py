"""Finds the moves that the walkers can make in a world.

Each move is played by the game's own rules, and its result is cached under the few things that it
depends on.
"""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.optics.geometry import DIRECTIONS, Cell, add
from beamwright.pieces.piece import Piece
from beamwright.search.canonical_moves import NO_MOVES, canonical_move
from beamwright.search.chambers.arrangements import (
    Arrangement,
    ArrangementIndex,
    ArrangementSet,
    Obstacles,
    estimate_bytes,
    estimate_work,
    iterate_members,
)
from beamwright.search.chambers.worlds import Edits, Stock, World, Worlds, freeze_tray
from beamwright.world.actions import Action
from beamwright.world.sight import can_reach, find_aim_fault
from beamwright.world.tray import RefusedError
from beamwright.world.walker_actions import list_possible_moves

# What a move on these does depends on who makes it, or on where the others stand.
_DEPENDS_ON_WALKERS = (kinds.Chest, kinds.Elevator, kinds.Button, kinds.Slot)
_WORK_PER_PLAYED_MOVE = 12
_BYTES_PER_ENTRY = 300


_Result = tuple[Edits, Stock, Arrangement]
Move = tuple[Edits, Stock, ArrangementSet]  # what it changes, and the tray and walkers after it
_OnMove = Callable[[Action, Move], None]


class Candidate(NamedTuple):
    action: Action
    canonical: Action
    walker: int
    able: ArrangementSet  # the arrangements in which the walker is in place for it


# A piece to make moves on: its cell, and its number, which is -1 for every surface.
Target = tuple[Cell, int]
# A piece's moves, each with its canonical move, by the face that they are aimed at, if any.
_MovesByFace = dict[str, list[tuple[Action, Action]]]


class ReachFinder:
    """Finds the arrangements in which a walker can reach, ride or fire at a piece."""

    def __init__(self, index: ArrangementIndex) -> None:
        self._index, self._budget = index, index.budget
        self._moves_by_face: dict[tuple[Obstacles, Target], _MovesByFace] = {}
        self._answers: dict[tuple[Obstacles, Cell, Cell, str], bool] = {}

    def list_candidates(
        self, obstacles: Obstacles, arrangements: ArrangementSet, piece: Piece, target: Target
    ) -> list[Candidate]:
        cell, budget, candidates = target[0], self._budget, list[Candidate]()
        if (by_face := self._moves_by_face.get((obstacles, target))) is None:
            by_face = self._moves_by_face[obstacles, target] = _group_moves_by_face(
                obstacles, piece, cell
            )
            budget.hold(_BYTES_PER_ENTRY * (1 + sum(map(len, by_face.values()))))
        work = estimate_work(arrangements)
        for face, moves in by_face.items():
            for walker in range(len(self._index.by_number[0])):
                test_key = walker, cell, face
                able = obstacles.select(
                    arrangements, test_key, partial(self.is_in_place, obstacles, *test_key)
                )
                if able:
                    candidates += [
                        Candidate(action, canonical, walker, able) for action, canonical in moves
                    ]
                    budget.hold(_BYTES_PER_ENTRY * len(moves) + estimate_bytes(able))
        budget.spend(2 + work * len(by_face) * len(self._index.by_number[0]))
        budget.hold(_BYTES_PER_ENTRY)
        return candidates

    def is_in_place(
        self, obstacles: Obstacles, walker: int, cell: Cell, face: str, arrangement: Arrangement
    ) -> bool:
        here, gun, _, _ = arrangement[walker]
        if face and not gun:
            return False
        if (answer := self._answers.get(key := (obstacles, here, cell, face))) is None:
            answer = self._answers[key] = _is_in_place(*key)
            self._budget.hold(_BYTES_PER_ENTRY)
        return answer


def _is_in_place(obstacles: Obstacles, here: Cell, cell: Cell, face: str) -> bool:
    if face:
        return not find_aim_fault(obstacles.board, here, cell, DIRECTIONS[face])
    riding = obstacles.board.pieces[cell].is_platform
    return here == cell if riding else can_reach(obstacles.board, here, cell)


def _group_moves_by_face(obstacles: Obstacles, piece: Piece, cell: Cell) -> _MovesByFace:
    by_face: _MovesByFace = {}
    for action in list_possible_moves(piece, cell):
        face = action.option[2:] * (action.verb == "fire")
        if not face or obstacles.is_free(add(cell, DIRECTIONS[face])):
            by_face.setdefault(face, []).append((action, canonical_move(action)))
    return by_face


class MoveFinder:
    def __init__(self, worlds: Worlds, budget: Budget) -> None:
        self.barred = NO_MOVES
        self._worlds, self._budget = worlds, budget
        self._reach = ReachFinder(worlds.index)
        self._candidates: dict[tuple[Obstacles, ArrangementSet], dict[Target, list[Candidate]]] = {}
        self._results: dict[Hashable, _Result | None] = {}

    def find_moves(
        self, world: World, arrangements: ArrangementSet, on_move: _OnMove, only: Action | None
    ) -> None:
        """Call `on_move` with each possible move and its result, or with `only` that move."""
        worlds, budget, obstacles = self._worlds, self._budget, world.motion_table.obstacles
        known, ends = (
            self._candidates.setdefault((obstacles, arrangements), {}),
            self._locate_ends(world),
        )
        for cell, number in zip(worlds.cells, world.numbers, strict=True):
            if only and cell != only.cell:
                continue
            piece = worlds.pieces[number]
            # The same shots can be tried at a surface, whatever ends it holds.
            target = cell, -1 if type(piece) is kinds.Surface else number
            if (candidates := known.get(target)) is None:
                candidates = known[target] = self._reach.list_candidates(
                    obstacles, arrangements, piece, target
                )
            needs_keys = candidates and piece.needed_keys
            for candidate in candidates:
                action, canonical, walker, able = candidate
                if canonical in self.barred or (only and canonical != only):
                    continue
                if isinstance(piece, _DEPENDS_ON_WALKERS):
                    self._play_for_each(world, number, candidate, on_move)
                    continue
                depends_on: Hashable = world.numbers if needs_keys else number
                if action.verb == "fire":  # it also takes the end from where it was
                    depends_on = number, ends.get((walker, action.option[0]))
                if result := self._get_result(world, depends_on, candidate, able.bit_length() - 1):
                    on_move(canonical, (result[0], result[1], able))
        budget.spend(len(world.numbers) // 8 * estimate_work(arrangements))

    def _locate_ends(self, world: World) -> dict[tuple[int, str], tuple[int, int]]:
        """Return the index and the number of each end's surface, by the end's owner and name."""
        ends = {}
        for place in self._worlds.surfaces:
            surface = self._worlds.pieces[number := world.numbers[place]]
            assert isinstance(surface, kinds.Surface)
            for end in surface.ends:
                ends[end.owner, end.name] = place, number
        return ends

    def _play_for_each(
        self, world: World, number: int, candidate: Candidate, on_move: _OnMove
    ) -> None:
        # An elevator or a button looks at more of the board than its own cell.
        local = isinstance(self._worlds.pieces[number], kinds.Chest | kinds.Slot)
        depends_on, together = (
            number if local else world.numbers,
            dict[tuple[Edits, Stock], ArrangementSet](),
        )
        for arrangement in iterate_members(candidate.able):
            if result := self._get_result(world, (depends_on, arrangement), candidate, arrangement):
                movers = together.get(result[:2], 0) | 1 << self._worlds.index.number_of(result[2])
                together[result[:2]] = movers
            self._budget.spend(estimate_work(candidate.able))
        for (edits, stock), movers in together.items():
            on_move(candidate.canonical, (edits, stock, movers))

    def _get_result(
        self, world: World, depends_on: Hashable, candidate: Candidate, arrangement: int
    ) -> _Result | None:
        """Return what a move leaves, cached under the tray and what else it `depends_on`."""
        if (
            key := (depends_on, world.stock, candidate.action, candidate.walker)
        ) not in self._results:
            self._results[key] = self._play(world, candidate, arrangement)
            self._budget.hold(2 * _BYTES_PER_ENTRY)
        return self._results[key]

    def _play(self, world: World, candidate: Candidate, arrangement: int) -> _Result | None:
        worlds = self._worlds
        board, walkers = worlds.make_board(world.numbers), worlds.index.by_number[arrangement]
        self._budget.spend(_WORK_PER_PLAYED_MOVE + len(board.pieces) // 16)
        try:
            result = worlds.rules.actor(
                board, dict(world.stock), walkers, candidate.walker
            ).make_move(candidate.action)
        except RefusedError:
            return None
        return worlds.number_edits(result.edits), freeze_tray(result.tray), result.walkers
