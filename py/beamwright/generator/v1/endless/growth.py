"""Step one grows the solved board, part by part along its own light."""

from typing import NamedTuple

from beamwright.generator.v1.classic.recipe import SIZE, RejectedError
from beamwright.generator.v1.endless import parts
from beamwright.generator.v1.endless.free_space import (
    count_lures,
    find_lit_pieces,
    is_free,
    list_escaping_segments,
    list_spots_on,
    measure_crowding,
)
from beamwright.generator.v1.endless.grades import Grade
from beamwright.generator.v1.endless.ideas import Idea
from beamwright.generator.v1.endless.parts import Part, Spot
from beamwright.generator.v1.endless.workspace import Workspace, hits_by_cell
from beamwright.optics.colors import LIGHT_COLORS, Color
from beamwright.optics.geometry import COMPASS, add, is_diagonal
from beamwright.optics.light import Light
from beamwright.pieces import Mirror, ReflectSphere, Sender
from beamwright.pieces.mechanics import classify_color
from beamwright.world.board import Board

_SENDER_TRIES = 100
_SENDER_ROOM = 4  # the cells that a sender needs ahead of it
_MOST_SPOTS = 14  # the most spots at which a part is proposed
_MOST_TRACES = 7  # the most proposals that are traced
_CANDIDATES = 3  # the part goes in the best of this many that work
_ROOM_ENOUGH = 4  # a beam with fewer free cells on its last stretch is cramped
_RAINBOW_KEPT = 3  # of the five beams that a prism adds to white, this many must have room
_DEAD_END = 20  # the penalty for leaving no beam on which to put the next part


class TracedBoard(NamedTuple):
    board: Board
    light: Light


def grow_board(workspace: Workspace, grade: Grade, ideas: list[Idea]) -> TracedBoard:
    rng, classic = workspace.rng, workspace.kit.classic
    board = Board(size=SIZE if classic else (*grade.size, 1), pieces={})
    slanted = any(idea.slanted for idea in ideas) or (not classic and rng.below(3) == 0)
    for color in _sender_colors(workspace, grade, ideas):
        board = _add_sender(workspace, board, color, slanted=slanted)
    traced = TracedBoard(board, (workspace.trace(board)))

    mirror = parts.upright(Mirror) if classic else parts.white_mirror
    for part in _order_parts(workspace, grade, ideas, mirror):
        grown = _add_part(workspace, traced, part)
        if not grown and part in ideas[0].parts:
            raise RejectedError
        traced = grown or (_add_part(workspace, traced, mirror)) or traced
    return traced


def _sender_colors(workspace: Workspace, grade: Grade, ideas: list[Idea]) -> list[Color]:
    mixed = [idea.shade for idea in ideas if idea.shade != "primary"]
    fewest = len(mixed) or min(2, grade.ideas)  # a large board in one colour is dull
    count = max(fewest, grade.beams - any(idea.forks for idea in ideas))
    unused = workspace.rng.shuffled(LIGHT_COLORS.values())
    colors: list[Color] = []
    for wanted in (mixed + ["primary"] * count)[: min(count, grade.beams)]:
        shades = (color for color in unused + colors if classify_color(color) == wanted)
        colors.append(color := next(shades))
        unused = [other for other in unused if other != color]
    return colors


def _add_sender(workspace: Workspace, board: Board, color: Color, *, slanted: bool) -> Board:
    """Return the board with a sender on its edge, facing in, clear of the other senders."""
    rng, (width, depth, _) = workspace.rng, board.size
    facings = [way for way in COMPASS if is_diagonal(way) == slanted]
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


def _order_parts(workspace: Workspace, grade: Grade, ideas: list[Idea], mirror: Part) -> list[Part]:
    """Return the parts in order. Ideas come early, so their light has room, but not first."""
    early = [part for idea in ideas if not idea.last for part in idea.parts]
    late = [part for idea in ideas if idea.last for part in idea.parts]
    order = [mirror] * (grade.parts - len(early) - len(late))
    places = sorted(1 + workspace.rng.below(max(1, len(order) - 1)) for _ in early)
    for place, part in reversed(list(zip(places, early, strict=True))):
        order.insert(place, part)
    return order + late


