"""Opens the addresses of Endless, and puts one of its puzzles on the board screen."""

from functools import partial

from beamwright.app.context import Context
from beamwright.app.generated.bookmarks import find_bookmark
from beamwright.app.generated.chooser import EndlessScreen, make_menu_route, make_puzzle_route
from beamwright.app.generated.generator_screen import GeneratorScreen
from beamwright.app.generated.orders import (
    AnyOrder,
    find_game,
    find_grade_number,
    name_series,
    read_address,
)
from beamwright.app.generated.puzzles import Puzzle, PuzzleCache
from beamwright.app.generated.series import GeneratedSeries
from beamwright.app.play.board_screen import BoardScreen
from beamwright.app.play.series import Destination
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError
from beamwright.progress.campaign import GAMES


def open_screen(context: Context, address: str) -> Screen:
    game = address.partition("/")[0]
    if address in ("", *GAMES):
        return EndlessScreen(context, game or "classic")
    try:
        order = read_address(address)
    except BeamwrightError as error:
        context.notice = f"That is not the address of a puzzle: {error}."
        return EndlessScreen(context, game if game in GAMES else "classic")
    if puzzle := context.shared(PuzzleCache).find(order):
        return BoardScreen(context, EndlessSeries(context, order, puzzle))
    return GeneratorScreen(context, order, _write_caption(order), make_menu_route(find_game(order)))


def _write_caption(order: AnyOrder) -> str:
    return f"Endless · {order.grade.name}"


class EndlessSeries(GeneratedSeries):
    def __init__(self, context: Context, order: AnyOrder, puzzle: Puzzle) -> None:
        game, grade = find_game(order), find_grade_number(order)
        self._series = name_series(game, grade)
        super().__init__(context, puzzle, self._series)
        self.caption = _write_caption(order)
        self.way_out = Destination(make_menu_route(game), "Endless")
        self._next = Destination(make_puzzle_route(context, game, grade), order.grade.name)
        self.recorder.find_bookmark = partial(find_bookmark, self.recorder)

    def list_figures(self) -> dict[str, int | None]:
        cleared = self.context.store.counts().get(self._series, 0)
        return {"Par": self.recorder.level.par, "Cleared": cleared}

    def find_next(self) -> Destination:
        return self._next
