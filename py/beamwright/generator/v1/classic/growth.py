"""Step one grows the solved board, piece by piece along its own light."""

from beamwright.generator.v1.classic.recipe import SIZE, Recipe, RejectedError
from beamwright.generator.v1.rng import Rng
from beamwright.optics.colors import PRIMARIES
from beamwright.optics.geometry import DIRECTIONS, Cell, Direction, add
from beamwright.optics.light import Light
from beamwright.optics.tracer import trace
from beamwright.pieces import Blocker, Brick, Mirror, Portal, Sender, Splitter
from beamwright.pieces.piece import Piece
from beamwright.world.board import Board

_FLAT = [DIRECTIONS[name] for name in "NESW"]
_CANDIDATES = 5  # each piece goes in the best of this many places
_CROWDING_PENALTY = 3
_PORTAL_GAP = 4


def build_solved_board(recipe: Recipe, rng: Rng) -> Board:
    board = Board(SIZE, {})
    colors = rng.shuffled(PRIMARIES)
    for number in range(recipe.senders):
        board = _add_sender(board, colors[number % len(colors)], rng)
    # Blockers come last, since they only make sense once there is light to keep apart.
    for kind in sorted(rng.shuffled(recipe.kinds()), key=lambda kind: kind == "blocker"):
        board = _add_piece(board, kind, rng)
    return board


def list_free_lit_cells(board: Board, light: Light) -> list[Cell]:
    return [cell for cell in light.colors if cell not in board.pieces]


def count_neighbours(board: Board, cell: Cell) -> int:
    return sum(add(cell, step) in board.pieces for step in _FLAT)


def _edge_places() -> list[tuple[Cell, Direction]]:
    width, depth, _ = SIZE
    north, east, south, west = _FLAT
    return [
        *(((0, y, 0), east) for y in range(depth)),
        *(((width - 1, y, 0), west) for y in range(depth)),
        *(((x, 0, 0), south) for x in range(1, width - 1)),
        *(((x, depth - 1, 0), north) for x in range(1, width - 1)),
    ]


def _add_sender(board: Board, color: int, rng: Rng) -> Board:
    for cell, facing in rng.shuffled(_edge_places()):
        if cell not in board.pieces and not count_neighbours(board, cell):
            grown = board.with_piece(cell, Sender(color, facing=facing))
            if _is_tidy(grown, trace(grown)):
                return grown
    raise RejectedError


def _add_piece(board: Board, kind: str, rng: Rng) -> Board:
    before = trace(board)
    candidates: list[tuple[int, Board]] = []
    for cell in rng.shuffled(list_free_lit_cells(board, before)):
        added = _new_pieces(board, cell, kind, rng)
        grown = Board(SIZE, {**board.pieces, **added})
        light = trace(grown)
        if _is_tidy(grown, light) and (kind != "blocker" or _separates_colors(before, light)):
            crowding = sum(count_neighbours(board, place) for place in added)
            candidates.append((len(light.colors) - _CROWDING_PENALTY * crowding, grown))
        if len(candidates) == (1 if kind == "blocker" else _CANDIDATES):
            break
    if not candidates:
        raise RejectedError
    return max(candidates, key=lambda candidate: candidate[0])[1]


def _new_pieces(board: Board, cell: Cell, kind: str, rng: Rng) -> dict[Cell, Piece]:
    if kind == "portal":
        far = [
            (x, y, 0)
            for y in range(SIZE[1])
            for x in range(SIZE[0])
            if abs(x - cell[0]) + abs(y - cell[1]) >= _PORTAL_GAP
            and x != cell[0]
            and y != cell[1]
            and (x, y, 0) not in board.pieces
        ]
        if not far:
            raise RejectedError
        portal = Portal("ab"[len(board.twins()) // 2])
        return {cell: portal, rng.choice(far): portal}
    slant = rng.choice("/\\")
    pieces = (Mirror(slant), Splitter(slant), Brick(), Blocker())
    return {cell: next(piece for piece in pieces if piece.kind == kind)}


def _is_tidy(board: Board, light: Light) -> bool:
    """Return whether light reaches every piece but the senders, and is never cut short."""
    twins = board.twins()
    return not light.cuts and all(
        isinstance(piece, Sender) != (cell in light.colors or twins.get(cell) in light.colors)
        for cell, piece in board.pieces.items()
    )


def _separates_colors(before: Light, after: Light) -> bool:
    """Return whether some cell lost a colour but is still lit, which makes a blocker matter."""
    return any(color != before.colors[cell] for cell, color in after.colors.items())