def _add_part(workspace: Workspace, traced: TracedBoard, part: Part) -> TracedBoard | None:
    board, hits = traced.board, hits_by_cell(traced.light)
    candidates: list[tuple[int, TracedBoard]] = []
    traces = 0
    for spot_score, spot in _rank_spots(workspace, traced)[:_MOST_SPOTS]:
        edits = part(board, spot, workspace.rng)
        if not edits or not all(
            is_free(board, cell) and workspace.allows(piece, hits.get(cell, ()))
            for cell, piece in edits.items()
        ):
            continue
        grown = board.with_pieces(edits)
        after = TracedBoard(grown, (workspace.trace(grown)))
        if _is_sound(workspace, traced, after):
            candidates.append((spot_score + _score_board(after), after))
        traces += 1
        if len(candidates) == _CANDIDATES or traces == _MOST_TRACES:
            break
    return max(candidates, key=lambda each: each[0])[1] if candidates else None


def _rank_spots(workspace: Workspace, traced: TracedBoard) -> list[tuple[int, Spot]]:
    """Return the spots on the beams with their scores, best first.

    A good spot is on a beam that has met nothing yet, in line with other pieces, and uncrowded.
    """
    board, light = traced
    scored = []
    for segment in list_escaping_segments(board, light):
        bare = isinstance(board.pieces.get(segment[0]), Sender)
        for spot in list_spots_on(board, segment):
            spot_score = (
                8 * bare + 3 * count_lures(board, spot) - 2 * measure_crowding(board, spot.cell)
            )
            scored.append((spot_score + workspace.rng.below(4), spot))
    workspace.count_work(len(scored) // 2)
    return sorted(scored, key=lambda each: -each[0])


def _is_sound(workspace: Workspace, before: TracedBoard, after: TracedBoard) -> bool:
    """Return whether a new part changes the light, leaves no piece idle and wastes no beam."""
    board, light = after
    if light.cuts or len(find_lit_pieces(board, light)) < len(board.pieces):
        return False
    old = before.light.colors
    if all(cell in board.pieces or old.get(cell) == color for cell, color in light.colors.items()):
        return False
    old_free_runs, free_runs = _measure_free_runs(before), _measure_free_runs(after)
    if free_runs.count(0) - old_free_runs.count(0) > max(
        0, len(free_runs) - len(old_free_runs) - _RAINBOW_KEPT
    ):
        return False
    hits = hits_by_cell(light)
    echoes = any(isinstance(piece, ReflectSphere) for piece in board.pieces.values())
    return all(
        echoes if isinstance(piece, Sender) else workspace.allows(piece, hits[cell])
        for cell, piece in board.pieces.items()
        if cell in hits
    )


def _score_board(traced: TracedBoard) -> int:
    """Score a board by its beams' room, its spread of light and its pieces that serve two beams."""
    board, light = traced
    free_runs = _measure_free_runs(traced)
    cramped = sum(max(0, _ROOM_ENOUGH - room) ** 2 for room in free_runs)
    shared = sum(cell in board.pieces for cell, _, _ in light.beams) - len(board.pieces)
    xs, ys, _ = zip(*board.pieces, strict=True)
    spread: int = max(xs) - min(xs) + max(ys) - min(ys)
    return len(light.colors) + 2 * spread + 4 * shared - cramped - (0 if free_runs else _DEAD_END)


def _measure_free_runs(traced: TracedBoard) -> list[int]:
    """Return the number of free cells on the last stretch of each beam that leaves the board."""
    return [
        len(list_spots_on(traced.board, segment)) for segment in list_escaping_segments(*traced)
    ]
