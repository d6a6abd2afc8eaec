"""One level in play: its history, its light, the chosen tool and what a click on a cell means."""

from beamwright.app.history import History
from beamwright.level.model import Level
from beamwright.optics.geometry import Cell
from beamwright.optics.pieces import Slot
from beamwright.search.hints import Advice, hinting
from beamwright.search.jobs import Job
from beamwright.world.actions import Action
from beamwright.world.outcome import settle
from beamwright.world.state import State, offered

TAKE = "take"
_HINT_YIELDS_PER_FRAME = 4


class Game:
    def __init__(self, level: Level, history: History | None = None) -> None:
        self.level = level
        self.history = history or History(level.opening)
        self.outcome = settle(self.state.board)
        self.cursor: Cell = next(iter(level.opening.board.open_cells()), (0, 0, 0))
        self.hint: Cell | None = None
        self.hint_states: int | None = None  # searched so far, while a hint is being worked out
        self._hinting: Job[Advice] | None = None
        self._chosen: str | None = None

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def tools(self) -> list[str]:
        tray = self.level.opening.tray
        return [*tray, TAKE] if tray else []

    @property
    def tool(self) -> str | None:
        """The chosen tool; or the first item in the tray, if none was chosen or it has run out."""
        tray = self.state.tray
        if self._chosen == TAKE or tray.get(self._chosen or ""):
            return self._chosen
        return next((item for item, count in tray.items() if count), None)

    def choose(self, tool: str) -> None:
        self._chosen = tool

    def click_action(self, cell: Cell) -> Action | None:
        """The move that a plain click on the cell makes."""
        actions = offered(self.state, cell)
        wishes = [("place", self.tool), ("turn", ""), (TAKE, "")]
        if self.tool == TAKE:
            wishes.reverse()
        return next((a for wish in wishes for a in actions if (a.verb, a.option) == wish), None)

    def take_action(self, cell: Cell) -> Action | None:
        return next((a for a in offered(self.state, cell) if a.verb == TAKE), None)

    def refusal(self, cell: Cell) -> str:
        """Why a click on the cell made no move."""
        piece = self.state.board.pieces.get(cell)
        if piece is None:
            return "Pieces go in slots only." if any(self.state.tray.values()) else ""
        if not isinstance(piece, Slot):
            return f"That {piece.noun} is bolted down."
        if any(self.state.tray.values()):
            return "That slot is empty: there is nothing to take."
        return "The tray is empty. Take a piece from another slot first."

    def make(self, action: Action) -> None:
        if action.verb == TAKE and action.cell:
            # A piece is mostly taken to be put elsewhere, so it becomes the chosen one.
            self._chosen = self.state.board.pieces[action.cell].item
        self.history.make(action)
        self.retrace()

    def retrace(self) -> None:
        self.outcome = settle(self.state.board)
        self.drop_hint()

    def ask_for_hint(self) -> None:
        self._hinting, self.hint_states = hinting(self.level, self.state), 0

    def drop_hint(self) -> None:
        self.hint = self.hint_states = self._hinting = None

    def work_on_hint(self) -> Advice | None:
        """Search for a few milliseconds. Returns the advice once there is some."""
        if self._hinting is None:
            return None
        try:
            for _ in range(_HINT_YIELDS_PER_FRAME):
                self.hint_states = next(self._hinting)
        except StopIteration as done:
            advice: Advice = done.value
            self.drop_hint()
            for verb, option, cell in advice.moves[:1]:
                # With the right tool in hand, a plain click on the cell follows the hint.
                self.hint = cell
                self._chosen = {TAKE: TAKE, "place": option}.get(verb)
            return advice
        return None
