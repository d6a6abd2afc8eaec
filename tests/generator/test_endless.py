import json
import shutil
from datetime import date, timedelta
from itertools import pairwise
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beamwright import BeamwrightError, parse_level, solve, write_level
from beamwright.budget import Budget
from beamwright.generator.v1.endless import maker
from beamwright.generator.v1.endless.grades import GRADES
from beamwright.generator.v1.endless.greedy import falls_to_greedy_player
from beamwright.generator.v1.endless.kits import CLASSIC_KIT, FULL_KIT, OPTICS, STARTER, enigma_kit
from beamwright.generator.v1.endless.orders import (
    SEEDS,
    WEEK,
    Order,
    daily_order,
    endless_order,
    read_order,
    series_of,
)
from beamwright.generator.v1.endless.workspace import WORK_PER_STATE, Workspace
from beamwright.generator.v1.search import count_clears
from beamwright.level.writer import fingerprint
from beamwright.progress.generated import SERIES
from beamwright.rating.catalogue import MECHANICS
from beamwright.world.settling import settle_board
from support import DATA, ROOT
from support.every_solution import solutions
from support.exhaustive import every_layout
from support.generated import daily_level, faults_of, made
from toolchain import WEB, find_node, run

STARTER_KIT = enigma_kit(())
KITS = {"classic": CLASSIC_KIT, "starter": STARTER_KIT, "full": FULL_KIT}
PINNED = json.loads((DATA / "format-1" / "generated.json").read_text())
each_kit = pytest.mark.parametrize("kit", KITS.values(), ids=KITS)


def puzzles(kit, grade, seeds=2):
    return [made(endless_order(kit, grade, seed)) for seed in range(seeds)]


@each_kit
@pytest.mark.parametrize("grade", GRADES, ids=lambda grade: grade.name)
def test_a_puzzle_has_one_solution_a_true_par_and_no_spare_piece(kit, grade):
    for seed, puzzle in enumerate(puzzles(kit, grade)):
        assert faults_of(endless_order(kit, grade, seed), puzzle.level) == []
        if grade.defeats_greedy:
            assert not falls_to_greedy_player(Workspace(kit, 0, Budget()), puzzle.level.opening)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 2 ** len(OPTICS) - 1), st.sampled_from(GRADES[:3]), st.integers(0, SEEDS - 1))
def test_so_it_is_whatever_the_player_knows(bits, grade, seed):
    known = {each for place, each in enumerate(OPTICS) if bits >> place & 1}
    order = endless_order(enigma_kit(known), grade, seed)
    assert faults_of(order, made(order).level) == []
    assert made(order).mechanics.keys() <= known | STARTER
    assert read_order(order.id.removeprefix("endless/")) == order


@each_kit
def test_tracing_every_layout_and_the_solver_both_agree(kit):
    for puzzle in puzzles(kit, GRADES[0]) + puzzles(kit, GRADES[1]):
        level = puzzle.level
        outcomes = [
            (settle_board(board, Budget()), moves) for board, moves in every_layout(level.opening)
        ]
        clears = [(frozenset(end.light.beams), moves) for end, moves in outcomes if end.cleared]
        assert len(dict(clears)) == 1
        assert min(moves for _, moves in clears) == solve(level).par == level.par


TWO_WAYS = """
map = '''
R . a
. . .
b . r
'''
[legend]
R = { kind = "sender", color = "red", facing = "W", turn = true }
a = { kind = "support", mirror = "white", facing = "N", turn = true }
b = { kind = "support", mirror = "white", facing = "NE", turn = true }
r = { kind = "receiver", color = "red" }
"""


def test_both_searches_find_every_way_on_a_board_that_has_several():
    opening = parse_level(TWO_WAYS).opening
    counted = count_clears(opening, 1000, 1000)
    assert sorted(solutions(opening).values()) == [2, 3, 5]
    assert {2, 3, 5} <= {clear.cost for clear in counted.clears}
    assert counted.complete
    assert not count_clears(opening, 3, 1000).complete
    assert falls_to_greedy_player(Workspace(FULL_KIT, 0, Budget()), opening)


@pytest.mark.parametrize(
    ("kit", "seeds"), [(CLASSIC_KIT, 11), (FULL_KIT, 5)], ids=["classic", "full"]
)
def test_par_and_the_solvers_work_rise_with_the_grade(kit, seeds):
    for easier, harder in pairwise(puzzles(kit, grade, seeds) for grade in GRADES):
        assert max(each.level.par for each in easier) < min(each.level.par for each in harder)
        assert median(p.points for p in easier) < median(p.points for p in harder)
        assert median(p.states for p in easier) < median(p.states for p in harder)


