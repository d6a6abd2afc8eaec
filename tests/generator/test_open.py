from datetime import date, timedelta

import pytest

from beamwright import write_level
from beamwright.budget import Budget, BudgetSpentError
from beamwright.deduction import RULES, deduce
from beamwright.errors import BeamwrightError
from beamwright.generator.open_v1 import Recipe, generate_open_level, propose_level
from beamwright.generator.open_v1.grades import GRADES
from beamwright.generator.open_v1.orders import make_daily_order, make_endless_order, read_id
from beamwright.pieces import Receiver, Spot, Wall
from beamwright.world.state import Position
from support.open_puzzles import list_faults

MIRRORS = ("mirror", "mirror")
RED_AND_GREEN = ("red", "green")
PLAIN = Recipe((6, 5), (*MIRRORS, "mirror"), RED_AND_GREEN, most_grade=3)


@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_a_puzzle_has_one_solution_and_is_of_its_grade(grade):
    for seed in range(4 if grade.number < 3 else 1):
        level = generate_open_level(seed, grade.number)
        assert list_faults(level) == []
        assert deduce(level.opening).grade == grade.number
        assert level.par in grade.pieces
        width, depth, _ = level.opening.board.size
        assert (width <= 8 and depth <= 6) or max(width, depth) <= 7


@pytest.mark.parametrize(
    ("item", "colors"),
    [
        ("splitter", ("red",)),
        ("brick", ("red",)),
        ("blocker", RED_AND_GREEN),
        ("red_glass", ("yellow",)),
        ("green_mirror", ("cyan",)),
        ("black_mirror", ("red",)),
        ("bender", RED_AND_GREEN),
        ("prism", ("magenta",)),
    ],
)
def test_a_recipe_can_ask_for_any_sort_of_item(item, colors):
    level, chain = propose_level(Recipe((5, 5), (item, *MIRRORS), colors, most_grade=3), seed=1)
    assert level.opening.tray == {item: 1, "mirror": 2}
    assert list_faults(level) == []
    assert chain.is_complete


def test_fixed_pieces_are_on_the_board_and_cannot_be_changed():
    level, _ = propose_level(PLAIN._replace(tray=MIRRORS, fixed=("splitter", "mirror")), seed=1)
    given = [each for each in level.opening.board.pieces.values() if not isinstance(each, Spot)]
    assert {"splitter", "mirror"} <= {piece.kind for piece in given}
    assert not any(piece.changes() for piece in given)
    assert list_faults(level) == []


def test_a_blocker_can_guard_a_keep_off_receiver():
    recipe = PLAIN._replace(tray=("blocker", "splitter", "mirror"), colors=("red",), keep_off=True)
    level, _ = propose_level(recipe, seed=1)
    assert "off" in {each.goal for each in level.opening.board.pieces_of(Receiver).values()}
    assert list_faults(level) == []


def test_a_recipe_can_ask_that_no_supposition_comes_before_the_first_piece():
    recipe = PLAIN._replace(least_grade=4, most_grade=5, names_first_piece=True)
    _, chain = propose_level(recipe, seed=1)
    assert chain.suppositions
    assert chain.is_first_piece_named


def test_the_named_rules_need_every_clue_that_is_left():
    for seed in range(3):
        opening = propose_level(PLAIN, seed).level.opening
        for cell in [*opening.board.pieces_of(Receiver), *opening.board.pieces_of(Wall)]:
            chain = deduce(
                Position(opening.board.with_piece(cell, Spot()), opening.tray), look_ahead=0
            )
            assert not chain.is_complete or len(chain.layout) < len(PLAIN.tray)


def test_a_puzzle_depends_neither_on_the_work_counted_nor_on_a_new_rule(monkeypatch):
    before = write_level(generate_open_level(0, 4))
    monkeypatch.setitem(RULES, "new", RULES["used_up"]._replace(find=pytest.fail))
    monkeypatch.setattr(Budget, "spend", lambda *_: None)
    assert write_level(generate_open_level(0, 4)) == before


def test_a_budget_that_runs_out_gives_no_other_puzzle():
    with pytest.raises(BudgetSpentError):
        generate_open_level(0, 5, Budget(20_000))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tray": ("miror",)}, "not a tray item"),
        ({"colors": ("pink",)}, "not a colour"),
        ({"tray": ()}, "at least one item"),
        ({"size": (2, 9)}, "at least 3 cells"),
        ({"least_grade": 4}, "the least first"),
        ({"tray": ("prism",), "colors": ("red",)}, "gave no puzzle"),
    ],
)
def test_a_faulty_recipe_gets_an_error_that_names_the_cause(change, cause):
    with pytest.raises(BeamwrightError, match=cause):
        propose_level(PLAIN._replace(**change), seed=0)


def test_an_id_leads_back_to_its_order_and_the_week_gets_harder():
    week = [make_daily_order(date(2027, 1, 11) + timedelta(days)) for days in range(7)]
    assert [order.grade.number for order in week] == [1, 2, 3, 3, 4, 4, 5]
    for order in (*week, make_endless_order(GRADES[2], 0xABC)):
        assert read_id(order.id) == order
