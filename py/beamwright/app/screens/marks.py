"""Small signs on the board: the letters of conditions, what schedules do next, and heights."""

from collections.abc import Iterator

from beamwright.app.camera import centre_of
from beamwright.app.elements import Child, Element, el, icon
from beamwright.app.explanations import is_stalled
from beamwright.app.screens.grid import Grid
from beamwright.optics.geometry import Cell
from beamwright.optics.piece import Change
from beamwright.optics.pieces import Device, MirrorBlock, Wall, Wire
from beamwright.world.state import scheduled


def marks(grid: Grid) -> Element | None:
    if not (grid.letters or grid.game.timed or grid.view.tall):
        return None
    shown = (
        el(style, *content, attrs={"style": {"--x": x, "--y": y}})
        for cell, style, content in (*_heights(grid), *_letters(grid), *_countdowns(grid))
        if cell[2] <= grid.view.top
        for x, y in [centre_of(grid.view, cell)]
    )
    return el("div.marks", *shown, attrs={"aria-hidden": "true"})


def _heights(grid: Grid) -> Iterator[tuple[Cell, str, list[Child]]]:
    for cell, piece in grid.game.state.board.pieces.items():
        if grid.view.tall and not isinstance(piece, Wall | MirrorBlock | Wire):
            yield cell, "span.height", [str(cell[2] + 1)]


def _letters(grid: Grid) -> Iterator[tuple[Cell, str, list[Child]]]:
    outcome = grid.game.outcome
    for cell, letters in grid.letters.items():
        piece = outcome.board.pieces[cell]
        on = piece.value if isinstance(piece, Device) else cell in outcome.active
        yield cell, "span.letter.on" if on else "span.letter", [" ".join(letters)]


def _countdowns(grid: Grid) -> Iterator[tuple[Cell, str, list[Child]]]:
    game = grid.game
    for cell, piece in scheduled(game.outcome.board.pieces).items():
        if game.coming and (upcoming := piece.upcoming(game.state.tick)):
            ticks, change = upcoming
            if is_stalled(piece, change):
                yield cell, "span.countdown.stalled", [_sign(change), icon("close")]
            else:
                yield cell, "span.countdown" + ".due" * (ticks == 1), [_sign(change), str(ticks)]


def _sign(change: Change) -> Element:
    if change.verb in ("color", "mirror"):
        initial = {"black": "K", "none": "–", "any": "*"}.get(change.option, change.option[0])
        return el(f"b.chip.{change.option}", initial.upper())
    return icon(str(change).replace(" ", "-"))
