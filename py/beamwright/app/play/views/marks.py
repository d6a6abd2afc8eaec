"""Renders the small signs on the board: pins, letters, countdowns, heights and so on."""

from collections.abc import Iterator, Sequence
from itertools import islice

from beamwright.app.play.views.grid import Grid
from beamwright.app.ui.elements import Child, Element, el, icon
from beamwright.optics.geometry import Cell, add
from beamwright.pieces.piece import Change
from beamwright.scene.projection import measure_nearness, project_centre, project_floor
from beamwright.scene.types import Point
from beamwright.words.explanations import is_stalled
from beamwright.words.speech import shorten
from beamwright.world.state import find_scheduled
from beamwright.world.walkers import list_gun_ends

_Mark = tuple[Cell, str, list[Child]]

_MOST_OF_A_KIND = 200
_LONGEST_LETTERS = 16
_TONES_OF_ENDS = 2  # with more walkers than this, an end also shows whose it is


def render_marks(grid: Grid) -> Element | None:
    if grid.game.classic and not (grid.game.pins or grid.game.pencil_marks):
        return None
    view = grid.view
    kinds = (
        _list_pins(grid),
        _list_pencil_marks(grid),
        _list_heights(grid),
        _list_letters(grid),
        _list_countdowns(grid),
        _list_walker_signs(grid),
    )
    signs = (sign for kind in kinds for sign in _drop_if_crowded(kind))
    shown = (
        mark(_find_anchor(grid, c, style), style, parts)
        for c, style, parts in signs
        if view.shows(c)
    )
    return el("div.marks", *shown, *_render_ends(grid), attrs={"aria-hidden": "true"})


def _drop_if_crowded(signs: Iterator[_Mark]) -> list[_Mark]:
    """Return the signs, or none if there are so many that they would hide the board."""
    first = list(islice(signs, _MOST_OF_A_KIND + 1))
    return first if len(first) <= _MOST_OF_A_KIND else []


def _find_anchor(grid: Grid, cell: Cell, style: str) -> Point:
    """Return where a sign goes. An elevator's letter lies on the floor, as the elevator does."""
    lying = "letter" in style and grid.game.outcome.board.pieces[cell].is_platform
    return (project_floor if lying else project_centre)(grid.view, cell)


def mark(at: Point, style: str, content: Sequence[Child]) -> Element:
    return el(style, *content, attrs={"style": {"--x": at[0], "--y": at[1]}})


def _list_heights(grid: Grid) -> Iterator[_Mark]:
    """Yield the layer number of the selected piece, in 3D."""
    if grid.view.is_3d and (cell := grid.game.selected):
        yield cell, "span.height", [str(cell[2] + 1)]


def _list_pins(grid: Grid) -> Iterator[_Mark]:
    for cell in sorted(grid.game.pins):
        yield cell, "span.pin", [icon("pin")]


def _list_pencil_marks(grid: Grid) -> Iterator[_Mark]:
    for cell, name in grid.game.pencil_marks.items():
        if grid.game.is_free(cell):
            yield cell, "span.pencilled", [icon("close" if name == "cross" else "ring")]


def _list_walker_signs(grid: Grid) -> Iterator[_Mark]:
    game = grid.game
    if game.hinter.stand:
        yield game.hinter.stand, "span.footprints", [icon("footprints")]
    for walker in game.outcome.walkers:
        if walker.speed:
            yield walker.cell, "span.speed", [icon("speed"), str(walker.speed)]


def choose_end_style(name: str, owner: int) -> str:
    return f"end.{name}{owner % _TONES_OF_ENDS}"


def _render_ends(grid: Grid) -> Iterator[Element]:
    view, outcome = grid.view, grid.game.outcome
    for cell, end in list_gun_ends(outcome.board) if outcome.walkers else ():
        (x, y), (out_x, out_y) = (
            project_centre(view, cell),
            project_centre(view, add(cell, end.face)),
        )
        faces_slice = measure_nearness(view, end.face) > 0 and view.shows(add(cell, end.face))
        if view.shows(cell) or faces_slice:
            at = (round((x + out_x) / 2, 3), round((y + out_y) / 2, 3))
            number = str(end.owner + 1) * (len(outcome.walkers) > _TONES_OF_ENDS)
            yield mark(at, f"span.{choose_end_style(end.name, end.owner)}", [end.name + number])


def _list_letters(grid: Grid) -> Iterator[_Mark]:
    outcome = grid.game.outcome
    for cell, letters in grid.letters.items():
        piece = outcome.board.pieces[cell]
        on = piece.value if piece.when else cell in outcome.active
        yield (
            cell,
            "span.letter.on" if on else "span.letter",
            [shorten(" ".join(letters), _LONGEST_LETTERS)],
        )


def _list_countdowns(grid: Grid) -> Iterator[_Mark]:
    game = grid.game
    for cell, piece in find_scheduled(game.outcome.board.pieces).items():
        if game.next_outcome and (upcoming := piece.upcoming(game.state.tick)):
            ticks, change = upcoming
            if is_stalled(piece, change):
                yield cell, "span.countdown.stalled", [_render_change(change), icon("close")]
            else:
                yield (
                    cell,
                    "span.countdown" + ".due" * (ticks == 1),
                    [_render_change(change), str(ticks)],
                )


def _render_change(change: Change) -> Element:
    if change.verb in ("color", "mirror"):
        initial = {"black": "S", "none": "–", "any": "*"}.get(change.option, change.option[0])
        return el(f"b.chip.{change.option}", initial.upper())
    return icon(str(change).replace(" ", "-"))
