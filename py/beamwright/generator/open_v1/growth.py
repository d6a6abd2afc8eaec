"""Grows a layout: senders on the edge of the board, and then one piece at a time in their light."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from beamwright.budget import Budget
from beamwright.generator.open_v1.draft import Draft, Placing, list_placings
from beamwright.generator.open_v1.recipe import Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import BLACK, LIGHT_COLORS, WHITE
from beamwright.optics.geometry import DIRECTIONS, Cell, Direction, add, opposite
from beamwright.optics.light import Light
from beamwright.pieces import Bender, Blocker, Brick, Glass, Sender, Support, UprightMirror
from beamwright.pieces.piece import Piece

_CHOICES = 3  # how many places for a piece are compared
_NEW_LINE_MERIT = 4
_FEW_PIECES = 4
_LONG_RUN = 4  # a run of light gains nothing by being longer


def grow_layout(recipe: Recipe, rng: Rng, budget: Budget) -> Draft:
    """Return a draft with the recipe's senders and pieces, all of them lit, and no receivers."""
    draft = _place_senders(recipe, rng)
    light = draft.trace(budget)
    parts = [(item, False) for item in recipe.tray] + [(item, True) for item in recipe.fixed]
    for item, is_fixed in sorted(rng.shuffled(parts), key=lambda part: _find_stage(part[0])):
        choices = list(islice(_try_places(draft, light, item, recipe, rng, budget), _CHOICES))
        if not choices:
            raise RejectedError
        _, cell, placing, light = max(choices, key=lambda choice: choice[0])
        if is_fixed:
            draft = draft.with_given(cell, _fix(placing.piece))
        else:
            draft = draft.with_placing(cell, placing)
    if not _fills_board(draft):
        raise RejectedError
    return draft


def _fills_board(draft: Draft) -> bool:
    """Tell whether the pieces are spread out, so that no side of the board looks forgotten."""
    cells = [*draft.given, *draft.layout]
    spans = [max(each) - min(each) + 1 for each in zip(*cells, strict=True)]
    spare = 1 if len(cells) > _FEW_PIECES else 2
    turns = sum(not _find_stage(placing.item) for placing in draft.layout.values())
    return turns < 2 or all(
        span >= side - spare for span, side in zip(spans, draft.size, strict=False)
    )


def _place_senders(recipe: Recipe, rng: Rng) -> Draft:
    """Put the senders on the edge, facing inwards, with no two on one line or side by side."""
    width, depth = recipe.size
    places: list[tuple[Cell, Direction]] = [
        *(((0, y, 0), DIRECTIONS["E"]) for y in range(depth)),
        *(((width - 1, y, 0), DIRECTIONS["W"]) for y in range(depth)),
        *(((x, 0, 0), DIRECTIONS["S"]) for x in range(width)),
        *(((x, depth - 1, 0), DIRECTIONS["N"]) for x in range(width)),
    ]
    senders: dict[Cell, Piece] = {}
    for color in recipe.colors:
        if not places:
            raise RejectedError
        cell, facing = rng.choice(places)
        senders[cell] = Sender(LIGHT_COLORS[color], facing=facing)
        places = [place for place in places if not _clash(place, (cell, facing))]
    return Draft(recipe.size, senders, {})


def _clash(one: tuple[Cell, Direction], other: tuple[Cell, Direction]) -> bool:
    """Tell whether two senders touch, or either would shine at the other."""
    dx, dy = abs(one[0][0] - other[0][0]), abs(one[0][1] - other[0][1])
    return dx + dy <= 1 or any((dy if facing[0] else dx) == 0 for _, facing in (one, other))


def _find_stage(item: str) -> int:
    """Return when an item is placed. Those that turn no light wait for the paths to be laid."""
    piece = list_placings(item)[0].piece
    return 2 if isinstance(piece, Blocker) else int(isinstance(piece, Brick | Glass))


def _try_places(
    draft: Draft, light: Light, item: str, recipe: Recipe, rng: Rng, budget: Budget
) -> Iterator[tuple[int, Cell, Placing, Light]]:
    """Yield each useful place for an item, in a random order, with its merit and the new light."""
    is_guard = recipe.keep_off and item == "blocker"
    pieces = [cell for cell in (*draft.given, *draft.layout) if cell in light.colors]
    for cell in rng.shuffled(_list_places(draft, light, item)):
        for placing in rng.shuffled(list_placings(item)):
            if not _shows_its_colour(placing.piece, cell, light):
                continue
            grown = draft.with_placing(cell, placing)
            after = grown.trace(budget)
            if not all(each in after.colors for each in pieces):
                continue
            merit = _rate_change(grown, cell, light, after)
            # A keep-off receiver can tell that a blocker is there, by the light that is missing.
            if merit or (is_guard and _darkens_a_cell(grown, light, after)):
                yield merit + rng.below(_LONG_RUN), cell, placing, after
                break


def _list_places(draft: Draft, light: Light, item: str) -> list[Cell]:
    """Return the lit cells worth trying. A piece that turns light needs a beam with no work yet."""
    if _find_stage(item):
        return sorted(filter(draft.is_free, light.colors))
    places = set()
    for start, end, heading, *_ in light.segments:
        if draft.is_free(end) or isinstance(draft.given.get(end), Sender):
            cell = add(start, heading)
            while cell != end:
                # A gap after the last piece leaves room for a receiver.
                if add(cell, opposite(heading)) != start or start in draft.given:
                    places.add(cell)
                cell = add(cell, heading)
    return sorted(filter(draft.is_free, places))


def _shows_its_colour(piece: Piece, cell: Cell, light: Light) -> bool:
    """Tell whether a coloured mirror would both pass and reflect light. Any other piece will do."""
    if not isinstance(piece, Support) or piece.mirror in (None, BLACK, WHITE):
        return True
    assert piece.mirror
    return bool(light.colors[cell] & piece.mirror and light.colors[cell] & ~piece.mirror)


def _rate_change(draft: Draft, cell: Cell, before: Light, after: Light) -> int:
    """Return how much a new piece adds to the puzzle, or 0 if no receiver could tell it is there.

    Long runs, crossings and pieces that serve twice make the beams depend on each other. A piece
    that lights a new line can be found by counting.
    """
    changed = [
        other
        for other, color in after.colors.items()
        if color != before.colors.get(other) and other != cell
    ]
    free = [other for other in changed if draft.is_free(other)]
    if not free:
        return 0
    crossings = sum(other in before.colors for other in free)
    reused = sum(other in draft.layout for other in changed)
    is_new_line = not _list_lines(after) <= _list_lines(before)
    return (
        _NEW_LINE_MERIT * is_new_line
        + min(len(free), _LONG_RUN)
        + min(crossings, 2)
        + 2 * min(reused, 1)
    )


def _darkens_a_cell(draft: Draft, before: Light, after: Light) -> bool:
    return any(draft.is_free(c) and c not in after.colors for c in before.colors)


def _list_lines(light: Light) -> set[tuple[int, int, int]]:
    """Return the rows, columns and diagonals that light runs along, each as a way and an offset."""
    lines = set()
    for (x, y, _), _, heading, *_ in light.segments:
        dx, dy, _ = max(heading, opposite(heading))
        lines.add((dx, dy, x * dy - y * dx))
    return lines


def _fix(piece: Piece) -> Piece:
    turns = isinstance(piece, UprightMirror | Bender | Support)
    return replace(piece, turn=False) if turns else piece  # type: ignore[call-arg]
