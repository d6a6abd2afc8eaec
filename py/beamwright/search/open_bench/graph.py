"""Lists every beam that any layout of a board could have, and which options join two of them.

The graph leaves out two things that only ever take light away: the segment limit, and pinches
that need a blocker from the tray.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from beamwright.budget import Budget
from beamwright.optics.colors import ANY, WHITE, Color, primaries_of
from beamwright.optics.geometry import Cell, Direction, add, is_diagonal, opposite
from beamwright.pieces import Prism, Receiver
from beamwright.pieces.piece import Piece
from beamwright.search.open_bench.options import AS_IT_IS, Limits, Options
from beamwright.search.open_bench.steps import Arrival, Stepper

_WORK_PER_BEAM = 6
_WORK_PER_LINK = 2
_BYTES_PER_BEAM = 1100  # beside its sets of cells
_BYTES_PER_LINK = 150

Link = tuple["Beam", int]  # a neighbouring beam, and the options that join the two
_Exits = dict[tuple[Direction, Color], int]  # the options that send out each heading and colour


class Beam:
    """Stands for light of one colour that arrives in one cell with one heading."""

    __slots__ = (
        *("ahead", "behind", "bit", "cell", "color", "feeders", "heading", "is_stray"),
        *("meets", "meets_ahead", "next", "targets", "track", "turns"),
    )
    track: "Track"
    next: "Beam"  # on its track
    behind: int  # the cells of its track before it
    ahead: int  # and those after it
    turns: list[Link]  # its feeders, but for the beam before it on its track

    def __init__(self, cell: int, heading: Direction, color: Color) -> None:
        self.cell, self.bit, self.heading, self.color = cell, 1 << cell, heading, color
        self.targets: list[Link] = []  # the beams that it can become
        self.feeders: list[Link] = []  # the beams that can become it
        self.is_stray = False  # whether a receiver in its cell rules out a clear while it is lit
        self.meets = 0  # the demands that it meets
        self.meets_ahead = 0  # and those that the rest of its track meets


class Track:
    """Holds a straight run of beams, which light follows for as long as their cells are empty."""

    __slots__ = ("beams", "can_be_pinched", "first", "last", "layer", "rises")

    def __init__(self, beams: list[Beam], layer: int, can_be_pinched: bool) -> None:
        self.first, self.last = beams[0], beams[-1]
        self.beams = {beam.cell: beam for beam in beams}
        self.rises = self.first.cell < self.last.cell  # whether the cells' numbers rise along it
        self.layer = layer  # of the limit that keeps a cell open to it
        self.can_be_pinched = can_be_pinched
        cells, behind = sum(beam.bit for beam in beams), 0
        for beam in beams:
            beam.track, beam.behind, beam.ahead = self, behind, cells ^ behind ^ beam.bit
            behind |= beam.bit
        for beam, following in pairwise(beams):
            beam.next = following
            following.turns = [link for link in following.feeders if link[0] is not beam]


class BeamGraph:
    """Holds the beams that can follow from the senders, with their links and their tracks."""

    def __init__(self, options: Options, budget: Budget) -> None:
        self.options, self._budget = options, budget
        self.limits = Limits(len(options.cells))
        self.beams: list[Beam] = []
        self.gaps: dict[tuple[Beam | None, Beam], tuple[int, ...]] = {}  # `None` is a sender
        self.guiding = 0  # the options that can give light a new heading or colour
        self.turning = 0  # those that can send it onto another line
        self.guiding_in_line = 0  # and those that can guide it and keep it on its line
        self.forking = 0  # the options that can make several beams of one
        self._stepper = Stepper(options)
        self._known: dict[tuple[Cell, Direction, Color], Beam] = {}
        self._steps: dict[tuple[int, Direction, Color], Arrival | None] = {}
        self._exits: dict[tuple[Direction, Color], _Exits] = {}
        self.sources = list(self._list_sources())
        for beam in self.beams:  # which grows meanwhile
            self._link(beam)
        self.tracks = list(self._lay_tracks())
        self.ancestors = self._find_ancestors()
        # A piece or a bend starts a segment, and a bounce before the next cell starts another.
        self.most_segments_per_link = 2 if self._stepper.bounces_light else 1
        # Whether all light runs along rows and columns, and only pieces turn it onto another.
        self.is_square = not self._stepper.bends_light and not any(
            is_diagonal(beam.heading) for beam in self.beams
        )

    def _list_sources(self) -> Iterator[Beam]:
        options = self.options
        pieces = [*options.board.pieces.values(), *(each.piece for each in options.by_bit.values())]
        # Only a prism treats a mix differently from its primaries, which are fewer to follow.
        mixes_matter = any(isinstance(piece.occupant, Prism) for piece in pieces)
        for cell in self._stepper.sources:
            for heading, mix in options.board.pieces[cell].emit():
                for color in [mix] if mixes_matter else primaries_of(mix):
                    if arrival := self._stepper.step_from(cell, heading, color):
                        beam = self._find_beam(arrival)
                        self.gaps[None, beam] = arrival.gap
                        yield beam

    def _find_beam(self, arrival: Arrival) -> Beam:
        if (beam := self._known.get(key := arrival[:3])) is None:
            beam = self._known[key] = Beam(self.options.number_of(arrival.cell), *key[1:])
            beam.is_stray = _rules_out_clear(self.options.board.pieces.get(arrival.cell), beam)
            self.beams.append(beam)
        return beam

    def _link(self, beam: Beam) -> None:
        targets: dict[Beam, int] = {}
        for (heading, color), options in () if beam.is_stray else self._list_exits(beam):
            if (key := (beam.cell, heading, color)) not in self._steps:
                cell = self.options.cells[beam.cell]
                self._steps[key] = self._stepper.step_from(cell, heading, color)
            if arrival := self._steps[key]:
                target = self._find_beam(arrival)
                targets[target] = targets.get(target, 0) | options
                if arrival.gap:
                    self.gaps[beam, target] = arrival.gap
        beam.targets = list(targets.items())
        for target, options in beam.targets:
            target.feeders.append((beam, options))
        self._budget.spend(_WORK_PER_BEAM + _WORK_PER_LINK * len(targets))
        cell_sets = len(self.options.cells) // 2
        self._budget.hold(_BYTES_PER_BEAM + cell_sets + _BYTES_PER_LINK * len(targets))

    def _list_exits(self, beam: Beam) -> Iterable[tuple[tuple[Direction, Color], int]]:
        own = self.options.at[beam.cell]
        piece = self.options.board.pieces.get(self.options.cells[beam.cell])
        if own == AS_IT_IS and piece and not piece.transparent:
            return [(way, AS_IT_IS) for way in piece.redirect(beam.heading, beam.color)]
        exits = self._find_exits(beam.heading, beam.color).items()
        return [(way, options & own) for way, options in exits if options & own]

    def _find_exits(self, heading: Direction, color: Color) -> _Exits:
        if (exits := self._exits.get((heading, color))) is None:
            exits = self._exits[heading, color] = {(heading, color): AS_IT_IS}
            for bit, option in self.options.by_bit.items():
                piece = option.piece
                ways = ((heading, color),) if piece.transparent else piece.redirect(heading, color)
                if len(ways) > 1:
                    self.forking |= bit
                for way in ways:
                    exits[way] = exits.get(way, 0) | bit
                    if way[0] not in (heading, opposite(heading)):
                        self.turning |= bit
                    elif way != (heading, color):
                        self.guiding_in_line |= bit
            self.guiding = self.turning | self.guiding_in_line
        return exits

    def _lay_tracks(self) -> Iterator[Track]:
        following = {beam: after for beam in self.beams if (after := self._find_next(beam))}
        followers = set(following.values())
        pinchable = {beam for (_, beam), gap in self.gaps.items() if gap}
        for first in self.beams:
            if first not in followers:
                run = [first]
                while run[-1] in following:
                    run.append(following[run[-1]])
                way = first.heading, first.color
                layer = self.limits.find_layer(self._find_exits(*way)[way])
                yield Track(run, layer, not pinchable.isdisjoint(run))

    def _find_next(self, beam: Beam) -> Beam | None:
        """Return the beam that carries this one straight on, if all its light comes from here."""
        cell = self.options.cells[beam.cell]
        piece = self.options.board.pieces.get(cell)
        after = self._known.get((add(cell, beam.heading), beam.heading, beam.color))
        if after is None or (piece and not piece.transparent):
            return None
        way = beam.heading, beam.color
        straight = beam, self._find_exits(*way)[way] & self.options.at[beam.cell]
        is_fed_from_here = all(feeder.cell == beam.cell for feeder, _ in after.feeders)
        return after if is_fed_from_here and straight in after.feeders else None

    def _find_ancestors(self) -> list[set[Color]]:
        """Return, for each colour, the colours that light can have had before it."""
        ancestors = [{color} for color in range(WHITE + 1)]
        changes = {(beam.color, target.color) for beam in self.beams for target, _ in beam.targets}
        for _ in ancestors:
            for before, after in changes:
                ancestors[after] |= ancestors[before]
        return ancestors


def _rules_out_clear(piece: Piece | None, beam: Beam) -> bool:
    """Return whether a beam spoils a receiver, whatever other light that gets."""
    if not (isinstance(piece, Receiver) and piece.accepts(beam.heading)):
        return False
    if piece.color == ANY:
        return piece.goal == "off"
    return piece.goal == "on" and bool(beam.color & ~piece.color)
