"""Makes seeded open boards around a layout, and lists their clears with the game's own tracer."""

from collections import Counter
from dataclasses import replace
from random import Random

from beamwright.deduction.options import list_options
from beamwright.level.implied_pieces import with_implied_pieces
from beamwright.optics.colors import ANY, BLUE, GREEN, RED, WHITE, YELLOW
from beamwright.optics.geometry import COMPASS, add
from beamwright.pieces import KINDS, Receiver, Sender, Spot
from beamwright.world.board import Board
from beamwright.world.state import Position, settle

TRAYS = {
    "mirrors": ["mirror", "mirror", "splitter"],
    "classic": ["mirror", "mirror", "splitter", "brick", "blocker"],
    "diagonals": ["mirror", "bender", "bender", "prism", "blocker", "splitter"],
    "colours": ["mirror", "splitter", "red_glass", "yellow_glass", "red_mirror", "black_mirror"],
    "fixed": ["mirror", "splitter", "brick", "bender"],
}


def shine(board, layout):
    return settle(Position(board.with_pieces(layout), {})).outcome


def make_board(seed, family, size=(5, 4), pieces=3, receivers=4, *, odd=True):
    """Return an opening with receivers on a layout's light. `odd` adds decoys and rarer goals."""
    random = Random(f"{family} {seed}")
    while not (opening := _try_board(random, family, size, pieces, receivers, odd)):
        pass
    return opening


def list_every_layout(opening):
    """Return each layout whose pieces the light meets, with its outcome."""
    board, options = opening.board, list_options(opening.tray)[1:]
    found = {}

    def visit(numbers):
        if (key := frozenset(numbers.items())) in found:
            return
        layout = {cell: options[number] for cell, number in numbers.items()}
        found[key] = layout, (outcome := shine(board, layout))
        used = Counter(piece.item for piece in layout.values())
        for number, option in enumerate(options):
            if used[option.item] < opening.tray[option.item]:
                # A blocker can pinch a beam without being lit.
                for cell in board.pieces if option.opaque else outcome.light.colors:
                    if cell not in layout and isinstance(board.pieces[cell], Spot):
                        visit(numbers | {cell: number})

    visit({})
    return list(found.values())


def keep_solutions(layouts):
    """Return the layouts that clear the board, and have no smaller clear in them."""
    clears = [layout for layout, outcome in layouts if outcome.cleared]
    return [one for one in clears if not any(other.items() < one.items() for other in clears)]


def read_opening(rows, **tray):
    """Return an open board. Capitals are senders that face east, and small letters receivers."""
    legend = {"#": KINDS["wall"](), "x": Receiver(ANY, through=True, goal="off")}
    for letter, color in {"r": RED, "g": GREEN, "b": BLUE}.items():
        legend[letter] = Receiver(color, through=True)
        legend[letter.upper()] = Sender(color, facing=COMPASS[2])
    grid = [row.split() for row in rows.strip().splitlines()]
    pieces = {
        (x, y, 0): legend[symbol]
        for y, row in enumerate(grid)
        for x, symbol in enumerate(row)
        if symbol != "."
    }
    board = Board((len(grid[0]), len(grid), 1), pieces, is_open=True)
    return Position(with_implied_pieces(board), tray)


def _list_fixtures(random):
    kinds = KINDS
    return random.choice(
        [
            [kinds["mirror"]("/"), kinds["splitter"]("\\")],
            [kinds["portal"]("a"), kinds["portal"]("a")],
            [kinds["mirror_block"](WHITE), kinds["mirror_block"](YELLOW)],
            [kinds["gravity"](pull=random.choice([1, -1]), radius=1)],
            [kinds["brick"](), kinds["prism"]()],
            [kinds["reflect_sphere"](WHITE), kinds["bender"]()],
        ]
    )


def _try_board(random, family, size, count, receivers, odd):
    free = [(x, y, 0) for x in range(size[0]) for y in range(size[1])]
    random.shuffle(free)
    colors = [RED, GREEN, BLUE] if family in ("mirrors", "classic") else [RED, GREEN, YELLOW, WHITE]
    fixtures = [KINDS["wall"]() for _ in range(random.randrange(len(free) // 5))]
    fixtures += _list_fixtures(random) if family == "fixed" else []
    headings = COMPASS if family == "diagonals" and odd else COMPASS[::2]
    for _ in range(random.choice([1, 1, 2])):
        fixtures.append(Sender(random.choice(colors), facing=random.choice(headings)))
    board = Board((*size, 1), {free.pop(): piece for piece in fixtures}, is_open=True)
    board, layout = with_implied_pieces(board), {}
    for _ in range(count):
        lit = [cell for cell in shine(board, layout).light.colors if cell in free]
        if not lit:
            return None
        free.remove(cell := random.choice(lit[len(lit) // 2 :]))
        layout[cell] = random.choice(list_options({random.choice(TRAYS[family]): 1})[1:])
    light = shine(board, layout).light
    lit = [cell for cell in free if cell in light.colors]
    if len(lit) < receivers:
        return None
    # Light that the pieces have made is the most telling.
    plain = shine(board, {}).light.colors
    lit.sort(key=lambda cell: plain.get(cell) == light.colors[cell])
    for cell in lit[:receivers]:
        heading = next(heading for at, heading, _ in light.beams if at == cell)
        through = add(cell, heading) in board.pieces and (not odd or random.random() < 0.85)
        receiver = Receiver(light.colors[cell], through=through)
        if odd and random.random() < 0.3:
            changes = [{"color": ANY}, {"facing": (-heading[0], -heading[1], 0)}, {"color": GREEN}]
            receiver = replace(receiver, **random.choice(changes))
        board = board.with_piece(cell, receiver)
    tray = Counter(piece.item for piece in layout.values())
    if odd and random.random() < 0.4 and (others := [c for c in free if c not in lit[:receivers]]):
        keep_off = Receiver(random.choice([*colors, ANY]), through=True, goal="off")
        board = board.with_piece(others[0], keep_off)
    if odd and count < 3 and random.random() < 0.6:
        tray[random.choice(TRAYS[family])] += 1
    return Position(board, dict(tray))
