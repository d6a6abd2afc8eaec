"""Numbers every beam that an open board could have, and links each to those that it leads to.

A beam is light of one heading and colour as it arrives in one cell. All the beams of a heading and
colour make a plane, with one bit for each cell, so a set of beams is one integer. One shift then
moves all the light on the board a step.
"""

from typing import NamedTuple

from beamwright.deduction.bits import Link, follow_links, list_bits, make_link, unite
from beamwright.deduction.options import list_options
from beamwright.optics.bounces import bounce
from beamwright.optics.colors import WHITE, Color
from beamwright.optics.geometry import COMPASS, SIDE_STEPS, Cell, Direction, add, is_diagonal
from beamwright.optics.tracer import survey_board
from beamwright.pieces import Spot
from beamwright.pieces.piece import Piece
from beamwright.world.board import DEFAULT_SEGMENTS
from beamwright.world.state import Position

Plane = tuple[Direction, Color]
Shifts = dict[int, int]  # for each distance that a beam's bit can move, the beams that move so


class _Hop(NamedTuple):
    """Says how light that leaves a cell arrives in the next."""

    distance: int  # between the numbers of the two cells
    heading: Direction
    tint: Color


def can_deduce(opening: Position) -> bool:
    """Return whether the board is open and empty, and only the tray's items can change it."""
    board = opening.board
    fixed = [piece for piece in board.pieces.values() if not isinstance(piece, Spot)]
    if not board.is_open or board.count_items() or board.segments < DEFAULT_SEGMENTS:
        return False
    if any(each.is_reactive or each.when or each.schedule or each.changes() for each in fixed):
        return False
    # A blocker can pinch a diagonal beam, which is worked out only for light that goes straight.
    deflects = any(each.link or each.gravity or each.bounced_color is not None for each in fixed)
    return not (deflects and opening.tray.get("blocker") and BeamGraph(opening).has_diagonals)


