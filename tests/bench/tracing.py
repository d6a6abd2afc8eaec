"""Whether tracing's time and memory grow faster than the number of lit cells."""

import time
import tracemalloc
from itertools import product

from beamwright.budget import Budget
from beamwright.world.board import Board
from beamwright.world.settling import settle_board
from bench.figure import Figure
from support.sketches import piece

SIZES = [(8, 6, 1), (16, 12, 1), (32, 24, 1), (32, 24, 4), (32, 32, 8)]
CELLS_A_ROUND = 40_000  # a small board is traced many times over, for the clock's sake
ROUNDS = 7

# Every board is tiled with this, so that all have the same mix of pieces and of light.
TILE = """
W . s . P . . #
. . . . . . r #
Q . k . . . M #
C . f . s . M #
. A . . r . . #
# # # # # # # #
"""
PIECES = {
    "W": piece("sender color=white facing=E"),
    "Q": piece("sender color=yellow facing=E"),
    "C": piece("sender color=cyan facing=E"),
    "s": piece("support mirror=black facing=NE"),
    "f": piece("filter_sphere mirror=green"),
    "r": piece("receiver color=red through facing=W"),
    "A": piece("gravity pull=repel"),
    "M": piece("mirror_block color=white"),
    "P": piece("prism"),
    "k": piece("brick"),
    "#": piece("wall"),
}


def tiled(size):
    rows = [row.split() for row in TILE.strip().splitlines()]
    symbols = {(x, y, z): rows[y % 6][x % 8] for x, y, z in product(*map(range, size))}
    return Board(size, {cell: PIECES[s] for cell, s in symbols.items() if s in PIECES})


def buried(board, size):
    """The board in a corner of a larger one that is otherwise full of pieces in the dark."""
    walls = dict.fromkeys(product(*map(range, size)), PIECES["#"])
    pieces = {cell: wall for cell, wall in walls.items() if not board.contains(cell)}
    return Board(size, pieces | board.pieces)


def seconds(boards):
    """The least for each, of rounds taken in turn so that a busy spell falls on all alike."""
    best = [float("inf")] * len(boards)
    for _, (number, board) in product(range(ROUNDS), enumerate(boards)):
        width, depth, height = board.size
        repeats = CELLS_A_ROUND // (width * depth * height)
        start = time.process_time()
        for _ in range(repeats):
            settle_board(board, Budget())
        best[number] = min(best[number], (time.process_time() - start) / repeats)
    return best


def peak_bytes(board):
    # Python hands out recycled tuples unseen, which would flatter a small board. Use them up.
    spare = [(number,) * length for length in range(1, 8) for number in range(2500)]
    tracemalloc.start()
    settle_board(board, Budget())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del spare
    return peak


def measure():
    boards = [tiled(size) for size in SIZES]
    dark = buried(boards[0], SIZES[-1])
    lit = [len(settle_board(board, Budget()).light.colors) for board in boards]
    assert all(cells > x * y * z / 2 for cells, (x, y, z) in zip(lit, SIZES, strict=True))
    *times, dark_time = seconds([*boards, dark])
    figures = []
    for what, unit, totals in (
        ("time", "µs", [each * 1e6 for each in times]),
        ("memory", "bytes", [peak_bytes(board) for board in boards]),
    ):
        smallest, *others = (total / cells for total, cells in zip(totals, lit, strict=True))
        for size, each in zip(SIZES[1:], others, strict=True):
            name = f"Tracing {what} per lit cell, {' × '.join(map(str, size))} against 8 × 6"
            figures.append(Figure(name, each, smallest, unit, at_most=1.5))
    per_piece, per_cell = (dark_time - times[0]) / len(dark.pieces), times[0] / lit[0]
    name = "Tracing time per unlit piece, against a lit cell"
    return [*figures, Figure(name, per_piece * 1e6, per_cell * 1e6, "µs", at_most=0.25)]
