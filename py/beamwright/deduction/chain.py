"""Defines a chain of deductions: its steps, the pieces that they place, and its measures."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from beamwright.deduction.bits import list_bits, unite
from beamwright.deduction.facts import Facts, Layout
from beamwright.deduction.findings import FaultKind, Finding
from beamwright.deduction.options import EMPTY
from beamwright.deduction.rules import RULES, SUPPOSE
from beamwright.optics.colors import Color
from beamwright.optics.geometry import Cell, Direction
from beamwright.optics.light import Beam
from beamwright.pieces.piece import Piece

_MOST_SUPPOSITIONS_AT_GRADE_4 = 3
_TELLING_RULES = ("only_brick", "fork")  # they say what a piece is for, so they make its headline


@dataclass(frozen=True)
class Step:
    """Holds one use of a rule. What it says is true given the steps before it."""

    rule: str
    finding: Finding = field(repr=False)
    before: Facts = field(repr=False, compare=False)
    look_ahead: int = 0  # how many suppositions were held at once
    follows_count: bool = False  # whether an earlier step found that no piece can be spared

    @property
    def grade(self) -> int:
        if self.look_ahead:
            return 4 if self.look_ahead == 1 else 5
        return RULES[self.rule].grade if self.rule in RULES else 1

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells to light: the receivers that it speaks of, and then any others."""
        others = self.finding.cells & ~self.finding.receivers
        return self.receivers + self.before.graph.name_cells(others)

    @property
    def receivers(self) -> tuple[Cell, ...]:
        return self.before.graph.name_cells(self.finding.receivers)

    @property
    def receiver(self) -> Piece | None:
        """The first receiver that it speaks of."""
        return self.before.graph.board.pieces[self.receivers[0]] if self.receivers else None

    @property
    def color(self) -> Color:
        """The light that it speaks of. White stands for any light, if that is what is wanted."""
        return self.finding.color

    @property
    def heading(self) -> Direction | None:
        """The only heading with which that light can reach the receiver, if it speaks of one."""
        return self.finding.heading

    @property
    def fault(self) -> FaultKind | None:
        """What a supposition leads to."""
        return self.finding.fault

    def narrows(self, cell: Cell) -> bool:
        """Return whether it rules out any option of a cell."""
        return bool(unite(self.finding.removal.values()) >> self.before.graph.number_cell(cell) & 1)

    @cached_property
    def ruled_out(self) -> dict[Cell, list[Piece]]:
        """What it concludes: the spots that each cell cannot be. An empty one means a piece."""
        graph = self.before.graph
        ruled_out: dict[Cell, list[Piece]] = {}
        for option, cells in self.finding.removal.items():
            for cell in graph.name_cells(cells):
                ruled_out.setdefault(cell, []).append(graph.options[option])
        return ruled_out


class Placement(NamedTuple):
    """Holds a piece that has been deduced, and the step that best tells why."""

    cell: Cell
    piece: Piece
    reason: Step
    is_named: bool  # whether no look-ahead went into it, or came since the piece before


@dataclass(frozen=True)
class Chain:
    steps: tuple[Step, ...] = ()
    is_complete: bool = False  # whether it proves that `layout` is the only solution
    is_impossible: bool = False  # whether it proves that there is no solution
    facts: Facts | None = field(default=None, repr=False, compare=False)  # none, with devices

    @cached_property
    def layout(self) -> Layout:
        """The pieces that every solution has."""
        return {} if self.facts is None or self.is_impossible else self.facts.find_layout()

    @cached_property
    def placements(self) -> tuple[Placement, ...]:
        """The pieces of the layout, in the order in which their cells were found to need one."""
        placements, has_supposed = [], False
        for step in self.steps:
            has_supposed |= step.look_ahead > 0
            for cell in step.before.graph.name_cells(step.finding.removal.get(EMPTY, 0)):
                if cell in self.layout:
                    about = [each for each in self.steps if each.narrows(cell)]
                    reason = next((each for each in about if each.rule in _TELLING_RULES), step)
                    is_named = not has_supposed and not any(each.look_ahead for each in about)
                    placements.append(Placement(cell, self.layout[cell], reason, is_named))
                    has_supposed = False
        return tuple(placements)

    @property
    def spare_turns(self) -> int:
        """How many more turns the tray has than counting shows the receivers to need, at first.

        Boards with none to spare are by far the likeliest to yield to the named rules.
        """
        facts = self.steps[0].before if self.steps else self.facts
        return facts.turns_left - facts.tally.turns if facts and not self.is_impossible else 0

    @property
    def named_share(self) -> float:
        """The share of the placements that have a named reason, from 0 to 1."""
        named = [placement.is_named for placement in self.placements]
        return sum(named) / len(named) if named else 0.0

    @property
    def is_first_piece_named(self) -> bool:
        return bool(self.placements) and self.placements[0].is_named

    @property
    def hardest_rule(self) -> str | None:
        """The first named rule of the highest grade that was used."""
        named = [step for step in self.steps if step.rule in RULES]
        return max(named, key=lambda step: step.grade).rule if named else None

    @property
    def look_ahead(self) -> int:
        """The most suppositions that had to be held at once."""
        return max((step.look_ahead for step in self.steps), default=0)

    @property
    def suppositions(self) -> int:
        """How many steps had to look ahead."""
        return sum(step.rule == SUPPOSE for step in self.steps)

    @property
    def grade(self) -> int:
        """From 1 to 5. A chain that sticks has the highest."""
        if not self.is_complete or self.suppositions > _MOST_SUPPOSITIONS_AT_GRADE_4:
            return 5
        return max((step.grade for step in self.steps), default=1)

    @property
    def options(self) -> dict[Cell, list[Piece]]:
        """The spots that each undecided cell may still be."""
        if self.facts is None:
            return {}
        cells = self.facts.graph.name_cells(self.facts.undecided)
        return {cell: self.facts.list_options(cell) for cell in cells}

    @property
    def fronts(self) -> list[Cell]:
        """The undecided cells that light is certain to reach, which is where a chain sticks."""
        return [self.facts.graph.cells[cell] for cell in self.facts.fronts] if self.facts else []

    @property
    def open_beams(self) -> list[Beam]:
        """The beams that may shine but need not, each as its cell, heading and colour."""
        if self.facts is None:
            return []
        graph = self.facts.graph
        return [
            (graph.cells[beam % graph.area], *graph.planes[beam // graph.area])
            for beam in list_bits(self.facts.possible & ~self.facts.certain)
        ]
