"""Looking about a board: moving the cursor, turning the view and cutting layers away."""

from collections.abc import Callable
from functools import lru_cache

from beamwright.app.context import Context
from beamwright.app.play.game import Game
from beamwright.app.play.keys import FAR
from beamwright.optics.geometry import Cell
from beamwright.scene.view import View, clamped


@lru_cache(maxsize=8)
def _view(size: Cell, quarter: int, cut: int, window: tuple[float, float], classic: bool) -> View:
    return View.of(size, quarter, cut).fitted(window, classic=classic)


class Looking:
    """Its commands take the rest of their text, and make no move."""

    def __init__(self, context: Context, game: Game) -> None:
        self._context, self._game = context, game
        self._size = game.state.board.size
        self._quarter, self._cut = context.views.get((game.level.id, self._size), (0, 0))
        self._keep_cursor_in_view()

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "cursor": self.move_cursor,
            "climb": self.climb,
            "cut": self.cut,
            "cut-here": self.cut_here,
            "swing": self.swing,
        }

    def remember(self) -> None:
        """So that a look at the help does not lose the view."""
        self._context.views[self._game.level.id, self._size] = (self._quarter, self._cut)

    @property
    def view(self) -> View:
        return _view(self._size, self._quarter, self._cut, self._context.window, self._game.classic)

    def move_cursor(self, offsets: str) -> None:
        self._game.point_at(self.view.moved(self._game.cursor, *map(int, offsets.split())))

    def next_at_hand(self) -> bool:
        """Select the next piece that the walker can work or fire at, if there is one."""
        game, cells = self._game, self._game.near.cells
        if cells:
            place = cells.index(game.cursor) + 1 if game.selected in cells else 0
            game.point_at(cells[place % len(cells)])
            self.reveal(self._game.cursor)
        return bool(cells)

    def follow_walker(self) -> None:
        """It selects an elevator, whose buttons are wanted next, but nothing else underfoot."""
        game, cell = self._game, self._game.walker.cell
        (game.point_at if cell in game.near.in_reach else game.rest_at)(cell)
        self.reveal(cell)

    def climb(self, layers: str) -> None:
        """On a flat board, it goes to the first or last row."""
        if not self.view.tall:
            self.move_cursor(f"0 {-FAR * int(layers)}")
            return
        x, y, z = self._game.cursor
        self._game.point_at((x, y, clamped(z + int(layers), self.view.layers)))
        self.reveal(self._game.cursor)

    def reveal(self, *cells: Cell | None) -> None:
        for cell in filter(None, cells):
            self._cut = min(self._cut, self.view.layers - 1 - cell[2])

    def swing(self, quarters: str) -> None:
        if self.view.tall:
            self._quarter += int(quarters)
            self._context.status = f"View turned to {self.view.quarter * 90}°."

    def cut(self, layers: str) -> None:
        self._cut_away(self._cut + int(layers))
        if not self._game.selected:  # so that these buttons lead a screen reader through all layers
            self._game.rest_at((*self._game.cursor[:2], self.view.top))
        self._keep_cursor_in_view()

    def cut_here(self, _: str) -> None:
        above = self.view.layers - 1 - self._game.cursor[2]
        if self.view.tall:
            self._cut_away(0 if self._cut == above else above)

    def _keep_cursor_in_view(self) -> None:
        x, y, z = self._game.cursor
        if z > self.view.top:
            self._game.rest_at((x, y, self.view.top))

    def _cut_away(self, layers: int) -> None:
        self._cut = clamped(layers, self.view.layers)
        self._context.status = f"Showing {self.view.top + 1} of {self.view.layers} layers."
