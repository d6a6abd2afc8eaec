"""Step one: the finished board, grown part by part along its own light."""

from typing import NamedTuple

from beamwright.generator.v1.classic.recipe import SIZE, RejectedError
from beamwright.generator.v1.endless import parts
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.ideas import Idea
from beamwright.generator.v1.endless.layout import (
    crowding,
    is_free,
    loose_ends,
    spots_on,
    temptations,
    touched,
)
from beamwright.generator.v1.endless.parts import Part, Spot
from beamwright.generator.v1.endless.workshop import Workshop, hits_by_cell
from beamwright.optics.colors import LIGHT_COLORS, Color
from beamwright.optics.geometry import COMPASS, SIDE_STEPS, add
from beamwright.optics.light import Light
from beamwright.pieces import Mirror, ReflectSphere, Sender
from beamwright.rating.finder.occurrences import shade
from beamwright.world.board import Board

_SENDER_TRIES = 100
_SENDER_ROOM = 4  # free cells ahead of it
_MOST_SPOTS = 14  # at which a part is proposed
_MOST_TRACES = 7  # of those proposals
_CANDIDATES = 3  # the part goes in the best of this many that work
_ROOM_ENOUGH = 4  # free cells on a beam's last stretch
_RAINBOW_KEPT = 3  # of its five new beams, at least so many stay on the board
_DEAD_END = 20  # what it costs to leave no beam for the next part


class Lit(NamedTuple):
    board: Board
    light: Light


def grow_board(shop: Workshop, grade: Grade, ideas: list[Idea]) -> Lit:
    rng, classic = shop.rng, shop.kit.classic
    board = Board(size=SIZE if classic else (*grade.size, 1), pieces={})
    slanted = any(idea.slanted for idea in ideas) or (not classic and rng.below(3) == 0)
    for color in _sender_colors(shop, grade, ideas):
        board = _with_sender(shop, board, color, slanted=slanted)
    lit = Lit(board, (shop.trace(board)))

    mirror = parts.upright(Mirror) if classic else parts.white_mirror
    for part in _order_of_parts(shop, grade, ideas, mirror):
        grown = _add_part(shop, lit, part)
        if not grown and part in ideas[0].parts:
            raise RejectedError
        lit = grown or (_add_part(shop, lit, mirror)) or lit
    return lit


def _sender_colors(shop: Workshop, grade: Grade, ideas: list[Idea]) -> list[Color]:
    mixed = [idea.shade for idea in ideas if idea.shade != "primary"]
    fewest = len(mixed) or min(2, grade.ideas)  # a large board in one colour is dull
    count = max(fewest, grade.beams - any(idea.forks for idea in ideas))
    unused = shop.rng.shuffled(LIGHT_COLORS.values())
    colors: list[Color] = []
    for wanted in (mixed + ["primary"] * count)[: min(count, grade.beams)]:
        shades = (color for color in unused + colors if shade(color) == wanted)
        colors.append(color := next(shades))
        unused = [other for other in unused if other != color]
    return colors


def _with_sender(shop: Workshop, board: Board, color: Color, *, slanted: bool) -> Board:
    """On the edge, looking in, and out of the other senders' way."""
    rng, (width, depth, _) = shop.rng, board.size
    facings = [way for way in COMPASS if (way in SIDE_STEPS) == slanted]
    for _ in range(_SENDER_TRIES):
        x, y = rng.below(width), rng.below(depth)
        cell = rng.choice(((0, y, 0), (width - 1, y, 0), (x, 0, 0), (x, depth - 1, 0)))
        ways = [
            way
            for way in facings
            if board.contains(add(cell, (_SENDER_ROOM * way[0], _SENDER_ROOM * way[1], 0)))
        ]
        apart = all(
            0 not in (dx, dy) and dx != dy and dx + dy > 2
            for dx, dy in ((abs(cell[0] - ox), abs(cell[1] - oy)) for ox, oy, _ in board.pieces)
        )
        if ways and apart:
            return board.with_piece(cell, Sender(color, facing=rng.choice(ways)))
    raise RejectedError


