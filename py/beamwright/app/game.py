"""One level in play: its history, the cursor, the chosen tool and what a click on a cell means."""

from beamwright.app.hinter import Hinter
from beamwright.app.history import History
from beamwright.app.view import is_classic
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.optics.piece import Change
from beamwright.optics.pieces import SLOT_ITEMS, Slot, UprightMirror
from beamwright.search.settings import stock_of
from beamwright.world.actions import WAIT, Action
from beamwright.world.outcome import Outcome
from beamwright.world.state import State, offered, scheduled, step

TAKE = "take"


class Game:
    def __init__(self, level: Level, history: History | None = None) -> None:
        board = level.opening.board
        self.level = level
        self.history = history or History(level.opening)
        self.hinter = Hinter(level, self.history)
        self.classic = is_classic(board)
        self.timed = bool(scheduled(board.pieces))
        stock = stock_of(level.opening)
        self.tools = [*stock, TAKE] if stock else []
        self.cursor: Cell = next(iter(board.open_cells()), (0, 0, 0))
        self._selecting = False
        self._chosen: str | None = None
        self._foreseen: tuple[State, State] | None = None

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def outcome(self) -> Outcome:
        return self.history.state.outcome

    @property
    def coming(self) -> Outcome | None:
        """What a wait would bring, where that can be anything new."""
        if not self.timed or self.outcome.cleared:
            return None
        if self._foreseen is None or self._foreseen[0] is not self.state:
            self._foreseen = (self.state, step(self.state, WAIT))
        return self._foreseen[1].outcome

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
        actions, tool = offered(self.state, cell), self.tool
        wishes = [(TAKE, "")] if tool == TAKE else [("place", tool or "")]
        if isinstance(self.state.board.pieces.get(cell), Slot | UprightMirror):
            wishes += [("turn", ""), (TAKE, "")]
        return next((a for wish in wishes for a in actions if (a.verb, a.option) == wish), None)

    def first_offered(self, cell: Cell, verbs: list[str], option: str = "") -> Action | None:
        actions = offered(self.state, cell)
        return next((a for a in actions if a.verb in verbs and a.option == option), None)

    def refusal(self, cell: Cell) -> str:
        """Why a click on a Classic cell made no move."""
        piece = self.state.board.pieces.get(cell)
        if piece is None:
            return "Pieces go in slots only." if any(self.state.tray.values()) else ""
        if not isinstance(piece, Slot):
            return f"That {piece.noun} is bolted down."
        if any(self.state.tray.values()):
            return "That slot is empty: there is nothing to take."
        return "The tray is empty. Take a piece from another slot first."

    def objection(self, action: Action) -> str:
        """Why an action is not on offer."""
        piece = self.state.board.pieces.get(action.cell) if action.cell else None
        if piece is None:
            return ""
        if piece.changes() and action.verb in (TAKE, "place") and (piece.item or piece.transparent):
            empty = "It is empty." if action.verb == TAKE else "The tray has nothing for it."
            return "Take its mirror out first." if piece.item else empty
        return f"That {piece.noun} {piece.objection(Change(action.verb, action.option))}."

    def make(self, action: Action) -> None:
        piece = self.state.board.pieces[action.cell] if action.cell else None
        if piece and action.verb in (TAKE, "place"):
            # A slot's piece is mostly taken to be put elsewhere, so it becomes the chosen one.
            # A holder's tool serves once, since a plain click must go on selecting holders.
            self._chosen = (piece.item or self._chosen) if isinstance(piece, Slot) else None
        self.history.make(action)
        self.hinter.follow(action)

    def take_up(self, move: Action) -> None:
        """Get ready for a hinted move, so that the next click or press can make it."""
        assert move.cell
        if isinstance(self.state.board.pieces[move.cell], Slot | UprightMirror):
            self._chosen = {TAKE: TAKE, "place": move.option}.get(move.verb)
        else:
            self._chosen = None
        if not self.classic:
            self.point_at(move.cell)
