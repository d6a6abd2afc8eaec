"""Holds each step's conclusion, and the claim of its sentence, to every layout of small boards."""

from collections import Counter

import pytest

from beamwright.budget import Budget
from beamwright.deduction import ALL_RULES, deduce, find_hint
from beamwright.deduction.options import acts_alike
from beamwright.optics.colors import ANY
from beamwright.pieces import Sender, Spot, Wall
from beamwright.scene.view import View
from beamwright.search.open_bench import list_clears
from beamwright.words.deductions import describe_hint, describe_step
from support.deduction_boards import (
    TRAYS,
    keep_solutions,
    list_every_layout,
    make_board,
    read_opening,
    shine,
)

ROOM = 88  # characters in a hint
RARER_RULES = {"fork", "must_turn", "only_brick"}
TURNERS = ("mirror", "splitter", "bender")


class Truth:
    """Knows every layout of a board. Each `check_` method tests what one rule's sentence says."""

    def __init__(self, opening):
        self.opening, self.board = opening, opening.board
        self.layouts = list_every_layout(opening)
        self.solutions = keep_solutions(self.layouts)

    def check(self, step):
        for solution in self.solutions:
            assert not self.takes_ruled_out(step, solution)
        if not step.look_ahead:
            getattr(self, f"check_{step.fault or step.rule}")(step)

    def takes_ruled_out(self, step, layout):
        return any(layout.get(cell, Spot()) in spots for cell, spots in step.ruled_out.items())

    def list_refuted(self, step):
        """Return the layouts that the earlier steps allow and this one does not."""
        graph = step.before.graph
        allowed = {
            cell: step.before.list_options(cell) for cell in graph.name_cells(graph.free_cells)
        }
        filled = {cell for cell, spots in allowed.items() if Spot() not in spots}
        return [
            (layout, outcome)
            for layout, outcome in self.layouts
            if filled <= layout.keys()
            and self.takes_ruled_out(step, layout)
            and all(piece in allowed[cell] for cell, piece in layout.items())
        ]

    def list_harmless(self, step):
        outcomes = [outcome for _, outcome in self.list_refuted(step)]
        return [each for each in outcomes if not any(map(is_spoiled, each.goals))]

    def check_wrong_color(self, step):
        for _, outcome in self.list_refuted(step):
            reading = outcome.readings[step.receivers[0]]
            assert reading.sees & step.color == step.color
            assert is_spoiled(reading) or (reading.goal == "off" and not outcome.cleared)

    def check_cut_off(self, step):
        for outcome in self.list_harmless(step):
            assert not outcome.readings[step.receivers[0]].sees & step.color

    def check_too_few(self, step):
        for outcome in self.list_harmless(step):
            assert not all(outcome.readings[cell].met for cell in step.receivers)

    check_must_turn = check_wrong_color
    check_last_chance = check_cut_off
    check_detour = check_wasted_piece = check_too_few

    def check_one_way(self, step):
        self.check_only_place(step)
        for solution in self.solutions if step.heading else ():
            beams = shine(self.board, solution).light.list_beams_met_in(step.receivers)
            seen = {
                way for _, way, color in beams if color & step.color and step.receiver.accepts(way)
            }
            assert seen == {step.heading}

    def check_only_place(self, step):
        (cell,) = step.ruled_out
        for solution in self.solutions:
            outcome = shine(self.board, solution | {cell: Wall()})
            assert not outcome.readings[step.receivers[0]].sees & step.color

    def check_only_brick(self, step):
        (cell,) = step.ruled_out
        assert not any(each.color & step.color for each in self.board.pieces_of(Sender).values())
        assert all(solution[cell].item == "brick" for solution in self.solutions)
        self.check_only_place(step)

    def check_fork(self, step):
        (cell,) = step.ruled_out
        for solution in self.solutions:
            ((_, heading, color),) = shine(self.board, solution).light.list_beams_met_in({cell})
            assert len(solution[cell].redirect(heading, color)) > 1
            readings = shine(self.board, solution | {cell: Wall()}).readings
            assert [readings[receiver].met for receiver in step.receivers] == [False, False]

    def check_dead_end(self, step):
        for layout, outcome in self.list_refuted(step):
            for cell, piece in layout.items():
                if outcome.cleared and piece in step.ruled_out.get(cell, ()):
                    assert shine(self.board, layout | {cell: Spot()}).cleared

    def check_none_to_spare(self, step):
        for solution in self.solutions:
            used = Counter(piece.item for piece in solution.values())
            assert all(used[item] == self.opening.tray.get(item, 0) for item in TURNERS)
            assert len(solution) >= step.finding.pieces > 0

    def check_used_up(self, step):
        assert not self.list_refuted(step)

    def check_finished(self, step):
        assert shine(self.board, step.before.find_layout()).cleared