def _order_of_parts(shop: Workshop, grade: Grade, ideas: list[Idea], mirror: Part) -> list[Part]:
    """Ideas come early, so that their light has somewhere to go, but never first."""
    early = [part for idea in ideas if not idea.last for part in idea.parts]
    late = [part for idea in ideas if idea.last for part in idea.parts]
    order = [mirror] * (grade.parts - len(early) - len(late))
    places = sorted(1 + shop.rng.below(max(1, len(order) - 1)) for _ in early)
    for place, part in reversed(list(zip(places, early, strict=True))):
        order.insert(place, part)
    return order + late


def _add_part(shop: Workshop, lit: Lit, part: Part) -> Lit | None:
    board, hits = lit.board, hits_by_cell(lit.light)
    candidates: list[tuple[int, Lit]] = []
    traces = 0
    for promise, spot in _promising_spots(shop, lit)[:_MOST_SPOTS]:
        edits = part(board, spot, shop.rng)
        if not edits or not all(
            is_free(board, cell) and shop.allows(piece, hits.get(cell, ()))
            for cell, piece in edits.items()
        ):
            continue
        grown = board.with_pieces(edits)
        after = Lit(grown, (shop.trace(grown)))
        if _is_sound(shop, lit, after):
            candidates.append((promise + _merit(after), after))
        traces += 1
        if len(candidates) == _CANDIDATES or traces == _MOST_TRACES:
            break
    return max(candidates, key=lambda each: each[0])[1] if candidates else None


def _promising_spots(shop: Workshop, lit: Lit) -> list[tuple[int, Spot]]:
    """Best first: on a beam that has met nothing yet, in line with other pieces, and uncrowded."""
    board, light = lit
    scored = []
    for segment in loose_ends(board, light):
        bare = isinstance(board.pieces.get(segment[0]), Sender)
        for spot in spots_on(board, segment):
            promise = 8 * bare + 3 * temptations(board, spot) - 2 * crowding(board, spot.cell)
            scored.append((promise + shop.rng.below(4), spot))
    shop.count_work(len(scored) // 2)
    return sorted(scored, key=lambda each: -each[0])


def _is_sound(shop: Workshop, before: Lit, after: Lit) -> bool:
    """A receiver could tell the change, every piece is still used, and no beam is thrown away."""
    board, light = after
    if light.cuts or len(touched(board, light)) < len(board.pieces):
        return False
    old = before.light.colors
    if all(cell in board.pieces or old.get(cell) == color for cell, color in light.colors.items()):
        return False
    old_rooms, rooms = _rooms(before), _rooms(after)
    if rooms.count(0) - old_rooms.count(0) > max(0, len(rooms) - len(old_rooms) - _RAINBOW_KEPT):
        return False
    hits = hits_by_cell(light)
    echoes = any(isinstance(piece, ReflectSphere) for piece in board.pieces.values())
    return all(
        echoes if isinstance(piece, Sender) else shop.allows(piece, hits[cell])
        for cell, piece in board.pieces.items()
        if cell in hits
    )


def _merit(lit: Lit) -> int:
    """Room for each beam to go on, light across the board, and pieces that serve two beams."""
    board, light = lit
    rooms = _rooms(lit)
    cramped = sum(max(0, _ROOM_ENOUGH - room) ** 2 for room in rooms)
    shared = sum(cell in board.pieces for cell, _, _ in light.beams) - len(board.pieces)
    xs, ys, _ = zip(*board.pieces, strict=True)
    spread: int = max(xs) - min(xs) + max(ys) - min(ys)
    return len(light.colors) + 2 * spread + 4 * shared - cramped - (0 if rooms else _DEAD_END)


def _rooms(lit: Lit) -> list[int]:
    return [len(spots_on(lit.board, segment)) for segment in loose_ends(*lit)]