def test_a_receiver_that_the_proof_moves_leaves_no_support_in_the_dark():
    order = read_order("enigma/4/000f45bb/cfaff939f849b7bf7")
    assert faults_of(order, made(order).level) == []


def test_every_family_of_optics_turns_up():
    shown = {each for puzzle in puzzles(FULL_KIT, GRADES[1], 40) for each in puzzle.mechanics}
    assert {each.partition(".")[0] for each in shown} == {each.partition(".")[0] for each in OPTICS}
    assert MECHANICS.keys() >= set(OPTICS) | CLASSIC_KIT.mechanics


def test_the_last_resort_works_at_every_grade(monkeypatch):
    """So making a puzzle always ends. Here a second resort would be a call of `None`."""
    first = maker.make_puzzle
    monkeypatch.setattr(maker, "make_puzzle", None)
    ends = [(kit, grade) for kit in (CLASSIC_KIT, STARTER_KIT) for grade in GRADES]
    ends += [(kit if kit.classic else STARTER_KIT, g) for kit, g in WEEK if g not in GRADES]
    for kit, grade in ends:
        assert first(Order("", kit, grade, maker.SURE_SEED), Budget()).level.par in grade.par


def test_a_kit_that_makes_nothing_comes_to_the_last_resort(monkeypatch):
    monkeypatch.setattr(maker, "MOST_WORK", 1000)
    barren = FULL_KIT._replace(mechanics=frozenset({"sender.primary"}))
    puzzle = maker.make_puzzle(Order("x", barren, GRADES[0], 5), Budget())
    assert fingerprint(puzzle.level) == fingerprint(puzzles(STARTER_KIT, GRADES[0])[0].level)


def test_making_reports_its_progress_after_little_work():
    counts = []
    maker.make_puzzle(endless_order(FULL_KIT, GRADES[3], 0), Budget(report=counts.append))
    assert max(after - before for before, after in pairwise(counts)) < 200 * WORK_PER_STATE


def test_dailies_and_addresses_give_the_puzzles_that_they_always_did():
    """Players share these, so a change to the generator must keep them."""
    for day, board in PINNED["daily"].items():
        assert fingerprint(daily_level(date.fromisoformat(day))) == board, day
    for address, board in PINNED["endless"].items():
        assert fingerprint(made(read_order(address)).level) == board, address


def test_the_week_grows_harder_every_day():
    week = [daily_order(date(2027, 1, 11) + timedelta(days=place)) for place in range(7)]
    assert [faults_of(order, made(order).level) for order in week] == [[]] * 7
    for one, other in pairwise(week):
        assert one.grade.par[-1] < other.grade.par[0]
        assert one.grade.points[0] < other.grade.points[0]


def test_an_address_that_is_cut_anywhere_is_refused():
    for kit in (CLASSIC_KIT, FULL_KIT):
        address = endless_order(kit, GRADES[2], 77).id.removeprefix("endless/")
        for length in range(len(address)):
            with pytest.raises(BeamwrightError, match="cut short"):
                read_order(address[:length])


def test_saves_know_every_series():
    games = ("classic", "enigma", "open")
    assert [series_of(game, grade) for game in games for grade in GRADES] == SERIES


IN_PYODIDE = """
import json, sys
from pathlib import Path

async def main():
    sys.path.insert(0, ".")
    from beamwright import write_level
    from beamwright.generator.v1.endless.maker import make_puzzle
    from beamwright.generator.v1.endless.orders import read_order
    from beamwright.budget import Budget
    orders = map(read_order, json.loads(Path("addresses").read_text()))
    puzzles = (make_puzzle(order, Budget()) for order in orders)
    Path("made").write_text(json.dumps([write_level(each.level) for each in puzzles]))
"""


@pytest.mark.slow
def test_pyodide_makes_the_same_puzzles(tmp_path):
    shutil.copytree(ROOT / "py" / "beamwright", tmp_path / "beamwright")
    (tmp_path / "script.py").write_text(IN_PYODIDE)
    addresses = list(PINNED["endless"])[1::2]
    (tmp_path / "addresses").write_text(json.dumps(addresses))
    run(find_node(), WEB / "tools" / "run-python.js", tmp_path / "script.py", tmp_path)
    native = [write_level(made(read_order(address)).level) for address in addresses]
    assert json.loads((tmp_path / "made").read_text()) == native
