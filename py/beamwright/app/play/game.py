"""Holds one level in play: its history, the cursor, the chosen tool and what a click means."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from beamwright.app.play.aiming import TILTS, TURNS, Aim, apply_turns, find_aim_key, list_aims
from beamwright.app.play.forecast import forecast_unasked
from beamwright.app.play.hinter import Hinter
from beamwright.app.play.history import History
from beamwright.app.play.pathfinding import find_route_beside, walk
from beamwright.app.play.pencil import PencilMarks
from beamwright.app.work.limits import step_within_limits
from beamwright.budget import BudgetSpentError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import SLOT_ITEMS, Spot, Surface
from beamwright.scene.chamber import join_trails
from beamwright.scene.surroundings import Surroundings
from beamwright.scene.view import is_classic
from beamwright.search.board_kinds import order_matters
from beamwright.search.settings import count_stock
from beamwright.words.speech import punctuate
from beamwright.world.actions import WAIT, Action
from beamwright.world.settling import Outcome
from beamwright.world.sight import can_reach
from beamwright.world.state import State, find_scheduled, legal_moves_at
from beamwright.world.tray import OutOfStockError, RefusedError
from beamwright.world.walkers import Terrain, Trail, Walker

if TYPE_CHECKING:
    from beamwright.app.play.open_hinter import OpenHinter

TAKE, MOVE, PIN, PENCIL = _HAND_TOOLS = "take", "move", "pin", "pencil"  # all others are items

Steps = list[tuple[Action, State]]  # the actions of one click, each with the state that it led to


class _StateCache:
    """Holds what has been worked out about one state, since several panels ask for the same."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.legal_moves: dict[Cell, list[Action]] = {}
        self.rehearsals: dict[tuple[Action, ...], Steps] = {}

    @cached_property
    def surroundings(self) -> Surroundings:
        return Surroundings.of(self.state)

    @cached_property
    def terrain(self) -> Terrain:
        return Terrain(self.state.outcome.board)

    @cached_property
    def forecast(self) -> Trail:
        return forecast_unasked(self.state, self.terrain)

    @cached_property
    def next_outcome(self) -> Outcome | None:
        try:
            return step_within_limits(self.state, WAIT).outcome
        except BudgetSpentError:
            return None


def _walk_and_make(state: State, moves: Sequence[Action]) -> Steps:
    steps: Steps = []
    for move in moves:
        if state.walkers and (cell := move.cell) and move.verb != "fire":
            here = state.outcome.walkers[state.active].cell
            if here != cell and not can_reach(state.outcome.board, here, cell):
                steps += walk(state, partial(find_route_beside, cell=cell))[0]
                state = steps[-1][1] if steps else state
        state = step_within_limits(state, move)
        steps.append((move, state))
    return steps


def _make_hinter(level: Level, history: History) -> "Hinter | OpenHinter":
    board = level.opening.board
    if not board.is_open or order_matters(board):
        return Hinter(level, history)
    from beamwright.app.play.open_hinter import OpenHinter  # noqa: PLC0415 - not for start-up

    return OpenHinter(level, history)


