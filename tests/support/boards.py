"""Small levels for tests, written out or drawn at random."""

from hypothesis import strategies as st

from beamwright import parse_level
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTION_NAMES, DIRECTIONS
from beamwright.optics.tracer import trace
from beamwright.pieces import (
    SLOT_ITEMS,
    Blocker,
    Brick,
    Mirror,
    Portal,
    Receiver,
    Sender,
    Slot,
    Splitter,
)
from beamwright.world.board import Board
from beamwright.world.state import Position, legal_moves_at, settle, step

LEGEND = """
[legend]
R = { kind = "sender", color = "red", facing = "E" }
G = { kind = "sender", color = "green", facing = "S" }
B = { kind = "sender", color = "blue", facing = "N" }
Q = { kind = "sender", color = "red", facing = "SE" }
r = { kind = "receiver", color = "red", through = true }
g = { kind = "receiver", color = "green", through = true }
y = { kind = "receiver", color = "yellow", through = true }
e = { kind = "receiver", color = "red" }
a = { kind = "mirror", slant = "slash", turn = true }
b = { kind = "mirror", slant = "backslash", turn = true }
s = { kind = "splitter", slant = "slash" }
z = { kind = "splitter", slant = "backslash" }
k = { kind = "brick" }
o = { kind = "portal", pair = "p" }
x = { kind = "blocker" }
"""


def level_text(rows, head="", **tray):
    items = "".join(f"{item} = {count}\n" for item, count in tray.items())
    drawn = "\n".join(rows.split())
    return f"{head}\nmap = '''\n{drawn}\n'''\n{LEGEND}[tray]\n{items}"


def level(rows, head="", **tray):
    """A level from rows of symbols, with spaces between the rows."""
    return parse_level(level_text(rows, head, **tray))


def beams_in(board, x, y, z=0):
    beams = trace(board).beams
    return {(DIRECTION_NAMES[h], COLOR_NAMES[c]) for cell, h, c in beams if cell == (x, y, z)}


_slants = st.sampled_from("/\\")
_fixed = st.one_of(
    st.builds(Mirror, _slants), st.builds(Splitter, _slants), st.just(Brick()), st.just(Blocker())
)
_open = st.one_of(
    st.builds(Mirror, _slants, st.just(True)),
    st.builds(Splitter, _slants, st.just(True)),
    st.just(Slot()),
    st.just(Slot()),
)


@st.composite
def boards(draw, size=(5, 4, 1), headings=tuple(DIRECTIONS)):
    width, depth, height = size
    cells = [(x, y, z) for x in range(width) for y in range(depth) for z in range(height)]
    senders = st.builds(
        Sender, st.integers(1, 7), facing=st.sampled_from([DIRECTIONS[name] for name in headings])
    )
    pieces = draw(st.lists(senders, min_size=1, max_size=3)) + draw(st.lists(_fixed, max_size=7))
    pieces += [Portal("p")] * draw(st.sampled_from([0, 2]))
    segments = draw(st.sampled_from([64, 64, 2, 3, 5]))
    return Board(size, dict(zip(draw(st.permutations(cells)), pieces, strict=False)), segments)


@st.composite
def puzzles(draw):
    """A position in mid-game. Most can be cleared, since most receivers suit some layout."""
    board = draw(boards(headings=("N", "E", "S", "W", "E", "S", "SE", "NW")))
    everywhere = [(x, y, 0) for x in range(5) for y in range(4)]

    def free_cell(lit_only):
        free = [cell for cell in everywhere if cell not in board.pieces]
        lit = [cell for cell in free if cell in trace(board).colors]
        return draw(st.sampled_from((lit_only and lit) or free))

    def wander(state):
        for _ in range(draw(st.integers(0, 6))):
            if moves := [
                a for cell in state.board.open_cells() for a in legal_moves_at(state, cell)
            ]:
                state = step(state, draw(st.sampled_from(moves)))
        return state

    for piece in draw(st.lists(_open, min_size=2, max_size=4)):
        board = board.with_piece(free_cell(draw(st.integers(0, 3))), piece)
    items = st.dictionaries(st.sampled_from(list(SLOT_ITEMS)), st.integers(1, 2), max_size=3)
    wandered = wander(settle(Position(board, draw(items))))
    board, tray = wandered.board, wandered.tray
    for _ in range(draw(st.integers(1, 3))):
        cell = free_cell(True)
        color = trace(board).colors.get(cell) or draw(st.integers(1, 7))
        board = board.with_piece(cell, Receiver(color, through=draw(st.integers(0, 4)) > 0))
    wandered = wander(settle(Position(board, tray)))
    return settle(Position(wandered.board, wandered.tray))
