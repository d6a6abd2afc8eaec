"""Makes small random open boards, and lists their clears by trying every layout."""

from dataclasses import replace
from itertools import combinations, product

from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.optics.colors import ANY, LIGHT_COLORS, PRIMARIES, WHITE
from beamwright.optics.geometry import COMPASS, HALF_STEPS, opposite
from beamwright.optics.tracer import trace
from beamwright.pieces import (
    Bender,
    Brick,
    Glass,
    Gravity,
    Mirror,
    MirrorBlock,
    Portal,
    Prism,
    Receiver,
    ReflectSphere,
    Sender,
    Slot,
    Splitter,
    Support,
    Wall,
)
from beamwright.search.settings import canonical_piece, count_stock, list_settings
from beamwright.world.board import Board
from beamwright.world.readings import find_receivers, read_receivers
from beamwright.world.state import Position

# For each sort of board, the items that its tray draws from.
TRAYS = {
    "classic": ["mirror", "mirror", "splitter", "brick", "blocker"],
    "mirrors": ["mirror", "mirror", "splitter"],
    "benders": ["bender", "bender", "mirror", "splitter", "blocker"],
    "prisms": ["prism", "prism", "mirror", "bender", "brick", "yellow_glass"],
    "tints": ["red_mirror", "cyan_mirror", "black_mirror", "green_glass", "mirror"],
    "pinches": ["blocker", "blocker", "blocker", "splitter", "white_mirror"],
    "fixed optics": ["mirror", "splitter", "bender", "blocker", "brick"],
    "square optics": ["mirror", "mirror", "splitter", "blocker"],
    "short light": ["mirror", "splitter", "splitter", "brick", "white_glass"],
}
_COLORS = list(LIGHT_COLORS.values())


def random_open_board(rng, sort, size=(4, 3), items=3):
    """Return an opening that is not cleared, with receivers that mostly suit a hidden layout."""
    while _is_cleared((opening := _draw_opening(rng, sort, size, items)).board):
        pass
    return opening


def _draw_opening(rng, sort, size, items):
    cells = [(x, y, 0) for y in range(size[1]) for x in range(size[0])]
    rng.shuffle(cells)
    senders = [cells.pop() for _ in range(rng.randint(1, 2))]
    pieces = {cell: _make_sender(rng, sort, cell, size) for cell in senders}
    pieces |= {cells.pop(): piece for piece in _list_fixed_pieces(rng, sort)}
    segments = rng.randint(1, 4) if sort == "short light" else 64
    board = Board((*size, 1), pieces, segments, is_open=True)
    drawn = [rng.choice(TRAYS[sort]) for _ in range(items)]
    solved = with_implied_pieces(board)
    for item in drawn:
        if lit := [cell for cell in cells if cell in trace(solved).colors]:
            cells.remove(cell := rng.choice(lit))
            settings = list_settings(solved.pieces[cell], (item,))[1:]
            solved = solved.with_piece(cell, rng.choice(settings).piece)
    before, after = trace(with_implied_pieces(board)).colors, trace(solved).colors
    cells.sort(key=lambda cell: before.get(cell) == after.get(cell))
    for cell in cells[: rng.randint(2, items + 1)]:
        board = board.with_piece(cell, _make_receiver(rng, sort, after.get(cell), before.get(cell)))
    return Position(with_implied_pieces(board), {item: drawn.count(item) for item in drawn})


def with_slots(opening):
    """Return the same board with a slot in each empty cell, and only the items that slots take."""
    board = opening.board
    slots = {cell: Slot() for cell, piece in board.pieces.items() if piece.kind == "spot"}
    tray = {item: count for item, count in opening.tray.items() if item in TRAYS["classic"]}
    return replace(opening, board=board.with_pieces(slots)._replace(is_open=False), tray=tray)


def _make_sender(rng, sort, cell, size):
    slants = sort == "pinches" or (sort in ("benders", "fixed optics") and rng.random() < 0.4)
    inward = [
        way
        for way in COMPASS[slants::2]
        if all(0 <= cell[axis] + way[axis] < size[axis] for axis in (0, 1))
    ]
    mixes = sort in ("prisms", "tints") or rng.random() < 0.3
    color = rng.choice([*_COLORS[3:], WHITE] if mixes else PRIMARIES)
    return Sender(color, facing=rng.choice(inward))


def _list_fixed_pieces(rng, sort):
    if "optics" not in sort:
        return [Wall()] * rng.randint(0, 2 if sort == "pinches" else 1)
    color, slant = rng.choice(_COLORS), rng.choice("/\\")
    groups = [
        [Mirror(slant)],
        [Mirror(slant, turn=True)],
        [Splitter(slant, turn=True)],
        [Brick()],
        [Glass(color)],
        [MirrorBlock(WHITE), MirrorBlock(color)],
        [Portal("a"), Portal("a")],
        [ReflectSphere(color)],
        [Support(color, facing=rng.choice(COMPASS), turn=rng.random() < 0.5)],
    ]
    if sort == "fixed optics":
        bender = Bender(rng.choice(list(HALF_STEPS.values())), turn=rng.random() < 0.5)
        groups += [[Prism()], [bender], [Gravity(rng.choice((1, -1)))]]
    one, other = rng.sample(groups, 2)
    return one + other * (rng.random() < 0.5)


def _make_receiver(rng, sort, color, color_at_start):
    facing = opposite(rng.choice(COMPASS)) if rng.random() < 0.1 else None
    through = rng.random() < 0.8
    if color and not (color_at_start and rng.random() < 0.2):
        return Receiver(ANY if rng.random() < 0.15 else color, through, facing=facing)
    unwanted = ANY if rng.random() < 0.4 else color_at_start or rng.choice(_COLORS)
    return Receiver(unwanted, through, "off", facing=facing)


def identify(layout):
    """Return what a layout has in common with all that act alike."""
    return frozenset((cell, canonical_piece(piece)) for cell, piece in layout.items())


def try_every_layout(opening):
    """Return the identity of every clear in which no piece is idle."""
    board, stock = opening.board, count_stock(opening)
    changed = {
        cell: list_settings(board.pieces[cell], tuple(stock))[1:] for cell in board.open_cells()
    }
    dials = [cell for cell in changed if not board.pieces[cell].transparent]
    spots = [cell for cell in changed if cell not in dials]
    clears = []
    for turned, filled in product(_list_subsets(dials), _list_subsets(spots, sum(stock.values()))):
        for settings in product(*(changed[cell] for cell in turned + filled)):
            items = [each.item for each in settings if each.item]
            if all(items.count(item) <= stock[item] for item in items):
                layout = dict(zip(turned + filled, (each.piece for each in settings), strict=True))
                if _is_cleared(board.with_pieces(layout)):
                    clears.append(identify(layout))
    minimal = []
    for clear in sorted(clears, key=len):
        if not any(each < clear for each in minimal):
            minimal.append(clear)
    return set(minimal)


def _list_subsets(cells, most=9):
    return [subset for size in range(most + 1) for subset in combinations(cells, size)]


def _is_cleared(board):
    return all(each.met for each in read_receivers(find_receivers(board), trace(board)).values())