class BeamGraph:
    """Holds what each option and each fixed piece does to each beam."""

    def __init__(self, opening: Position) -> None:
        self.board = board = opening.board
        self.width, depth, _ = board.size
        self.cells: list[Cell] = [(x, y, 0) for y in range(depth) for x in range(self.width)]
        self.area = len(self.cells)
        self.options = list_options(opening.tray)
        pieces = [board.pieces[cell] for cell in self.cells]
        self.fixed = {n: each for n, each in enumerate(pieces) if not isinstance(each, Spot)}
        self.free_cells = unite(1 << n for n in range(self.area) if n not in self.fixed)
        self.opaque_cells = unite(1 << n for n, each in self.fixed.items() if each.opaque)
        self._survey = survey_board(board)
        self._hops: dict[Direction, dict[_Hop, int]] = {}
        self._kinds: dict[Piece, int] = {}  # the cells of each sort of fixed piece
        for number, piece in self.fixed.items():
            kind = self.options[0] if piece.transparent else piece
            self._kinds[kind] = self._kinds.get(kind, 0) | 1 << number

        starts = self._list_starts()
        self.planes = self._list_planes([plane for _, plane in starts])
        self._offsets = {plane: n * self.area for n, plane in enumerate(self.planes)}
        # A set of cells times this is the set of all the beams in those cells.
        self.every_plane = unite(1 << offset for offset in self._offsets.values())
        self.all_beams = (1 << self.area * len(self.planes)) - 1
        self.has_diagonals = any(is_diagonal(heading) for heading, _ in self.planes)
        self.sources = unite(1 << self._offsets[plane] + cell for cell, plane in starts)

        self.option_shifts = [self._find_shifts(each, self.free_cells) for each in self.options]
        self.fixed_shifts: Shifts = {}
        for piece, cells in self._kinds.items():
            for shift, beams in self._find_shifts(piece, cells).items():
                self.fixed_shifts[shift] = self.fixed_shifts.get(shift, 0) | beams
        self.option_links = [list_links(shifts) for shifts in self.option_shifts]
        self._sure_successors: dict[tuple[int, int], int] = {}

    def number_cell(self, cell: Cell) -> int:
        return cell[1] * self.width + cell[0]

    def name_cells(self, cells: int) -> tuple[Cell, ...]:
        return tuple(self.cells[number] for number in list_bits(cells))

    def find_cells(self, beams: int) -> int:
        """Return the cells that these beams arrive in."""
        cells, area = 0, self.area
        while beams:
            cells |= beams
            beams >>= area
        return cells & (1 << area) - 1

    def list_planes(self, beams: int) -> list[Plane]:
        """Return the headings and colours that these beams have."""
        whole = (1 << self.area) - 1
        return [plane for plane, offset in self._offsets.items() if beams >> offset & whole]

    def select_beams(self, cells: int, planes: list[Plane]) -> int:
        """Return the beams in these cells that have one of these headings and colours."""
        return unite(cells << self._offsets[plane] for plane in planes)

    def find_sure_successors(self, beam: int, options: int) -> int:
        """Return the beams that this one leads to, whichever of these options its cell takes."""
        sure = self._sure_successors.get((beam, options))
        if sure is None:
            sure = self.all_beams
            tables = [self.option_shifts[option] for option in list_bits(options)]
            for shifts in tables or [self.fixed_shifts]:
                sure &= unite(1 << beam + by for by, beams in shifts.items() if beams >> beam & 1)
            self._sure_successors[beam, options] = sure
        return sure

    def find_pinched(self, one_side: int, other_side: int) -> int:
        """Return the diagonal beams that have just passed between a cell of each of two sets."""
        pinched, whole = 0, (1 << self.area) - 1
        for (heading, _), offset in self._offsets.items():
            if is_diagonal(heading):
                across, down = (
                    [make_link(whole, heading[0])],
                    [make_link(whole, heading[1] * self.width)],
                )
                for one, other in ((one_side, other_side), (other_side, one_side)):
                    cells = follow_links(one, across) & follow_links(other, down)
                    pinched |= (cells & whole) << offset
        return pinched

    def list_deflections(self) -> list[int]:
        """Return each pair of beams that a fixed piece joins, other than by letting light pass."""
        pairs = []
        passing = unite(1 << n for n, each in self.fixed.items() if each.transparent)
        passing = (passing | self.free_cells) * self.every_plane
        straight = 0  # the beams that cross a cell and arrive unchanged in the next
        for (heading, _), offset in self._offsets.items():
            plain = _Hop(heading[0] + heading[1] * self.width, heading, WHITE)
            straight |= self._find_hops(heading).get(plain, 0) << offset
        for shifts in (self.fixed_shifts, self.option_shifts[0]):
            for shift, beams in shifts.items():
                pairs += [1 << n | 1 << n + shift for n in list_bits(beams & ~(straight & passing))]
        return pairs

    def _list_starts(self) -> list[tuple[int, Plane]]:
        """Return the cell, heading and colour with which each sender's light first arrives."""
        return [
            (number + hop.distance, (hop.heading, color & hop.tint))
            for number, piece in self.fixed.items()
            for heading, color in piece.emit()
            for hop, cells in self._find_hops(heading).items()
            if cells >> number & 1 and color & hop.tint
        ]

    def _list_planes(self, first: list[Plane]) -> list[Plane]:
        planes = list(dict.fromkeys(first))
        for plane in planes:
            leaving = {
                out for each in (*self.options, *self._kinds) for out in each.redirect(*plane)
            }
            for heading, color in sorted(leaving):
                for hop in self._find_hops(heading):
                    if color & hop.tint and (hop.heading, color & hop.tint) not in planes:
                        planes.append((hop.heading, color & hop.tint))
        return sorted(planes)

    def _find_shifts(self, piece: Piece, cells: int) -> Shifts:
        shifts: Shifts = {}
        for plane, offset in self._offsets.items():
            for heading, color in piece.redirect(*plane):
                for hop, starts in self._find_hops(heading).items():
                    if starts & cells and color & hop.tint:
                        shift = self._offsets[hop.heading, color & hop.tint] - offset + hop.distance
                        shifts[shift] = shifts.get(shift, 0) | (starts & cells) << offset
        return shifts

    def _find_hops(self, heading: Direction) -> dict[_Hop, int]:
        """Return each way in which light of this heading gets to a next cell, and from where."""
        if heading not in self._hops:
            hops = self._hops[heading] = {}
            for number, cell in enumerate(self.cells if heading in COMPASS else ()):
                if hop := self._find_hop(cell, heading):
                    hops[hop] = hops.get(hop, 0) | 1 << number
        return self._hops[heading]

    def _find_hop(self, cell: Cell, heading: Direction) -> _Hop | None:
        _, twins, blocks, fields = self._survey
        start, pieces, tint = twins.get(cell, cell), self.board.pieces, WHITE
        ahead = add(start, heading)
        if ahead not in pieces:
            return None
        sides = [add(start, step) for step in SIDE_STEPS.get(heading, ())]
        is_pinched = sides and all(pieces[side].opaque for side in sides)
        if is_pinched and not all(side in blocks for side in sides):
            return None
        if blocks and (bounced := bounce(blocks, start, heading)):
            touched, ahead, heading = bounced
            for block in touched:
                tint &= blocks[block]
        if fields and (bend := fields.bend(start, ahead, heading)):
            heading = bend.heading
        return _Hop(self.number_cell(ahead) - self.number_cell(cell), heading, tint)


def list_links(shifts: Shifts) -> list[Link]:
    return [
        (beams, shift, 0) if shift > 0 else (beams, 0, -shift)
        for shift, beams in shifts.items()
        if beams
    ]
