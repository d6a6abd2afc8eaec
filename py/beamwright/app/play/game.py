"""One level in play: its history, the cursor, the chosen tool and what a click on a cell means."""

from beamwright.app.play.hinter import Hinter
from beamwright.app.play.history import History
from beamwright.app.work.limits import step_within_limits
from beamwright.budget import BudgetSpentError
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.pieces import SLOT_ITEMS, Slot, UprightMirror
from beamwright.scene.chamber import trails_through
from beamwright.scene.surroundings import Surroundings
from beamwright.scene.view import is_classic
from beamwright.search.settings import count_stock
from beamwright.words.speech import sentence
from beamwright.world.actions import WAIT, Action
from beamwright.world.settling import Outcome
from beamwright.world.state import State, find_scheduled, legal_moves_at
from beamwright.world.tray import OutOfStockError, RefusedError
from beamwright.world.walkers import Trail, Walker

TAKE = "take"


class Game:
    def __init__(self, level: Level, history: History) -> None:
        board = level.opening.board
        self.level = level
        self.history = history
        self.hinter = Hinter(level, self.history)
        self.chamber = bool(level.opening.walkers)
        self.classic = is_classic(board) and not self.chamber
        self.timed = bool(find_scheduled(board.pieces))
        stock = count_stock(level.opening)
        self.tools = [*stock, TAKE] if stock else []
        self.cursor: Cell = next(iter(board.open_cells()), (0, 0, 0))
        if self.chamber:
            self.cursor = self.walker.cell
        self._near: tuple[State, Surroundings] | None = None
        self._trails: tuple[State, list[Trail]] | None = None
        self._selecting = False
        self._chosen: str | None = None
        self._foreseen: tuple[State, Outcome | None] | None = None

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def outcome(self) -> Outcome:
        return self.history.state.outcome

    @property
    def walker(self) -> Walker:
        return self.outcome.walkers[self.state.active]

    @property
    def near(self) -> Surroundings:
        if self._near is None or self._near[0] is not self.state:
            self._near = (self.state, Surroundings.of(self.state))
        return self._near[1]

    @property
    def trails(self) -> list[Trail]:
        """Where the last click took each walker. An undo leaves none."""
        return self._trails[1] if self._trails and self._trails[0] is self.state else []

    @property
    def can_wait(self) -> bool:
        return (self.timed or self.chamber) and not self.outcome.cleared

    @property
    def coming(self) -> Outcome | None:
        """What a wait would bring, where that can be anything new and is not too much to show."""
        if not self.can_wait or (self.outcome.steady and not self.timed):
            return None
        if self._foreseen is None or self._foreseen[0] is not self.state:
            try:
                self._foreseen = (self.state, step_within_limits(self.state, WAIT).outcome)
            except BudgetSpentError:
                self._foreseen = (self.state, None)
        return self._foreseen[1]

    @property
    def selected(self) -> Cell | None:
        """The piece under the cursor, once the player has pointed at one. Never so in Classic."""
        shown = self._selecting and not self.classic and not self.outcome.cleared
        return self.cursor if shown and self.cursor in self.state.board.pieces else None

    @property
    def tool(self) -> str | None:
        """The chosen tool; or the first item for a slot, if none was chosen or it has run out."""
        tray = self.state.tray
        if self._chosen == TAKE or tray.get(self._chosen or ""):
            return self._chosen
        return next((item for item, count in tray.items() if count and item in SLOT_ITEMS), None)

    def point_at(self, cell: Cell) -> None:
        self.cursor, self._selecting = cell, True

    def rest_at(self, cell: Cell) -> None:
        """Move the cursor without selecting what is there."""
        self.cursor, self._selecting = cell, False

    def choose(self, tool: str | None) -> None:
        self._chosen = tool

    def click_action(self, cell: Cell) -> Action | None:
        """The move that a plain click on the cell makes. Other than Classic pieces need a tool."""
        actions, tool = legal_moves_at(self.state, cell), self.tool
        wishes = [(TAKE, "")] if tool == TAKE else [("place", tool or "")]
        if isinstance(self.state.board.pieces.get(cell), Slot | UprightMirror):
            wishes += [("turn", ""), (TAKE, "")]
        return next((a for wish in wishes for a in actions if (a.verb, a.option) == wish), None)

    def first_offered(self, verbs: list[str], option: str = "") -> Action | None:
        """At the cursor, or else within the walker's reach."""
        cells = (self.cursor, *self.near.in_reach)
        actions = [a for cell in cells for a in legal_moves_at(self.state, cell) if a.verb in verbs]
        options = (option, "down") if option else (option, "up", "down")
        return next((a for each in options for a in actions if a.option == each), None)

    def objection(self, action: Action, refusal: RefusedError) -> str:
        """Why an action cannot be made, for a player."""
        piece = self.outcome.board.pieces.get(action.cell) if action.cell else None
        if isinstance(refusal, OutOfStockError):
            return "The tray has nothing for it."
        if action.cell and not piece:
            return ""
        return sentence(refusal.cause).replace(" there ", " ")

    def make(self, steps: list[tuple[Action, State]]) -> None:
        """The actions of one click, each with the position that it led to."""
        before, (last, result) = self.state, steps[-1]
        piece = before.outcome.board.pieces[last.cell] if last.cell else None
        if piece and last.verb in (TAKE, "place"):
            # A slot's piece is mostly taken to be put elsewhere, so it becomes the chosen one.
            # A holder's tool serves once, since a plain click must go on selecting holders.
            self._chosen = (piece.item or self._chosen) if isinstance(piece, Slot) else None
        self.history.enter([action for action, _ in steps], result)
        if self.chamber:
            self._trails = (result, trails_through(before, [state for _, state in steps]))
        self.hinter.follow(moved=last.is_move)

    def take_up(self, move: Action) -> None:
        """Get ready for a hinted move, so that the next click or press can make it."""
        assert move.cell
        if isinstance(self.state.board.pieces[move.cell], Slot | UprightMirror):
            self._chosen = {TAKE: TAKE, "place": move.option}.get(move.verb)
        else:
            self._chosen = None
        if not self.classic:
            self.point_at(move.cell)