class Game:
    def __init__(self, level: Level, history: History) -> None:
        board = level.opening.board
        self.level = level
        self.history = history
        self.hinter = _make_hinter(level, history)
        self.chamber = bool(level.opening.walkers)
        self.classic = is_classic(board) and not self.chamber
        self.is_open = board.is_open
        self.has_height = board.size[2] > 1
        self.has_surfaces = self.chamber and bool(board.pieces_of(Surface))
        self.timed = bool(find_scheduled(board.pieces))
        stock = count_stock(level.opening)
        self.tools = [*stock, *[MOVE] * self.is_open, TAKE] if stock else []
        self.cursor: Cell = next(iter(board.open_cells()), (0, 0, 0))
        if self.chamber:
            self.cursor = self.walker.cell
        self.pins: set[Cell] = set()  # the pieces that the player has marked as settled
        self.pencil_marks = PencilMarks()
        self.lifted: Cell | None = None  # the piece that the Move tool is to carry
        self.chosen_end: str | None = None  # the end that the player has loaded for the next shot
        self._last_cache = _StateCache(self.state)
        self._is_selecting = False
        self._chosen_tool: str | None = None
        self._last_walk: tuple[State | None, list[Trail]] = (None, [])

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def outcome(self) -> Outcome:
        return self.history.state.outcome

    @property
    def walker(self) -> Walker:
        """The walker in control."""
        return self.outcome.walkers[self.state.active]

    @property
    def surroundings(self) -> Surroundings:
        return self._cache.surroundings

    @property
    def terrain(self) -> Terrain:
        return self._cache.terrain

    @property
    def trails(self) -> list[Trail]:
        """The cells through which the last click took each walker. They go while it is undone."""
        state, trails = self._last_walk
        return trails if state is self.state else []

    @property
    def forecast(self) -> Trail:
        """The rest of the walker's flight, or the fall that its next step could begin."""
        return self._cache.forecast

    @property
    def can_wait(self) -> bool:
        return (self.timed or self.chamber) and not self.outcome.cleared

    @property
    def next_outcome(self) -> Outcome | None:
        """What a wait would bring, unless it can bring nothing new or is too much to show."""
        if not self.can_wait or (self.outcome.steady and not self.timed):
            return None
        return self._cache.next_outcome

    @property
    def selected(self) -> Cell | None:
        """The cell of the selected piece, if there is one. In Classic nothing is ever selected."""
        shown = self._is_selecting and not self.classic and not self.outcome.cleared
        return self.cursor if shown and self.cursor in self.state.board.pieces else None

    @property
    def tool(self) -> str | None:
        """The chosen tool or, without one that is in stock, the first item that a tap can place."""
        tray = self.state.tray
        if self._chosen_tool in _HAND_TOOLS or tray.get(self._chosen_tool or ""):
            return self._chosen_tool
        items = (item for item, count in tray.items() if count)
        return next((item for item in items if self.is_open or item in SLOT_ITEMS), None)

    @property
    def has_chosen_tool(self) -> bool:
        is_shown = self._chosen_tool in (PIN, PENCIL) or not self.outcome.cleared
        return is_shown and self._chosen_tool is not None and self._chosen_tool == self.tool

    @property
    def hinted_aim(self) -> Aim | None:
        """The aim that the hint shows for the selected piece, if it shows one."""
        moves, cell = self.hinter.revealed_moves, self.selected
        aims = self.list_aims(cell) if moves and cell else []
        return next((aim for aim in aims if aim.turns == moves), None)

    @property
    def _cache(self) -> _StateCache:
        if self._last_cache.state is not self.history.state:
            self._last_cache = _StateCache(self.history.state)
        return self._last_cache

    def select(self, cell: Cell) -> None:
        self.cursor, self._is_selecting = cell, True

    def place_cursor(self, cell: Cell) -> None:
        """Move the cursor without selecting what is there."""
        self.cursor, self._is_selecting = cell, False

    def choose_tool(self, tool: str | None) -> None:
        self._chosen_tool, self.lifted = tool, None

    def is_free(self, cell: Cell) -> bool:
        """Return whether this is an empty cell of an open board."""
        return self.is_open and self.state.board.is_empty(cell)

    def can_carry(self, cell: Cell) -> bool:
        """Return whether the player has placed a piece in this cell of an open board."""
        piece = self.state.board.pieces.get(cell)
        return isinstance(piece, Spot) and bool(piece.item)

    def list_moves_at(self, cell: Cell) -> list[Action]:
        """Return the moves that can be made in a cell now. The list must not be changed."""
        known = self._cache.legal_moves
        if cell not in known:
            known[cell] = legal_moves_at(self.state, cell)
        return known[cell]

    def list_aims(self, cell: Cell) -> list[Aim]:
        """Return the aims that turning and tilting can give the piece in a cell.

        The way to an aim is the hint's, if it shows one: light that sweeps by can burn a block.
        """
        piece, tick = self.outcome.board.pieces.get(cell), self.state.tick
        if piece is None:  # a held handle may outlive its level
            return []
        aims = dict(list_aims(piece, cell, tick, has_height=self.has_height))
        moves = self.hinter.revealed_moves
        verbs = ("turn", "tilt") if self.has_height else ("turn",)
        if aims and moves and all(move.verb in verbs and move.cell == cell for move in moves):
            turned = apply_turns(piece, moves, tick)
            if (key := find_aim_key(turned)) in aims and aims[key].turns and turned.occupant.facing:
                aims[key] = Aim(turned.occupant.facing, moves)
        return list(aims.values())

    def plan_turning(self, cell: Cell, notches: int) -> tuple[Action, ...]:
        """Return the fewest turns that do as much as this many, which go back if it is negative.

        A piece that cannot turn is tilted instead.
        """
        piece, tick = self.outcome.board.pieces[cell], self.state.tick
        ways = TURNS if TURNS[0] in piece.changes() else TILTS
        turns = (Action(*ways[notches < 0], cell),) * abs(notches)
        aims = list_aims(piece, cell, tick, has_height=self.has_height)
        aim = aims.get(find_aim_key(apply_turns(piece, turns, tick)))
        return aim.turns if aim and len(aim.turns) < len(turns) else turns

    def rehearse(self, moves: tuple[Action, ...]) -> Steps:
        """Return what these moves would lead to, with any walk that brings their pieces in reach.

        Raises `RefusedError` or `BudgetSpentError` if they cannot all be made.
        """
        known = self._cache.rehearsals
        if moves not in known:
            known[moves] = _walk_and_make(self.state, moves)
        return known[moves]

    def find_first_moves(self, cell: Cell) -> tuple[Action, ...]:
        """Return what a tap on the selected piece does: the hint's move, or else its first action.

        It does nothing if that would be a guess, as between shots or between items.
        """
        revealed, moves = self.hinter.revealed_moves, self.list_moves_at(cell)
        if revealed and revealed[0].cell == cell:
            return revealed
        if moves and moves[0].verb in ("fire", "place") and moves[1:]:
            return ()
        return tuple(moves[:1])

    def find_click_action(self, cell: Cell) -> Action | None:
        """Return the move that a plain click makes. Only Classic pieces move without a tool."""
        actions, tool = self.list_moves_at(cell), self.tool
        wishes = [(TAKE, "")] if tool == TAKE else [("place", tool or "")]
        if (piece := self.state.board.pieces.get(cell)) and piece.moves_on_click:
            wishes += [("turn", ""), (TAKE, "")]
        return next((a for wish in wishes for a in actions if (a.verb, a.option) == wish), None)

    def find_legal_move(self, verbs: list[str], option: str = "") -> Action | None:
        """Return a move with one of these verbs, at the cursor or else in the walker's reach."""
        cells = (self.cursor, *self.surroundings.in_reach)
        actions = [a for cell in cells for a in self.list_moves_at(cell) if a.verb in verbs]
        options = (option, "down") if option else (option, "up", "down")
        return next((a for each in options for a in actions if a.option == each), None)

    def explain_refusal(self, action: Action, refusal: RefusedError) -> str:
        """Return a sentence that tells the player why an action cannot be made."""
        piece = self.outcome.board.pieces.get(action.cell) if action.cell else None
        if isinstance(refusal, OutOfStockError):
            return "The tray has nothing for it."
        if action.cell and not piece:
            return ""
        return punctuate(refusal.cause).replace(" there ", " ")

    def commit(self, steps: Steps) -> None:
        """Add the actions of one click to the history, and bring the tool and the hint along."""
        before, (last, result) = self.state, steps[-1]
        piece = before.outcome.board.pieces[last.cell] if last.cell else None
        if piece and last.verb in (TAKE, "place"):
            # An item taken from a slot is usually put in another, so it becomes the chosen tool.
            # After a move on a holder no tool is chosen, so that the next click selects again.
            self._chosen_tool = (piece.item or self._chosen_tool) if piece.moves_on_click else None
        if last.verb in ("fire", "switch"):
            self.chosen_end = None
        if self.lifted:
            self.choose_tool(None)
        self.history.push([action for action, _ in steps], result)
        if self.chamber:
            self._last_walk = (result, join_trails(before, [state for _, state in steps]))
        self.hinter.follow_click(is_move=last.is_move)

    def prepare_move(self, move: Action) -> None:
        """Choose the tool and the piece for a move, so that the next click or press can make it."""
        assert move.cell
        self.chosen_end = None
        if self.state.board.pieces[move.cell].moves_on_click:
            self._chosen_tool = {TAKE: TAKE, "place": move.option}.get(move.verb)
        else:
            self._chosen_tool = None
        if not self.classic:
            self.select(move.cell)
