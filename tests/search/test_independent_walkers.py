"""Walkers that cannot affect one another cost little more than one, and par stays exact."""

from functools import cache
from random import Random

import pytest

from beamwright import Level, hint
from beamwright.budget import Budget
from beamwright.search.canonical_moves import canonical_moves
from beamwright.search.chambers.independent import IndependentWalkersSearch, are_walkers_independent
from beamwright.search.chambers.search import ChamberSearch
from beamwright.search.solver import solve
from beamwright.world.actions import actions_text
from support.chambers import plan, side
from support.exhaustive import TooManyPositionsError, assert_agreement, chamber_positions
from support.reviews import assert_exact
from support.work import SEARCHES, measure_work


def hall(walkers):
    return plan(f"R.........m {'@' * walkers:.<11} ........... ........... E.........r")


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("walkers", [3, 8])
def test_each_walker_adds_at_most_the_work_of_one(search, walkers):
    alone = measure_work(search, hall(1), par=1)
    assert measure_work(search, hall(walkers), par=1) <= walkers * alone


def test_the_walker_in_control_makes_the_move_before_the_others_walk():
    answer = solve(plan("R..m @@.. E..r").opening, Budget())
    assert actions_text(answer.moves).startswith("step E; step E; turn 3,0; step")


def test_a_hint_says_how_far_to_undo_once_one_walker_is_trapped():
    assert hint(side("E@@. ###. ###."), "switch; step E; switch; step W").undo == 3


@pytest.mark.parametrize(
    "level",
    [
        plan("@.E"),
        plan("@@EP"),
        plan("@@ES"),
        plan("@@E LsD"),
        plan("@@Eu", u="burnable color=red"),
        plan("@@Ex", x="sender color=red facing=E schedule=toggle"),
        side("... @@e", e="elevator stops=0,1"),
        side("@.. .@E"),
    ],
    ids=["alone", "plate", "surface", "door", "burnable", "schedule", "elevator", "mid-air"],
)
def test_other_chambers_get_the_general_search(level):
    assert not are_walkers_independent(level.opening)


# Seen from the side. Each digit is one of the symbols listed for it. Walkers can fall for good,
# and can stand on slots and locks that a move then takes away.
ROOMS = [
    (".@..@. 1#23#4 5#66#5", "Kc. _Y.# _Y. Kc._ .E# .E_"),
    ("@..1.@ #2.3.# #4.E4#", "._ _Yc .#K .Ec"),
    ("r1..@. .@2#3. RmE#E4", ".. ._c #KY .Yc"),
    ("@1.2@ #3_4# cE.EK", "._Y ._Y .#_ .#Y"),
]
LEGEND = {"K": "key_chest key=red", "Y": "lock keys=red", "c": "chest items=blocker,portal_gun"}


def random_room(rng):
    rows, choices = rng.choice(ROOMS)
    for digit, symbols in enumerate(choices.split(), 1):
        while str(digit) in rows:
            rows = rows.replace(str(digit), rng.choice(symbols), 1)
    mirror = "support mirror=white facing=E tilt"
    return side(rows, tray={"blocker": rng.randint(0, 1)}, m=mirror, **LEGEND).opening


@cache
def rooms():
    """Return openings, each with some of its positions and their fewest moves."""
    rng, found = Random(1), []
    while len(found) < 16:
        opening = random_room(rng)
        try:
            first, *later = chamber_positions(opening, most=500)
        except TooManyPositionsError:
            continue
        costly = [each for each in later if each[1]]
        picked = rng.sample(later, min(len(later), 8)) + rng.sample(costly, min(len(costly), 8))
        found.append((opening, [first, *picked]))
    return found


def test_it_agrees_with_the_plain_search_even_when_one_search_is_used_again():
    for opening, positions in rooms():
        assert are_walkers_independent(opening)
        search = IndependentWalkersSearch(opening, Budget())
        for state, fewest in positions:
            assert_agreement(state, search.solve(state), fewest)
    answers = [fewest for _, positions in rooms() for _, fewest in positions]
    assert min(answers.count(each) for each in (None, 0, 1, 2)) >= 10


def test_it_agrees_with_the_general_search_when_a_move_is_barred():
    for opening, positions in rooms():
        searches = [each(opening, Budget()) for each in (IndependentWalkersSearch, ChamberSearch)]
        for state, _ in positions:
            for move in canonical_moves(searches[0].solve(state).moves):
                found, general = (each.solve(state, frozenset({move})) for each in searches)
                assert_agreement(state, found, general.cost if general.moves else None)
                assert move not in canonical_moves(found.moves)


def test_a_review_lists_the_same_solutions_as_the_plain_search():
    openings = [opening for opening, ((_, fewest), *_) in rooms() if fewest]
    assert len(openings) >= 3
    for opening in openings[:3]:
        assert_exact(Level(id="x", title="x", opening=opening), 20_000)