def is_spoiled(reading):
    return reading.wrong if reading.goal == "off" else reading.excess and reading.wants != ANY


def check_boards(seeds):
    """Check the chains of some boards, and count the rules and the ends that they had."""
    seen = Counter()
    for seed in seeds:
        for family in TRAYS:
            pieces = 3 if seed % 3 == 0 else 2
            opening = make_board(seed, family, pieces=pieces, receivers=2 + seed % 4, odd=seed % 2)
            truth, view = Truth(opening), View.of(opening.board.size)
            # A rule must be true whichever rules went before it.
            shift = seed % len(ALL_RULES)
            for rules in (ALL_RULES, ALL_RULES[::-1], ALL_RULES[shift:] + ALL_RULES[:shift]):
                chain = deduce(opening, rules=rules)
                for step in chain.steps:
                    truth.check(step)
                    assert len(describe_step(step, view)) <= ROOM, describe_step(step, view)
                assert not chain.is_complete or truth.solutions == [chain.layout]
                assert not chain.is_impossible or not truth.solutions
                seen.update(step.rule for step in chain.steps if truth.solutions)
            seen[min(len(truth.solutions), 2)] += 1
            check_hints(truth, deduce(opening), view)
    return seen


def check_hints(truth, chain, view):
    for layout, _ in truth.layouts[:: len(truth.layouts) // 8 + 1]:
        if hint := find_hint(chain, layout):
            assert len(describe_hint(hint, view)) <= ROOM, describe_hint(hint, view)
            if hint.is_misplaced:
                assert all(each.get(hint.cell) != layout[hint.cell] for each in truth.solutions)
                assert layout[hint.cell] in hint.reason.ruled_out[hint.cell]
            else:
                assert all(each[hint.cell] == hint.piece for each in truth.solutions)
            # Pieces that the player has right are in every solution, so a reason may rest on them.
            truth.check(hint.reason)
        elif chain.is_complete:
            assert layout == chain.layout


def test_every_step_is_true_on_boards_with_no_one_or_many_solutions():
    seen = check_boards(range(1, 9))
    assert {0, 1, 2, "suppose", "finished", *ALL_RULES} - RARER_RULES <= set(seen)


@pytest.mark.parametrize(
    ("rule", "rows", "tray"),
    [
        ("fork", "R . . r\n# r # .\n# . # .", {"splitter": 1, "mirror": 2}),
        ("must_turn", "R . x .\n. . . .\n. . r .", {"mirror": 2, "splitter": 1}),
        ("only_brick", "R . r . g\n# . . # .\n# . . . .", {"brick": 1, "mirror": 1}),
    ],
)
def test_the_rarer_rules_are_true(rule, rows, tray):
    truth = Truth(opening := read_opening(rows, **tray))
    steps = deduce(opening, rules=[rule, *ALL_RULES]).steps
    assert truth.solutions
    assert rule in [step.rule for step in steps]
    for step in steps:
        truth.check(step)


@pytest.mark.slow
def test_every_step_is_true_on_many_more_boards():
    assert set(ALL_RULES) - {"fork"} <= set(check_boards(range(9, 80)))


@pytest.mark.parametrize("family", TRAYS)
def test_no_step_rules_out_a_clear_that_the_solver_lists_on_a_larger_board(family):
    steps = 0
    for seed in range(3):
        opening = make_board(seed, family, size=(6, 5), pieces=4, receivers=7, odd=False)
        clears, chain = list_clears(opening, Budget()), deduce(opening)
        assert clears
        assert not chain.is_impossible
        assert not chain.is_complete or len(clears) == 1
        for step in chain.steps:
            steps += 1
            for cell, spots in step.ruled_out.items():
                assert not any(acts_alike(c.get(cell, Spot()), s) for c in clears for s in spots)
    assert steps
