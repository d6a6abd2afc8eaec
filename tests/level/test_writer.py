from hypothesis import given
from hypothesis import strategies as st

from beamwright import Level, parse_level, write_level
from beamwright.level.writer import fingerprint
from beamwright.pieces import Brick
from beamwright.world.board import Board
from beamwright.world.state import Position
from support.boards import boards, level


@given(boards(size=(3, 3, 2)), st.text(min_size=1), st.text())
def test_writing_and_reading_a_level_changes_nothing(board, title, tip):
    original = Level(id="x", title=title, tip=tip, par=2, opening=Position(board, {"brick": 2}))
    assert parse_level(write_level(original)) == original


def test_a_board_may_need_more_symbols_than_the_alphabet_has():
    pieces = {(x, y, 0): Brick(name=f"{x} {y}") for x in range(12) for y in range(12)}
    original = Level(id="x", title="x", opening=Position(Board((12, 12, 1), pieces), {}))
    assert parse_level(write_level(original)) == original


def test_the_fingerprint_follows_the_puzzle_and_nothing_else():
    plain = level("R_r", mirror=1)
    assert fingerprint(plain) == fingerprint(level("R_r", 'title = "New"', mirror=1, brick=0))
    edits = [level("R_g", mirror=1), level("R_r", mirror=2), level("R_r.", mirror=1)]
    assert len({fingerprint(each) for each in [plain, *edits]}) == 4
