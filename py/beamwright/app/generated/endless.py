"""Opens the addresses of Endless, and puts one of its puzzles on the board screen."""

from beamwright.app.context import Context
from beamwright.app.generated.chooser import Chooser, chooser_route, fresh_route
from beamwright.app.generated.making import Making
from beamwright.app.generated.puzzles import Puzzle, Puzzles
from beamwright.app.generated.series import Generated
from beamwright.app.play.playing import Playing
from beamwright.app.play.series import Way
from beamwright.app.ui.screen import Screen
from beamwright.errors import BeamwrightError
from beamwright.generator.v1.endless.orders import Order, read_order, series_of
from beamwright.progress.campaign import GAMES


def screen_for(context: Context, address: str) -> Screen:
    game = address.partition("/")[0]
    if address in ("", *GAMES):
        return Chooser(context, game or "classic")
    try:
        order = read_order(address)
    except BeamwrightError as error:
        context.notice = f"That is not the address of a puzzle: {error}."
        return Chooser(context, game if game in GAMES else "classic")
    if puzzle := context.shared(Puzzles).find(order):
        return Playing(context, InEndless(context, order, puzzle))
    return Making(context, order, _write_caption(order), chooser_route(order.kit.game))


def _write_caption(order: Order) -> str:
    return f"Endless · {order.grade.name}"


class InEndless(Generated):
    def __init__(self, context: Context, order: Order, puzzle: Puzzle) -> None:
        game, grade = order.kit.game, order.grade
        self._series = series_of(game, grade)
        super().__init__(context, puzzle, self._series)
        self.caption = _write_caption(order)
        self.way_out = Way(chooser_route(game), "Endless")
        self._next = Way(fresh_route(context, game, grade), grade.name)

    def figures(self) -> dict[str, int | None]:
        cleared = self.context.store.counts().get(self._series, 0)
        return {"Par": self.recorder.level.par, "Cleared": cleared}

    def onward(self) -> Way:
        return self._next
