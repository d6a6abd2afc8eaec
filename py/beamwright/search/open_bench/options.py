"""Numbers the cells of a flat board, and the settings that the player can give them.

An option is a setting with a number. A set of options is the bits of an integer, and so is a set
of cells.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.optics.geometry import Cell
from beamwright.pieces.piece import Piece
from beamwright.search.settings import Setting, Settings
from beamwright.world.state import Position

AS_IT_IS = 1  # the option of leaving a vacant cell empty, and the only option of a fixed piece

Layout = dict[Cell, Piece]  # the cells that differ from the board at the start


def list_bits(bits: int) -> Iterator[int]:
    """Yield the number of each bit that is set, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Option(NamedTuple):
    piece: Piece
    item: str | None
    cost: int


class Options:
    """Lists the options of each cell.

    A cell is vacant if it is empty and takes items. A dial is a piece that is there at the start
    and that the player can change, such as a bolted mirror that turns or a slot that is filled.
    """

    def __init__(self, start: Position, budget: Budget) -> None:
        self.board = start.board
        self.width, depth, _ = start.board.size
        self.cells: list[Cell] = [(x, y, 0) for y in range(depth) for x in range(self.width)]
        self.at = [AS_IT_IS] * len(self.cells)
        self.vacant = 0
        self.dials: dict[int, int] = {}  # the option that each dial starts with
        self.by_bit: dict[int, Option] = {}
        self._bits: dict[Option, int] = {}
        settings, known = Settings(start, budget), dict[Piece, int]()
        for cell in settings.cells:
            piece, number = start.board.pieces[cell], self.number_of(cell)
            if piece not in known:
                known[piece] = sum(
                    self._add(each)
                    for each in settings[cell]
                    if not (piece.transparent and each.piece.transparent)
                )
            if not piece.transparent:
                self.at[number], self.dials[number] = known[piece], self._add(settings[cell][0])
            elif known[piece]:
                self.at[number] |= known[piece]
                self.vacant |= 1 << number
        self.opaque = self.select(lambda option: option.piece.opaque)
        self.with_item = self.select(lambda option: option.item is not None)
        self.highest_cost = max((option.cost for option in self.by_bit.values()), default=0)

    def number_of(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def select(self, is_wanted: Callable[[Option], bool]) -> int:
        """Return the set of the options that pass a test."""
        return sum(bit for bit, option in self.by_bit.items() if is_wanted(option))

    def make_layout(self, choices: dict[int, int]) -> Layout:
        """Return the pieces that a single option for each of some cells stands for."""
        return {self.cells[cell]: self.by_bit[bit].piece for cell, bit in choices.items()}

    def _add(self, setting: Setting) -> int:
        option = Option(setting.piece, setting.item, setting.cost)
        bit = self._bits.setdefault(option, 2 << len(self._bits))
        self.by_bit[bit] = option
        return bit


class Limits(dict[int, int]):
    """Packs into one integer which options are left to the cells that are still vacant.

    The integer has a layer of bits for each set of options. A cell's bit in that layer says that
    the cell must keep to that set. So one shift and one `|` limit a whole row of cells.
    """

    def __init__(self, cell_count: int) -> None:
        self._cell_count = cell_count
        self._layers: dict[int, int] = {}
        self._first_cell = 0  # its bit in every layer

    def find_layer(self, options: int) -> int:
        """Return how far to shift a set of cells in order to limit them to these options."""
        if (shift := self._layers.get(options)) is None:
            shift = self._layers[options] = len(self._layers) * self._cell_count
            self._first_cell |= 1 << shift
        return shift

    def read(self, limits: int, cell: int) -> int:
        """Return the options that some limits leave to a cell."""
        return self[limits >> cell & self._first_cell]

    def __missing__(self, layers: int) -> int:
        left = -1
        for options, shift in self._layers.items():
            if layers >> shift & 1:
                left &= options
        self[layers] = left
        return left
